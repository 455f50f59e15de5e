preset-callbreak = कल ब्रेक
    .detail = लकडी वा घोची। जित्ने तास भए खेल्नैपर्छ।
preset-call-bridge = कल ब्रिज
    .detail = बंगलादेशको खेल। कल जति, वा एक हात बढी।
preset-spades = स्पेड्स
    .detail = अमेरिकी खेल, एक्लाएक्लै, लक्ष्य 200।
preset-spades-partners = जोडी स्पेड्स
    .detail = दुई-दुई जनाको टिम, लक्ष्य 500।
preset-spades-jokers = जोकर स्पेड्स
    .detail = जोकर र दुक्की सबैभन्दा ठूला, निल छैन।
preset-whiz = विज
    .detail = जति हुकुम छ त्यति बोल्ने, वा निल।
preset-mirror = मिरर
    .detail = जति हुकुम छ, ठ्याक्कै त्यति बोल्ने।
preset-suicide = सुसाइड
    .detail = हरेक जोडीमा एक जनाले निल बोल्नैपर्छ।

summary-callbreak = 13 मध्ये कति हात जित्नुहुन्छ, कल गर्नुस्। चलेकै रङ दिनुस्, नभए हुकुमले काट्नुस्। सबैभन्दा ठूलो हुकुमले हात जित्छ, हुकुम नझरे चलेको रङको सबैभन्दा ठूलो तासले। कल पुगे त्यति अंक पाइन्छ, नपुगे त्यति नै घट्छ।
summary-spades = 13 मध्ये कति हात जित्नुहुन्छ, बोल्नुस्। चलेकै रङ दिनुस्, नभए जुन तास खेले पनि हुन्छ। सबैभन्दा ठूलो हुकुमले हात जित्छ, हुकुम नझरे चलेको रङको सबैभन्दा ठूलो तासले। बोली पुगे बोलेको हरेक हातको 10 अंक पाइन्छ, नपुगे त्यति नै घट्छ। हरेक बढी हातको 1 अंक।

group-table = टेबल
group-play = तास खेल्दा
group-bidding =
    { $game ->
        [callbreak] कल
       *[spades] बोली
    }
group-nil = निल
group-scoring = अंकको हिसाब
group-match = म्याचको लम्बाइ
rule-clash = “{ $title }: { $words }” सँग मिल्दैन।

## Both games

rule-deals = राउन्ड
rule-deals-number =
    { $count ->
        [one] म्याच एकै राउन्डको हुन्छ
       *[other] { $value } राउन्डपछि म्याच सकिन्छ
    }
    .example = अनि सबैभन्दा धेरै अंक हुनेले जित्छ। लक्ष्य पुगे अगाडि नै सकिन सक्छ।

rule-target = लक्ष्य अंक
rule-target-number = पहिले { $value } पुग्नेले जित्छ
    .example = दुई जना सँगै { $value } पुगे धेरै हुनेले जित्छ, बराबर भए खेल चलिरहन्छ।
rule-target-none = लक्ष्य छैन
    .example = अंक जति पुगे पनि सबै राउन्ड खेलिन्छ।

rule-spade_lead = हुकुमबाट सुरु गर्न
rule-spade_lead-any = जहिले पनि मिल्छ
    .example = राउन्ड नै A♠ बाट सुरु गर्न पाइन्छ।
rule-spade_lead-after-first = पहिलो हातमा मिल्दैन
    .example = A♠ बाट सुरु गर्न दोस्रो हात पर्खनुपर्छ। हुकुम मात्रै भए पर्दैन।
rule-spade_lead-broken = एउटा हुकुम झरेपछि मात्र
    .example = A♠ बाट सुरु गर्न कसैले नकाटेसम्म पर्खनुपर्छ। हुकुम मात्रै भए पर्दैन।

rule-direction = पालो घुम्ने दिशा
rule-direction-anticlockwise = घडीको उल्टो दिशा
    .example = तपाईंपछि दायाँको खेलाडीको पालो आउँछ।
rule-direction-clockwise = घडीकै दिशा
    .example = तपाईंपछि बायाँको खेलाडीको पालो आउँछ।

## Callbreak

rule-undertrump = अझ ठूलो हुकुमले काट्न नसक्दा
rule-undertrump-must = तैपनि हुकुम खेल्नैपर्छ
    .example = पानलाई 9♠ ले काटियो। तपाईंसँग पान छैन भने आफ्नो 4♠ दिनैपर्छ।
rule-undertrump-free = जुन तास खेले पनि हुन्छ
    .example = 4♠ राखेर चिडी फाल्न पाइन्छ। धेरै ठाउँमा यसरी नै खेलिन्छ।

rule-beat = चलेको रङ दिँदा
rule-beat-must = जितिरहेको तासलाई जित्न सके जित्नैपर्छ
    .example = 9♥ झरेको छ र तपाईंसँग K♥ र 3♥ छन् भने बादशाह खेल्नैपर्छ।
rule-beat-free = त्यो रङको जुन तास पनि हुन्छ
    .example = 9♥ झरेको छ भने 3♥ खेलेर बादशाह राख्न पाइन्छ।

rule-min_call = सबैभन्दा कम कल
rule-min_call-number = कम्तीमा { $value } कल गर्नुपर्छ
    .example = जित्ने तास एउटै नभए पनि { $value } कल गर्नैपर्छ।
rule-max_call = सबैभन्दा बढी कल
rule-max_call-number = बढीमा { $value } कल गर्न मिल्छ
    .example = 13 वटै हुकुम परे पनि कल { $value } नै हुन्छ।

rule-redeal = कमजोर तास
rule-redeal-never = जस्तो परे पनि खेलिन्छ
    .example = एउटै हुकुम नपरे पनि खेल्नुपर्छ।
rule-redeal-weak = कसैलाई हुकुम नपरे, वा J, Q, K, A कुनै नपरे फेरि बाँड्ने
    .example = तपाईंको सबैभन्दा ठूलो तास 10 छ भने उही डिलरले फेरि बाँड्छ।

rule-overtricks = बढी हात
rule-overtricks-tenths = हरेकको 0.1 थपिन्छ
    .example = 4 कल गरेर 6 जिते 4.2 अंक।
rule-overtricks-one = एक हात बढी चल्छ, त्योभन्दा धेरै भए कल डुब्छ
    .example = कल 4 मा 4 वा 5 जिते 4 अंक, तर 6 जिते 4 घट्छ।

rule-big_call = 8 वा बढीको कल
rule-big_call-plain = अरू कलजस्तै अंक
    .example = 8 कल गरेर 8 जिते 8 अंक।
rule-big_call-thirteen = पुगे 13 अंक
    .example = कल 8 मा 8 वा बढी जिते 13 अंक, तर 7 जिते 8 घट्छ।

rule-miss = कल नपुग्दा
rule-miss-call = पूरै कल घट्छ
    .example = 4 कल गरेर 2 जिते 4 घट्छ।
rule-miss-shortfall = नपुगेको जति मात्र घट्छ
    .example = 4 कल गरेर 2 जिते 2 घट्छ।

rule-min_total = कलको न्यूनतम जोड
rule-min_total-number = कलको जोड { $value } भन्दा कम भए फेरि बाँड्ने
    .example = उही डिलरले बढीमा दुई पटक फेरि बाँड्छ। तेस्रो पटकको कल कायम हुन्छ।
rule-min_total-none = कलको जोड जति भए पनि हुन्छ
    .example = 2, 2, 1 र 2 कल भए पनि सधैँझैँ खेलिन्छ।

## Spades

rule-teams = टिम
rule-teams-solo = सबै एक्लाएक्लै
    .example = 3 बोल्नुभयो भने 3 हात आफैँले जित्नुपर्छ।
rule-teams-partners = दुई-दुई जनाको जोडी
    .example = तपाईंको बोली 3 र सामुन्नेको 4 भए दुई जना मिलेर 7 जित्नुपर्छ।

rule-floor = अंकको तल्लो सीमा
rule-floor-number = कसैको अंक { $value } मा झरे म्याच सकिन्छ
    .example = कोही { $value } मा झरे, त्यो बेला सबैभन्दा धेरै अंक हुनेले जित्छ।
rule-floor-none = तल्लो सीमा छैन
    .example = −300 पुगे पनि खेल चलिरहन्छ।

rule-nil = निल
rule-nil-number = निलको { $value } अंक
    .example = निल बोलेर एउटै हात नजिते { $value } पाइन्छ, कुनै हात जिते { $value } घट्छ।
rule-nil-none = निल छैन
    .example = कम्तीमा 1 बोल्नुपर्छ।

rule-failed_nil = टुटेको निलका हात
rule-failed_nil-bags = बढी हातमा गनिन्छन्
    .example = निल बोलेर 2 जिते निलको अंक घट्छ, अनि 2 अंक र 2 ब्याग थपिन्छ।
rule-failed_nil-flat = केहीमा गनिँदैनन्
    .example = निल बोलेर 2 जिते निलको अंक घट्छ, अरू केही हुँदैन।

rule-bags = ब्याग
rule-bags-reset = सीमा पुगे जरिवाना लाग्छ, ब्याग शून्य हुन्छ
    .example = 5 मध्ये 4 ब्याग छँदा तीन थपिए 50 घट्छ, र एउटै बाँकी रहँदैन।
rule-bags-carry = सीमा पुगे जरिवाना लाग्छ, बढी ब्याग रहन्छन्
    .example = 5 मध्ये 4 ब्याग छँदा तीन थपिए 50 घट्छ, र 2 बाँकी रहन्छ।
rule-bags-off = ब्याग गनिँदैन
    .example = 2 बोलेर 5 जिते 23 अंक, पछि केही तिर्नुपर्दैन।

rule-bag_limit = ब्यागको सीमा
rule-bag_limit-number =
    { $count ->
        [one] एउटै ब्यागमा पनि 10 अंक जरिवाना लाग्छ
       *[other] { $value } ब्याग पुगे { $value }0 अंक घट्छ
    }
    .example = ब्याग बन्द नगरेसम्म हरेक बढी हात एउटा ब्याग हो। { $value } पुगे जरिवाना लाग्छ।

rule-trumps = जोकर र दुक्की
rule-trumps-spades = जोकर छैन
    .example = A♠ सबैभन्दा ठूलो तास हो।
rule-trumps-jokers = दुई जोकर
    .example = ठूलो जोकर, सानो जोकर, A♠। 2♥ र 2♣ झिकिन्छन्।
rule-trumps-jokers-deuce = जोकर र 2♠
    .example = ठूलो जोकर, सानो जोकर, 2♠, A♠।
rule-trumps-jokers-deuces = जोकर, 2♦ र 2♠
    .example = ठूलो जोकर, सानो जोकर, 2♦, 2♠, A♠। 2♦ हुकुम मानिन्छ।

rule-bidding = बोल्ने तरिका
rule-bidding-free = मन लागे जति बोल्ने
    .example = 4 हुकुम हुँदा 2, 5 वा जति बोले पनि हुन्छ।
rule-bidding-whiz = हुकुम जति, वा निल
    .example = विजमा जस्तै। 4 हुकुम भए 4 वा निल बोल्नुपर्छ।
rule-bidding-mirror = हुकुम जति
    .example = मिररमा जस्तै। 4 हुकुम भए 4, एउटै नभए निल।
rule-bidding-suicide = एक पार्टनरको निल, अर्कोको 4 वा बढी
    .example = सुसाइडमा जस्तै। पार्टनरले 5 बोले तपाईंले निल बोल्नैपर्छ।

rule-board = बोर्ड
rule-board-number = जोडी मिलेर कम्तीमा { $value } बोल्नुपर्छ
    .example = पछि बोल्ने पार्टनरले जोड { $value } पुर्‍याउनुपर्छ।
rule-board-none = जोडीले जति कम बोले पनि हुन्छ
    .example = तपाईं र पार्टनरले 1-1 बोल्न पाइन्छ।

rule-big_bid = 10 वा बढीको बोली
rule-big_bid-plain = अरू बोलीजस्तै अंक
    .example = 10 बोलेर पुर्‍याए 100 अंक।
rule-big_bid-ten-for-200 = दसको 200
    .example = एक्लै वा जोडी मिलेर 10 बोल्दा, पुगे 200 पाइन्छ, नपुगे 200 घट्छ।

rule-blind_nil = ब्लाइन्ड निल
rule-blind_nil-off = मिल्दैन
    .example = सबैले तास हेरेर मात्र बोल्छन्।
rule-blind_nil-behind = 100 वा बढीले पछि पर्दा
    .example = 100 ले पछि हुनुहुन्छ भने तास नहेरी निल बोल्न पाइन्छ, अंक दोब्बर।
rule-blind_nil-always = जुनसुकै अंकमा
    .example = तास नहेरी निल बोल्नुस्: दोब्बर अंक आउँछ कि जान्छ।

rule-blind_pass = ब्लाइन्ड निलपछि तास साट्ने
rule-blind_pass-number = पार्टनरसँग { $value } तास साटिन्छ
    .example = ब्लाइन्ड बोल्नेले पहिले दिन्छ, अनि पार्टनरले त्यति नै फर्काउँछ।
rule-blind_pass-none = तास साटिँदैन
    .example = जुन तास परेको छ, त्यही खेल्नुपर्छ।
