deal-of-to-target = রাউন্ড { $deal }/{ $deals } · লক্ষ্য { $target }
dealer-mark = ডি
prompt-last = শেষ পিট নিজেই খেলা হয়
full-screen = পুরো স্ক্রিন
    .leave = পুরো স্ক্রিন ছাড়ুন
scoreboard = স্কোরবোর্ড
    .numbered = দল { $number }
beside = টেবিলের পাশে
    .coach = নিজের পালায় হিন্ট চাপুন, কোচ এখানে প্রতিটা চাল যাচাই করবে।

highlight = { $names }: { $what }
    .cut = ট্রাম!
    .overcut = ওভার ট্রাম!
    .made =
        { $game ->
            [callbreak] কল উঠেছে!
           *[spades] বিড উঠেছে!
        }
    .set =
        { $game ->
            [callbreak] কল ডুবল!
           *[spades] বিড ডুবল!
        }
    .nil-made = নিল হয়েছে!
    .nil-broken = নিল ভাঙল!

suit-order = রঙের ক্রম
rank-order = তাসের ক্রম
    .high = বড় থেকে ছোট
    .low = ছোট থেকে বড়
banter = বটদের প্রতিক্রিয়া
    .detail = সবাই যা দেখেছে, তা নিয়ে বটরা মাঝে মাঝে কিছু বলে।

banter-cut =
    .Chauri = খুর লেগে গেল, মাফ করবেন।
    .Bagh = বাঘ দিল ঝাঁপ!
    .Hatti = এই জন্যই রেখেছিলাম।
    .Habre = কুচ কুচ! এটা আমার!
banter-beaten =
    .Chauri = যাক, ঘাস কালও গজাবে।
    .Bagh = ওটা আমার শিকার ছিল!
    .Hatti = এটা মনে থাকবে।
    .Habre = এই! ওটা আমার প্রিয় তাস!
banter-made =
    .Chauri = ধীরে ধীরে পাহাড়ে উঠলাম।
    .Bagh = সন্দেহ ছিল নাকি?
    .Hatti = ঠিক যেমন গুনেছিলাম।
    .Habre = পেরেছি! দেখলেন?
banter-set =
    .Chauri = আজ চড়াইটা বড্ড খাড়া।
    .Bagh = তাসগুলো কে ভাঁজল?
    .Hatti = হাতিরও গুনতে ভুল হয়।
    .Habre = আমি গাছে চললাম।
banter-praise =
    .Chauri = ভালো খেলেছেন, বন্ধু।
    .Bagh = মানুষ হিসেবে মন্দ না।
    .Hatti = বুদ্ধি করে খেলেছেন।
    .Habre = বাহ, আমাকেও শেখান!
