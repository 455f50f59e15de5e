sentences = { $first } { $rest }

## What to do

do-verb =
    { $verb ->
        [lead] { $card } से चाल चलें
        [throw] { $card } फेंकें
        [cut] { $card } से काटें
       *[play] { $card } खेलें
    }
do-scene =
    { $scene ->
        [beaten] आप { $target } को नहीं हरा सकते।{" "}
        [partner] अभी आपके साथी का { $target } सबसे बड़ा है।{" "}
        [won] आपके साथी के { $target } का हाथ बन चुका है।{" "}
       *[open] {""}
    }
do-card = { do-scene }{ do-verb }
do-card-only = { do-card }।
do-alike = { do-card }: आपके विकल्प अब बराबर हैं, क्योंकि उनके बीच का पत्ता किसी और के पास नहीं है।
do-close = { do-card }: कोई और पत्ता साफ़ तौर पर बेहतर नहीं है।

## To win tricks

do-draw-trumps =
    { $card } से तुरुप निकलवाएँ, ताकि { $purpose ->
        [winners] आपके बड़े पत्ते काटने को कम बचें।
       *[cuts] विरोधियों के पास काटने को कम बचें।
    }
do-top = { $card } चलें: यह { $suit } का सबसे बड़ा बचा पत्ता है, और न कटा तो हाथ बनाएगा।
do-top-doomed = { $card } चलें: यह { $suit } का सबसे बड़ा बचा पत्ता है, पर शायद कट जाएगा। कोई और चाल साफ़ तौर पर बेहतर नहीं है।
do-top-anyway = { $card } चलें, जो { $suit } का सबसे बड़ा बचा पत्ता है: { $seat } के पास यह रंग नहीं है, पर इसे हराने में एक हुकुम खर्च होगा।
do-feed = { $card } चलें ताकि { $seat } काट सके: पार्टनर के पास { $suit } नहीं है।
do-void = { do-card }: इसके बाद { $suit } ख़त्म होंगे और आप काट सकेंगे।
do-shorten = { do-card }: { $suit } कम होंगे और आप जल्दी काट सकेंगे।
do-spare = { do-card }, { $honour } नहीं: उसे { $seat } काट सकता है।
do-must-overtake = साथी के { $target } से ऊपर जाना ही पड़ेगा। { do-card }।
do-overtake = साथी का { $target } शायद न टिके। { do-card }।
do-take-lead = { $card } से साथी के ऊपर हाथ ले लें, ताकि अगली चाल आपकी हो।
do-last = { $card } चलें: किसी और के पास { $suit } नहीं है, इसलिए या हाथ बनेगा या एक हुकुम निकलेगा।
do-win = आपकी बारी आखिरी है, इसलिए { $card } से यह हाथ ले लें।
do-win-cheaply = आपकी बारी आखिरी है, इसलिए { $card } से हाथ लें और { $rival } बाद के लिए रखें।
do-high = { do-card }: { $rival } के मुकाबले इससे यह हाथ ज़्यादा बार बनता है।
do-free = { do-card }: यह { $target } को हराता है, और आपके लिए { $lower } से महँगा नहीं है।
do-take = { do-card } और यह हाथ लेने की कोशिश करें।
do-low =
    { $scene ->
        [beaten] आप { $target } को नहीं हरा सकते, इसलिए छोटा पत्ता { $card } खेलें।
        [partner] अभी आपके साथी का { $target } सबसे बड़ा है, इसलिए छोटा पत्ता { $card } खेलें।
        [won] आपके साथी के { $target } का हाथ बन चुका है, इसलिए छोटा पत्ता { $card } खेलें।
       *[open] { $card } खेलें, जो सबसे छोटा विकल्प है: यहाँ बड़ा पत्ता खर्च करने की ज़रूरत नहीं।
    }
do-lowest = { do-card }, जो आपका सबसे छोटा पत्ता है।
do-wait = छोटा पत्ता { $card } खेलें और { $honour } बचाएँ: उसे अभी { $higher } से ख़तरा है।
do-undertrump = { do-scene }हुकुम खेलना ज़रूरी है, इसलिए सबसे छोटा { $card } दे दें।
do-guard = { do-card } और { $honour } के सहारे के लिए { $rival } रखें।
do-dead = { do-card }: किसी और के पास चलने को { $suit } नहीं है।
do-keep = { do-card } और { $rival } बाद के लिए रखें।
do-keep-spades = { do-card } और हुकुम काटने के लिए रखें।
do-keep-suit = { do-card } और { $suit } रखें: तब उनसे ज़्यादा हाथ बनते हैं।
do-deny = { do-card }: { $rival } खेलने पर यह हाथ शायद { $seat } का बनता।
do-promote = { do-card }, ताकि कोई बड़ा पत्ता निकले और बाद में आपके { $honour } से हाथ बन सके।
do-exit =
    छोटा पत्ता { $card } चलें{ $winners ->
        [kept] , और जीतने वाले पत्ते बाद के लिए रखें।
       *[none] : आपके पास चलने को कोई पक्का पत्ता नहीं है।
    }
do-spare-card = { do-card }, जिससे हाथ बनने की उम्मीद कम है, और { $honour } बचाएँ।

## To lose tricks, and around a nil

do-duck =
    { $scene ->
        [partner] { do-card }।
        [won] { do-card }।
       *[open] { do-verb } और यह हाथ जाने दें।
    }
do-unload = { $card } अभी निकाल दें, जब इससे हाथ नहीं बन सकता।
do-shed-early = { $card } का जोखिम अभी लें, जब आपके बाद वाला इसे हरा सकता है।
do-spend = { do-card }: यह हाथ वैसे भी आपकी टीम का है, तो वह पत्ता निकाल दें जिससे बाद में बैग बन सकता है।
do-spend-anyway = { $card } अभी निकाल दें, भले ही वह साथी के { $target } के ऊपर पड़े, ताकि बाद में उससे बैग न बने।
do-cannot-duck = आप { $target } के नीचे नहीं जा सकते, इसलिए इसी हाथ में { $card } निकाल दें।
do-win-high = यह हाथ { $card } से लें, ताकि बाद में उससे एक और न बने।
do-lose =
    { $card } चलें, { $odds ->
        [good] इसके हारने की उम्मीद है।
       *[fair] इसे अभी हराया जा सकता है।
    }
do-lose-to-cut = { $card } चलें: यह बड़ा है, पर इसके कटने की उम्मीद है।
do-sure-bag = { $card } चलें: इसे जब भी खेलें, हाथ बनेगा ही।
do-keep-low = { do-card } और { $rival } बाद में हाथ छोड़ने के लिए रखें।
do-shed-now = { $card } अभी निकाल दें: बाद में इससे हाथ ज़्यादा बार बनेगा।
do-under-nil = { do-card }, जो छोटा पत्ता है: { $seat } ने निल बोला है, और इससे बड़ा पत्ता खेलना पड़ सकता है।
do-cover = { do-card }, ताकि { $seat } को इसके नीचे रहकर निल बचाने की जगह मिले।
do-keep-cover = { do-card } और { $rival } बाद में { $seat } को बचाने के लिए रखें।

aim-nil = एक भी हाथ बना तो आपका निल टूटेगा।
aim-exact = कॉल पूरी है, और दो हाथ ऊपर बने तो डूबेगी।
aim-bags = अब हर हाथ सिर्फ़ बैग है।
aim-no-set = अब हर हाथ बैग है, जो किसी को डुबाने के लिए ही लें।
aim-set-weighed = अब हर हाथ बैग है। { set-unharmed }
aim-set = { its-side } को अब भी डुबाया जा सकता है, और कोशिश करनी चाहिए।
aim-tight = आपको{ together } बचे हुए सारे हाथ चाहिए।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat } की जोड़ी
       *[solo] { $seat }
    }
together =
    { $together ->
        [yes] { with-partner }
       *[no] {""}
    }
more-often =
    { $gap ->
        [slight] { $rival } के मुकाबले थोड़ी बढ़ जाती है
       *[plain] { $odds }% ({ $rival } खेलने पर) से बढ़कर लगभग { $chance }% हो जाती है
    }
buys-own-bid =
    तब { $teams ->
        [partners] आपकी जोड़ी की
       *[solo] आपकी
    } { bid-word } पूरी होने की संभावना { more-often }।
buys-set = तब { its-side } के डूबने की संभावना { more-often }।
buys-own-nil = तब आपका निल बचने की संभावना { more-often }।
buys-partners-nil = तब { $seat } का निल बचने की संभावना { more-often }।
buys-break-nil = तब { $seat } का निल टूटने की संभावना { more-often }।
how-often =
    { $deals ->
        [1] ज़्यादातर
        [2] लगभग आधी बार
       *[other] लगभग { $deals } में एक बार
    }
buys-overtrick = { $rival } के मुकाबले इससे { how-often } एक अतिरिक्त हाथ बनता है।
buys-fewer-bags = { $rival } के मुकाबले इससे { how-often } एक बैग बचता है।
buys-their-bag = { $rival } के मुकाबले इससे राउंड के अंत तक { how-often } { its-side } को एक बैग मिलता है।
buys-match = इस स्कोर पर, तब मैच जीतने की संभावना { more-often }।
buys-a-little = फ़र्क़ थोड़ा ही है: { $rival } भी लगभग उतना ही अच्छा है।

## What the move leaves aside

bid-covered = { bid-word } { $winners } से पूरी हो जाएगी।
bid-now = इस हाथ से आपकी { bid-word } पूरी हो जानी चाहिए।
bid-helped = इससे आपकी अपनी { bid-word }{ together } पूरी होने में भी मदद मिलती है।
bid-unharmed = आपकी { bid-word }{ together } दोनों तरह से लगभग { $chance }% बार पूरी होती है।
bid-at-risk =
    तब आपकी { bid-word } { $odds }% के बजाय लगभग { $chance }% बार पूरी होती है, पर { $aim ->
        [bags] पूरे मैच में बैग का जुर्माना इससे महँगा पड़ता है।
       *[other] फ़ायदा इस जोखिम के लायक है।
    }
bid-lost = आपकी { bid-word } दोनों तरह से पूरी होने की उम्मीद कम है।
nil-unharmed = आपका निल फिर भी लगभग { $chance }% बार बचता है।
nil-at-risk = इसके लिए { $seat } के निल पर जोखिम लेना ठीक है।
nil-tested = इससे { $seat } के निल पर भी दबाव पड़ता है।
nil-left = इस हाथ में { $seat } का निल टूटने की उम्मीद कम है।
near-limit =
    बैग का ध्यान रखें: { $left ->
        [1] एक और
       *[other] { $left } और
    } होने पर { $penalty } कटेंगे।
penalty-dared = इसके लिए बैग के { $penalty } कटने का जोखिम ठीक है।
set-unharmed = बोलियों और अब तक के खेल को देखते हुए, { its-side } को डुबाने की कोशिश में फ़ायदा नहीं है।
set-given-up = यह { its-side } को डुबाने के मौके से बढ़कर है, जो { $odds }% से घटकर { $chance }% रह जाता है।
set-tight = { its-side } को बचे हुए सारे हाथ चाहिए।

## Bids

why-safer-bid = { $bid } की { bid-word } लगभग { $chance }% बार{ together } पूरी होती है, पर { $rival } की सिर्फ़ { $odds }% बार।
why-higher-bid = { $rival } की { bid-word } ज़रूरत से कम है: { $bid } पर अंक ज़्यादा हैं, और वह भी लगभग { $chance }% बार{ together } पूरी होती है।
why-fewer-bags = { $rival } की { bid-word } पर आपके बचे हाथ बैग बनेंगे, और { $bid } भी लगभग { $chance }% बार{ together } पूरी होती है।
why-nil = यहाँ निल लगभग { $chance }% बार बचता है, और उसके { $points } अंक हैं।
why-least-bad = कोई और मान्य बोली इससे बेहतर नहीं है: अगली सबसे अच्छी, { $rival }, लगभग { $odds }% बार{ together } पूरी होती है।
why-lowest = इससे कम { bid-word } हो नहीं सकती।
why-made = { $bid } की { bid-word } लगभग { $chance }% बार{ together } पूरी होती है, और इस स्कोर पर { $rival } से बेहतर है।
why-close-bid = { $bid } की { bid-word } लगभग { $chance }% बार{ together } पूरी होती है और { $rival } की लगभग { $odds }% बार, और इस स्कोर पर दोनों में ख़ास फ़र्क़ नहीं है।
why-close-nil =
    { $bid ->
        [0] { $rival } की बोली भी लगभग उतनी ही अच्छी है।
       *[other] यह लगभग { $chance }% बार{ together } पूरी होती है। निल भी, जो लगभग { $odds }% बार बचता है, लगभग उतना ही अच्छा है।
    }
why-miss-costs = { $rival } तक जाने से सिर्फ़ { $gain } का फ़ायदा है, और चूकने पर पूरी { bid-word } डूबेगी।
why-target = यह पूरी हुई तो आप { $target } के लक्ष्य तक पहुँच जाएँगे।
why-board = आपकी जोड़ी को कम से कम { $board } बोलना है, इसलिए बाकी आपके साथी को पूरा करना होगा।
why-for-points = अब पहला स्थान मिलने की उम्मीद बहुत कम है, इसलिए यह अंकों के लिए है।
why-alone = { $seat } ने निल बोला है, इसलिए ये हाथ आपको ख़ुद बनाने हैं, और { $seat } को बचाना भी है।
why-no-nil = निल लगभग { $odds }% बार ही बच पाएगा।
why-no-nil-ace = निल बच नहीं सकता: { $ace } का हाथ हमेशा बनता है।
why-stretch =
    { $late ->
        [2] यह आखिरी राउंड है, और आप
        [1] मैच इसी राउंड में खत्म हो सकता है, और आप
       *[0] आप
    } { $seat } से { $gap } पीछे हैं: { $bid ->
        [0] निल की बोली
       *[other] { $bid } की { bid-word }
    } लगभग { $chance }% बार पूरी होती है। जोखिम { $rival } से ज़्यादा है, पर जीत का सबसे अच्छा मौका यही है।
why-protect = अपनी { $gap } की बढ़त बचाएँ: { $bid } की { bid-word } लगभग { $chance }% बार{ together } पूरी होती है, और { $rival } की लगभग { $odds }% बार।
why-bold =
    यह आखिरी राउंड है, और सिर्फ़ पहला स्थान मायने रखता है: { $bid ->
        [0] निल
       *[other] { $bid }
    } में जोखिम { $rival } से ज़्यादा है, पर इससे मैच ज़्यादा बार जीता जाता है।

## The count

count-more =
    { $more ->
        [long] लंबे हुकुम
        [cut] { $suit } काटने
        [long-cut] लंबे हुकुम और { $suit } काटने
        [small] छोटे हुकुम
       *[middle] बीच के पत्तों
    }
count =
    { bid }: सबसे ज़्यादा उम्मीद { $winners } से है{ $more ->
        [none] {""}
       *[other] , और { count-more } से भी
    }।
count-scraps =
    { bid }: भरोसे का कोई बड़ा पत्ता नहीं है{ $more ->
        [none] {""}
       *[other] , पर { count-more } से कुछ उम्मीद है
    }।
count-barred = { bid }। { $rule }।
count-nil = निल बोलें: यह लगभग { $chance }% बार बचता है, क्योंकि आपके किसी पत्ते से मजबूरी में हाथ बनने का खास खतरा नहीं है।
count-nil-risk = निल बोलें: यह लगभग { $chance }% बार बचता है। सबसे बड़ा खतरा { $risk } से है।

## Moves that are about equal

equal-all = कोई और चाल साफ़ तौर पर न बेहतर है, न खराब।
as-advised = कोच भी यही करता।
as-good = कोच की पसंद { $best } है, पर यह चाल भी लगभग उतनी ही अच्छी है।
passed-over = बॉट के ख़िलाफ़ इससे ज़्यादा अंक मिल सकते हैं, पर यह उनके खेलने के ढंग पर टिका है। { $best } ज़्यादा सुरक्षित है।
not-upheld = दोनों चालें आख़िर तक खेलने पर उसका पहला अंदाज़ा सही नहीं बैठता।
unclear = कोच का झुकाव { $best } की ओर है, पर पक्का नहीं कि वह बेहतर है।
unclear-bid =
    कोच का झुकाव { $best ->
        [0] निल
       *[other] { $best }
    } की ओर है, पर पक्का नहीं कि वह बेहतर है।
as-good-bid =
    कोच की पसंद { $best ->
        [0] निल
       *[other] { $best }
    } है, पर यह भी लगभग उतनी ही अच्छी है।

## What a worse move costs

cost =
    लगभग { $points } अंक{ $chance ->
        [0] {""}
       *[other] {" "}(जीत की संभावना { $chance }% कम)
    }
cost-chance = जीत की संभावना का लगभग { $chance }%

grade =
    .forced = मजबूरी
    .good = अच्छी
    .inaccuracy = चूक
    .mistake = गलती
    .blunder = भारी भूल
