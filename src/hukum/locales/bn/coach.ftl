percent = { $chance }%

## Hints

hint-more = এই হিন্ট নিয়ে আরও
hint-thinking = খেলে দেখা হচ্ছে…
    .about = { $move }: কারণ খোঁজা হচ্ছে…
why-not =
    { $kind ->
        [card] { $move } খেলব না কেন?
       *[other] { $move } নয় কেন?
    }
    .short = কেন নয়?
    .again = এটাই চাইলে আবার ট্যাপ করুন।
why-not-alike = এটা { $best }-এর মতোই ভালো: দুটোর মাঝের কোনো তাস বাকি নেই।
why-not-busy = কোচ ব্যস্ত। একটু পরে আবার জিজ্ঞেস করুন।
note = ক্ষতি: { $cost }
    .cost = −{ $points } পয়েন্ট
    .cost-chance = −{ $chance }% জয়
hint-count = কোন তাসে পিটের সম্ভাবনা কত
    .nil = যেসব তাসে পিট এসে পড়তে পারে
    .sure = নিশ্চিত
    .likely = খুব সম্ভব
    .cut = ট্রাম করে
    .possible = হয়তো
hint-column =
    .bid = { bid-word }
    .card = তাস
    .made = { bid-word } পূরণ
    .cost = ক্ষতি
    .best = সেরা
    .equal = প্রায় সমান
    .unclear = বলা কঠিন
hint-method = আপনি যা দেখেন, কোচও শুধু তা-ই দেখে। না-দেখা তাসগুলো নানাভাবে বেটে সে প্রতিটা চাল খেলে দেখে। ক্ষতি মানে ব্যবধানে আপনি যতটা পিছিয়ে যান: আপনি যা হারান আর অন্যরা যা পায়।

## Help while playing

aid-tracker = তাসের হিসাব
    .detail = আপনার কোন তাস রঙের সবচেয়ে বড়, কার কোন রং নেই, আর কী কী খেলা হয়ে গেছে, তা দেখায়। বন্ধুদের সাথে চলে শুধু হিন্ট চালু থাকলে।
aid-warn = বড় ভুলের আগে সতর্ক করুন
    .detail = বটের সাথে খেলায় খুব ক্ষতির চাল একবার ফেরত দেয়।
aid-claim = আগেই শেষ করার সুযোগ
    .detail = বাকি সব পিট নিশ্চিত আপনার হলে, বা একটাও আপনার না হলে, এক ট্যাপেই সেগুলো খেলা হয়ে যায়।
tracker = যেসব তাস খেলা হয়েছে
    .short = তাস
tracker-top = এই রঙের সবচেয়ে বড়
tracker-out = হাতে { $suits } নেই
tracker-none = হাতে নেই: { $names }
tracker-suit =
    { $count ->
        [0] অন্যদের হাতে { $suit } নেই
       *[other] অন্যদের হাতে { $suit }: { $ranks }
    }
tracker-key =
    .out = অন্যদের হাতে
    .yours = আপনার
    .gone = খেলা হয়েছে
claim = শেষ করুন
    .ours = বাকি সব পিট আপনার।
    .theirs = আপনি আর কোনো পিট পাবেন না।
    .running = বাকিটা খেলা হচ্ছে…
warning = আপনি নিশ্চিত?
    .text =
        { $bid ->
            [1] { $move } { bid-word } করা
           *[0] { $move } খেলা
        } বড় ভুল বলে মনে হচ্ছে: এতে ক্ষতি { $cost }।
    .think = আবার ভাবি
    .show = কারণ দেখান
    .anyway = তবুও এটাই

## Review

review = রিভিউ
    .deal = রিভিউ: রাউন্ড { $deal }
review-missing = ম্যাচটা এই ডিভাইসে নেই।
review-failed = এই ম্যাচ রিভিউ করা যাচ্ছে না: { $cause }
review-progress = আপনার চালগুলো দেখা হচ্ছে…
    .loading = কোচকে ডাকা হচ্ছে…
    .done = রিভিউ শেষ।
review-view = দেখুন
    .summary = এক নজরে
    .moves = চাল ধরে ধরে
review-count =
    .good = ভালো
    .inaccuracy = ছোট ভুল
    .mistake = ভুল
    .blunder = বড় ভুল
review-costliest = যেখানে সবচেয়ে বেশি ক্ষতি
    .none = কোথাও না: কোচ এর চেয়ে স্পষ্ট ভালো কোনো চাল পায়নি। দারুণ খেলেছেন!
    .yet = এখন পর্যন্ত কোথাও না।
review-method = চালের সময় আপনি যা দেখতে পাচ্ছিলেন, শুধু তা দিয়েই চালের বিচার হয়। আসলে কার হাতে কী ছিল, তা দিয়ে নয়।
review-where =
    রাউন্ড { $deal }, { $bid ->
        [1] { bid-word } পর্ব
       *[0] পিট { $trick }
    }
review-played =
    আপনি { $played } { $bid ->
        [1] { bid-word } করেছেন
       *[0] খেলেছেন
    }।
    .better = ভালো হতো: { $best }।
    .other =
        { $name } { $played } { $bid ->
            [1] { bid-word } করেছেন
           *[0] খেলেছেন
        }।
review-chose =
    .blind = { $name }: { blind-nil }।
    .look = { $name } তাস দেখেছেন।
    .pass = { $name } পার্টনারকে { $played } দিয়েছেন।
review-cost = এতে ক্ষতি হয়েছে { $cost }।
review-show = দেখুন
review-retry = আবার
review-chart = জেতার সম্ভাবনা
    .detail = সবার হাত দেখতে পেলে যেমন মনে হতো। বিন্দুগুলো আপনার ভুল। কোনো পিটে যেতে চার্টে ট্যাপ করুন।
review-cards = আপনার তাস
    .scored =
        { $partners ->
            [1] আপনার দলের স্কোর
           *[0] আপনার স্কোর
        }
    .usual = এমন তাসে সাধারণত হয়
review-replay =
    { $count ->
        [one] রাউন্ডটা আবার খেলুন
       *[other] রাউন্ডগুলো আবার খেলুন
    }
    .detail = প্রতি রাউন্ডের পর দেখবেন, আপনার সিটে বসে ওস্তাদ বট কত স্কোর করে।
review-step =
    .own-before = আপনার আগের চাল
    .before = এক চাল পেছনে
    .after = এক চাল সামনে
    .own-after = আপনার পরের চাল
review-own = এই রাউন্ডে আপনার চাল
review-open = সবার হাত দেখান
    .short = সব হাত
review-why = কেন?
review-hand = { $name }: { $cards }
review-advice = { $name }-কে পরামর্শ, শুধু তিনি যা দেখেছেন তা থেকে:
    .alias = ({ $alias } মানে আপনি।)
review-match = { $name }-এর { $rules } ম্যাচ
    .so-far = রাউন্ড { $deal }-এর পরে
review-theirs =
    .progress = { $name }-এর চালগুলো দেখা হচ্ছে…
    .costliest = { $name }-এর সবচেয়ে বেশি ক্ষতি কীসে
    .method = চালের বিচার হয় শুধু তখন { $name } যা দেখতে পেতেন তা দিয়ে, পরে কোন তাস কার কাছে বেরোল তা দিয়ে নয়।
    .chart = সবার হাত দেখতে পেলে যেমন মনে হতো। বিন্দুগুলো { $name }-এর ভুল। কোনো পিটে যেতে চার্টে ট্যাপ করুন।
    .cards = { $name }-এর তাস
    .scored =
        { $partners ->
            [1] { $name }-এর দলের স্কোর
           *[0] { $name }-এর স্কোর
        }
    .own-before = { $name }-এর আগের চাল
    .own-after = { $name }-এর পরের চাল
    .moves = এই রাউন্ডে { $name }-এর চাল
retry-title = আরেকবার
compare =
    .now = এবার
    .first = প্রথমবার
    .expert = ওস্তাদ
    .back = রিভিউতে ফিরুন
