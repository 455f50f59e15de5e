sentences = { $first } { $rest }

## What to do

do-card =
    { $verb ->
        [lead] { $card } बाट सुरु गर्नुस्
        [throw] { $card } फाल्नुस्
        [cut] { $card } ले काट्नुस्
       *[play] { $card } खेल्नुस्
    }
do-rather = { do-card }, { $rival } होइन।
do-narrowly = { do-card }, तर { $rival } पनि झन्डै उत्तिकै राम्रो छ।
do-spend = { do-card }: यो हात जसै पनि तपाईंकै टिमको हो, त्यसैले जित्ने तास यसैमा सक्नुस्।
do-feed = { $seat }लाई काट्न दिन { $card } बाट सुरु गर्नुस्: पार्टनरसँग { $suit } छैन।
do-shed-to-cut = अहिले नै { $card } को जोखिम लिनुस्: { $seat }सँग { $suit } छैन, काटेर तपाईंको निल जोगाउन सक्नुहुन्छ।
do-shed-early = पछिका खेलाडीले जित्न सक्ने बेलामै { $card } को जोखिम लिनुस्।
do-keep = { do-card }, { $rival } पछिलाई राख्नुस्।
do-win-cheaply = तपाईंको पालो अन्तिम हो, त्यसैले { $card } ले हात जितेर { $rival } पछिलाई राख्नुस्।
do-save = { $target } लाई जित्न सकिँदैन, त्यसैले { $rival } पछिलाई राखेर { $card } दिनुस्।
do-keep-spades = { do-card }, हुकुम काट्नलाई राख्नुस्।
do-lead-winner = जित्ने भर भएको { $card } बाट सुरु गर्नुस्, अनि पालो आफैंसँग राख्नुस्।
do-deny = { do-card }: { $rival } खेले यो हात { $seat }ले धेरै पटक लैजान्छ।
do-give = { do-card }, { $rival } होइन, ताकि यो हात धेरै पटक { $seat }कै होस्।
do-now = अहिले नै { do-card }: पर्खे यसले कम पटक जित्छ।
do-shed-now = { $card } अहिले नै फाल्नुस्: पछि यसले धेरै पटक जित्छ।
do-hold-back = { do-card }, { $rival } रोकिराख्नुस्: पर्खे त्यसले कम पटक जित्छ।
do-promote = { do-card }, { $rival } होइन: त्यसो गर्दा तपाईंको { $honour } ले धेरै पटक जित्छ।
do-work-suit = { do-card }, { $rival } होइन: त्यसो गर्दा तपाईंका { $suit }ले धेरै हात जित्छन्।
do-defuse = { do-card }, { $rival } होइन: त्यसो गर्दा तपाईंको { $honour } ले कम पटक जित्नुपर्छ।
do-keep-low = { do-card }, { $rival } पछि हात छल्नलाई राख्नुस्।
do-take = { do-card } र यो हात जित्न खोज्नुस्।
do-high = { do-card }: { $rival } भन्दा यसले यो हात धेरै पटक जित्छ।
do-leave = { do-card }, यो हात { $seat }लाई छोडिदिनुस्।
do-duck = { do-card }, यो हात जान दिनुस्।
do-unload = नजित्ने बेलामै { $card } फाल्नुस्।
do-win-high = यो हात { $card } ले जित्नुस्, { $rival } पछि हात छल्नलाई राख्नुस्।
do-cover = { $seat }लाई जोगाउन { do-card }।
do-lead-under = { do-card }, जुन सानो तास हो: { $seat }ले यसभन्दा ठूलो खेल्नुपर्ने हुन सक्छ।
do-give-up = { do-card }: यो { $suit } को बाँकी सबैभन्दा ठूलो तास हो, तर { $seat }सँग यो रङ छैन, त्यसैले यो पछि काटिन सक्छ।
do-guard = { do-card }, र { $honour } लाई एक्लो नपार्न { $rival } राख्नुस्।
do-cash = काटिनुअघि नै { $card } खेलिहाल्नुस्।
do-drag-out = { $card } खेलेर { $target } झार्नुस्, अनि तपाईंको { $honour } सबैभन्दा ठूलो हुन्छ।
do-draw-trumps = { $card } ले हुकुम झार्नुस्, ताकि तपाईंका ठूला तास काट्ने हुकुम कम बचून्।
do-void = { do-card }: यसपछि { $suit } सकिन्छ र तपाईं काट्न सक्नुहुन्छ।
do-shorten = { do-card }: { $suit } घट्छ र तपाईं चाँडै काट्न सक्नुहुन्छ।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat }को जोडी
       *[solo] { $seat }
    }
buys-own-bid =
    त्यसो गर्दा { $teams ->
        [partners] तपाईंको जोडीको
       *[solo] तपाईंको
    } { bid-word } पुग्ने सम्भावना { $odds }% बाट बढेर करिब { $chance }% हुन्छ।
buys-set = त्यसो गर्दा { its-side } डुब्ने सम्भावना { $odds }% बाट बढेर करिब { $chance }% हुन्छ।
buys-own-nil = त्यसो गर्दा तपाईंको निल जोगिने सम्भावना { $odds }% बाट बढेर करिब { $chance }% हुन्छ।
buys-partners-nil = त्यसो गर्दा { $seat }को निल जोगिने सम्भावना { $odds }% बाट बढेर करिब { $chance }% हुन्छ।
buys-break-nil = त्यसो गर्दा { $seat }को निल तोडिने सम्भावना { $odds }% बाट बढेर करिब { $chance }% हुन्छ।
how-often =
    { $deals ->
        [1] प्रायः
        [2] करिब आधा पटक
       *[other] करिब { $deals } मा एक पटक
    }
bid-safe = बोली पुग्ने देखिन्छ।
bid-lost = बोली झन्डै डुबिसक्यो।
bid-unharmed = जे खेले पनि बोली उत्तिकै सुरक्षित छ।
bid-at-risk = यहाँ ब्यागका लागि बोलीमा सानो जोखिम लिनु ठीक छ।
buys-overtrick = यसले { how-often } एउटा बढी हात दिलाउँछ।
buys-fewer-bags = यसले { how-often } एउटा ब्याग बचाउँछ।
buys-their-bag = यसले { how-often } { its-side }लाई एउटा ब्याग थमाउँछ।
buys-match = यो अंकमा, त्यसो गर्दा खेल जित्ने सम्भावना { $odds }% बाट बढेर करिब { $chance }% हुन्छ।
buys-set-for-match = यो अंकमा { its-side }लाई रोक्नैपर्छ, र यसले उनी डुब्ने सम्भावना { $odds }% बाट करिब { $chance }% पुर्‍याउँछ।
buys-a-little = यसले अलि बढी अंक दिन्छ, तर एउटै खास कारण छैन।

## Bids

why-safer-bid = { $bid } को { bid-word } पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ, { $rival } को भने { $odds }% मात्र।
why-higher-bid = { $rival } को { bid-word } धेरै कम भयो: { $bid } ले बढी अंक दिन्छ, र त्यो पनि पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ।
why-fewer-bags = { $rival } को { bid-word } मा बढी भएका हात ब्याग बन्छन्, र { $bid } पनि पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ।
why-bid-scores-best = नदेखिएका तास कोसँग पर्न सक्छन्, सबै हिसाब गर्दा { $bid } को { bid-word }ले औसतमा सबैभन्दा राम्रो अंक दिन्छ।
why-nil = यहाँ निल जोगिने सम्भावना करिब { $chance }% छ, र यसले { $points } अंक दिन्छ।
why-least-bad = बोल्न पाइने अरू कुनै बोली योभन्दा राम्रो छैन: दोस्रो राम्रो { $rival } करिब { $odds }% पटक{ with-partner } पुग्छ।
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
    } सम्भावना करिब { $chance }% छ। जोखिम बढी छ, तर जित्ने सबैभन्दा राम्रो मौका यही हो।
why-protect = आफ्नो { $gap } अंकको अग्रता जोगाउनुस्: { $bid } को { bid-word } पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ, { $rival } को भने { $odds }% मात्र।
why-bold =
    यो अन्तिम राउन्ड हो, र पहिलो भए मात्र काम छ: { $rival } भन्दा { $bid ->
        [0] निल
       *[other] { $bid }
    } बोल्दा जोखिम बढी छ, तर म्याच जित्ने सम्भावना पनि बढी छ।

## The count

count =
    { bid }: यी तासले औसतमा { $tricks } हात जित्छन्, सबैभन्दा भरपर्दो { $winners }{ $cuts ->
        [1] , अनि काटेर पनि आउँछ
       *[0] {""}
    }।
count-scraps =
    { bid }: जित्ने भर भएको ठूलो तास छैन, र { $cuts ->
        [1] काटेर आउने समेत गन्दा औसतमा
       *[0] औसतमा
    } { $tricks } हात आउँछ।
count-barred = { bid }। { $rule }।
count-nil = निल बोल्नुस्: जोगिने सम्भावना करिब { $chance }% छ, किनकि तपाईंको कुनै तासले जित्नैपर्ने डर खासै छैन।
count-nil-risk = निल बोल्नुस्: जोगिने सम्भावना करिब { $chance }% छ। मुख्य खतरा { $risk } हो।

## Moves that are about equal

equal-all = अरू कुनै चाल स्पष्ट रूपमा राम्रो वा नराम्रो थिएन।
usual-alike = { do-card }। तपाईंका विकल्प बराबर छन्, किनकि तिनका बीचको कुनै तास बाँकी छैन।
usual-low = सानो तास { $card } बाट सुरु गर्नुस् र राम्रा जोगाउनुस्: अरू तासले खासै फाइदा दिँदैन।
usual-top = बाँकी { $suit }मा सबैभन्दा ठूलो { $card } बाट सुरु गर्नुस्। काटिन सक्छ, तर अरू तासले खासै फाइदा दिँदैन।
usual-lead = { $card } बाट सुरु गर्नुस्। यसले नजित्न सक्छ, तर अरू तासले खासै फाइदा दिँदैन।
equal-bid =
    { $bid ->
        [0] निल
       *[other] { $bid } को { bid-word }
    } पनि झन्डै उत्तिकै राम्रो छ।
as-advised = कोचले पनि यही गर्थ्यो।
as-good = कोचले रोजेको { $best } जत्तिकै राम्रो।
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
