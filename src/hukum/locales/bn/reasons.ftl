sentences = { $first } { $rest }

## What to do

do-verb =
    { $verb ->
        [lead] { $card } দিয়ে শুরু করুন
        [throw] { $card } ফেলে দিন
        [cut] { $card } দিয়ে ট্রাম করুন
       *[play] { $card } খেলুন
    }
do-scene =
    { $scene ->
        [beaten] { $target }-কে হারাতে পারবেন না।{" "}
        [partner] এখন পর্যন্ত পার্টনারের { $target } জিতছে।{" "}
        [won] পার্টনারের { $target } জিতে গেছে।{" "}
       *[open] {""}
    }
do-card = { do-scene }{ do-verb }
do-card-only = { do-card }।
do-alike = { do-card }: আপনার বিকল্পগুলো এখন সমান, কারণ এদের মাঝের তাস আর কারও কাছে নেই।
do-close = { do-card }: অন্য কোনো তাস স্পষ্টভাবে ভালো নয়।

## To win tricks

do-draw-trumps =
    { $card } দিয়ে ট্রাম বের করুন, যাতে { $purpose ->
        [winners] আপনার বড় তাসে ট্রাম কম পড়ে।
       *[cuts] প্রতিপক্ষের হাতে ট্রাম কম থাকে।
    }
do-top = { $card } লিড দিন: এর চেয়ে বড় { $suit } বাকি নেই, ট্রাম না পড়লে এটাই জিতবে।
do-top-doomed = { $card } লিড দিন: এর চেয়ে বড় { $suit } বাকি নেই, তবে সম্ভবত ট্রাম পড়বে। অন্য কোনো লিড স্পষ্টভাবে ভালো নয়।
do-top-anyway = { $card } লিড দিন, এর চেয়ে বড় { $suit } বাকি নেই: { $seat }-এর হাতে এই রং নেই, তবে এটাকে হারাতে একটা ট্রাম খরচ হবে।
do-feed = { $card } লিড দিন যাতে { $seat } ট্রাম করতে পারে: পার্টনারের { $suit } নেই।
do-void = { do-card }: এরপর { $suit } ফুরোবে, আর আপনি ট্রাম করতে পারবেন।
do-shorten = { do-card }: { $suit } কমবে, আর আপনি আগে ট্রাম করতে পারবেন।
do-spare = { do-card }, { $honour } নয়: ওটায় { $seat } ট্রাম করতে পারে।
do-must-overtake = পার্টনারের { $target }-এর ওপরে যেতেই হবে। { do-card }।
do-overtake = পার্টনারের { $target } নাও টিকতে পারে। { do-card }।
do-take-lead = { $card } দিয়ে পার্টনারের ওপর পিট নিন, যাতে পরের লিড আপনার হয়।
do-last = { $card } লিড দিন: আর কারও কাছে { $suit } নেই, তাই হয় এটা জিতবে, নয় একটা ট্রাম বেরোবে।
do-win = আপনার পালা শেষে, তাই { $card } দিয়ে এই পিট নিন।
do-win-cheaply = আপনিই শেষে, তাই { $card } দিয়ে পিট নিন, আর { $rival } পরের জন্য রাখুন।
do-high = { do-card }: { $rival }-এর চেয়ে এতে এই পিট বেশি বার আসে।
do-free = { do-card }: এটা { $target }-কে হারায়, আর আপনার কাছে { $lower }-এর চেয়ে দামি নয়।
do-take = { do-card }, এই পিটটা নিতে যান।
do-low =
    { $scene ->
        [beaten] { $target }-কে হারাতে পারবেন না, তাই ছোট তাস { $card } দিন।
        [partner] এখন পর্যন্ত পার্টনারের { $target } জিতছে, তাই ছোট তাস { $card } দিন।
        [won] পার্টনারের { $target } জিতে গেছে, তাই ছোট তাস { $card } দিন।
       *[open] { $card } খেলুন, এটাই সবচেয়ে ছোট: এখানে বড় তাস খরচের দরকার নেই।
    }
do-lowest = { do-card }, এটাই আপনার সবচেয়ে ছোট তাস।
do-wait = ছোট তাস { $card } দিয়ে { $honour } বাঁচান: ওটাকে এখনও { $higher } হারাতে পারে।
do-undertrump = { do-scene }ট্রাম দিতেই হবে, তাই সবচেয়ে ছোট { $card } দিন।
do-guard = { do-card }, আর { $honour }-এর পাহারায় { $rival } রাখুন।
do-dead = { do-card }: আর কারও কাছে লিড দেওয়ার মতো { $suit } নেই।
do-keep = { do-card }, আর { $rival } পরের জন্য রাখুন।
do-keep-spades = { do-card }, আর ইস্কাবন ট্রাম করার জন্য রাখুন।
do-keep-suit = { do-card }, আর { $suit } রাখুন: তাতে ওগুলো বেশি পিট পায়।
do-deny = { do-card }: { $rival } খেললে এই পিট সম্ভবত { $seat } পেতেন।
do-promote = { do-card }, যাতে বড় কোনো তাস বেরোয় আর পরে আপনার { $honour } জিততে পারে।
do-exit =
    ছোট তাস { $card } লিড দিন{ $winners ->
        [kept] , আর জেতার তাস পরের জন্য রাখুন।
       *[none] : লিড দেওয়ার মতো নিশ্চিত জেতার তাস আপনার নেই।
    }
do-spare-card = { do-card }, এতে পিট আসার সম্ভাবনা কম, আর { $honour } বাঁচিয়ে রাখুন।

## To lose tricks, and around a nil

do-duck =
    { $scene ->
        [partner] { do-card }।
        [won] { do-card }।
       *[open] { do-verb }, এই পিটটা ছেড়ে দিন।
    }
do-unload = পিট আসার ভয় নেই, এখনই { $card } ফেলে দিন।
do-shed-early = { $card }-এর ঝুঁকি এখনই নিন, আপনার পরের কেউ এখনো এটাকে হারাতে পারেন।
do-spend = { do-card }: এই পিট এমনিতেই আপনার দলের, তাই পরে ব্যাগ আনতে পারে এমন তাস এতেই খরচ করুন।
do-spend-anyway = পার্টনারের { $target }-এর ওপরে হলেও { $card } এখনই খরচ করুন, যাতে পরে ওতে ব্যাগ না আসে।
do-cannot-duck = { $target }-এর নিচে থাকতে পারবেন না, তাই এই পিটেই { $card } খরচ করুন।
do-win-high = এই পিট { $card } দিয়ে নিন, যাতে পরে ওটা আরেকটা না জেতে।
do-lose =
    { $card } লিড দিন, { $odds ->
        [good] এটার হারার কথা।
       *[fair] এটাকে এখনও হারানো যায়।
    }
do-lose-to-cut = { $card } লিড দিন: এটা বড়, তবে এতে ট্রাম পড়ার কথা।
do-sure-bag = { $card } লিড দিন: যখনই খেলুন, এতে পিট আসবেই।
do-keep-low = { do-card }, আর পরে পিট এড়াতে { $rival } রাখুন।
do-shed-now = { $card } এখনই ছেড়ে দিন: পরে এতে পিট বেশি বার আসবে।
do-under-nil = { do-card }, এটি ছোট তাস: নিল বলা { $seat }-কে এর চেয়ে বড় দিতে হতে পারে।
do-cover = { do-card }, যাতে { $seat } এর নিচে থেকে নিল বাঁচাতে পারেন।
do-keep-cover = { do-card }, আর পরে { $seat }-কে বাঁচাতে { $rival } রাখুন।

aim-nil = এক পিটেই আপনার নিল ভাঙবে।
aim-exact = কল পূরণ হয়েছে, দুই পিট বেশি হলে মাইনাস।
aim-bags = আরও পিট মানে শুধুই ব্যাগ।
aim-no-set = আরও পিট মানে ব্যাগ, কাউকে ডোবাতে হলে তবেই নিন।
aim-set-weighed = আরও পিট মানে ব্যাগ। { set-unharmed }
aim-set = { its-side } মাইনাস এখনও সম্ভব, আর সে চেষ্টা করা উচিত।
aim-tight = আপনার{ together } বাকি সব পিট দরকার।

## What it buys

its-side =
    { $teams ->
        [partners] { $seat }-এর জুটির
       *[solo] { $seat }-এর
    }
together =
    { $together ->
        [yes] { with-partner }
       *[no] {""}
    }
more-often =
    { $gap ->
        [slight] { $rival }-এর তুলনায় একটু বাড়ে
       *[plain] { $odds }% ({ $rival } খেললে) থেকে বেড়ে প্রায় { $chance }% হয়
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
buys-overtrick = { $rival }-এর তুলনায় এতে { how-often } একটা বাড়তি পিট আসে।
buys-fewer-bags = { $rival }-এর তুলনায় এতে { how-often } একটা ব্যাগ বাঁচে।
buys-their-bag = { $rival }-এর তুলনায় এতে রাউন্ডের শেষে { how-often } { its-side } একটা ব্যাগ বাড়ে।
buys-match = এই স্কোরে, তাতে ম্যাচ জেতার সম্ভাবনা { more-often }।
buys-a-little = তফাত সামান্য: { $rival }-ও প্রায় সমান ভালো।

## What the move leaves aside

bid-covered = { $winners } দিয়েই { bid-word } পূরণ হবে।
bid-now = এই পিটেই আপনার { bid-word } পূরণ হওয়ার কথা।
bid-helped = এতে আপনার নিজের { bid-word }{ together } পূরণেও সুবিধা হয়।
bid-unharmed = দুভাবেই আপনার { bid-word }{ together } প্রায় { $chance }% সময় পূরণ হয়।
bid-at-risk =
    তাতে আপনার { bid-word } { $odds }%-এর বদলে প্রায় { $chance }% সময় পূরণ হয়, তবে { $aim ->
        [bags] পুরো ম্যাচে ব্যাগের জরিমানায় ক্ষতি তার চেয়ে বেশি।
       *[other] লাভের জন্য এই ঝুঁকি চলে।
    }
bid-lost = দুভাবেই আপনার { bid-word } পূরণের সম্ভাবনা কম।
nil-unharmed = আপনার নিল তবুও প্রায় { $chance }% সময় টেকে।
nil-at-risk = এর জন্য { $seat }-এর নিলে ঝুঁকি নেওয়া চলে।
nil-tested = এতে { $seat }-এর নিলেও চাপ পড়ে।
nil-left = এই পিটে { $seat }-এর নিল ভাঙার সম্ভাবনা কম।
near-limit =
    ব্যাগের দিকে খেয়াল রাখুন: { $left ->
        [1] আর একটা
       *[other] আর { $left }টা
    } হলে { $penalty } কাটা যাবে।
penalty-dared = এর জন্য ব্যাগে { $penalty } কাটা যাওয়ার ঝুঁকি চলে।
set-unharmed = বিড আর এ পর্যন্ত খেলা দেখে মনে হয়, { its-side } মাইনাসের চেষ্টায় লাভ নেই।
set-given-up = এর দাম { its-side } মাইনাসের সুযোগের চেয়ে বেশি, যা { $odds }% থেকে কমে { $chance }% হয়।
set-tight = { its-side } বাকি সব পিট দরকার।

## Bids

why-safer-bid = { $bid } { bid-word } করলে পূরণের সম্ভাবনা প্রায় { $chance }%{ together }, কিন্তু { $rival } করলে মাত্র { $odds }%।
why-higher-bid = { $rival } { bid-word } বড্ড কম: { $bid } করলে স্কোর বেশি, পূরণের সম্ভাবনাও প্রায় { $chance }%{ together }।
why-fewer-bags = { $rival } { bid-word } করলে বাড়তি পিটগুলো ব্যাগ হবে, আর { $bid } পূরণের সম্ভাবনাও প্রায় { $chance }%{ together }।
why-nil = এখানে নিল টেকার সম্ভাবনা প্রায় { $chance }%, আর নিলের দাম { $points }।
why-least-bad = অন্য কোনো বৈধ বিড এর চেয়ে ভালো নয়: পরের সেরা { $rival } প্রায় { $odds }% সময়{ together } পূরণ হয়।
why-lowest = এর চেয়ে কম { bid-word } করা যায় না।
why-made = { $bid } { bid-word } প্রায় { $chance }% সময়{ together } পূরণ হয়, আর এই স্কোরে তা { $rival }-এর চেয়ে ভালো।
why-close-bid = { $bid } { bid-word } পূরণের সম্ভাবনা প্রায় { $chance }%{ together } আর { $rival } পূরণের প্রায় { $odds }%, এই স্কোরে দুটোর মধ্যে তেমন তফাত নেই।
why-close-nil =
    { $bid ->
        [0] { $rival } বিড করাও প্রায় সমান ভালো।
       *[other] এটা প্রায় { $chance }% সময়{ together } পূরণ হয়। নিলও প্রায় সমান ভালো, টেকে প্রায় { $odds }% সময়।
    }
why-miss-costs = { $rival }-এ গেলে লাভ মাত্র { $gain }, আর কম পড়লে পুরো { bid-word } ডুববে।
why-target = এটা পূরণ হলে আপনি { $target }-এর লক্ষ্যে পৌঁছে যাবেন।
why-board = আপনার জুটিকে অন্তত { $board } বিড করতে হবে, তাই বাকিটা পার্টনারকে পূরণ করতে হবে।
why-for-points = এখন প্রথম হওয়ার সম্ভাবনা খুব কম, তাই এটা পয়েন্টের জন্য।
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
    } সম্ভাবনা { $chance }%-এর মতো। ঝুঁকি { $rival }-এর চেয়ে বেশি, তবু এটাই জেতার সেরা সুযোগ।
why-protect = { $gap } পয়েন্টে এগিয়ে আছেন, সেটা ধরে রাখুন: { $bid } { bid-word } করলে পূরণের সম্ভাবনা প্রায় { $chance }%{ together }, { $rival } করলে প্রায় { $odds }%।
why-bold =
    এটাই শেষ রাউন্ড, আর প্রথম হওয়াই আসল: { $rival } না বলে { $bid ->
        [0] নিল
       *[other] { $bid }
    } বললে ঝুঁকি বেশি, তবে ম্যাচ জেতার সম্ভাবনাও বেশি।

## The count

count-more =
    { $more ->
        [long] লম্বা ট্রাম
        [cut] { $suit }-এ ট্রামের সুযোগ
        [long-cut] লম্বা ট্রাম ও { $suit }-এ ট্রামের সুযোগ
        [small] ছোট ট্রাম
       *[middle] মাঝারি তাস
    }
count =
    { bid }: সবচেয়ে ভরসা { $winners }{ $more ->
        [none] {""}
       *[other] , সাথে { count-more }
    }।
count-scraps =
    { bid }: ভরসার কোনো বড় তাস নেই{ $more ->
        [none] {""}
       *[other] , তবে আছে { count-more }
    }।
count-barred = { bid }। { $rule }।
count-nil = নিল বিড করুন: টেকার সম্ভাবনা প্রায় { $chance }%, কারণ আপনার কোনো তাসে পিট এসে পড়ার ভয় তেমন নেই।
count-nil-risk = নিল বিড করুন: টেকার সম্ভাবনা প্রায় { $chance }%। মূল বিপদ { $risk }।

## Moves that are about equal

equal-all = অন্য কোনো চাল স্পষ্টভাবে ভালো বা খারাপ নয়।
as-advised = কোচও এটাই করত।
as-good = কোচের পছন্দ { $best }, এটাও প্রায় সমান ভালো।
passed-over = বটের বিরুদ্ধে এতে বেশি পয়েন্ট আসতে পারে, তবে তা ওদের খেলার ধরনের ওপর নির্ভর করে। { $best } বেশি নিরাপদ।
not-upheld = দুটো চালই শেষ পর্যন্ত খেললে তার প্রথম অনুমান মেলে না।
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
