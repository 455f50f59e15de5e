learn-more = पाठ
learn-lessons = पाठ
learn-try = गरेर हेर्नुस्
learn-first = एक राउन्ड खेल्दै सिक्नुस्
    .short = पहिलो राउन्ड
    .detail = 5 मिनेट
    .done = पहिलो राउन्ड सकियो
learn-solved = { $count } मध्ये { $solved }
learn-waiting = { $count } हल गर्न बाँकी
learn-later = अरू { $count } आउन बाँकी, पहिलो { learn-when }।
learn-when =
    { $days ->
        [one] भोलि
       *[other] { $days } दिनपछि
    }

## The guided deal

guide-start =
    सुरुमा जति हात जित्छु भन्नुहुन्छ, त्यति जिते अंक पाइन्छ। त्यही वाचालाई { $game ->
        [callbreak] कल
       *[spades] बोली
    } भनिन्छ। अब एक राउन्ड खेल्नुस्, हरेक कुरा बुझाउँदै जानेछौँ।
guide-deal = तास बाँड्नुस्
guide-on = अघि बढ्नुस्
guide-bid =
    यी तपाईंका तास हुन्। 13 मध्ये कति हात जित्नुहुन्छ, भन्नुस्। { $aces } ले एक-एक हात, र अरू हुकुमले थप एक हात जित्ने देखिन्छ: { $bid } { $game ->
        [callbreak] कल गर्नुस्
       *[spades] बोल्नुस्
    }।
guide-lead =
    सुरु तपाईंले गर्ने, अरूले त्यही रङ दिनुपर्छ। { $suit }मा { $card } भन्दा ठूलो केही छैन: त्यसलाई थिचेर खेल्नुस्।{ $game ->
        [callbreak] {""}
       *[spades] {" "}एउटा हुकुम नझरेसम्म हुकुमबाट सुरु गर्न मिल्दैन।
    }
guide-lead-again = हात जित्नेले नै अर्को हात सुरु गर्छ। { $card } बाट सुरु गर्नुस्। नामको छेउको { $won }/{ $bid } भनेको बोलेका { $bid } हातमध्ये { $won } जितेको हो।
guide-follow = { $suit } चलेकाले त्यही खेल्नुपर्छ, त्यसैले अरू तास मधुरा छन्। सानो तास { $card } खेल्नुस्, राम्रा तास जोगाउनुस्।
guide-beat =
    { $game ->
        [callbreak] जितिरहेको तासलाई जित्न सकिन्छ भने जित्नैपर्छ।
       *[spades] चलेको रङको ठूलो वा सानो जे खेले पनि हुन्छ। तपाईंलाई हात चाहिएको छ, त्यसैले
    } { $card } ले { $target } लाई जित्नुस्।
guide-cut =
    तपाईंसँग { $suit } छैन, त्यसैले हुकुमले { $game ->
        [callbreak] काट्नैपर्छ
       *[spades] काट्न पाइन्छ
    }। { $card } ले पनि अरू रङका सबै तासलाई जित्छ।
guide-discard = तपाईंसँग { $suit } छैन, र हुकुमबाहेक अर्को रङको तासले जित्दैन। { $card } फाल्नुस्।
guide-made =
    { $game ->
        [callbreak] तपाईंको कल पुग्यो! अब हरेक बढी हातले 0.1 मात्र थप्छ।
       *[spades] तपाईंको बोली पुग्यो! अब हरेक बढी हात ब्याग हो, र पाँच ब्याग पुगे 50 घट्छ, त्यसैले हार्न खोज्नुस्।
    } { $card } खेल्नुस्।
guide-won =
    यो हात { $you ->
        [1] तपाईंको
       *[0] { $name }को
    } भयो: { $suit } चलेको थियो, र त्यसमा { $card } सबैभन्दा ठूलो हो।
    .cut =
        यो हात { $you ->
            [1] तपाईंको
           *[0] { $name }को
        } भयो: { $suit } चलेको थियो, तर { $card } हुकुम हो, र हुकुमले अरू सबै रङलाई जित्छ।
guide-end =
    तपाईंले बोलेजति जित्नुभयो, त्यसैले अंक पाउनुभयो। खेल यत्ति हो: { $game ->
        [callbreak] यस्तै पाँच राउन्डको एक म्याच हुन्छ।
       *[spades] कसैको 200 नपुगेसम्म म्याच चल्छ।
    }
    .missed = बोलेजति हात पुगेन, त्यसैले अंक घट्यो। खेल यत्ति हो: जित्न सक्ने जति मात्र बोल्नुस्।

## Positions

lesson-name =
    .sure-tricks = पक्का हात
    .under = अलि कम बोल्ने
    .short-suits = थोरै भएको रङ
    .drag-out = ठूलो तास झार्ने
    .nil = निल
    .bags = ब्याग
    .cash = बेलैमा जित्ने
    .high-enough = पुग्दो ठूलो
    .counting = तास गन्ने
    .setting = डुबाउने
    .overtricks = बढी हात
    .with-partner = पार्टनर
    .cover = निल जोगाउने
    .breaking = निल तोड्ने
    .top-trumps = जोकर
lesson-idea =
    .sure-tricks = हत्तपत्त नहार्ने तास गन्नुस्।
    .under = सबै ठूला तासले जित्दैनन्, र एक हात नपुगे सबै डुब्छ।
    .short-suits = कुनै रङ सिध्याउनुस्, अनि साना हुकुमले त्यसलाई काट्न पाइन्छ।
    .drag-out = आफ्नो ठूलो तासलाई जित्ने एउटै तास झार्नुस्।
    .nil = निलमा हरेक हात हार्नुपर्छ।
    .bags = बढी हात ब्याग बन्छन्।
    .cash = पर्खेको ठूलो तास काटिन सक्छ।
    .high-enough = तपाईंपछि अरूले खेल्न बाँकी छ।
    .counting = “तास” थिच्नुस्: सानो तास नै अब सबैभन्दा ठूलो हुन सक्छ।
    .setting = कसको हात पुगेको छैन? उसलाई हात नदिनुस्।
    .overtricks = कल पुग्यो, तर हरेक बढी हातको 0.1 आउँछ।
    .with-partner = पार्टनरका हात तपाईंकै हुन्।
    .cover = पार्टनरको निल छ: उसभन्दा ठूलो खेल्नुस्।
    .breaking = एउटै हातले निल तोडिन्छ। उसलाई जिताउनुस्।
    .top-trumps = जोकर, 2♦ र 2♠ सबैले A♠ लाई जित्छन्।
puzzles = पजल
    .easy = सजिलो
    .medium = मध्यम
    .hard = गाह्रो
    .mistakes = तपाईंका गल्ती
    .no-mistakes = तपाईंका म्याचको समीक्षामा भेटिएका गल्ती यहाँ पजल बनेर आउँछन्।
    .mixed = तपाईंका पजल
    .bidding = बोली
    .leading = सुरु गर्ने तास
    .following = रङ पछ्याउने
    .discarding = काट्ने कि फाल्ने
    .own-bid = { bid-word } पुर्‍याउने
    .set = अरूलाई डुबाउने
    .extra = बढी हात
    .own-nil = निल बचाउने
    .break-nil = निल तोड्ने
    .returning = मद्दतबिना हल नगरेसम्म तपाईंको गल्ती हरेकपटक अझ लामो अन्तरमा फर्केर आउँछ।
puzzle-of = { $game } · { $number }/{ $count }
puzzle-task =
    { $needs ->
        [0]
            तपाईंको { $game ->
                [callbreak] कल
               *[spades] बोली
            } पुगिसक्यो।
       *[other] तपाईंलाई अझै { $needs } हात चाहिन्छ।
    } कुन तास सबैभन्दा राम्रो?
    .nil = तपाईंको बोली निल छ। कुन तास सबैभन्दा राम्रो?
    .bid =
        कति { $game ->
            [callbreak] कल गर्ने
           *[spades] बोल्ने
        }?
puzzle-right = मिल्यो!
puzzle-wrong =
    मिलेन: { $bid ->
        [1] { $move } बोल्दा
       *[0] { $move } खेल्दा
    } { $cost } घाटा हुन्छ।
    .plain = मिलेन।
    .again = योभन्दा राम्रो चाल छ। फेरि प्रयास गर्नुस्।
puzzle-miss =
    .buys-own-bid = तपाईंको { bid-word } पुग्ने सम्भावना { $chance }% हुन सक्थ्यो, यसले करिब { $odds }% हुन्छ।
    .buys-set = { its-side } डुब्ने सम्भावना { $chance }% हुन सक्थ्यो, यसले करिब { $odds }% हुन्छ।
    .buys-set-for-match = { puzzle-miss.buys-set }
    .buys-own-nil = तपाईंको निल जोगिने सम्भावना { $chance }% हुन सक्थ्यो, यसले करिब { $odds }% हुन्छ।
    .buys-partners-nil = { $seat }को निल जोगिने सम्भावना { $chance }% हुन सक्थ्यो, यसले करिब { $odds }% हुन्छ।
    .buys-break-nil = { $seat }को निल तोडिने सम्भावना { $chance }% हुन सक्थ्यो, यसले करिब { $odds }% हुन्छ।
    .buys-match = म्याच जित्ने सम्भावना { $chance }% हुन सक्थ्यो, यसले करिब { $odds }% हुन्छ।
    .buys-overtrick = यसले { how-often } एउटा बढी हात गुमाउँछ।
    .buys-fewer-bags = यसले { how-often } नचाहिने ब्याग ल्याउँछ।
    .buys-their-bag = यसले { how-often } { its-side }लाई ब्यागबाट जोगाउँछ।
    .why-safer-bid = यो पुग्ने सम्भावना करिब { $odds }%{ with-partner } मात्र छ।
    .why-protect = { puzzle-miss.why-safer-bid }
    .why-higher-bid = यो धेरै कम भयो: यी तासले ढुक्कसँग बढी अंक ल्याउँछन्।
    .why-stretch = म्याचको अंक हेर्दा यो धेरै कम भयो।
    .why-bold = { puzzle-miss.why-stretch }
    .why-fewer-bags = तपाईंका बढी हात ब्याग बन्छन्।
    .why-nil = यी तासले कम जितेर धेरै बढी अंक ल्याउन सक्छन्।
    .why-no-nil = { why-no-nil }
    .why-no-nil-ace = { why-no-nil-ace }
puzzle-returns = मद्दतबिना हल गर्न यो { learn-when } फेरि आउँछ।
    .never = मद्दतबिना हल भयो, अब फर्किंदैन।
puzzle-next = अर्को
puzzle-skip = छोड्नुस्
puzzle-play-on = खेल्दै जानुस्

## The daily deal

daily-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }।
daily-about = आज सबैले उही तास र एउटै मौका पाउँछन्। त्यसपछि माहिर बोटले तपाईंको सिटबाट तिनै तास खेल्छ।
daily-streak = लगातार { $days } दिन।
daily-play = आजको राउन्ड खेल्नुस्
daily-earlier = { $game }, { DATETIME($date, day: "numeric", month: "long") }
daily-given-up = तपाईंले यो राउन्ड छोड्नुभयो। भोलि नयाँ आउँछ।
daily-scoring = माहिर बोटले तपाईंका तास खेल्दै छ…
daily-marks = तपाईंको हरेक निर्णयको एउटा कोठा: हरियो राम्रो, रातो ठूलो गल्ती।
daily-bags = यहाँ हरेक ब्यागको −10 गनिन्छ, जरिवानामा त्यसको भाग त्यति नै हो।
daily-verdict =
    { $ahead ->
        [1] तपाईंले माहिर बोटलाई जित्नुभयो!
        [0] तपाईं र माहिर बोट बराबर।
       *[-1] माहिर बोटले अझ राम्रो गर्‍यो।
    }
daily-share =
    हुकुमको दैनिक { $game }, { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { $ahead ->
        [1] मैले माहिर बोटलाई जितेँ!
        [0] मैले माहिर बोटसँग बराबरी गरेँ।
       *[-1] माहिर बोटले मलाई जित्यो।
    }
