sentences = { $first } { $rest }

## What to do

do-card =
    { $verb ->
        [lead] { $card } से चाल चलें
        [throw] { $card } फेंकें
        [cut] { $card } से काटें
       *[play] { $card } खेलें
    }
do-rather = { do-card }, { $rival } नहीं।
do-narrowly = { do-card }, हालाँकि { $rival } भी लगभग उतना ही अच्छा है।
do-spend = { do-card }: यह हाथ वैसे भी आपकी टीम का है, तो एक बड़ा पत्ता इसी में निकाल दें।
do-feed = { $card } चलें ताकि { $seat } काट सके: पार्टनर के पास { $suit } नहीं है।
do-shed-to-cut = { $card } का जोखिम अभी लें: { $seat } के पास { $suit } नहीं है, काटकर आपका निल बच सकता है।
do-shed-early = { $card } का जोखिम अभी लें, जब आपके बाद वाला इसे हरा सकता है।
do-keep = { do-card } और { $rival } बाद के लिए रखें।
do-win-cheaply = आपकी बारी आखिरी है, इसलिए { $card } से हाथ लें और { $rival } बाद के लिए रखें।
do-save = आप { $target } को नहीं हरा सकते, इसलिए { $rival } बाद के लिए रखें और { $card } दे दें।
do-keep-spades = { do-card } और हुकुम काटने के लिए रखें।
do-spare = { do-card }, { $rival } नहीं: उसे { $seat } काट सकता है।
do-lead-winner = { $card } चलें: इससे हाथ बनना चाहिए, और चाल आपके पास रहेगी।
do-deny = { do-card }: { $rival } खेलने पर यह हाथ ज़्यादा बार { $seat } का बनता है।
do-give = { do-card }, { $rival } नहीं, ताकि यह हाथ ज़्यादा बार { $seat } का बने।
do-now = अभी { do-card }: रुकने पर इससे हाथ कम बार बनता है।
do-shed-now = { $card } अभी निकाल दें: बाद में इससे हाथ ज़्यादा बार बनेगा।
do-hold-back = { do-card } और { $rival } रोके रखें: रुकने पर उससे हाथ कम बार बनता है।
do-promote = { do-card }, { $rival } नहीं: तब आपके { $honour } से हाथ ज़्यादा बार बनता है।
do-work-suit = { do-card }, { $rival } नहीं: तब आपके { $suit } से ज़्यादा हाथ बनते हैं।
do-high-early = { do-card }, { $rival } नहीं: बड़े पत्ते पहले निकल जाएँ, तो बाद में हाथ छोड़ना आसान है।
do-keep-low = { do-card } और { $rival } बाद में हाथ छोड़ने के लिए रखें।
do-take = { do-card } और यह हाथ लेने की कोशिश करें।
do-win = आपकी बारी आखिरी है, इसलिए { $card } से यह हाथ ले लें।
do-high = { do-card }: { $rival } के मुकाबले इससे यह हाथ ज़्यादा बार बनता है।
do-leave = { do-card } और यह हाथ { $seat } के लिए छोड़ दें।
do-duck = { do-card } और यह हाथ जाने दें।
do-unload = { $card } अभी निकाल दें, जब इससे हाथ नहीं बन सकता।
do-win-high = यह हाथ { $card } से लें, और { $rival } बाद में हाथ छोड़ने के लिए रखें।
do-cover = { $seat } को बचाने के लिए { do-card }।
do-lead-under = { do-card }, जो छोटा पत्ता है: { $seat } को इससे बड़ा पत्ता खेलना पड़ सकता है।
do-give-up = { do-card }: यह { $suit } का सबसे बड़ा बचा पत्ता है, पर { $seat } के पास यह रंग नहीं है, इसलिए यह आगे कट सकता है।
do-guard = { do-card } और { $honour } के सहारे के लिए { $rival } रखें।
do-cash = कटने से पहले { $card } से हाथ बना लें।
do-drag-out = { $card } चलकर { $target } निकलवाएँ, फिर आपका पत्ता { $honour } सबसे बड़ा होगा।
do-draw-trumps = { $card } से तुरुप निकलवाएँ, ताकि आपके बड़े पत्ते काटने को कम बचें।
do-thin-trumps = { do-card }, { $rival } नहीं: हुकुम की एक चाल के बाद आपके { $honour } को काटने को कम बचते हैं।
do-void = { do-card }: इसके बाद { $suit } ख़त्म होंगे और आप काट सकेंगे।
do-shorten = { do-card }: { $suit } कम होंगे और आप जल्दी काट सकेंगे।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat } की जोड़ी
       *[solo] { $seat }
    }
with-rival =
    { $compared ->
        [unsaid] {" "}({ $rival } खेलने पर)
       *[said] {""}
    }
more-often =
    { $gap ->
        [slight] थोड़ी बढ़ जाती है
       *[plain] { $odds }%{ with-rival } से बढ़कर लगभग { $chance }% हो जाती है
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
buys-overtrick = इससे { how-often } एक अतिरिक्त हाथ बनता है।
buys-fewer-bags = इससे { how-often } एक बैग बचता है।
buys-their-bag = इससे राउंड के अंत तक { how-often } { its-side } को एक बैग मिलता है।
buys-match = इस स्कोर पर, तब मैच जीतने की संभावना { more-often }।
buys-set-for-match = इस स्कोर पर { its-side } को रोकना ज़रूरी है, और इससे उनके डूबने की संभावना { more-often }।
buys-a-little = फ़र्क़ थोड़ा ही है: { $rival } भी लगभग उतना ही अच्छा है।

## What the move leaves aside

bid-covered = { bid-word } फिर भी { $winners } से पूरी हो जानी चाहिए।
bid-now = इस हाथ से आपकी { bid-word } पूरी हो जानी चाहिए।
bid-unharmed = आपकी { bid-word }{ with-partner } दोनों तरह से लगभग { $chance }% बार पूरी होती है।
bid-at-risk = इसके लिए जोखिम ठीक है: आपकी { bid-word } { $odds }% के बजाय लगभग { $chance }% बार पूरी होती है।
bid-lost = आपकी { bid-word } दोनों तरह से डूबी ही समझें।
nil-unharmed = आपका निल फिर भी लगभग { $chance }% बार बचता है।
nil-at-risk = इसके लिए { $seat } के निल पर जोखिम लेना ठीक है।
nil-tested = निल बोलने वाले { $seat } को भी यह हाथ लेना पड़ सकता है।
nil-left = यहाँ { $seat } के निल के पीछे जाने से ज़्यादा फ़ायदा नहीं है।
set-in-reach = आपकी बोली पूरी है, पर { its-side } को अब भी डुबाया जा सकता है।
set-left = { its-side } का डूबना अब भी संभव है, पर यहाँ उसके लिए खेलने से ज़्यादा फ़ायदा नहीं है।

## Bids

why-safer-bid = { $bid } की { bid-word } लगभग { $chance }% बार{ with-partner } पूरी होती है, पर { $rival } की सिर्फ़ { $odds }% बार।
why-higher-bid = { $rival } की { bid-word } ज़रूरत से कम है: { $bid } पर अंक ज़्यादा हैं, और वह भी लगभग { $chance }% बार{ with-partner } पूरी होती है।
why-fewer-bags = { $rival } की { bid-word } पर आपके बचे हाथ बैग बनेंगे, और { $bid } भी लगभग { $chance }% बार{ with-partner } पूरी होती है।
why-bid-scores-best = अनदेखे पत्ते जिस-जिस तरह बँटे हो सकते हैं, उन सबको मिलाकर { $bid } की { bid-word } का नतीजा सबसे अच्छा है।
why-nil = यहाँ निल लगभग { $chance }% बार बचता है, और उसके { $points } अंक हैं।
why-least-bad = कोई और मान्य बोली इससे बेहतर नहीं है: अगली सबसे अच्छी, { $rival }, लगभग { $odds }% बार{ with-partner } पूरी होती है।
why-lowest = इससे कम { bid-word } हो नहीं सकती।
why-made = यह लगभग { $chance }% बार{ with-partner } पूरी होती है।
why-miss-costs = { $rival } की { bid-word } पूरी होने पर { $gain } अंक ज़्यादा मिलते, पर चूकने पर { $loss } कटते।
why-free-for-nil = कम बोली से आप { $seat } का निल तोड़ने के लिए हाथ छोड़ सकते हैं।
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
    } लगभग { $chance }% बार पूरी होती है। जोखिम ज़्यादा है, पर जीत का सबसे अच्छा मौका यही है।
why-protect = अपनी { $gap } की बढ़त बचाएँ: { $bid } की { bid-word } लगभग { $chance }% बार{ with-partner } पूरी होती है, और { $rival } की सिर्फ़ { $odds }% बार।
why-bold =
    यह आखिरी राउंड है, और सिर्फ़ पहला स्थान मायने रखता है: { $bid ->
        [0] निल
       *[other] { $bid }
    } में जोखिम { $rival } से ज़्यादा है, पर इससे मैच ज़्यादा बार जीता जाता है।

## The count

count-tricks = { $tricks } हाथ
count =
    { bid }: इन पत्तों से औसतन { count-tricks } बनते हैं, सबसे ज़्यादा भरोसा { $winners } पर है{ $cuts ->
        [1] , साथ में हुकुम पर भी
       *[0] {""}
    }।
count-scraps =
    { bid }: किसी बड़े पत्ते से खास उम्मीद नहीं है, और इन पत्तों से{ $cuts ->
        [1] , हुकुम मिलाकर,
       *[0] {""}
    } औसतन { count-tricks } बनते हैं।
count-barred = { bid }। { $rule }।
count-nil = निल बोलें: यह लगभग { $chance }% बार बचता है, क्योंकि आपके किसी पत्ते से मजबूरी में हाथ बनने का खास खतरा नहीं है।
count-nil-risk = निल बोलें: यह लगभग { $chance }% बार बचता है। सबसे बड़ा खतरा { $risk } से है।

## Moves that are about equal

equal-all = कोई और चाल साफ़ तौर पर न बेहतर थी, न खराब।
usual-alike = { do-card }। आपके विकल्प बराबर हैं, क्योंकि उनके बीच का कोई पत्ता बाकी नहीं है।
usual-beaten = आप { $target } को नहीं हरा सकते, और आपके विकल्प बराबर हैं। { do-card }।
usual-low = छोटा पत्ता { $card } चलें और अच्छे पत्ते बचाएँ: किसी और चाल से ख़ास फ़ायदा नहीं है।
usual-top = { $card } चलें: यह { $suit } का सबसे बड़ा बचा पत्ता है। इससे लगभग { $chance }% बार हाथ बनता है, और किसी और चाल से ख़ास फ़ायदा नहीं है।
usual-lead = { $card } चलें। शायद इससे हाथ न बने, पर नुक़सान कम है, और किसी और चाल से ख़ास फ़ायदा नहीं है।
usual-any = { $card } चलें। इससे अनचाहा हाथ बन सकता है, पर कोई और चाल ख़ास बेहतर नहीं है।
usual-throw = आप { $target } को नहीं हरा सकते। { $card } फेंकें: कोई और पत्ता फेंकने से ख़ास फ़ायदा नहीं है।
usual-dead = आप { $target } को नहीं हरा सकते। { $card } फेंकें: किसी और के पास चलने को { $suit } नहीं है।
usual-cut = आपके पास { $suit } नहीं है, इसलिए { $card } से काटें और यह हाथ लेने की कोशिश करें।
usual-let-go = { do-card } और यह हाथ जाने दें: आपको इसकी ज़रूरत नहीं।
usual-wait = { do-card }, जो सबसे छोटा विकल्प है: आपके किसी { $suit } से यह हाथ बनने की उम्मीद कम है।
usual-under-nil = { do-card }, जो सबसे छोटा विकल्प है: { $seat } ने निल बोला है, और इससे बड़ा पत्ता खेलना पड़ सकता है।
usual-partner = साथी का { $target } शायद न टिके, पर बड़े पत्ते से ख़ास फ़ायदा नहीं है। { do-card }।
usual-overtake = साथी का { $target } शायद न टिके। { do-card }।
usual-under-partner = आपका कोई पत्ता साथी के { $target } से बड़ा नहीं है, इसलिए बस { $card } डाल दें।
usual-undertrump = हुकुम खेलना ज़रूरी है, और आप { $target } को नहीं हरा सकते। इसलिए सबसे छोटा { $card } दे दें।
equal-bid =
    { $bid ->
        [0] निल की बोली
       *[other] { $bid } की { bid-word }
    } भी लगभग उतनी ही अच्छी है।
as-advised = कोच भी यही करता।
as-good = कोच की पसंद { $best } है, पर यह चाल भी लगभग उतनी ही अच्छी है।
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
