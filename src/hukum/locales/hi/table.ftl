you = आप
guest = मेहमान
    .seated = मेहमान { $number }
nil = निल
your-hand = आपके पत्ते
trick = यह हाथ
rules = लागू नियम
undo = वापस लें
hint = हिंट
last-trick = पिछला हाथ
    .led = { $name } से शुरू
deal-of = राउंड { $deal }/{ $deals }
deal-to-target = राउंड { $deal } · लक्ष्य { $target }
points = { $points } अंक
led =
    { $suit ->
        [S] हुकुम
        [H] पान
        [C] चिड़ी
       *[D] ईंट
    } की चाल
spades-broken = हुकुम खुल गया
spades-unbroken = हुकुम नहीं खुला
played = { $name }: { $card }

## Seats

seat-dealer = डीलर
seat-partner = साथी
seat-side = टीम { $won }/{ $bid }
seat-score = स्कोर { $score }
bags-held = { $limit } में से { $bags } बैग जमा
bid-and-won =
    { $game ->
        [callbreak] कॉल { $bid }, हाथ { $won }
       *[spades]
            { $bid ->
                [0] बोली निल, हाथ { $won }
               *[other] बोली { $bid }, हाथ { $won }
            }
    }

## Bidding

your-bid =
    { $game ->
        [callbreak] आपकी कॉल
       *[spades] आपकी बोली
    }
bid =
    { $game ->
        [callbreak] कॉल { $bid }
       *[spades]
            { $bid ->
                [0] बोली निल
               *[other] बोली { $bid }
            }
    }
confirm-none = संख्या चुनें
confirm =
    { $bid ->
        [0] निल तय करें
       *[other] { $bid } हाथ तय करें
    }

## What the table says

prompt-redealt = किसी के पत्ते बहुत कमज़ोर थे, इसलिए दोबारा बाँटे गए।
prompt-bidding =
    { $you ->
        [1] आपके कितने हाथ बनेंगे?
       *[0]
            { $game ->
                [callbreak] { $name } की कॉल का इंतज़ार…
               *[spades] { $name } की बोली का इंतज़ार…
            }
    }
prompt-lead = शुरुआत आपकी: एक पत्ता चलें
prompt-follow = आपकी बारी: { $suit } की चाल है
prompt-tap-again = खेलने के लिए { $card } पर फिर टैप करें
prompt-trick-won =
    { $you ->
        [1] हाथ आपका हुआ
       *[0] हाथ { $name } का हुआ
    }

## Why a card cannot be played

barred-no-first-spade = पहला हाथ हुकुम से शुरू नहीं कर सकते
barred-not-broken = जब तक कोई हुकुम खेला न जाए, हुकुम से शुरू नहीं कर सकते
barred-follow = वही रंग खेलना होगा: { $suit } खेलें
barred-beat = { $card } से बड़ा पत्ता खेलना होगा
barred-cut = आपके पास { $suit } नहीं है, इसलिए हुकुम खेलना होगा
barred-overcut = { $card } से बड़ा हुकुम खेलना होगा
barred-wait = अभी आपकी बारी नहीं है
barred-bid-first =
    { $game ->
        [callbreak] पहले अपनी कॉल करें
       *[spades] पहले अपनी बोली लगाएँ
    }

## Why a command was refused

refused-malformed = कुछ समझ नहीं आया। पेज फिर से लोड करके कोशिश करें।
refused-not-seated = इस टेबल पर आपकी सीट नहीं है
refused-not-your-turn = अभी आपकी बारी नहीं है
refused-stale = खेल आगे बढ़ चुका है
refused-illegal = नियमों में यह चाल मना है
refused-over = मैच खत्म हो चुका है
refused-no-undo = वापस लेने के लिए कोई चाल नहीं है
refused-no-hints = इस टेबल पर हिंट बंद हैं

## Scores

scores = स्कोर
    .none = पहले राउंड के बाद स्कोर यहाँ दिखेगा।
    .all = सारे राउंड
    .key =
        { $game ->
            [callbreak] हर स्कोर के नीचे: बने हाथ / कॉल।
           *[spades] हर स्कोर के नीचे: बने हाथ / बोली।
        }
column-player = खिलाड़ी
column-deal = राउंड
column-total = कुल
deal-scored = राउंड { $deal }
next-deal = अगला राउंड
    .waiting = { $names } का इंतज़ार है…
line-sum =
    .plain = { line-outcome }{ line-terms }
    .too-many = { bid-and-won }, हद से ज़्यादा{ line-terms }
    .short = { bid-and-won }, { $short } कम{ line-terms }
    .big =
        { line-outcome }, बड़ी { bid-word }{ line-terms }
    .blind = { blind-and-won }{ line-terms }
line-terms =
    { $show ->
        [sum] {" "}({ $sum })
       *[none] {""}
    }
line-outcome =
    { $outcome ->
        [made] { bid-and-won }: कामयाब
        [missed] { bid-and-won }: नाकाम
       *[other] { bid-and-won }
    }
line-overtricks =
    { $tricks } अतिरिक्त हाथ{ $nil ->
        [0] {""}
       *[other] , इनमें { $nil } निल वाले के
    }: { $points }
line-nil-made =
    { $you ->
        [1] आपका निल बचा रहा: { $points }
       *[0] { $name } का निल बचा रहा: { $points }
    }
    .blind =
        { $you ->
            [1] आपका ब्लाइंड निल बचा रहा: { $points }
           *[0] { $name } का ब्लाइंड निल बचा रहा: { $points }
        }
line-nil-failed =
    { $you ->
        [1] आपका निल टूटा, हाथ { $tricks }: { $points }
       *[0] { $name } का निल टूटा, हाथ { $tricks }: { $points }
    }
    .blind =
        { $you ->
            [1] आपका ब्लाइंड निल टूटा, हाथ { $tricks }: { $points }
           *[0] { $name } का ब्लाइंड निल टूटा, हाथ { $tricks }: { $points }
        }
line-bag-penalty = { $tricks } बैग का जुर्माना: { $points }
ranking = रैंकिंग
place =
    { $tied ->
        [1] साझा{" "}
       *[0] {""}
    }{ $place ->
        [1] पहला
        [2] दूसरा
        [3] तीसरा
        [4] चौथा
       *[other] { $place }वाँ
    }
match-won =
    { $you ->
        [1] जीत आपकी!
       *[0] { $names } की जीत
    }
remark-tied = सबसे ऊपर बराबरी है, इसलिए एक और राउंड खेला जाएगा।
remark-floor = एक स्कोर −{ $depth } तक गिर गया, इसलिए मैच खत्म हुआ।
match-tied =
    { $you ->
        [1] आपकी साझा जीत!
       *[0] जीत साझा रही
    }

## Spoken by a screen reader

spoken-bid =
    { $name }: { $bid ->
        [0] निल
       *[other]
            { $game ->
                [callbreak] कॉल { $bid }
               *[spades] बोली { $bid }
            }
    }
spoken-dealt = राउंड { $deal }। डीलर { $name } हैं।
read-out = पढ़कर सुनाएँ
    .trick = यह हाथ (T)
    .hand = आपके पत्ते (H, या किसी एक रंग के लिए 1 से 4)
    .bids = बने हाथ (W)
    .score = स्कोर (S)
read-trick-empty = इस हाथ में अभी कोई पत्ता नहीं खेला गया।
read-suit =
    { $count ->
        [0] { $suit } नहीं है
       *[other] { $suit }: { $ranks }
    }
read-no-bid = बोलना बाकी है

bot-name =
    .Chauri = चौंरी
    .Bagh = बाघ
    .Hatti = हाथी
    .Habre = हाब्रे

## Where sharing or a download cannot work

## Blind nil

blind-nil = ब्लाइंड निल
    .short = ब्लाइंड
blind-and-won = बोली ब्लाइंड निल, हाथ { $won }
choice-blind = ब्लाइंड निल बोलें
    .detail = जीत और हार, दोनों दोगुनी
choice-look = अपने पत्ते देखें
    .detail = फिर हमेशा की तरह बोलें
    .short = देखें
face-down = पत्ते उलटे रखे हैं
    .hand = आपके पत्ते उलटे रखे हैं
prompt-blind =
    .own = ब्लाइंड बोलेंगे, या पहले देखेंगे?
    .other = { $name } के पास ब्लाइंड बोलने का मौक़ा है…
    .wait = आपकी बारी तक आपके पत्ते उलटे रहेंगे।
warning-choice = यह चुनाव बड़ी ग़लती लगता है। नुकसान: { $cost }।
spoken-blind = { $name }: ब्लाइंड निल
spoken-looked = { $name }: पत्ते देखे

## The exchange after a blind nil

prompt-pass =
    .own =
        { $count ->
            [one] { $name } को 1 पत्ता दें
           *[other] { $name } को { $count } पत्ते दें
        }
    .other = { $name } से { $partner } को पत्ते जा रहे हैं…
    .to-you = { $name } से पत्ते मिलने का इंतज़ार…
    .again = { $name } को देने के लिए { $card } पर फिर टैप करें
passed-cards =
    .given = आपने { $name } को दिया: { $cards }।
    .received = { $name } से मिला: { $cards }।
    .for = { $name } के लिए
    .mark = { $name } से मिला
spoken-passed = { $name }: { $partner } को एक पत्ता दिया
review-exchange = राउंड { $deal }, अदला-बदली

## The bid pad

pad-partner = { $name } की बोली: { $bid }
    .waiting = { $name } की बोली बाक़ी
    .team = टीम का जोड़: { $total }
pad-calls = कॉल का जोड़: { $total }
    .least = { $least } से कम पर फिर बँटेंगे

## A deal that is thrown in

thrown-in = राउंड रद्द
    .why = कॉल का जोड़ { $least } से कम है, इसलिए पत्ते दोबारा बाँटे जाएँगे।
    .earlier = पहले { $calls } की कॉल पर रद्द हुआ था।
    .again = नए पत्ते।
    .last = नए पत्ते, और इस बार की कॉल मानी जाएगी।
