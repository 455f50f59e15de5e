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
do-spend = { do-card }: यो हात जसै पनि तपाईंकै टिमको हो, त्यसैले ठूलो तास यसैमा सक्नुस्।
do-feed = { $seat }लाई काट्न दिन { $card } बाट सुरु गर्नुस्: पार्टनरसँग { $suit } छैन।
do-shed-to-cut = अहिले नै { $card } को जोखिम लिनुस्: { $seat }सँग { $suit } छैन, काटेर तपाईंको निल जोगाउन सक्नुहुन्छ।
do-shed-early = पछिका खेलाडीले जित्न सक्ने बेलामै { $card } को जोखिम लिनुस्।
do-keep = { do-card }, { $rival } पछिलाई राख्नुस्।
do-win-cheaply = तपाईंको पालो अन्तिम हो, त्यसैले { $card } ले हात जितेर { $rival } पछिलाई राख्नुस्।
do-save = { $target } लाई जित्न सकिँदैन, त्यसैले { $rival } पछिलाई राखेर { $card } दिनुस्।
do-keep-spades = { do-card }, हुकुम काट्नलाई राख्नुस्।
do-spare = { do-card }, { $rival } होइन: त्यसलाई { $seat }ले काट्न सक्छ।
do-lead-winner = जित्ने भर भएको { $card } बाट सुरु गर्नुस्, अनि पालो आफैंसँग राख्नुस्।
do-deny = { do-card }: { $rival } खेले यो हात { $seat }ले धेरै पटक लैजान्छ।
do-give = { do-card }, { $rival } होइन, ताकि यो हात धेरै पटक { $seat }कै होस्।
do-now = अहिले नै { do-card }: पर्खे यसले कम पटक जित्छ।
do-shed-now = { $card } अहिले नै फाल्नुस्: पछि यसले धेरै पटक जित्छ।
do-hold-back = { do-card }, { $rival } रोकिराख्नुस्: पर्खे त्यसले कम पटक जित्छ।
do-promote = { do-card }, { $rival } होइन: त्यसो गर्दा तपाईंको { $honour } ले धेरै पटक जित्छ।
do-work-suit = { do-card }, { $rival } होइन: त्यसो गर्दा तपाईंका { $suit }ले धेरै हात जित्छन्।
do-high-early = { do-card }, { $rival } होइन: ठूला तास पहिले सकिए पछि हात छल्न सजिलो हुन्छ।
do-keep-low = { do-card }, { $rival } पछि हात छल्नलाई राख्नुस्।
do-take = { do-card } र यो हात जित्न खोज्नुस्।
do-win = तपाईंको पालो अन्तिम हो, त्यसैले { $card } ले यो हात लिनुस्।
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
do-thin-trumps = { do-card }, { $rival } होइन: हुकुम एक पटक झरेपछि तपाईंको { $honour } काट्ने कम बाँकी रहन्छन्।
do-void = { do-card }: यसपछि { $suit } सकिन्छ र तपाईं काट्न सक्नुहुन्छ।
do-shorten = { do-card }: { $suit } घट्छ र तपाईं चाँडै काट्न सक्नुहुन्छ।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat }को जोडी
       *[solo] { $seat }
    }
with-rival =
    { $compared ->
        [unsaid] {" "}({ $rival } खेल्दा)
       *[said] {""}
    }
more-often =
    { $gap ->
        [slight] अलि बढ्छ
       *[plain] { $odds }%{ with-rival } बाट बढेर करिब { $chance }% हुन्छ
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
buys-overtrick = यसले { how-often } एउटा बढी हात दिलाउँछ।
buys-fewer-bags = यसले { how-often } एउटा ब्याग बचाउँछ।
buys-their-bag = यसले राउन्ड सकिँदासम्म { how-often } { its-side }लाई एउटा ब्याग थमाउँछ।
buys-match = यो अंकमा, त्यसो गर्दा खेल जित्ने सम्भावना { more-often }।
buys-set-for-match = यो अंकमा { its-side }लाई रोक्नैपर्छ, र त्यसो गर्दा उनी डुब्ने सम्भावना { more-often }।
buys-a-little = फरक थोरै छ: { $rival } पनि झन्डै उत्तिकै राम्रो छ।

## What the move leaves aside

bid-covered = { bid-word } अझै { $winners } ले पुर्‍याउनुपर्छ।
bid-now = यही हातले तपाईंको { bid-word } पुर्‍याउनुपर्छ।
bid-unharmed = जे खेले पनि तपाईंको { bid-word }{ with-partner } करिब { $chance }% पटक पुग्छ।
bid-at-risk = यसका लागि जोखिम ठीक छ: तपाईंको { bid-word } { $odds }% को सट्टा करिब { $chance }% पटक पुग्छ।
bid-lost = जे खेले पनि तपाईंको { bid-word } डुबेसरह छ।
nil-unharmed = तपाईंको निल अझै करिब { $chance }% पटक जोगिन्छ।
nil-at-risk = यसका लागि { $seat }को निलमा जोखिम लिनु ठीक छ।
nil-tested = निल बोलेका { $seat }ले पनि यो हात लिनुपर्ने हुन सक्छ।
nil-left = यहाँ { $seat }को निलको पछि लाग्दा बढी फाइदा छैन।
set-in-reach = तपाईंको बोली पुग्यो, तर { its-side }लाई अझै डुबाउन सकिन्छ।
set-left = { its-side } अझै डुब्न सक्छ, तर यहाँ त्यसका लागि खेल्दा बढी फाइदा छैन।

## Bids

why-safer-bid = { $bid } को { bid-word } पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ, { $rival } को भने { $odds }% मात्र।
why-higher-bid = { $rival } को { bid-word } धेरै कम भयो: { $bid } ले बढी अंक दिन्छ, र त्यो पनि पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ।
why-fewer-bags = { $rival } को { bid-word } मा बढी भएका हात ब्याग बन्छन्, र { $bid } पनि पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ।
why-bid-scores-best = नदेखिएका तास कोसँग पर्न सक्छन्, सबै हिसाब गर्दा { $bid } को { bid-word }ले औसतमा सबैभन्दा राम्रो अंक दिन्छ।
why-nil = यहाँ निल जोगिने सम्भावना करिब { $chance }% छ, र यसले { $points } अंक दिन्छ।
why-least-bad = बोल्न पाइने अरू कुनै बोली योभन्दा राम्रो छैन: दोस्रो राम्रो { $rival } करिब { $odds }% पटक{ with-partner } पुग्छ।
why-lowest = योभन्दा कम { bid-word } मिल्दैन।
why-made = यो करिब { $chance }% पटक{ with-partner } पुग्छ।
why-miss-costs = { $rival } को { bid-word } पुगे { $gain } अंक बढी आउँछ, तर नपुगे { $loss } घट्छ।
why-free-for-nil = कम बोलीले { $seat }को निल तोड्न हात छोड्ने छुट दिन्छ।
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
    } सम्भावना करिब { $chance }% छ। जोखिम बढी छ, तर जित्ने सबैभन्दा राम्रो मौका यही हो।
why-protect = आफ्नो { $gap } अंकको अग्रता जोगाउनुस्: { $bid } को { bid-word } पुग्ने सम्भावना करिब { $chance }%{ with-partner } छ, { $rival } को भने { $odds }% मात्र।
why-bold =
    यो अन्तिम राउन्ड हो, र पहिलो भए मात्र काम छ: { $rival } भन्दा { $bid ->
        [0] निल
       *[other] { $bid }
    } बोल्दा जोखिम बढी छ, तर म्याच जित्ने सम्भावना पनि बढी छ।

## The count

count-tricks = { $tricks } हात
count =
    { bid }: यी तासले औसतमा { count-tricks } जित्छन्, सबैभन्दा भरपर्दो { $winners }{ $cuts ->
        [1] , अनि हुकुमले पनि थप्न सक्छ
       *[0] {""}
    }।
count-scraps =
    { bid }: जित्ने भर भएको ठूलो तास छैन, र { $cuts ->
        [1] हुकुमले ल्याउने समेत गन्दा औसतमा
       *[0] औसतमा
    } { count-tricks } आउँछ।
count-barred = { bid }। { $rule }।
count-nil = निल बोल्नुस्: जोगिने सम्भावना करिब { $chance }% छ, किनकि तपाईंको कुनै तासले जित्नैपर्ने डर खासै छैन।
count-nil-risk = निल बोल्नुस्: जोगिने सम्भावना करिब { $chance }% छ। मुख्य खतरा { $risk } हो।

## Moves that are about equal

equal-all = अरू कुनै चाल स्पष्ट रूपमा राम्रो वा नराम्रो थिएन।
usual-alike = { do-card }। तपाईंका विकल्प बराबर छन्, किनकि तिनका बीचको कुनै तास बाँकी छैन।
usual-beaten = { $target } लाई जित्न सकिँदैन, र तपाईंका विकल्प बराबर छन्। { do-card }।
usual-low = सानो तास { $card } बाट सुरु गर्नुस् र राम्रा जोगाउनुस्: अरू तासले खासै फाइदा दिँदैन।
usual-top = बाँकी { $suit }मा सबैभन्दा ठूलो { $card } बाट सुरु गर्नुस्। यसले करिब { $chance }% पटक जित्छ, र अरू तासले खासै फाइदा दिँदैन।
usual-lead = { $card } बाट सुरु गर्नुस्। यो सायद हार्छ, तर घाटा थोरै छ, र अरू तासले खासै फाइदा दिँदैन।
usual-any = { $card } बाट सुरु गर्नुस्। यसले नचाहेको हात जित्न सक्छ, तर अरू तास खासै राम्रो छैन।
usual-throw = { $target } लाई जित्न सकिँदैन। { $card } फाल्नुस्: अरू तास फाल्दा खासै फाइदा छैन।
usual-dead = { $target } लाई जित्न सकिँदैन। { $card } फाल्नुस्: अरू कसैसँग चल्ने { $suit } छैन।
usual-cut = तपाईंसँग { $suit } छैन, त्यसैले { $card } ले काटेर यो हात जित्न खोज्नुस्।
usual-let-go = { do-card }, यो हात जान दिनुस्: तपाईंलाई यो चाहिँदैन।
usual-wait = { do-card }, जुन सबैभन्दा सानो हो: तपाईंको कुनै { $suit }ले यो हात जित्ने सम्भावना कम छ।
usual-under-nil = { do-card }, जुन सबैभन्दा सानो हो: निल बोलेका { $seat }ले यसभन्दा ठूलो खेल्नुपर्ने हुन सक्छ।
usual-partner = पार्टनरको { $target } नटिक्न सक्छ, तर ठूलो तासले खासै फाइदा दिँदैन। { do-card }।
usual-overtake = पार्टनरको { $target } नटिक्न सक्छ। { do-card }।
usual-under-partner = तपाईंको कुनै तासले पार्टनरको { $target } लाई जित्दैन, त्यसैले { $card } मात्र खर्चनुस्।
usual-undertrump = हुकुम खेल्नैपर्छ, र { $target } लाई जित्न सकिँदैन। त्यसैले सबैभन्दा सानो { $card } दिनुस्।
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
