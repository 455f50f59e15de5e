sentences = { $first } { $rest }

## What to do

do-verb =
    { $verb ->
        [lead] { $card } बाट सुरु गर्नुस्
        [throw] { $card } फाल्नुस्
        [cut] { $card } ले काट्नुस्
       *[play] { $card } खेल्नुस्
    }
do-scene =
    { $scene ->
        [beaten] { $target } लाई जित्न सकिँदैन।{" "}
        [partner] अहिलेसम्म पार्टनरको { $target } ले जित्दै छ।{" "}
        [won] पार्टनरको { $target } ले जितिसक्यो।{" "}
       *[open] {""}
    }
do-card = { do-scene }{ do-verb }
do-card-only = { do-card }।
do-alike = { do-card }: तपाईंका विकल्प अब बराबर छन्, किनकि तिनका बीचको तास अरू कसैसँग छैन।
do-close = { do-card }: अरू कुनै तास स्पष्ट रूपमा राम्रो छैन।

## To win tricks

do-draw-trumps =
    { $card } ले हुकुम झार्नुस्, ताकि { $purpose ->
        [winners] तपाईंका ठूला तास काट्ने हुकुम कम बचून्।
       *[cuts] विपक्षीसँग काट्ने हुकुम कम बचून्।
    }
do-top = { $card } बाट सुरु गर्नुस्: यो बाँकी { $suit }मा सबैभन्दा ठूलो हो, र नकाटिए जित्छ।
do-top-doomed = { $card } बाट सुरु गर्नुस्: यो बाँकी { $suit }मा सबैभन्दा ठूलो हो, तर सायद काटिन्छ। अरू कुनै तास स्पष्ट रूपमा राम्रो छैन।
do-top-anyway = बाँकी { $suit }मा सबैभन्दा ठूलो { $card } बाट सुरु गर्नुस्: { $seat }सँग यो रङ छैन, तर यसलाई जित्न हुकुम खर्चनुपर्छ।
do-feed = { $seat }लाई काट्न दिन { $card } बाट सुरु गर्नुस्: पार्टनरसँग { $suit } छैन।
do-void = { do-card }: यसपछि { $suit } सकिन्छ र तपाईं काट्न सक्नुहुन्छ।
do-shorten = { do-card }: { $suit } घट्छ र तपाईं चाँडै काट्न सक्नुहुन्छ।
do-spare = { do-card }, { $honour } होइन: त्यसलाई { $seat }ले काट्न सक्छ।
do-must-overtake = पार्टनरको { $target } भन्दा माथि नगई हुँदैन। { do-card }।
do-overtake = पार्टनरको { $target } नटिक्न सक्छ। { do-card }।
do-take-lead = { $card } ले पार्टनरमाथि हात लिनुस्, ताकि अर्को पालो तपाईंले सुरु गर्न पाउनुहोस्।
do-last = { $card } बाट सुरु गर्नुस्: अरू कसैसँग { $suit } छैन, त्यसैले कि यसले जित्छ कि एउटा हुकुम झर्छ।
do-win = तपाईंको पालो अन्तिम हो, त्यसैले { $card } ले यो हात लिनुस्।
do-win-cheaply = तपाईंको पालो अन्तिम हो, त्यसैले { $card } ले हात जितेर { $rival } पछिलाई राख्नुस्।
do-high = { do-card }: { $rival } भन्दा यसले यो हात धेरै पटक जित्छ।
do-free = { do-card }: यसले { $target } लाई जित्छ, र तपाईंलाई { $lower } भन्दा महँगो पर्दैन।
do-take = { do-card } र यो हात जित्न खोज्नुस्।
do-low =
    { $scene ->
        [beaten] { $target } लाई जित्न सकिँदैन, त्यसैले सानो तास { $card } खेल्नुस्।
        [partner] अहिलेसम्म पार्टनरको { $target } ले जित्दै छ, त्यसैले सानो तास { $card } खेल्नुस्।
        [won] पार्टनरको { $target } ले जितिसक्यो, त्यसैले सानो तास { $card } खेल्नुस्।
       *[open] { $card } खेल्नुस्, जुन सबैभन्दा सानो हो: यहाँ ठूलो तास खर्चनु पर्दैन।
    }
do-lowest = { do-card }, जुन तपाईंको सबैभन्दा सानो तास हो।
do-wait = सानो तास { $card } खेलेर { $honour } जोगाउनुस्: त्यसलाई अझै { $higher } ले जित्न सक्छ।
do-undertrump = { do-scene }हुकुम खेल्नैपर्छ, त्यसैले सबैभन्दा सानो { $card } दिनुस्।
do-guard = { do-card }, र { $honour } लाई एक्लो नपार्न { $rival } राख्नुस्।
do-dead = { do-card }: अरू कसैसँग चल्ने { $suit } छैन।
do-keep = { do-card }, { $rival } पछिलाई राख्नुस्।
do-keep-spades = { do-card }, हुकुम काट्नलाई राख्नुस्।
do-keep-suit = { do-card }, { $suit } राख्नुस्: त्यसो गर्दा तिनले धेरै हात जित्छन्।
do-deny = { do-card }: { $rival } खेले यो हात सायद { $seat }ले लैजान्थ्यो।
do-promote = { do-card }, ताकि ठूलो तास झरोस् र पछि तपाईंको { $honour } ले जित्न सकोस्।
do-exit =
    सानो तास { $card } बाट सुरु गर्नुस्{ $winners ->
        [kept] , जित्ने तास पछिलाई राख्नुस्।
       *[none] : तपाईंसँग पक्का जित्ने तास छैन।
    }
do-spare-card = { do-card }, जसले हात जित्ने सम्भावना कम छ, र { $honour } जोगाउनुस्।

## To lose tricks, and around a nil

do-duck =
    { $scene ->
        [partner] { do-card }।
        [won] { do-card }।
       *[open] { do-verb }, यो हात जान दिनुस्।
    }
do-unload = नजित्ने बेलामै { $card } फाल्नुस्।
do-shed-early = पछिका खेलाडीले जित्न सक्ने बेलामै { $card } को जोखिम लिनुस्।
do-spend = { do-card }: यो हात जसै पनि तपाईंकै टिमको हो, त्यसैले पछि ब्याग ल्याउन सक्ने तास यसैमा सक्नुस्।
do-spend-anyway = पछि ब्याग नल्याओस् भनेर, पार्टनरको { $target } माथि परे पनि { $card } अहिले नै सक्नुस्।
do-cannot-duck = { $target } भन्दा तल जान सकिँदैन, त्यसैले यही हातमा { $card } सक्नुस्।
do-win-high = यो हात { $card } ले लिनुस्, ताकि पछि यसले अर्को नजितोस्।
do-lose =
    { $card } बाट सुरु गर्नुस्, { $odds ->
        [good] यो हार्ने सम्भावना धेरै छ।
       *[fair] यसलाई अझै अरूले जित्न सक्छन्।
    }
do-lose-to-cut = { $card } बाट सुरु गर्नुस्: यो ठूलो छ, तर काटिने सम्भावना धेरै छ।
do-sure-bag = { $card } बाट सुरु गर्नुस्: जहिले खेले पनि यसले हात जित्छ।
do-keep-low = { do-card }, { $rival } पछि हात छल्नलाई राख्नुस्।
do-shed-now = { $card } अहिले नै फाल्नुस्: पछि यसले धेरै पटक जित्छ।
do-under-nil = { do-card }, जुन सानो तास हो: निल बोलेका { $seat }ले यसभन्दा ठूलो खेल्नुपर्ने हुन सक्छ।
do-cover = { do-card }, ताकि { $seat }ले यसमुनि बसेर निल जोगाउन सकून्।
do-keep-cover = { do-card }, { $rival } पछि { $seat }लाई जोगाउन राख्नुस्।

aim-nil = एउटै हात आए पनि तपाईंको निल टुट्छ।
aim-exact = कल पुगिसक्यो, दुई हात बढी भए डुब्छ।
aim-bags = अबका हात ब्याग मात्र हुन्।
aim-no-set = अबका हात ब्याग हुन्, कसैलाई डुबाउन मात्र लिनु ठीक।
aim-set-weighed = अबका हात ब्याग हुन्। { set-unharmed }
aim-set = { its-side }लाई अझै डुबाउन सकिन्छ, र कोसिस गर्नु ठीक छ।
aim-tight = तपाईंलाई{ together } बाँकी सबै हात चाहिन्छ।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat }को जोडी
       *[solo] { $seat }
    }
together =
    { $together ->
        [yes] { with-partner }
       *[no] {""}
    }
more-often =
    { $gap ->
        [slight] { $rival } खेल्दाभन्दा अलि बढ्छ
       *[plain] { $odds }% ({ $rival } खेल्दा) बाट बढेर करिब { $chance }% हुन्छ
    }
buys-own-bid =
    त्यसो गर्दा { $teams ->
        [partners] तपाईंको जोडीको
       *[solo] तपाईंको
    } { bid-word } पुग्ने सम्भावना { more-often }।
buys-set = त्यसो गर्दा { its-side } डुब्ने सम्भावना { more-often }।
buys-own-nil = त्यसो गर्दा तपाईंको निल जोगिने सम्भावना { more-often }।
buys-partners-nil = त्यसो गर्दा { $seat }को निल जोगिने सम्भावना { more-often }।
buys-break-nil = त्यसो गर्दा { $seat }को निल तोडिने सम्भावना { more-often }।
how-often =
    { $deals ->
        [1] प्रायः
        [2] करिब आधा पटक
       *[other] करिब { $deals } मा एक पटक
    }
buys-overtrick = { $rival } को तुलनामा यसले { how-often } एउटा बढी हात दिलाउँछ।
buys-fewer-bags = { $rival } को तुलनामा यसले { how-often } एउटा ब्याग बचाउँछ।
buys-their-bag = { $rival } को तुलनामा यसले राउन्ड सकिँदासम्म { how-often } { its-side }लाई एउटा ब्याग थमाउँछ।
buys-match = यो अंकमा, त्यसो गर्दा खेल जित्ने सम्भावना { more-often }।
buys-a-little = फरक थोरै छ: { $rival } पनि झन्डै उत्तिकै राम्रो छ।

## What the move leaves aside

bid-covered = { bid-word } { $winners } ले पुर्‍याउँछ।
bid-now = यही हातले तपाईंको { bid-word } पुर्‍याउनुपर्छ।
bid-helped = यसले तपाईंको आफ्नै { bid-word }{ together } पुर्‍याउन पनि सघाउँछ।
bid-unharmed = जे खेले पनि तपाईंको { bid-word }{ together } करिब { $chance }% पटक पुग्छ।
bid-at-risk =
    त्यसो गर्दा तपाईंको { bid-word } { $odds }% को सट्टा करिब { $chance }% पटक पुग्छ, तर { $aim ->
        [bags] म्याचभरिमा ब्यागको जरिवाना त्योभन्दा महँगो पर्छ।
       *[other] फाइदाका लागि यो जोखिम ठीक छ।
    }
bid-lost = जे खेले पनि तपाईंको { bid-word } पुग्ने सम्भावना कम छ।
nil-unharmed = तपाईंको निल अझै करिब { $chance }% पटक जोगिन्छ।
nil-at-risk = यसका लागि { $seat }को निलमा जोखिम लिनु ठीक छ।
nil-tested = यसले { $seat }को निलमा पनि दबाब दिन्छ।
nil-left = यो हातमा { $seat }को निल टुट्ने सम्भावना कम छ।
near-limit =
    ब्यागको ख्याल गर्नुस्: { $left ->
        [1] अर्को एउटा
       *[other] अरू { $left } वटा
    } थपिए { $penalty } घट्छ।
penalty-dared = यसका लागि ब्यागले { $penalty } घट्ने जोखिम ठीक छ।
set-unharmed = बोली र अहिलेसम्मको खेल हेर्दा, { its-side }लाई डुबाउन खोज्दा फाइदा छैन।
set-given-up = यो { its-side }लाई डुबाउने मौकाभन्दा ठूलो फाइदा हो, जुन { $odds }% बाट घटेर { $chance }% हुन्छ।
set-tight = { its-side }लाई बाँकी सबै हात चाहिन्छ।

## Bids

why-safer-bid = { $bid } को { bid-word } पुग्ने सम्भावना करिब { $chance }%{ together } छ, { $rival } को भने { $odds }% मात्र।
why-higher-bid = { $rival } को { bid-word } धेरै कम भयो: { $bid } ले बढी अंक दिन्छ, र त्यो पनि पुग्ने सम्भावना करिब { $chance }%{ together } छ।
why-fewer-bags = { $rival } को { bid-word } मा बढी भएका हात ब्याग बन्छन्, र { $bid } पनि पुग्ने सम्भावना करिब { $chance }%{ together } छ।
why-nil = यहाँ निल जोगिने सम्भावना करिब { $chance }% छ, र यसले { $points } अंक दिन्छ।
why-least-bad = बोल्न पाइने अरू कुनै बोली योभन्दा राम्रो छैन: दोस्रो राम्रो { $rival } करिब { $odds }% पटक{ together } पुग्छ।
why-lowest = योभन्दा कम { bid-word } मिल्दैन।
why-made = { $bid } को { bid-word } करिब { $chance }% पटक{ together } पुग्छ, र यो अंकमा { $rival } भन्दा राम्रो हो।
why-close-bid = { $bid } को { bid-word } करिब { $chance }% पटक{ together } पुग्छ र { $rival } को करिब { $odds }%, अनि यो अंकमा दुवैमा खासै फरक छैन।
why-close-nil =
    { $bid ->
        [0] { $rival } को बोली पनि झन्डै उत्तिकै राम्रो छ।
       *[other] यो करिब { $chance }% पटक{ together } पुग्छ। करिब { $odds }% पटक जोगिने निल पनि झन्डै उत्तिकै राम्रो छ।
    }
why-miss-costs = { $rival } मा जाँदा { $gain } मात्र बढी आउँछ, तर नपुगे पूरै { bid-word } डुब्छ।
why-target = यो पुगे तपाईं { $target } को लक्ष्यमा पुग्नुहुन्छ।
why-board = तपाईंको जोडीले कम्तीमा { $board } बोल्नैपर्छ, त्यसैले बाँकी पार्टनरले पुर्‍याउनुपर्छ।
why-for-points = अब पहिलो हुने सम्भावना निकै कम छ, त्यसैले यो अंकका लागि हो।
why-alone = { $seat }ले निल बोलेकाले यी हात तपाईंले आफैं जित्नुपर्छ, र { $seat }लाई जोगाउनु पनि पर्छ।
why-no-nil = निल जोगिने सम्भावना करिब { $odds }% मात्र छ।
why-no-nil-ace = निल जोगिँदैन: { $ace } ले सधैँ हात जित्छ।
why-stretch =
    { $late ->
        [2] यो अन्तिम राउन्ड हो, र तपाईं
        [1] यही राउन्डमा म्याच सकिन सक्छ, र तपाईं
       *[0] तपाईं
    } { $seat }भन्दा { $gap } ले पछाडि हुनुहुन्छ: { $bid ->
        [0] निल जोगिने
       *[other] { $bid } को { bid-word } पुग्ने
    } सम्भावना करिब { $chance }% छ। जोखिम { $rival } भन्दा बढी छ, तर जित्ने सबैभन्दा राम्रो मौका यही हो।
why-protect = आफ्नो { $gap } अंकको अग्रता जोगाउनुस्: { $bid } को { bid-word } पुग्ने सम्भावना करिब { $chance }%{ together } छ, { $rival } को भने करिब { $odds }%।
why-bold =
    यो अन्तिम राउन्ड हो, र पहिलो भए मात्र काम छ: { $rival } भन्दा { $bid ->
        [0] निल
       *[other] { $bid }
    } बोल्दा जोखिम बढी छ, तर म्याच जित्ने सम्भावना पनि बढी छ।

## The count

count-more =
    { $more ->
        [long] लामो हुकुम
        [cut] { $suit } काट्ने मौका
        [long-cut] लामो हुकुम र { $suit } काट्ने मौका
        [small] साना हुकुम
       *[middle] मझौला तास
    }
count =
    { bid }: सबैभन्दा बढी आशा { $winners } बाट छ{ $more ->
        [none] {""}
       *[other] , अनि { count-more }बाट पनि
    }।
count-scraps =
    { bid }: भर पर्ने ठूलो तास छैन{ $more ->
        [none] {""}
       *[other] , तर { count-more }बाट केही आशा छ
    }।
count-barred = { bid }। { $rule }।
count-nil = निल बोल्नुस्: जोगिने सम्भावना करिब { $chance }% छ, किनकि तपाईंको कुनै तासले जित्नैपर्ने डर खासै छैन।
count-nil-risk = निल बोल्नुस्: जोगिने सम्भावना करिब { $chance }% छ। मुख्य खतरा { $risk } हो।

## Moves that are about equal

equal-all = अरू कुनै चाल स्पष्ट रूपमा राम्रो वा नराम्रो छैन।
as-advised = कोचले पनि यही गर्थ्यो।
as-good = कोचले रोजेको { $best } जत्तिकै राम्रो।
passed-over = बोटविरुद्ध यसले बढी अंक दिन सक्छ, तर यो उनीहरूको खेल्ने तरिकामा भर पर्छ। { $best } बढी सुरक्षित छ।
not-upheld = दुवै चाल अन्त्यसम्म खेल्दा उसको पहिलो अनुमान पुष्टि हुँदैन।
unclear = कोचलाई { $best } अलि ठीक लाग्छ, तर त्यही राम्रो हो भन्ने पक्का छैन।
unclear-bid =
    कोचलाई { $best ->
        [0] निल
       *[other] { $best }
    } अलि ठीक लाग्छ, तर त्यही राम्रो हो भन्ने पक्का छैन।
as-good-bid =
    कोचले रोजेको { $best ->
        [0] निल
       *[other] { $best }
    } जत्तिकै राम्रो।

## What a worse move costs

cost =
    करिब { $points } अंक{ $chance ->
        [0] {""}
       *[other] {" "}(जित्ने सम्भावना { $chance }% ले घट्छ)
    }
cost-chance = जित्ने सम्भावनाको करिब { $chance }%

grade =
    .forced = एउटै विकल्प
    .good = राम्रो
    .inaccuracy = सानो चुक
    .mistake = गल्ती
    .blunder = ठूलो गल्ती
