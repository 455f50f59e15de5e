### Bengali (Bangladesh). Machine-made, and not yet checked by native speakers.
### Terms: trick পিট, deal রাউন্ড, to deal বাটা, dealer ডিলার, card তাস, suit রং, move চাল, call কল,
### bid বিড, to make it পূরণ করা, nil নিল, bag ব্যাগ, overtrick ওভারট্রিক, extra trick বাড়তি পিট,
### trump ট্রাম, to cut ট্রাম করা, to lead লিড দেওয়া, void রং খালি, to duck পিট ছাড়া, hint হিন্ট,
### undo ফেরত, review রিভিউ, coach কোচ, house rule ঘরোয়া নিয়ম, Spades (the game) আমেরিকান স্পেডস,
### inaccuracy ছোট ভুল, mistake ভুল, blunder বড় ভুল.
### A name takes no case ending, and takes the polite verb, which also fits আপনি.

## The page

app-name = হুকুম
app-title = হুকুম: কল ব্রেক ও আমেরিকান স্পেডস
app-tagline = কল ব্রেক ও স্পেডস। বিজ্ঞাপন নেই, সাইনআপ নেই।
app-description = কল ব্রেক ও আমেরিকান স্পেডস খেলুন, শিখুন। ফ্রি, অফলাইনে চলে, সাইনআপ লাগে না, আর বটরা কখনো আপনার তাস দেখে না।
needs-script = হুকুম চালাতে JavaScript লাগে। এই সাইটের জন্য সেটা চালু করে পেজ রিলোড করুন।
too-old = এই ব্রাউজার হুকুম চালানোর জন্য বেশি পুরোনো, অথবা এতে WebAssembly বন্ধ আছে। { $browsers } বা আরও নতুন কিছু ব্যবহার করুন।

## Everywhere

home = হোম
back = পেছনে
close = বন্ধ
cancel = বাতিল
retry = আবার চেষ্টা

play-online = অনলাইনে খেলুন
    .people = { $people } জন খেলছেন
friends = বন্ধুদের সাথে
connecting = সংযোগ হচ্ছে…
    .detail = সার্ভার এখনো সাড়া দেয়নি। চেষ্টা চলছে।
back-to-event = আপনার প্রতিযোগিতা
back-to-table = আপনার টেবিল
history = আগের খেলা
    .none = আপনার শেষ করা ম্যাচগুলো রিভিউসহ এখানে দেখা যাবে।
    .counting = আপনার ম্যাচগুলোর হিসাব হচ্ছে…
    .more = আরও দেখুন
    .unreadable = সেভ করা { $count }টা ম্যাচ পড়া যাচ্ছে না। তা রেখে দেওয়া হয়েছে, এক্সপোর্টেও থাকবে।
expiry = এই ব্রাউজার আপনার খেলা মুছে ফেলতে পারে।
    .title = আপনার ডেটা
    .more = কেন?
    .detail = Safari এবং iPhone বা iPad-এর সব ব্রাউজার, সাত দিনের ব্যবহারে না খোলা সাইটের ডেটা মুছে ফেলতে পারে।
    .advice = বাঁচাতে Share, তারপর Add to Home Screen বেছে নিন। সেখানে হুকুম খালি অবস্থায় খোলে, তাই “আগের খেলা”-য় গিয়ে এখান থেকে এক্সপোর্ট আর সেখানে ইমপোর্ট করুন।
learn = শিখুন
daily = দিনের রাউন্ড
    .detail = হিন্ট নেই, ফেরত নেই
daily-compare = ফলাফল দেখুন
scorekeeper = স্কোর খাতা
    .about = আসল তাসে খেলার স্কোর লিখে রাখুন। অফলাইনেও চলে।
bid-word =
    { $game ->
        [callbreak] কল
       *[spades] বিড
    }
# After a chance of making a bid, which with partners is that of the side's total.
with-partner =
    { $teams ->
        [partners] {" "}(পার্টনারসহ)
       *[solo] {""}
    }
by-hand = নিজে কপি করুন
    .why = এই ব্রাউজার এটি শেয়ার বা কপি করতে দেয়নি।
    .text = কপি করার লেখা
    .select = ওপরের লেখাটি বেছে নিয়ে কপি করুন।
no-download = এই ব্রাউজার ফাইল সেভ নাও করতে পারে
    .text = এই অ্যাপের ভেতরের ব্রাউজার সাধারণত ফাইল সেভ করতে পারে না। তার বদলে লেখাটি কপি করে কোনো নোট বা বার্তায় পেস্ট করুন, আর { $name } নামে রাখুন।
    .picture = এই অ্যাপের ভেতরের ব্রাউজার সাধারণত ছবি সেভ করতে পারে না। তার বদলে স্ক্রিনশট নিন।
    .anyway = তবুও ডাউনলোড করে দেখুন
card-BJ = বড় জোকার
    .size = বড়
card-LJ = ছোট জোকার
    .size = ছোট
card-promoted = উন্নীত: ইস্কাবনের টেক্কার চেয়ে বড় তুরুপ

suit-S = ইস্কাবন
suit-H = হরতন
suit-C = চিড়িতন
suit-D = রুইতন
rank-name =
    { $rank ->
        [A] টেক্কা
        [K] সাহেব
        [Q] বিবি
        [J] গোলাম
       *[other] { $rank }
    }
card-name = { $suit } { rank-name }

## Home

play-again = আবার খেলুন
play-callbreak = কল ব্রেক খেলুন
play-spades = আমেরিকান স্পেডস
partners = জুটিতে
continue = চালিয়ে যান
under-way = { $game }, রাউন্ড { $deal }
    .again = আরেকবার: { $game }, রাউন্ড { $deal }
    .daily = দিনের রাউন্ড: { $game }
    .over = { $game }, শেষ
    .when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
under-way-all = সব { $count }টি দেখুন
    .title = অসমাপ্ত ম্যাচ
under-way-unknown = সেভ করা ম্যাচ
under-way-earlier = আগের অসমাপ্ত ম্যাচ
brief-target = লক্ষ্য { $target }
brief-deals = { $deals } রাউন্ড
brief-changes = { $changes }টা ঘরোয়া নিয়ম
setup = সেটআপ
    .more = আরও খেলা
help = খেলার নিয়ম

## Loading and saving

loading = শাফল হচ্ছে…
    .detail = প্রথমবার গেমটা ডাউনলোড হয়। পরের বার থেকে তাড়াতাড়ি চালু হবে।
starting = বটদের জাগানো হচ্ছে…
loading-percent = গেম তৈরি হচ্ছে: { $percent }%
load-failed = গেম লোড করা যায়নি।
    .detail = সংযোগ দেখে আবার চেষ্টা করুন। সেভ করা ম্যাচগুলো ঠিক আছে।
offline-ready = অফলাইনে খেলার জন্য তৈরি
offline-preparing = অফলাইনে খেলার জন্য সেভ হচ্ছে…
offline-failed = অফলাইনে খেলার জন্য এখনো সেভ হয়নি।
offline-unavailable = অফলাইনে খেলতে HTTPS লাগে, আর ব্রাউজারে গেম সেভ করার অনুমতি লাগে।
update = নতুন ভার্সন এসেছে।
    .action = আপডেট
not-saving = সেভ হচ্ছে না
    .detail = সেভ হচ্ছে না: এই ব্রাউজারের স্টোরেজ বন্ধ বা ভরা। খেলা চালাতে পারেন, তবে পেজ বন্ধ করলে ম্যাচটা হারিয়ে যাবে।
unreadable = এই ম্যাচ খোলা যায়নি
    .detail = এর সেভ ফাইল নষ্ট, অথবা আরও নতুন ভার্সনের। সেটা যেমন ছিল তেমনই আলাদা করে রাখা আছে।
    .download = সেভ ফাইল ডাউনলোড
rejected = ম্যাচ শুরু করা যায়নি

## Set-up and settings

your-name = আপনার নাম
    .placeholder = না দিলেও চলে
setup-bots = বট
level-beginner = কাঁচা
    .bots = কাঁচা বট
    .detail = এরা সহজ কয়েকটা কৌশলে খেলে: শেখার সময় এদের সাথেই খেলা সবচেয়ে সহজ।
level-casual = মাঝারি
    .bots = মাঝারি বট
    .detail = এরা খেলা জানে, তবে মানুষের মতো মাঝেমধ্যে ভুল করে।
level-strong = পাকা
    .bots = পাকা বট
    .detail = এরা লাখ লাখ রাউন্ড খেলে শিখেছে, তাস দেখেই চাল বুঝে ফেলে।
level-expert = ওস্তাদ
    .bots = ওস্তাদ বট
    .detail = এরা আপনার কল আর খেলা তাস খেয়াল করে, আগাম ভাবে, আর ম্যাচ জেতার জন্য খেলে।
setup-game = খেলা
setup-house-rules = ঘরোয়া নিয়ম
setup-reset = রিসেট
    .done = ঘরোয়া নিয়ম রিসেট হয়েছে।
    .undo = ফিরিয়ে আনুন
setup-change = বদলান
change-rules = খেলা বা নিয়ম বদলান
save = সেভ
start = শুরু
less = { $title }: কমান
more = { $title }: বাড়ান
out-of-range = { $low } থেকে { $high } পর্যন্ত কোনো পূর্ণ সংখ্যা দিতে হবে, তাই এটা বদলানো হয়নি।
    .keep = { $value } থাকুক
more-deals = ম্যাচ তবুও { $deals } রাউন্ড পরে শেষ হবে।
    .action = { $deals } করুন
rule-sets = আপনার নিয়মের সেট
rule-set-new = নাম দিয়ে রাখুন
    .copy = কপি রাখুন
rule-set-update = পরিবর্তন রাখুন
rule-set-rename = নাম বদলান
rule-set-share = লিংক পাঠান
rule-set-delete = মুছুন
    .sure = এই নিয়মের সেট মুছে যাবে। এতে খেলা ম্যাচগুলো থাকবে।
    .yes = হ্যাঁ, মুছুন
rule-set-name = এই নিয়মগুলোর নাম
    .placeholder = শুক্রবারের আড্ডা
    .keep = রাখুন
    .empty = একটা নাম লিখুন।
    .taken = আপনার আরেকটা সেটের এই নাম আছে।
rules-link = পাঠানো নিয়ম
    .detail = আপনার নিজের খেলা আর নিয়ম যেমন আছে তেমনই থাকবে।
    .keep = এই নিয়ম রাখুন
rules-link-refused = এই নিয়ম খোলা গেল না
    .damaged = লিংকটা নষ্ট বা অসম্পূর্ণ। আবার চেয়ে নিন।
    .unknown = হুকুম “{ $word }” চেনে না। লিংকটা নষ্ট, অথবা নতুন সংস্করণের।
    .clash = এর দুটো নিয়ম একসাথে চলে না: “{ $first }” আর “{ $second }”।
settings = সেটিংস
speed = গতি
    .relaxed = ধীর
    .normal = স্বাভাবিক
    .fast = দ্রুত
sound = শব্দ
auto-play = বাধ্য চাল অটো খেলুন
    .detail = মাত্র একটা তাস খেলার উপায় থাকলে সেটা নিজেই খেলা হয়ে যায়।
one-tap = এক ট্যাপে খেলুন
    .detail = নইলে প্রথম ট্যাপে তাস ওঠে, দ্বিতীয় ট্যাপে খেলা হয়।

## Language and looks

language = ভাষা
    .note = নেপালি, হিন্দি ও বাংলা লেখাগুলো যন্ত্রের অনুবাদ। এসব ভাষার মানুষ এখনো যাচাই করেননি।
    .failed = ভাষাটা লোড করা যায়নি। সংযোগ দেখে আবার চেষ্টা করুন।
digits = সংখ্যা
books = পিটকে “books” বলুন
    .detail = ইংরেজিতে স্পেডস খেলার সময়, অনেক আমেরিকানের মতো।
list-pair = { $first } ও { $last }
theme = থিম
    .system = অটো
    .light = লাইট
    .dark = ডার্ক
end-match = এই ম্যাচ ছেড়ে দিন
    .sure = এটা আর চালিয়ে যেতে পারবেন না। শেষ হওয়া রাউন্ডগুলো “আগের খেলা”-য় থাকবে।
    .yes = হ্যাঁ, ছেড়ে দিচ্ছি
settings-coach = কোচ
settings-looks = চেহারা
four-colours = চার রঙে ছাপা তাস
    .detail = চিড়িতন সবুজ, রুইতন নীল।
large-cards = বড় আকারের তাস
left-handed = বাঁহাতিদের জন্য
    .detail = টেবিলের বোতামগুলো বাঁ দিকে থাকবে।
haptics = ভাইব্রেশন
turn-cue = আমার পালা এলে জানান
    .detail = হালকা শব্দ আর ভাইব্রেশন দিয়ে, যদি সেগুলো চালু থাকে।
