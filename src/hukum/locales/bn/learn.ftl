learn-more = পাঠ
learn-lessons = পাঠ
learn-try = খেলে দেখুন
learn-first = এক রাউন্ড খেলে খেলে শিখুন
    .short = প্রথম রাউন্ড
    .detail = 5 মিনিট
    .done = প্রথম রাউন্ড শেষ
learn-solved = { $solved }/{ $count }
learn-waiting = { $count }টা বাকি
learn-later = আরও { $count }টা আসবে, প্রথমটা { learn-when }।
learn-when =
    { $days ->
        [one] আগামীকাল
       *[other] { $days } দিন পরে
    }

## The guided deal

guide-start = শুরুতে যত পিট নেবেন বলে কথা দেন, তত পিট নিলে পয়েন্ট পাবেন। এই কথা দেওয়াটাই আপনার { bid-word }। এখন এক রাউন্ড খেলুন, প্রতিটা ধাপ বুঝিয়ে দেওয়া হবে।
guide-deal = তাস বাটুন
guide-on = এগিয়ে যান
guide-bid = এগুলো আপনার তাস। বলুন, 13 পিটের কয়টা নেবেন। { $aces } দিয়ে একটা করে আর বাকি ইস্কাবনে আরও একটা পিট আসার কথা: { $bid } { bid-word } করুন।
guide-lead =
    আপনি শুরু করবেন, অন্যদের একই রং দিতে হবে। { $card }-এর চেয়ে বড় { $suit } নেই: ট্যাপ করে খেলুন।{ $game ->
        [callbreak] {""}
       *[spades] {" "}কেউ ইস্কাবন খেলার আগে ইস্কাবন দিয়ে শুরু করা যায় না।
    }
guide-lead-again = যিনি পিট পান, পরের পিট তিনিই শুরু করেন। { $card } লিড দিন। আপনার নামের পাশে { $won }/{ $bid } মানে { $bid } পিট নেবেন বলে { $won }টা পেয়েছেন।
guide-follow = { $suit } লিড হয়েছে, সেটাই দিতে হবে, তাই বাকি তাস ঝাপসা। ছোট তাস { $card } খেলুন, ভালোগুলো রেখে দিন।
guide-beat =
    { $game ->
        [callbreak] এখন যে তাস জিতছে, পারলে তাকে হারাতেই হবে।
       *[spades] রং মিলিয়ে বড় বা ছোট যেকোনো তাস দেওয়া যায়। আপনার পিট দরকার, তাই
    } { $target }-এর ওপর { $card } খেলুন।
guide-cut =
    আপনার { $suit } নেই, তাই ইস্কাবন দিয়ে ট্রাম { $game ->
        [callbreak] করতেই হবে
       *[spades] করতে পারেন
    }। { $card } দিয়েও অন্য রঙের যেকোনো তাস হারানো যায়।
guide-discard = আপনার { $suit } নেই, আর ইস্কাবন ছাড়া অন্য রঙের তাসে পিট পাবেন না। { $card } ফেলে দিন।
guide-made =
    { $game ->
        [callbreak] আপনার কল পূরণ হয়েছে! এখন প্রতি বাড়তি পিটে যোগ হবে মাত্র 0.1।
       *[spades] আপনার বিড পূরণ হয়েছে! এখন প্রতিটা বাড়তি পিট একটা ব্যাগ, আর পাঁচ ব্যাগে 50 কাটা যায়, তাই পিট ছাড়ার চেষ্টা করুন।
    } { $card } খেলুন।
guide-won =
    { $you ->
        [1] পিট আপনার
       *[0] পিট পেলেন { $name }
    }: লিড ছিল { $suit }, আর পিটে সেই রঙের সবচেয়ে বড় তাস { $card }।
    .cut =
        { $you ->
            [1] পিট আপনার
           *[0] পিট পেলেন { $name }
        }: লিড ছিল { $suit }, কিন্তু { $card } হলো ইস্কাবন, আর ইস্কাবন অন্য সব রংকে হারায়।
guide-end =
    আপনি কথা রেখেছেন, তাই পয়েন্ট পেলেন। খেলা এটুকুই: { $game ->
        [callbreak] এমন পাঁচ রাউন্ডে এক ম্যাচ।
       *[spades] কারও 200 না হওয়া পর্যন্ত ম্যাচ চলে।
    }
    .missed = আপনি কথা রাখতে পারেননি, তাই পয়েন্ট কাটা গেল। খেলা এটুকুই: যত পিট নিতে পারবেন, ততই বলুন।

## Positions

lesson-name =
    .sure-tricks = নিশ্চিত পিট
    .under = একটু কম বলা
    .short-suits = যে রং কম
    .drag-out = বড় তাস বের করা
    .nil = নিল
    .bags = ব্যাগ
    .cash = সময়ে পিট তোলা
    .high-enough = যথেষ্ট বড়
    .counting = তাস গোনা
    .setting = মাইনাস খাওয়ানো
    .overtricks = বাড়তি পিট
    .with-partner = পার্টনার
    .cover = নিল বাঁচানো
    .breaking = নিল ভাঙা
    .top-trumps = জোকার
lesson-idea =
    .sure-tricks = যেসব তাস হারার কথাই নয়, সেগুলো গুনুন।
    .under = সব বড় তাসে পিট আসে না, আর এক পিট কম পড়লেই সব যায়।
    .short-suits = কোনো রং ফুরালে ছোট ইস্কাবনেই তাতে ট্রাম করা যায়।
    .drag-out = আপনার সেরা তাসের চেয়ে বড় একমাত্র তাসটা বের করে আনুন।
    .nil = নিল বিড করলে একটা পিটও নেওয়া চলবে না।
    .bags = বাড়তি পিট মানেই ব্যাগ।
    .cash = বড় তাস ধরে রাখলে তাতে ট্রাম পড়তে পারে।
    .high-enough = আপনার পরে অন্যদের খেলা বাকি।
    .counting = “তাস” চাপুন: ছোট তাসই এখন সবচেয়ে বড় হতে পারে।
    .setting = কার পিট কম? তাঁকে পিট দেবেন না।
    .overtricks = কল হয়ে গেছে, তবু প্রতি বাড়তি পিটে 0.1।
    .with-partner = পার্টনারের পিট আপনারই পিট।
    .cover = পার্টনারের নিল: তাঁর চেয়ে বড় খেলুন।
    .breaking = এক পিটেই নিল ভাঙে। তাঁকে জিতিয়ে দিন।
    .top-trumps = জোকার, 2♦ আর 2♠ সবই A♠-এর চেয়ে বড়।
puzzles = ধাঁধা
    .easy = সহজ
    .medium = মাঝারি
    .hard = কঠিন
    .mistakes = আপনার ভুল
    .no-mistakes = আপনার ম্যাচের রিভিউতে যেসব ভুল ধরা পড়ে, সেগুলো এখানে ধাঁধা হয়ে ফিরে আসে।
    .mixed = আপনার ধাঁধা
    .bidding = বিড করা
    .leading = লিড দেওয়া
    .following = রং মেলানো
    .discarding = ট্রাম না ফেলা
    .own-bid = { bid-word } পূরণ
    .set = মাইনাস খাওয়ানো
    .extra = বাড়তি পিট
    .own-nil = নিল টেকানো
    .break-nil = নিল ভাঙা
    .returning = সাহায্য ছাড়া সমাধান না করা পর্যন্ত আপনার ভুল ফিরে আসে, প্রতিবার আরও দেরিতে।
puzzle-of = { $game } · { $number }/{ $count }
puzzle-task =
    { $needs ->
        [0] আপনার { bid-word } পূরণ হয়েছে।
       *[other] আপনার আরও { $needs } পিট দরকার।
    } কোন তাস সবচেয়ে ভালো?
    .nil = আপনি নিল বিড করেছেন। কোন তাস সবচেয়ে ভালো?
    .bid = কত { bid-word } করা উচিত?
puzzle-right = ঠিক!
puzzle-wrong =
    হলো না: { $bid ->
        [1] { $move } বললে
       *[0] { $move } খেললে
    } ক্ষতি { $cost }।
    .plain = হলো না।
    .again = এর চেয়ে ভালো চাল আছে। আবার চেষ্টা করুন।
puzzle-miss =
    .buys-own-bid = আপনার { bid-word } পূরণের সম্ভাবনা { $chance }% হতে পারত, এতে প্রায় { $odds }%।
    .buys-set = { its-side } মাইনাস খাওয়ার সম্ভাবনা { $chance }% হতে পারত, এতে প্রায় { $odds }%।
    .buys-own-nil = আপনার নিল টেকার সম্ভাবনা { $chance }% হতে পারত, এতে প্রায় { $odds }%।
    .buys-partners-nil = { $seat }-এর নিল টেকার সম্ভাবনা { $chance }% হতে পারত, এতে প্রায় { $odds }%।
    .buys-break-nil = { $seat }-এর নিল ভাঙার সম্ভাবনা { $chance }% হতে পারত, এতে প্রায় { $odds }%।
    .buys-match = ম্যাচ জেতার সম্ভাবনা { $chance }% হতে পারত, এতে প্রায় { $odds }%।
    .buys-overtrick = এতে { how-often } একটা বাড়তি পিট হাতছাড়া হয়।
    .buys-fewer-bags = এতে { how-often } অকারণে ব্যাগ আসে।
    .buys-their-bag = এতে { how-often } { its-side } একটা ব্যাগ বাঁচে।
    .why-safer-bid = এটা পূরণের সম্ভাবনা মাত্র প্রায় { $odds }%{ with-partner }।
    .why-protect = { puzzle-miss.why-safer-bid }
    .why-higher-bid = এটা বড্ড কম: এই তাসে নিশ্চিন্তে আরও পয়েন্ট আসে।
    .why-stretch = ম্যাচের স্কোরের হিসাবে এটা বড্ড কম।
    .why-bold = { puzzle-miss.why-stretch }
    .why-fewer-bags = আপনার বাড়তি পিট ব্যাগ হয়ে যাবে।
    .why-nil = এটা প্রায় { $odds }% সময়{ with-partner } পূরণ হয়। এই তাসে কম জিতে অনেক বেশি পয়েন্ট আসতে পারে।
    .why-no-nil = { why-no-nil }
    .why-no-nil-ace = { why-no-nil-ace }
puzzle-returns = সাহায্য ছাড়া করার জন্য এটা { learn-when } ফিরবে।
    .never = সাহায্য ছাড়াই হয়েছে, আর ফিরবে না।
puzzle-next = পরেরটা
puzzle-skip = বাদ দিন
puzzle-play-on = খেলে যান

## The daily deal

daily-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }।
daily-about = আজ সবাই একই তাস পাবেন, সুযোগ একবারই। তারপর ওস্তাদ বট আপনার সিটে বসে সেই তাস খেলবে।
daily-streak = টানা { $days } দিন খেলেছেন।
daily-play = আজকের রাউন্ড খেলুন
daily-earlier = { $game }, { DATETIME($date, day: "numeric", month: "long") }
daily-given-up = আপনি এই রাউন্ড ছেড়ে দিয়েছেন। কাল নতুন আসবে।
daily-scoring = ওস্তাদ আপনার তাস খেলছে…
daily-marks = আপনার প্রতিটা সিদ্ধান্তের একটা ঘর: সবুজ ভালো, লাল বড় ভুল।
daily-bags = জরিমানার ভাগ হিসেবে এখানে প্রতি ব্যাগে −10 ধরা হয়।
daily-verdict =
    { $ahead ->
        [1] আপনি ওস্তাদকে হারিয়েছেন!
        [0] আপনি আর ওস্তাদ সমান সমান।
       *[-1] ওস্তাদ বেশি ভালো করেছে।
    }
daily-share =
    হুকুমে দিনের রাউন্ড, { $game }, { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { $ahead ->
        [1] আমি ওস্তাদকে হারিয়েছি!
        [0] আমি আর ওস্তাদ সমান সমান।
       *[-1] ওস্তাদের কাছে হেরেছি।
    }
