scorekeeper = अंक खाता
    .about = साँच्चैका तासले खेल्दा अंक टिप्नुस्। अफलाइन पनि चल्छ।
sheet-new = नयाँ पाना
sheet-list = तपाईंका अंकका पाना
sheet-row = { $game } · { $deals } राउन्ड · { DATETIME($time, day: "numeric", month: "short") }
sheet-players = खेलाडी, पालोको क्रममा
    .partners = खेलाडी 1 र 3 एउटा जोडी, 2 र 4 अर्को।
    .same = दुई खेलाडीको नाम एउटै भयो। छुट्टिने गरी लेख्नुस्।
sheet-player = खेलाडी { $number }
sheet-first-dealer = पहिले कसले बाँड्ने?
sheet-import = CSV फाइलबाट राउन्ड ल्याउनुस्
    .detail = फाइलमा deal, player, call र won कोलम चाहिन्छ। अंक यहाँ छानेका नियमले गनिन्छ।
sheet-missing = त्यो पाना यो डिभाइसमा छैन।
sheet-turn =
    { $dealer }ले बाँड्ने, { $first }ले पहिले { $game ->
        [callbreak] कल गर्ने
       *[spades] बोल्ने
    }।
sheet-calls =
    { $game ->
        [callbreak] कल
       *[spades] बोली
    }
    .of =
        { $game ->
            [callbreak] { $name }को कल
           *[spades] { $name }को बोली
        }
    .done =
        { $game ->
            [callbreak] सबैको कल भयो
           *[spades] सबैको बोली भयो
        }
    .change =
        { $game ->
            [callbreak] कल बदल्नुस्
           *[spades] बोली बदल्नुस्
        }
sheet-won = जितेका हात
    .of = { $name }ले जितेका हात
    .promised =
        { $game ->
            [callbreak] कल { $bid }
           *[spades] बोली { $bid }
        }
    .sum =
        { $tricks ->
            [13] 13 वटै हातको हिसाब मिल्यो।
           *[other] जम्मा 13 हुनुपर्नेमा { $tricks } हात भयो।
        }
    .offered = बाँकी हात
    .done = अंक जोड्नुस्
sheet-correct = राउन्ड { $deal } सच्याउनुस्
    .hint = सच्याउन राउन्डको नम्बर थिच्नुस्।
sheet-remove-deal = यो राउन्ड हटाउनुस्
    .sure = पछिका राउन्ड माथि सर्छन् र जम्मा अंक फेरि जोडिन्छ।
    .yes = हो, हटाउँछु
sheet-play-on = अर्को राउन्ड खेल्नुस्
sheet-chart = राउन्डपिच्छेको जम्मा अंक
sheet-picture = तस्बिर
sheet-csv = CSV फाइल
sheet-rename = नाम बदल्नुस्
sheet-delete = यो पाना मेट्नुस्
    .sure = फेरि फर्काउन मिल्दैन।
    .yes = हो, मेट्छु

## Why a sheet cannot be read

sheet-too-large = फाइल { $megabytes } MB भन्दा ठूलो छ। अंकको पाना यति ठूलो हुँदैन।
sheet-workbook = यो स्प्रेडसिटकै फाइल हो। पहिले CSV मा सेभ गर्नुस्।
sheet-no-header = कुनै लाइनमा पनि deal, player, call र won कोलमका नाम छैनन्।
sheet-no-column = हेडरमा “{ $column }” कोलम छैन।
sheet-two-columns = लाइन { $row }: दुई कोलमको अर्थ “{ $column }” नै हुन्छ। एउटा हटाउनुस्।
sheet-broken = लाइन { $row }: उद्धरण चिह्न खुलेपछि बन्द भएको छैन।
sheet-no-deals = हेडरमुनि कुनै राउन्ड छैन।
sheet-empty-cell = लाइन { $row }: “{ $column }” कोलम खाली छ।
sheet-bad-number = लाइन { $row }: “{ $column }” मा { $low } देखि { $high } सम्मको पूर्ण संख्या हुनुपर्छ, “{ $cell }” होइन।
sheet-fifth-player = लाइन { $row }: { $known }पछि { $name } थपिँदा पाँच खेलाडी हुन्छन्। कुनै नामको हिज्जे बिग्रियो कि?
sheet-few-players = लाइन { $row }: खेलमा 4 खेलाडी चाहिन्छ, पानामा { $count } जना छन्।
sheet-twice = लाइन { $row }: राउन्ड { $deal } मा { $name }को नाम दुई पटक छ।
sheet-missing-deal = लाइन { $row }: योभन्दा अघि राउन्ड { $deal } हुनुपर्थ्यो, तर छैन।
sheet-missing-player = लाइन { $row }: राउन्ड { $deal } मा { $name }को लाइन छैन।
sheet-tricks-at = लाइन { $row }: राउन्ड { $deal } मा 13 हुनुपर्नेमा { $tricks } हात छ।
sheet-tricks = राउन्ड { $deal } मा 13 हुनुपर्नेमा { $tricks } हात छ।
sheet-bad-deal = राउन्ड { $deal } मा यी नियमअनुसार नमिल्ने संख्या छ।
sheet-bad-call = राउन्ड { $deal } को एउटा कल यी नियमअनुसार मिल्दैन: { $low } देखि { $high } सम्म मात्र मिल्छ।
sheet-too-many-deals = एउटा पानामा बढीमा { $most } राउन्ड अट्छ।
