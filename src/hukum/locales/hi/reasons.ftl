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
do-spend = { do-card }: यह हाथ वैसे भी आपकी टीम का है, तो एक जीतने वाला पत्ता इसी में निकाल दें।
do-feed = { $card } चलें ताकि { $seat } काट सके: पार्टनर के पास { $suit } नहीं है।
do-shed-to-cut = { $card } का जोखिम अभी लें: { $seat } के पास { $suit } नहीं है, काटकर आपका निल बच सकता है।
do-shed-early = { $card } का जोखिम अभी लें, जब आपके बाद वाला इसे हरा सकता है।
do-keep = { do-card } और { $rival } बाद के लिए रखें।
do-win-cheaply = आपकी बारी आखिरी है, इसलिए { $card } से हाथ लें और { $rival } बाद के लिए रखें।
do-save = आप { $target } को नहीं हरा सकते, इसलिए { $rival } बाद के लिए रखें और { $card } दे दें।
do-keep-spades = { do-card } और हुकुम काटने के लिए रखें।
do-lead-winner = { $card } चलें: इससे हाथ बनना चाहिए, और चाल आपके पास रहेगी।
do-deny = { do-card }: { $rival } खेलने पर यह हाथ ज़्यादा बार { $seat } का बनता है।
do-give = { do-card }, { $rival } नहीं, ताकि यह हाथ ज़्यादा बार { $seat } का बने।
do-now = अभी { do-card }: रुकने पर इससे हाथ कम बार बनता है।
do-shed-now = { $card } अभी निकाल दें: बाद में इससे हाथ ज़्यादा बार बनेगा।
do-hold-back = { do-card } और { $rival } रोके रखें: रुकने पर उससे हाथ कम बार बनता है।
do-promote = { do-card }, { $rival } नहीं: तब आपके { $honour } से हाथ ज़्यादा बार बनता है।
do-work-suit = { do-card }, { $rival } नहीं: तब आपके { $suit } से ज़्यादा हाथ बनते हैं।
do-defuse = { do-card }, { $rival } नहीं: तब आपके { $honour } को कम बार हाथ लेना पड़ता है।
do-keep-low = { do-card } और { $rival } बाद में हाथ छोड़ने के लिए रखें।
do-take = { do-card } और यह हाथ लेने की कोशिश करें।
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
do-void = { do-card }: इसके बाद { $suit } ख़त्म होंगे और आप काट सकेंगे।
do-shorten = { do-card }: { $suit } कम होंगे और आप जल्दी काट सकेंगे।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat } की जोड़ी
       *[solo] { $seat }
    }
buys-own-bid =
    तब { $teams ->
        [partners] आपकी जोड़ी की
       *[solo] आपकी
    } { bid-word } { $odds }% के बजाय लगभग { $chance }% बार पूरी होती है।
buys-set = तब { its-side } के डूबने की संभावना { $odds }% से बढ़कर लगभग { $chance }% हो जाती है।
buys-own-nil = तब आपका निल { $odds }% के बजाय लगभग { $chance }% बार बचता है।
buys-partners-nil = तब { $seat } का निल { $odds }% के बजाय लगभग { $chance }% बार बचता है।
buys-break-nil = तब { $seat } का निल { $odds }% के बजाय लगभग { $chance }% बार टूटता है।
how-often =
    { $deals ->
        [1] ज़्यादातर
        [2] लगभग आधी बार
       *[other] लगभग { $deals } में एक बार
    }
bid-safe = बोली सुरक्षित लगती है।
bid-lost = बोली लगभग डूब चुकी है।
bid-unharmed = बोली दोनों तरह से उतनी ही सुरक्षित है।
bid-at-risk = यहाँ बैग के लिए बोली पर थोड़ा जोखिम लेना ठीक है।
buys-overtrick = इससे { how-often } एक अतिरिक्त हाथ बनता है।
buys-fewer-bags = इससे { how-often } एक बैग बचता है।
buys-their-bag = इससे { how-often } { its-side } को एक बैग मिलता है।
buys-match = इस स्कोर पर, तब आप { $odds }% के बजाय लगभग { $chance }% बार मैच जीतते हैं।
buys-set-for-match = इस स्कोर पर { its-side } को रोकना ज़रूरी है, और इससे उनके डूबने की संभावना { $odds }% से लगभग { $chance }% हो जाती है।
buys-a-little = इससे अंक थोड़े बेहतर आते हैं, पर कोई एक ख़ास वजह नहीं है।

## Bids

why-safer-bid = { $bid } की { bid-word } लगभग { $chance }% बार{ with-partner } पूरी होती है, पर { $rival } की सिर्फ़ { $odds }% बार।
why-higher-bid = { $rival } की { bid-word } ज़रूरत से कम है: { $bid } पर अंक ज़्यादा हैं, और वह भी लगभग { $chance }% बार{ with-partner } पूरी होती है।
why-fewer-bags = { $rival } की { bid-word } पर आपके बचे हाथ बैग बनेंगे, और { $bid } भी लगभग { $chance }% बार{ with-partner } पूरी होती है।
why-bid-scores-best = अनदेखे पत्ते जिस-जिस तरह बँटे हो सकते हैं, उन सबको मिलाकर { $bid } की { bid-word } का नतीजा सबसे अच्छा है।
why-nil = यहाँ निल लगभग { $chance }% बार बचता है, और उसके { $points } अंक हैं।
why-least-bad = कोई और मान्य बोली इससे बेहतर नहीं है: अगली सबसे अच्छी, { $rival }, लगभग { $odds }% बार{ with-partner } पूरी होती है।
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

count =
    { bid }: इन पत्तों से औसतन { $tricks } हाथ बनते हैं, सबसे ज़्यादा भरोसा { $winners } पर है{ $cuts ->
        [1] , साथ में काट पर भी
       *[0] {""}
    }।
count-scraps =
    { bid }: किसी बड़े पत्ते से खास उम्मीद नहीं है, और इन पत्तों से{ $cuts ->
        [1] , काट मिलाकर,
       *[0] {""}
    } औसतन { $tricks } हाथ बनते हैं।
count-barred = { bid }। { $rule }।
count-nil = निल बोलें: यह लगभग { $chance }% बार बचता है, क्योंकि आपके किसी पत्ते से मजबूरी में हाथ बनने का खास खतरा नहीं है।
count-nil-risk = निल बोलें: यह लगभग { $chance }% बार बचता है। सबसे बड़ा खतरा { $risk } से है।

## Moves that are about equal

equal-all = कोई और चाल साफ़ तौर पर न बेहतर थी, न खराब।
usual-alike = { do-card }। आपके विकल्प बराबर हैं, क्योंकि उनके बीच का कोई पत्ता बाकी नहीं है।
usual-low = छोटा पत्ता { $card } चलें और अच्छे पत्ते बचाएँ: किसी और चाल से ख़ास फ़ायदा नहीं है।
usual-top = { $card } चलें: यह { $suit } का सबसे बड़ा बचा पत्ता है। यह कट सकता है, पर किसी और चाल से ख़ास फ़ायदा नहीं है।
usual-lead = { $card } चलें। शायद इससे हाथ न बने, पर किसी और चाल से ख़ास फ़ायदा नहीं है।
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
