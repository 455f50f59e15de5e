percent = { $chance }%

## Hints

hint-more = यो संकेतबारे थप
hint-thinking = खेलेर हेर्दै…
    .about = { $move }: कारण खोज्दै…
why-not =
    { $kind ->
        [card] { $move } किन नखेल्ने?
       *[other] { $move } किन होइन?
    }
    .short = किन होइन?
    .again = यही चाहिए फेरि थिच्नुस्।
why-not-alike = यो { $best } जत्तिकै राम्रो हो: दुईको बीचको कुनै तास बाँकी छैन।
why-not-busy = कोच व्यस्त छ। एकछिनमा फेरि सोध्नुस्।
note = घाटा: { $cost }
    .cost = −{ $points } अंक
    .cost-chance = −{ $chance }% जित
hint-count = हरेक तासले हात जित्ने सम्भावना
    .nil = नचाहँदा पनि जित्न सक्ने तास
    .sure = पक्का
    .likely = प्रायः
    .cut = काटेर
    .possible = सायद
hint-column =
    .bid =
        { $game ->
            [callbreak] कल
           *[spades] बोली
        }
    .card = तास
    .made =
        { $game ->
            [callbreak] कल पुग्ने
           *[spades] बोली पुग्ने
        }
    .cost = घाटा
    .best = सबैभन्दा राम्रो
    .equal = उस्तै
    .unclear = भन्न गाह्रो
hint-method = कोचले तपाईंले देखेको मात्र देख्छ। उसले नदेखिएका तास धेरै तरिकाले बाँडेर हरेक चाल जाँच्छ। घाटा भनेको तपाईंको अग्रता जति घट्छ त्यही हो: तपाईंले गुमाउने र अरूले पाउने अंक।

## Help while playing

aid-tracker = तासको हिसाब
    .detail = तपाईंका सबैभन्दा ठूला तास, कसको कुन रङ सकियो र के-के झर्‍यो, देखाउँछ। साथीसँग खेल्दा संकेत खुला भए मात्र।
aid-warn = ठूलो गल्तीअघि चेतावनी
    .detail = बोटसँग खेल्दा धेरै घाटा हुने चाल एक पटक फिर्ता दिन्छ।
aid-claim = दाबी गर्न सोध्ने
    .detail = बाँकी हात सबै तपाईंकै हुने वा एउटै नहुने पक्का भए, एकै ट्यापमा खेलिदिन्छ।
tracker = झरेका तास
    .short = तास
tracker-top = आफ्नो रङको सबैभन्दा ठूलो
tracker-out = { $suits } सकिएको
tracker-none = { $names }सँग छैन
tracker-suit =
    { $count ->
        [0] अरूसँग { $suit } छैन
       *[other] अरूसँग भएका { $suit }: { $ranks }
    }
tracker-key =
    .out = अरूसँग
    .yours = तपाईंसँग
    .gone = झरेका
claim = दाबी
    .ours = बाँकी सबै हात तपाईंकै हुन्।
    .theirs = अब तपाईंले कुनै हात जित्न सक्नुहुन्न।
    .running = बाँकी हात खेलिँदै छन्…
warning = पक्का हो?
    .text =
        { $bid ->
            [1]
                { $game ->
                    [callbreak] { $move } कल गर्नु
                   *[spades] { $move } बोल्नु
                }
           *[0] { $move } खेल्नु
        } ठूलो गल्ती जस्तो छ। घाटा: { $cost }।
    .think = फेरि सोच्छु
    .show = कारण हेर्छु
    .anyway = यही खेल्छु

## Review

review = समीक्षा
    .deal = राउन्ड { $deal } को समीक्षा
review-missing = त्यो म्याच यो डिभाइसमा छैन।
review-failed = यो म्याचको समीक्षा गर्न मिलेन: { $cause }
review-progress = तपाईंका चाल हेर्दै…
    .loading = कोचलाई बोलाउँदै…
    .done = समीक्षा पूरा भयो।
review-view = के हेर्ने
    .summary = सारांश
    .moves = एक-एक चाल
review-count =
    .good = राम्रो
    .inaccuracy = सानो चुक
    .mistake = गल्ती
    .blunder = ठूलो गल्ती
review-costliest = सबैभन्दा महँगा परेका चाल
    .none = कुनै छैन: कोचले यीभन्दा स्पष्ट राम्रो चाल भेटेन। राम्रो खेल्नुभयो!
    .yet = अहिलेसम्म कुनै छैन।
review-method = त्यो बेला तपाईंले देख्न सक्ने कुराका आधारमा मात्र चाल जाँचिन्छ, पछि कुन तास कोसँग निस्कियो भन्ने आधारमा होइन।
review-where =
    राउन्ड { $deal }, { $bid ->
        [1]
            { $game ->
                [callbreak] कल
               *[spades] बोली
            }
       *[0] हात { $trick }
    }
review-played =
    तपाईंले { $played } { $bid ->
        [1]
            { $game ->
                [callbreak] कल गर्नुभयो
               *[spades] बोल्नुभयो
            }
       *[0] खेल्नुभयो
    }।
    .better = अझ राम्रो: { $best }।
    .other =
        { $name }को { $bid ->
            [1]
                { $game ->
                    [callbreak] कल
                   *[spades] बोली
                }
           *[0] चाल
        }: { $played }।
review-chose =
    .blind = { $name }: { blind-nil }।
    .look = { $name }: तास हेर्ने रोजाइ।
    .pass = { $name }: पार्टनरलाई { $played }।
review-cost = घाटा: { $cost }।
review-show = हेर्नुस्
review-retry = फेरि खेल्नुस्
review-chart = जित्ने सम्भावना
    .detail = सबैका तास देख्ने मान्छेको नजरबाट। थोप्लाहरू तपाईंका गल्ती हुन्। कुनै हातमा जान चार्टमा थिच्नुस्।
review-cards = तपाईंका तास
    .scored =
        { $partners ->
            [1] तपाईंको टिमको अंक
           *[0] तपाईंको अंक
        }
    .usual = यस्ता तासले प्रायः ल्याउने अंक
review-replay =
    { $count ->
        [one] यो राउन्ड फेरि खेल्नुस्
       *[other] यी राउन्ड फेरि खेल्नुस्
    }
    .detail = तपाईंको सिटमा माहिर बोटले कति अंक ल्याउँछ, हरेक राउन्डपछि देखिन्छ।
review-step =
    .own-before = तपाईंको अघिल्लो चाल
    .before = एक चाल पछाडि
    .after = एक चाल अगाडि
    .own-after = तपाईंको अर्को चाल
review-own = यो राउन्डमा तपाईंका चाल
review-open = सबैका तास देखाउने
    .short = सबै तास
review-why = किन?
review-hand = { $name }: { $cards }
review-advice = { $name }लाई सल्लाह, उहाँले देखेका भरमा मात्र:
    .alias = ({ $alias } भनेको तपाईं।)
review-match = { $name }को { $rules } म्याच
    .so-far = राउन्ड { $deal } पछि
review-theirs =
    .progress = { $name }का चाल हेर्दै…
    .costliest = { $name }लाई सबैभन्दा महँगो के पर्‍यो
    .method = चालहरू त्यस बेला { $name }ले देखेका कुराका आधारमा मात्र जाँचिन्छन्, पछि कुन तास कोसँग निस्कियो भन्ने आधारमा होइन।
    .chart = सबैका तास देख्ने मान्छेको नजरबाट। थोप्लाहरू { $name }का गल्ती हुन्। कुनै हातमा जान चार्टमा थिच्नुस्।
    .cards = { $name }का तास
    .scored =
        { $partners ->
            [1] { $name }को टिमको अंक
           *[0] { $name }को अंक
        }
    .own-before = { $name }को अघिल्लो चाल
    .own-after = { $name }को अर्को चाल
    .moves = यो राउन्डमा { $name }का चाल
retry-title = फेरि प्रयास
compare =
    .now = यस पटक
    .first = पहिलो पटक
    .expert = माहिर
    .back = समीक्षामा फर्कनुस्
