percent = { $chance }%

## Hints

hint-more = इस हिंट के बारे में और
hint-thinking = खेलकर देख रहे हैं…
    .about = { $move }: वजह निकाल रहे हैं…
why-not =
    { $kind ->
        [card] { $move } क्यों न चलें?
       *[other] { $move } क्यों नहीं?
    }
    .short = क्यों नहीं?
    .again = यही चाहिए तो फिर टैप करें।
why-not-alike = यह { $best } जितना ही अच्छा है: दोनों के बीच का कोई पत्ता बाकी नहीं।
why-not-busy = कोच व्यस्त है। थोड़ी देर में फिर हिंट माँगें।
note = नुकसान: { $cost }
    .cost = −{ $points } अंक
    .cost-chance = −{ $chance }% जीत
hint-count = हर पत्ते से हाथ बनने की संभावना
    .nil = वे पत्ते जिनसे मजबूरी में हाथ बन सकता है
    .sure = पक्का
    .likely = उम्मीद है
    .cut = काट से
    .possible = शायद
hint-column =
    .bid =
        { $game ->
            [callbreak] कॉल
           *[spades] बोली
        }
    .card = पत्ता
    .made =
        { $game ->
            [callbreak] कॉल पूरी
           *[spades] बोली पूरी
        }
    .cost = नुकसान
    .best = सबसे अच्छा
    .equal = लगभग बराबर
    .unclear = कहना मुश्किल
hint-method = कोच को वही दिखता है जो आपको दिखता है। वह अनदेखे पत्तों को कई तरह से बाँटकर हर चाल आज़माता है। नुकसान यानी गँवाई हुई बढ़त: जो आपका घटा और जो दूसरों का बढ़ा।

## Help while playing

aid-tracker = पत्तों का हिसाब
    .detail = दिखाता है कि आपके कौन से पत्ते सबसे बड़े हैं, किसका कौन सा रंग खत्म है और क्या निकल चुका है। दोस्तों के साथ तभी, जब हिंट चालू हों।
aid-warn = भारी भूल से पहले चेतावनी
    .detail = बॉट के खिलाफ़, बहुत नुकसान वाली चाल एक बार लौटा दी जाती है।
aid-claim = बाकी हाथ निपटाने का बटन
    .detail = जब पक्का हो कि बचे हुए सारे हाथ आपके हैं या एक भी नहीं, तो एक टैप में सब खेल दिए जाते हैं।
tracker = खेले गए पत्ते
    .short = पत्ते
tracker-top = अपने रंग में सबसे बड़ा
tracker-out = { $suits } खत्म
tracker-none = { $names } के पास नहीं है
tracker-suit =
    { $count ->
        [0] दूसरों के पास { $suit } नहीं है
       *[other] दूसरों के पास { $suit }: { $ranks }
    }
tracker-key =
    .out = दूसरों के पास
    .yours = आपके
    .gone = निकल चुके
claim = निपटाएँ
    .ours = बाकी सारे हाथ आपके हैं।
    .theirs = अब आपका कोई हाथ नहीं बन सकता।
    .running = बाकी पत्ते खेले जा रहे हैं…
warning = पक्का?
    .text =
        { $bid ->
            [1] { $move } की { bid-word }
           *[0] { $move } की चाल
        } भारी भूल लगती है। नुकसान: { $cost }।
    .think = फिर सोचें
    .show = वजह देखें
    .anyway = फिर भी खेलें

## Review

review = रिव्यू
    .deal = राउंड { $deal } का रिव्यू
review-missing = वह मैच इस डिवाइस पर नहीं है।
review-failed = इस मैच का रिव्यू नहीं हो सकता: { $cause }
review-progress = आपकी चालें जाँची जा रही हैं…
    .loading = कोच को बुला रहे हैं…
    .done = रिव्यू पूरा हुआ।
review-view = दिखाएँ
    .summary = सारांश
    .moves = हर चाल
review-count =
    .good = अच्छी
    .inaccuracy = चूक
    .mistake =
        { $count ->
            [one] गलती
           *[other] गलतियाँ
        }
    .blunder =
        { $count ->
            [one] भारी भूल
           *[other] भारी भूलें
        }
review-costliest = सबसे महँगा क्या पड़ा
    .none = कुछ नहीं: कोच को कोई साफ़ तौर पर बेहतर चाल नहीं मिली। बढ़िया खेल!
    .yet = अब तक कुछ नहीं।
review-method = चालें सिर्फ़ इस आधार पर परखी जाती हैं कि उस समय आपको क्या दिख रहा था, इस पर नहीं कि बाद में कौन सा पत्ता किसके पास निकला।
review-where =
    राउंड { $deal }, { $bid ->
        [1] { bid-word }
       *[0] हाथ { $trick }
    }
review-played =
    आपकी { $bid ->
        [1] { bid-word }
       *[0] चाल
    }: { $played }।
    .better = बेहतर: { $best }।
    .other =
        { $name } की { $bid ->
            [1] { bid-word }
           *[0] चाल
        }: { $played }।
review-chose =
    .blind = { $name }: { blind-nil }।
    .look = { $name }: पत्ते देखे।
    .pass = { $name }: साथी को { $played } दिया।
review-cost = नुकसान: { $cost }।
review-show = देखें
review-retry = फिर खेलें
review-chart = जीत की संभावना
    .detail = उसकी नज़र से, जिसे सबके पत्ते दिखते हों। बिंदु आपकी गलतियाँ हैं। किसी हाथ पर जाने के लिए चार्ट पर टैप करें।
review-cards = आपके पत्ते
    .scored =
        { $partners ->
            [1] आपकी टीम के अंक
           *[0] आपके अंक
        }
    .usual = ऐसे पत्तों के औसत अंक
review-replay =
    { $count ->
        [one] यह राउंड फिर खेलें
       *[other] ये राउंड फिर खेलें
    }
    .detail = हर राउंड के बाद दिखेगा कि आपकी सीट पर एक्सपर्ट बॉट कितने अंक बनाता है।
review-step =
    .own-before = आपकी पिछली चाल
    .before = एक चाल पीछे
    .after = एक चाल आगे
    .own-after = आपकी अगली चाल
review-own = इस राउंड में आपकी चालें
review-open = सबके पत्ते दिखाएँ
    .short = सब पत्ते
review-why = क्यों?
review-hand = { $name }: { $cards }
review-advice = { $name } को सलाह, सिर्फ़ उनकी जानकारी से:
    .alias = ({ $alias } यानी आप।)
review-match = { $name } का { $rules } मैच
    .so-far = राउंड { $deal } के बाद
review-theirs =
    .progress = { $name } की चालें देखी जा रही हैं…
    .costliest = { $name } को सबसे महँगा क्या पड़ा
    .method = चालें सिर्फ़ इस आधार पर परखी जाती हैं कि उस समय { $name } को क्या दिख रहा था, इस पर नहीं कि बाद में कौन सा पत्ता किसके पास निकला।
    .chart = उसकी नज़र से, जिसे सबके पत्ते दिखते हों। बिंदु { $name } की गलतियाँ हैं। किसी हाथ पर जाने के लिए चार्ट पर टैप करें।
    .cards = { $name } के पत्ते
    .scored =
        { $partners ->
            [1] { $name } की टीम के अंक
           *[0] { $name } के अंक
        }
    .own-before = { $name } की पिछली चाल
    .own-after = { $name } की अगली चाल
    .moves = इस राउंड में { $name } की चालें
retry-title = दूसरी कोशिश
compare =
    .now = इस बार
    .first = पहली बार
    .expert = एक्सपर्ट
    .back = रिव्यू पर लौटें
