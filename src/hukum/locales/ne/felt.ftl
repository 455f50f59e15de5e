deal-of-to-target = राउन्ड { $deal }/{ $deals } · लक्ष्य { $target }
dealer-mark = डि
prompt-last = अन्तिम हात आफैँ खेलिन्छ
full-screen = पूरा स्क्रिन
    .leave = पूरा स्क्रिनबाट निस्कनुस्
scoreboard = स्कोरबोर्ड
    .numbered = टिम { $number }
beside = टेबलको छेउमा
    .coach = आफ्नो पालोमा संकेत थिच्नुस्, कोचले हरेक चाल यहाँ तौलिन्छ।

highlight = { $names }: { $what }
    .cut = काट्यो!
    .overcut = माथिबाट काट्यो!
    .made =
        { $game ->
            [callbreak] कल पुग्यो!
           *[spades] बोली पुग्यो!
        }
    .set =
        { $game ->
            [callbreak] कल डुब्यो!
           *[spades] बोली डुब्यो!
        }
    .nil-made = निल बन्यो!
    .nil-broken = निल टुट्यो!

suit-order = रङको क्रम
rank-order = तासको क्रम
    .high = ठूलोदेखि सानो
    .low = सानोदेखि ठूलो
banter = बोटका प्रतिक्रिया
    .detail = सबैले देखेको कुरामा बोटहरू बेलाबेला बोल्छन्।

banter-cut =
    .Chauri = खुर लाग्यो कि, माफ है।
    .Bagh = बाघले झम्टियो!
    .Hatti = यही बेलालाई साँचेको थिएँ।
    .Habre = च्वाट्टै! यो मेरो!
banter-beaten =
    .Chauri = होस्, घाँस भोलि पनि उम्रिन्छ।
    .Bagh = त्यो त मेरो सिकार थियो!
    .Hatti = यो कुरा म बिर्सन्नँ।
    .Habre = ओइ! त्यो मेरो प्यारो तास!
banter-made =
    .Chauri = बिस्तारै लेक चढियो।
    .Bagh = शंका थियो र?
    .Hatti = गनेजस्तै भयो।
    .Habre = पुग्यो! देख्नुभयो?
banter-set =
    .Chauri = आज उकालो ठाडो भयो।
    .Bagh = यो तास कसले फिटेको?
    .Hatti = हात्ती पनि झुक्किन्छ।
    .Habre = म त रुखमै गएँ।
banter-praise =
    .Chauri = राम्रो खेल, साथी।
    .Bagh = मान्छेका लागि नराम्रो होइन।
    .Hatti = बुद्धि पुर्‍याएर खेल्नुभयो।
    .Habre = आहा, मलाई पनि सिकाउनुस्!
