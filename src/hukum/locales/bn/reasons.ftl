sentences = { $first } { $rest }

## What to do

do-card =
    { $verb ->
        [lead] { $card } দিয়ে শুরু করুন
        [throw] { $card } ফেলে দিন
        [cut] { $card } দিয়ে ট্রাম করুন
       *[play] { $card } খেলুন
    }
do-rather = { do-card }, { $rival } নয়।
do-narrowly = { do-card }, তবে { $rival }-ও প্রায় সমান ভালো।
do-spend = { do-card }: এই পিট এমনিতেই আপনার দলের, তাই একটা বড় তাস এতেই খরচ করুন।
do-feed = { $card } লিড দিন যাতে { $seat } ট্রাম করতে পারে: পার্টনারের { $suit } নেই।
do-shed-to-cut = { $card }-এর ঝুঁকি এখনই নিন: { $seat }-এর { $suit } নেই, ট্রাম করে আপনার নিল বাঁচাতে পারেন।
do-shed-early = { $card }-এর ঝুঁকি এখনই নিন, আপনার পরের কেউ এখনো এটাকে হারাতে পারেন।
do-keep = { do-card }, আর { $rival } পরের জন্য রাখুন।
do-win-cheaply = আপনিই শেষে, তাই { $card } দিয়ে পিট নিন, আর { $rival } পরের জন্য রাখুন।
do-save = { $target }-কে হারাতে পারবেন না, তাই { $rival } পরের জন্য রেখে { $card } দিন।
do-keep-spades = { do-card }, আর ইস্কাবন ট্রাম করার জন্য রাখুন।
do-spare = { do-card }, { $rival } নয়: ওটায় { $seat } ট্রাম করতে পারে।
do-lead-winner = { $card } লিড দিন: এতে পিট আসার কথা, লিডও আপনার থাকবে।
do-deny = { do-card }: { $rival } খেললে এই পিট বেশি বার { $seat } পান।
do-give = { do-card }, { $rival } নয়, যাতে এই পিট বেশি বার { $seat } পান।
do-now = এখনই { do-card }: দেরি করলে এতে পিট কম বার আসে।
do-shed-now = { $card } এখনই ছেড়ে দিন: পরে এতে পিট বেশি বার আসবে।
do-hold-back = { do-card }, আর { $rival } ধরে রাখুন: দেরি করলে তাতে পিট কম বার আসে।
do-promote = { do-card }, { $rival } নয়: তাতে আপনার { $honour } বেশি বার পিট পায়।
do-work-suit = { do-card }, { $rival } নয়: তাতে আপনার { $suit } বেশি পিট পায়।
do-high-early = { do-card }, { $rival } নয়: বড় তাস আগে গেলে পরে পিট ছাড়া সহজ হয়।
do-keep-low = { do-card }, আর পরে পিট এড়াতে { $rival } রাখুন।
do-take = { do-card }, এই পিটটা নিতে যান।
do-win = আপনার পালা শেষে, তাই { $card } দিয়ে এই পিট নিন।
do-high = { do-card }: { $rival }-এর চেয়ে এতে এই পিট বেশি বার আসে।
do-leave = { do-card }, এই পিট { $seat }-কে ছেড়ে দিন।
do-duck = { do-card }, এই পিটটা ছেড়ে দিন।
do-unload = পিট আসার ভয় নেই, এখনই { $card } ফেলে দিন।
do-win-high = এই পিট { $card } দিয়ে নিন, আর পরে পিট এড়াতে { $rival } রাখুন।
do-cover = { $seat }-কে বাঁচাতে { do-card }।
do-lead-under = { do-card }, এটি ছোট তাস: { $seat }-কে এর চেয়ে বড় তাস খেলতে হতে পারে।
do-give-up = { do-card }: এটি { $suit }-এর সবচেয়ে বড় বাকি তাস, কিন্তু { $seat }-এর হাতে এই রং নেই, তাই পরে এতে ট্রাম পড়তে পারে।
do-guard = { do-card }, আর { $honour }-এর পাহারায় { $rival } রাখুন।
do-cash = ট্রাম পড়ার আগেই { $card } দিয়ে পিট তুলে নিন।
do-drag-out = { $card } খেলে { $target } বের করে আনুন, তখন আপনার { $honour } সবচেয়ে বড়।
do-draw-trumps = { $card } দিয়ে ট্রাম বের করুন, যাতে আপনার বড় তাসে ট্রাম কম পড়ে।
do-thin-trumps = { do-card }, { $rival } নয়: এক দফা ট্রাম বেরোলে আপনার { $honour } কাটার মতো কম থাকে।
do-void = { do-card }: এরপর { $suit } ফুরোবে, আর আপনি ট্রাম করতে পারবেন।
do-shorten = { do-card }: { $suit } কমবে, আর আপনি আগে ট্রাম করতে পারবেন।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat }-এর জুটির
       *[solo] { $seat }-এর
    }
with-rival =
    { $compared ->
        [unsaid] {" "}({ $rival } খেললে)
       *[said] {""}
    }
more-often =
    { $gap ->
        [slight] একটু বাড়ে
       *[plain] { $odds }%{ with-rival } থেকে বেড়ে প্রায় { $chance }% হয়
    }
buys-own-bid =
    তাতে { $teams ->
        [partners] আপনার জুটির
       *[solo] আপনার
    } { bid-word } পূরণের সম্ভাবনা { more-often }।
buys-set = তাতে { its-side } মাইনাস খাওয়ার সম্ভাবনা { more-often }।
buys-own-nil = তাতে আপনার নিল টেকার সম্ভাবনা { more-often }।
buys-partners-nil = তাতে { $seat }-এর নিল টেকার সম্ভাবনা { more-often }।
buys-break-nil = তাতে { $seat }-এর নিল ভাঙার সম্ভাবনা { more-often }।
how-often =
    { $deals ->
        [1] বেশির ভাগ সময়
        [2] প্রায় অর্ধেক সময়
       *[other] প্রায় { $deals } বারে একবার
    }
buys-overtrick = এতে { how-often } একটা বাড়তি পিট আসে।
buys-fewer-bags = এতে { how-often } একটা ব্যাগ বাঁচে।
buys-their-bag = এতে রাউন্ডের শেষে { how-often } { its-side } একটা ব্যাগ বাড়ে।
buys-match = এই স্কোরে, তাতে ম্যাচ জেতার সম্ভাবনা { more-often }।
buys-set-for-match = এই স্কোরে { its-side } পথ আটকাতেই হবে, আর এতে তাঁর মাইনাস খাওয়ার সম্ভাবনা { more-often }।
buys-a-little = তফাত সামান্য: { $rival }-ও প্রায় সমান ভালো।

## What the move leaves aside

bid-covered = { $winners } দিয়েই { bid-word } পূরণ হওয়ার কথা।
bid-now = এই পিটেই আপনার { bid-word } পূরণ হওয়ার কথা।
bid-unharmed = দুভাবেই আপনার { bid-word }{ with-partner } প্রায় { $chance }% সময় পূরণ হয়।
bid-at-risk = এর জন্য ঝুঁকি চলে: আপনার { bid-word } { $odds }%-এর বদলে প্রায় { $chance }% সময় পূরণ হয়।
bid-lost = দুভাবেই আপনার { bid-word } ডুবেছে ধরে নিন।
nil-unharmed = আপনার নিল তবুও প্রায় { $chance }% সময় টেকে।
nil-at-risk = এর জন্য { $seat }-এর নিলে ঝুঁকি নেওয়া চলে।
nil-tested = নিল বলা { $seat }-কেও এই পিট নিতে হতে পারে।
nil-left = এখানে { $seat }-এর নিলের পেছনে গিয়ে বেশি লাভ নেই।
set-in-reach = আপনার বিড হয়ে গেছে, তবে { its-side } মাইনাস খাওয়ার সম্ভাবনা এখনও আছে।
set-left = { its-side } মাইনাস এখনও সম্ভব, তবে এখানে তার জন্য খেলে বেশি লাভ নেই।

## Bids

why-safer-bid = { $bid } { bid-word } করলে পূরণের সম্ভাবনা প্রায় { $chance }%{ with-partner }, কিন্তু { $rival } করলে মাত্র { $odds }%।
why-higher-bid = { $rival } { bid-word } বড্ড কম: { $bid } করলে স্কোর বেশি, পূরণের সম্ভাবনাও প্রায় { $chance }%{ with-partner }।
why-fewer-bags = { $rival } { bid-word } করলে বাড়তি পিটগুলো ব্যাগ হবে, আর { $bid } পূরণের সম্ভাবনাও প্রায় { $chance }%{ with-partner }।
why-bid-scores-best = না-দেখা তাস যতভাবে থাকতে পারে, সব মিলিয়ে { $bid } { bid-word } করলেই স্কোর সবচেয়ে ভালো।
why-nil = এখানে নিল টেকার সম্ভাবনা প্রায় { $chance }%, আর নিলের দাম { $points }।
why-least-bad = অন্য কোনো বৈধ বিড এর চেয়ে ভালো নয়: পরের সেরা { $rival } প্রায় { $odds }% সময়{ with-partner } পূরণ হয়।
why-lowest = এর চেয়ে কম { bid-word } করা যায় না।
why-made = এটা প্রায় { $chance }% সময়{ with-partner } পূরণ হয়।
why-miss-costs = { $rival } { bid-word } পূরণ হলে { $gain } পয়েন্ট বেশি আসত, না হলে { $loss } কাটা যেত।
why-free-for-nil = কম বিডে { $seat }-এর নিল ভাঙতে পিট ছাড়ার সুযোগ থাকে।
why-alone = { $seat } নিল বলেছেন, তাই এই পিটগুলো আপনাকেই নিতে হবে, আর { $seat }-কে বাঁচাতেও হবে।
why-no-nil = নিল টেকার সম্ভাবনা মাত্র { $odds }%-এর মতো।
why-no-nil-ace = নিল টিকবে না: { $ace } সব সময়ই পিট পায়।
why-stretch =
    { $late ->
        [2] এটাই শেষ রাউন্ড, আর { $seat }
        [1] এই রাউন্ডেই ম্যাচ শেষ হতে পারে, আর { $seat }
       *[0] { $seat }
    } আপনার চেয়ে { $gap } এগিয়ে: { $bid ->
        [0] নিল টেকার
       *[other] { $bid } { bid-word } পূরণের
    } সম্ভাবনা { $chance }%-এর মতো। ঝুঁকি বেশি, তবু এটাই জেতার সেরা সুযোগ।
why-protect = { $gap } পয়েন্টে এগিয়ে আছেন, সেটা ধরে রাখুন: { $bid } { bid-word } করলে পূরণের সম্ভাবনা প্রায় { $chance }%{ with-partner }, { $rival } করলে মাত্র { $odds }%।
why-bold =
    এটাই শেষ রাউন্ড, আর প্রথম হওয়াই আসল: { $rival } না বলে { $bid ->
        [0] নিল
       *[other] { $bid }
    } বললে ঝুঁকি বেশি, তবে ম্যাচ জেতার সম্ভাবনাও বেশি।

## The count

count-tricks = { $tricks } পিট
count =
    { bid }: এই হাতে গড়ে { count-tricks } আসে, সবচেয়ে ভরসা { $winners }{ $cuts ->
        [1] , সাথে ট্রামের সুযোগ
       *[0] {""}
    }।
count-scraps =
    { bid }: এই হাতে ভরসার কোনো বড় তাস নেই, { $cuts ->
        [1] ট্রামের সুযোগ ধরে{" "}
       *[0] {""}
    }গড়ে { count-tricks } আসে।
count-barred = { bid }। { $rule }।
count-nil = নিল বিড করুন: টেকার সম্ভাবনা প্রায় { $chance }%, কারণ আপনার কোনো তাসে পিট এসে পড়ার ভয় তেমন নেই।
count-nil-risk = নিল বিড করুন: টেকার সম্ভাবনা প্রায় { $chance }%। মূল বিপদ { $risk }।

## Moves that are about equal

equal-all = অন্য কোনো চাল স্পষ্টভাবে ভালো বা খারাপ ছিল না।
usual-alike = { do-card }। আপনার বিকল্পগুলো সমান, কারণ এদের মাঝের কোনো তাস বাকি নেই।
usual-beaten = { $target }-কে হারাতে পারবেন না, আর আপনার বিকল্পগুলো সমান। { do-card }।
usual-low = ছোট তাস { $card } লিড দিয়ে ভালোগুলো রাখুন: অন্য লিডে তেমন লাভ নেই।
usual-top = { $card } লিড দিন: এর চেয়ে বড় { $suit } বাকি নেই। এটা প্রায় { $chance }% সময় জেতে, আর অন্য লিডে তেমন লাভ নেই।
usual-lead = { $card } লিড দিন। সম্ভবত হারবে, তবে ক্ষতি কম, আর অন্য লিডে তেমন লাভ নেই।
usual-any = { $card } লিড দিন। এতে অবাঞ্ছিত পিট আসতে পারে, তবে অন্য লিড তেমন ভালো নয়।
usual-throw = { $target }-কে হারাতে পারবেন না। { $card } ফেলে দিন: অন্য তাস ফেলে তেমন লাভ নেই।
usual-dead = { $target }-কে হারাতে পারবেন না। { $card } ফেলে দিন: আর কারও কাছে লিড দেওয়ার মতো { $suit } নেই।
usual-cut = আপনার { $suit } নেই, তাই { $card } দিয়ে ট্রাম করে এই পিট নেওয়ার চেষ্টা করুন।
usual-let-go = { do-card }, এই পিট ছেড়ে দিন: এটা আপনার দরকার নেই।
usual-wait = { do-card }, এটাই সবচেয়ে ছোট: আপনার কোনো { $suit } এই পিট জেতার সম্ভাবনা কম।
usual-under-nil = { do-card }, এটাই সবচেয়ে ছোট: নিল বলা { $seat }-কে এর চেয়ে বড় দিতে হতে পারে।
usual-partner = পার্টনারের { $target } নাও টিকতে পারে, তবে বড় তাসে তেমন লাভ নেই। { do-card }।
usual-overtake = পার্টনারের { $target } নাও টিকতে পারে। { do-card }।
usual-under-partner = আপনার কোনো তাস পার্টনারের { $target }-এর চেয়ে বড় নয়, তাই { $card } দিলেই চলবে।
usual-undertrump = ট্রাম দিতেই হবে, আর { $target }-কে হারাতে পারবেন না। তাই সবচেয়ে ছোট { $card } দিন।
equal-bid =
    { $bid ->
        [0] নিল বিড
       *[other] { $bid } { bid-word }
    } করাও প্রায় সমান ভালো।
as-advised = কোচও এটাই করত।
as-good = কোচের পছন্দ { $best }, এটাও প্রায় সমান ভালো।
unclear = কোচের একটু বেশি পছন্দ { $best }, তবে সেটাই ভালো কি না, নিশ্চিত নয়।
unclear-bid =
    কোচের একটু বেশি পছন্দ { $best ->
        [0] নিল
       *[other] { $best }
    }, তবে সেটাই ভালো কি না, নিশ্চিত নয়।
as-good-bid =
    কোচের পছন্দ { $best ->
        [0] নিল
       *[other] { $best }
    }, এটাও প্রায় সমান ভালো।

## What a worse move costs

cost =
    প্রায় { $points } পয়েন্ট{ $chance ->
        [0] {""}
       *[other] {" "}(জেতার সম্ভাবনা { $chance }% কমে)
    }
cost-chance = জেতার সম্ভাবনার প্রায় { $chance }%

grade =
    .forced = বাধ্য চাল
    .good = ভালো
    .inaccuracy = ছোট ভুল
    .mistake = ভুল
    .blunder = বড় ভুল
