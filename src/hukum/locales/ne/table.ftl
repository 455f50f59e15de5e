you = तपाईं
guest = पाहुना
    .seated = पाहुना { $number }
nil = निल
your-hand = तपाईंका तास
trick = यो हात
rules = लागू नियम
undo = फिर्ता
hint = संकेत
last-trick = गत हात
    .led = { $name }बाट सुरु
deal-of = राउन्ड { $deal }/{ $deals }
deal-to-target = राउन्ड { $deal } · लक्ष्य { $target }
points = { $points } अंक
led =
    { $suit ->
        [S] हुकुम
        [H] पान
        [C] चिडी
       *[D] इँटा
    } चलेको
spades-broken = हुकुम खुल्यो
spades-unbroken = हुकुम बन्द छ
played = { $name }: { $card }

## Seats

seat-dealer = डिलर
seat-partner = पार्टनर
seat-side = टिम { $won }/{ $bid }
seat-score = अंक { $score }
bags-held = { $limit } मध्ये { $bags } ब्याग जम्मा
bid-and-won =
    { $game ->
        [callbreak] कल { $bid }, जितेको { $won }
       *[spades]
            { $bid ->
                [0] बोली निल, जितेको { $won }
               *[other] बोली { $bid }, जितेको { $won }
            }
    }

## Bidding

your-bid =
    { $game ->
        [callbreak] तपाईंको कल
       *[spades] तपाईंको बोली
    }
bid =
    { $game ->
        [callbreak] कल { $bid }
       *[spades]
            { $bid ->
                [0] बोली निल
               *[other] बोली { $bid }
            }
    }
confirm-none = संख्या छान्नुस्
confirm =
    { $bid ->
        [0] निल पक्का गर्नुस्
       *[other] { $bid } हात पक्का गर्नुस्
    }

## What the table says

prompt-redealt = कसैलाई कमजोर तास परेकाले फेरि बाँडियो।
prompt-bidding =
    { $you ->
        [1] कति हात जित्नुहुन्छ?
       *[0]
            { $game ->
                [callbreak] { $name } कल गर्दै…
               *[spades] { $name } बोली बोल्दै…
            }
    }
prompt-lead = तपाईंबाट सुरु: तास खेल्नुस्
prompt-follow = तपाईंको पालो: { $suit } चलेको छ
prompt-tap-again = { $card } खेल्न फेरि थिच्नुस्
prompt-trick-won =
    { $you ->
        [1] यो हात तपाईंको भयो
       *[0] यो हात { $name }को भयो
    }

## Why a card cannot be played

barred-no-first-spade = पहिलो हात हुकुमबाट सुरु गर्न मिल्दैन
barred-not-broken = एउटा हुकुम नझरेसम्म हुकुमबाट सुरु गर्न मिल्दैन
barred-follow = चलेकै रङ दिनुपर्छ: { $suit } खेल्नुस्
barred-beat = { $card } भन्दा ठूलो खेल्नैपर्छ
barred-cut = तपाईंसँग { $suit } छैन, त्यसैले हुकुम खेल्नैपर्छ
barred-overcut = { $card } भन्दा ठूलो हुकुमले काट्नैपर्छ
barred-wait = तपाईंको पालो आएको छैन
barred-bid-first =
    { $game ->
        [callbreak] पहिले कल गर्नुस्
       *[spades] पहिले बोली बोल्नुस्
    }

## Why a command was refused

refused-malformed = कुरा बुझिएन। पेज फेरि खोलेर प्रयास गर्नुस्।
refused-not-seated = यो टेबलमा तपाईंको सिट छैन
refused-not-your-turn = तपाईंको पालो आएको छैन
refused-stale = खेल अगाडि बढिसक्यो
refused-illegal = नियमअनुसार त्यो चाल मिल्दैन
refused-over = म्याच सकिइसक्यो
refused-no-undo = फिर्ता लिने चाल छैन
refused-no-hints = यो टेबलमा संकेत बन्द छ

## Scores

scores = अंक
    .none = पहिलो राउन्डपछि अंक यहाँ देखिन्छ।
    .all = सबै राउन्ड
    .key =
        { $game ->
            [callbreak] हरेक अंकमुनि: जितेका हात / कल।
           *[spades] हरेक अंकमुनि: जितेका हात / बोली।
        }
column-player = खेलाडी
column-deal = राउन्ड
column-total = जम्मा
deal-scored = राउन्ड { $deal }
next-deal = अर्को राउन्ड
    .waiting = { $names }लाई पर्खँदै…
line-sum =
    .plain = { line-outcome }{ line-terms }
    .too-many = { bid-and-won }, धेरै भयो{ line-terms }
    .short = { bid-and-won }, { $short } कम{ line-terms }
    .big =
        { line-outcome }, ठूलो { $game ->
            [callbreak] कल
           *[spades] बोली
        }{ line-terms }
    .blind = { blind-and-won }{ line-terms }
line-terms =
    { $show ->
        [sum] {" "}({ $sum })
       *[none] {""}
    }
line-outcome =
    { $outcome ->
        [made] { bid-and-won }: सफल
        [missed] { bid-and-won }: असफल
       *[other] { bid-and-won }
    }
line-overtricks =
    { $tricks } बढी हात{ $nil ->
        [0] {""}
       *[other] , तीमध्ये { $nil } निलवालाको
    }: { $points }
line-nil-made =
    { $you ->
        [1] तपाईंको निल जोगियो: { $points }
       *[0] { $name }को निल जोगियो: { $points }
    }
    .blind =
        { $you ->
            [1] तपाईंको ब्लाइन्ड निल जोगियो: { $points }
           *[0] { $name }को ब्लाइन्ड निल जोगियो: { $points }
        }
line-nil-failed =
    { $you ->
        [1] तपाईंको निल टुट्यो, { $tricks } हात आयो: { $points }
       *[0] { $name }को निल टुट्यो, { $tricks } हात आयो: { $points }
    }
    .blind =
        { $you ->
            [1] तपाईंको ब्लाइन्ड निल टुट्यो, { $tricks } हात आयो: { $points }
           *[0] { $name }को ब्लाइन्ड निल टुट्यो, { $tricks } हात आयो: { $points }
        }
line-bag-penalty = { $tricks } ब्यागको जरिवाना: { $points }
ranking = स्थान
place =
    { $tied ->
        [1] संयुक्त{" "}
       *[0] {""}
    }{ $place ->
        [1] पहिलो
        [2] दोस्रो
        [3] तेस्रो
        [4] चौथो
       *[other] { $place }औँ
    }
match-won =
    { $you ->
        [1] तपाईंले जित्नुभयो!
       *[0] { $names }को जित
    }
remark-tied = सबैभन्दा माथि अंक बराबर भयो, त्यसैले अर्को एक राउन्ड खेलिन्छ।
remark-floor = एउटा अंक −{ $depth } सम्म झर्‍यो, त्यसैले म्याच सकियो।
match-tied =
    { $you ->
        [1] तपाईं संयुक्त विजेता!
       *[0] संयुक्त जित भयो
    }

## Spoken by a screen reader

spoken-bid =
    { $name }: { $bid ->
        [0] निल
       *[other]
            { $game ->
                [callbreak] कल { $bid }
               *[spades] बोली { $bid }
            }
    }
spoken-dealt = राउन्ड { $deal }। डिलर: { $name }।
read-out = पढेर सुनाउने
    .trick = यो हात (T)
    .hand = तपाईंका तास (H, वा एउटा रङका लागि 1 देखि 4)
    .bids = जितेका हात (W)
    .score = अंक (S)
read-trick-empty = यो हातमा कुनै तास झरेको छैन।
read-suit =
    { $count ->
        [0] { $suit } छैन
       *[other] { $suit }: { $ranks }
    }
read-no-bid = बोल्न बाँकी

bot-name =
    .Chauri = चौँरी
    .Bagh = बाघ
    .Hatti = हात्ती
    .Habre = हाब्रे

## Where sharing or a download cannot work

## Blind nil

blind-nil = ब्लाइन्ड निल
    .short = ब्लाइन्ड
blind-and-won = बोली ब्लाइन्ड निल, जितेको { $won }
choice-blind = ब्लाइन्ड निल बोल्नुस्
    .detail = जित र हार दुवै दोब्बर
choice-look = आफ्ना तास हेर्नुस्
    .detail = अनि सधैँझैँ बोल्नुस्
    .short = हेर्ने
face-down = तास घोप्टो छन्
    .hand = तपाईंका तास घोप्टो छन्
prompt-blind =
    .own = ब्लाइन्ड बोल्ने कि पहिले हेर्ने?
    .other = { $name }ले ब्लाइन्ड बोल्न सक्ने…
    .wait = पालो नआएसम्म तपाईंका तास घोप्टो रहन्छन्।
warning-choice = यो छनोट ठूलो गल्ती जस्तो छ। घाटा: { $cost }।
spoken-blind = { $name }: ब्लाइन्ड निल
spoken-looked = { $name }: तास हेरियो

## The exchange after a blind nil

prompt-pass =
    .own = { $name }लाई { $count } तास दिनुस्
    .other = { $name }ले { $partner }लाई तास दिँदै…
    .to-you = { $name }ले तपाईंका लागि तास छान्दै…
    .again = { $name }लाई { $card } दिन फेरि थिच्नुस्
passed-cards =
    .given = तपाईंले { $name }लाई { $cards } दिनुभयो।
    .received = { $name }बाट { $cards } आयो।
    .for = { $name }का लागि
    .mark = { $name }बाट आएको
spoken-passed = { $name }: { $partner }लाई एउटा तास दिइयो
review-exchange = राउन्ड { $deal }, तास साटासाट

## The bid pad

pad-partner = { $name }को बोली: { $bid }
    .waiting = { $name } बोल्न बाँकी
    .team = टिमको जम्मा: { $total }
pad-calls = कलको जोड: { $total }
    .least = { $least } नपुगे फेरि बाँड्ने

## A deal that is thrown in

thrown-in = राउन्ड रद्द
    .why = कलको जोड { $least } पुगेन, त्यसैले तास फेरि बाँडिन्छ।
    .earlier = पहिले { $calls } कल हुँदा रद्द भएको थियो।
    .again = नयाँ तास।
    .last = नयाँ तास, र यस पटकको कल कायम हुन्छ।
