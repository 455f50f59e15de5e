learn-more = सबक
learn-lessons = सबक
learn-try = आज़माएँ
learn-first = एक राउंड खेलते हुए सीखें
    .short = आपका पहला राउंड
    .detail = 5 मिनट
    .done = पहला राउंड पूरा हुआ
learn-solved = { $count } में से { $solved }
learn-waiting = { $count } बाकी
learn-later = { $count } और बाकी, पहली { learn-when }।
learn-when =
    { $days ->
        [one] कल
       *[other] { $days } दिन बाद
    }

## The guided deal

guide-start = शुरू में आप वादा करते हैं कि कितने हाथ बनेंगे, और उतने बनाने पर अंक मिलते हैं। यही वादा आपकी { bid-word } है। अब एक राउंड खेलें, हर कदम समझाया जाएगा।
guide-deal = पत्ते बाँटें
guide-on = आगे बढ़ें
guide-bid =
    ये आपके पत्ते हैं। बताएँ कि 13 में से आपके कितने हाथ बनेंगे। { $aces } से एक-एक हाथ बनना चाहिए, और बाकी हुकुम से एक और: { $game ->
        [callbreak] { $bid } की कॉल करें
       *[spades] { $bid } बोलें
    }।
guide-lead =
    शुरुआत आपकी है, और बाकी सबको वही रंग खेलना होगा। { $suit } में { $card } से बड़ा कुछ नहीं: खेलने के लिए उस पर टैप करें।{ $game ->
        [callbreak] {""}
       *[spades] {" "}जब तक कोई हुकुम खेला न जाए, हुकुम से शुरू नहीं कर सकते।
    }
guide-lead-again = जो हाथ जीते, वही अगला शुरू करता है। { $card } चलें। आपके नाम के पास { $won }/{ $bid } का मतलब है: बोली { $bid } की थी, और { $won } आपके पास आए।
guide-follow = { $suit } की चाल है और वही रंग खेलना होगा, इसलिए बाकी पत्ते धुंधले हैं। छोटा पत्ता { $card } खेलें और अच्छे पत्ते बचाएँ।
guide-beat =
    { $game ->
        [callbreak] जीत रहे पत्ते को हरा सकें, तो हराना ज़रूरी है।
       *[spades] उसी रंग का छोटा या बड़ा, कोई भी पत्ता खेल सकते हैं। आपको हाथ चाहिए, इसलिए
    } { $card } से { $target } को हराएँ।
guide-cut =
    आपके पास { $suit } नहीं है, इसलिए { $game ->
        [callbreak] हुकुम से काटना ज़रूरी है
       *[spades] चाहें तो हुकुम से काटें
    }। { $card } भी दूसरे रंगों के हर पत्ते पर भारी है।
guide-discard = आपके पास { $suit } नहीं है, और हुकुम के सिवा किसी दूसरे रंग का पत्ता जीत नहीं सकता। { $card } फेंक दें।
guide-made =
    { $game ->
        [callbreak] आपकी कॉल पूरी हुई! अब हर अतिरिक्त हाथ का सिर्फ़ 0.1 मिलेगा।
       *[spades] आपकी बोली पूरी हुई! अब हर अतिरिक्त हाथ एक बैग है, और पाँच बैग पर 50 कटते हैं, इसलिए हाथ छोड़ने की कोशिश करें।
    } { $card } खेलें।
guide-won =
    हाथ { $you ->
        [1] आपका
       *[0] { $name } का
    } हुआ: { $suit } की चाल थी, और उसमें सबसे बड़ा पत्ता { $card } है।
    .cut =
        हाथ { $you ->
            [1] आपका
           *[0] { $name } का
        } हुआ: चाल { $suit } की थी, पर { $card } हुकुम है, और हुकुम बाकी हर रंग पर भारी है।
guide-end =
    आपने वादा निभाया, इसलिए उसके अंक मिले। बस यही पूरा खेल है: { $game ->
        [callbreak] एक मैच में ऐसे पाँच राउंड होते हैं।
       *[spades] मैच तब तक चलता है जब तक किसी के 200 न हो जाएँ।
    }
    .missed = आपका वादा पूरा नहीं हुआ, इसलिए अंक कटे। बस यही पूरा खेल है: उतने ही हाथ बोलें जितने बना सकें।

## Positions

lesson-name =
    .sure-tricks = पक्के हाथ
    .under = थोड़ा कम बोलें
    .short-suits = कम पत्तों का रंग
    .drag-out = पत्ता निकलवाना
    .nil = निल
    .bags = बैग
    .cash = समय पर जीतें
    .high-enough = काफ़ी बड़ा
    .counting = पत्ते गिनना
    .setting = डुबाना
    .overtricks = अतिरिक्त हाथ
    .with-partner = आपका साथी
    .cover = निल बचाना
    .breaking = निल तोड़ना
    .top-trumps = जोकर
lesson-idea =
    .sure-tricks = वे पत्ते गिनें जिनका हारना मुश्किल है।
    .under = हर बड़ा पत्ता नहीं जीतता, और एक हाथ कम पड़ा तो सब गया।
    .short-suits = कोई रंग खत्म कर दें, फिर छोटे हुकुम भी उसे काट सकते हैं।
    .drag-out = आपके सबसे बड़े पत्ते से ऊपर का अकेला पत्ता निकलवाएँ।
    .nil = निल में हर हाथ हारना होता है।
    .bags = अतिरिक्त हाथ बैग बनते हैं।
    .cash = रुका हुआ बड़ा पत्ता कट सकता है।
    .high-enough = आपके बाद दूसरों को खेलना है।
    .counting = “पत्ते” दबाएँ: छोटा पत्ता ही अब सबसे बड़ा हो सकता है।
    .setting = किसके हाथ कम हैं? उसे हाथ न दें।
    .overtricks = कॉल पूरी है, पर हर अतिरिक्त हाथ का 0.1 है।
    .with-partner = साथी के हाथ आपके ही हैं।
    .cover = साथी का निल है: उनसे बड़ा खेलें।
    .breaking = एक हाथ से निल टूटता है। उन्हें जिताएँ।
    .top-trumps = जोकर, 2♦ और 2♠ सब A♠ से बड़े हैं।
puzzles = पहेलियाँ
    .easy = आसान
    .medium = मध्यम
    .hard = कठिन
    .mistakes = आपकी गलतियाँ
    .no-mistakes = रिव्यू में आपके मैचों की जो गलतियाँ मिलेंगी, वे यहाँ पहेली बनकर आएँगी।
    .mixed = आपकी पहेलियाँ
    .bidding = बोली
    .leading = पहली चाल
    .following = रंग पर खेलना
    .discarding = काटें या फेंकें
    .own-bid = { bid-word } पूरी करना
    .set = दूसरों को डुबाना
    .extra = अतिरिक्त हाथ
    .own-nil = निल बचाना
    .break-nil = निल तोड़ना
    .returning = जब तक बिना मदद हल न करें, आपकी गलती हर बार और लंबे अंतर पर लौटती है।
puzzle-of = { $game } · { $number }/{ $count }
puzzle-task =
    { $needs ->
        [0] आपकी { bid-word } पूरी हो चुकी है।
       *[other] आपको { $needs } हाथ और चाहिए।
    } कौन सा पत्ता सबसे अच्छा है?
    .nil = आपने निल बोला है। कौन सा पत्ता सबसे अच्छा है?
    .bid = आपकी { bid-word } कितनी होनी चाहिए?
puzzle-right = सही!
puzzle-wrong =
    नहीं, { $bid ->
        [1] { $move } बोलने
       *[0] { $move } खेलने
    } में नुकसान है: { $cost }।
    .plain = यह सही नहीं।
    .again = इससे बेहतर चाल है। फिर कोशिश करें।
puzzle-miss =
    .buys-own-bid = आपकी { bid-word } पूरी होने की संभावना { $chance }% हो सकती थी, इससे लगभग { $odds }% है।
    .buys-set = { its-side } के डूबने की संभावना { $chance }% हो सकती थी, इससे लगभग { $odds }% है।
    .buys-own-nil = आपका निल बचने की संभावना { $chance }% हो सकती थी, इससे लगभग { $odds }% है।
    .buys-partners-nil = { $seat } का निल बचने की संभावना { $chance }% हो सकती थी, इससे लगभग { $odds }% है।
    .buys-break-nil = { $seat } का निल टूटने की संभावना { $chance }% हो सकती थी, इससे लगभग { $odds }% है।
    .buys-match = मैच जीतने की संभावना { $chance }% हो सकती थी, इससे लगभग { $odds }% है।
    .buys-overtrick = इससे { how-often } एक अतिरिक्त हाथ जाता है।
    .buys-fewer-bags = इससे { how-often } बेवजह बैग आता है।
    .buys-their-bag = इससे { how-often } { its-side } का एक बैग टलता है।
    .why-safer-bid = यह लगभग { $odds }% बार{ with-partner } ही पूरी होती है।
    .why-protect = { puzzle-miss.why-safer-bid }
    .why-higher-bid = यह बहुत कम है: ये पत्ते आराम से ज़्यादा अंक ला सकते हैं।
    .why-stretch = मैच के स्कोर को देखते हुए यह बहुत कम है।
    .why-bold = { puzzle-miss.why-stretch }
    .why-fewer-bags = आपके अतिरिक्त हाथ बैग बन जाएँगे।
    .why-nil = यह लगभग { $odds }% बार{ with-partner } पूरी होती है। ये पत्ते कम जीतकर कहीं ज़्यादा अंक ला सकते हैं।
    .why-no-nil = { why-no-nil }
    .why-no-nil-ace = { why-no-nil-ace }
puzzle-returns = बिना मदद हल करने के लिए यह { learn-when } लौटेगी।
    .never = बिना मदद हल हुई, अब नहीं लौटेगी।
puzzle-next = अगली
puzzle-skip = छोड़ें
puzzle-play-on = आगे खेलें

## The daily deal

daily-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }।
daily-about = आज सबको एक जैसे पत्ते और एक ही मौका मिलता है। फिर एक्सपर्ट बॉट आपकी सीट से वही पत्ते खेलता है।
daily-streak = आपका सिलसिला: लगातार { $days } दिन।
daily-play = आज का राउंड खेलें
daily-earlier = { $game }, { DATETIME($date, day: "numeric", month: "long") }
daily-given-up = आपने यह राउंड छोड़ दिया। कल नया आएगा।
daily-scoring = एक्सपर्ट आपके पत्ते खेल रहा है…
daily-marks = आपके हर फ़ैसले का एक खाना: हरा अच्छा, लाल भारी भूल।
daily-bags = यहाँ हर बैग के −10 गिने जाते हैं, यानी जुर्माने में उसका हिस्सा।
daily-verdict =
    { $ahead ->
        [1] आपने एक्सपर्ट को हरा दिया!
        [0] आपने एक्सपर्ट की बराबरी की।
       *[-1] एक्सपर्ट आगे रहा।
    }
daily-share =
    हुकुम में रोज़ का राउंड, { $game }, { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { $ahead ->
        [1] मैंने एक्सपर्ट को हरा दिया!
        [0] मैंने एक्सपर्ट की बराबरी की।
       *[-1] एक्सपर्ट ने मुझे हरा दिया।
    }
