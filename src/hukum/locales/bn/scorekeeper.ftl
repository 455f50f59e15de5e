scorekeeper = স্কোর খাতা
    .about = আসল তাসে খেলার স্কোর লিখে রাখুন। অফলাইনেও চলে।
sheet-new = নতুন স্কোর শিট
sheet-list = আপনার স্কোর শিট
sheet-row = { $game } · { $deals } রাউন্ড · { DATETIME($time, day: "numeric", month: "short") }
sheet-players = খেলোয়াড়, খেলার পালা অনুযায়ী
    .partners = খেলোয়াড় 1 ও 3 এক জুটি, 2 ও 4 আরেক জুটি।
    .same = দুজনের নাম একই। আলাদা নাম দিন।
sheet-player = খেলোয়াড় { $number }
sheet-first-dealer = প্রথমে কে বাটবেন?
sheet-import = CSV ফাইল থেকে রাউন্ড আনুন
    .detail = ফাইলে deal, player, call ও won কলাম থাকতে হবে। স্কোর হবে এখানে বাছাই করা নিয়মে।
sheet-missing = স্কোর শিটটা এই ডিভাইসে নেই।
sheet-turn = { $dealer } বাটবেন, আর প্রথমে { bid-word } করবেন { $first }।
sheet-calls = { bid-word }
    .of = { bid-word }: { $name }
    .done = সবার { bid-word } হয়েছে
    .change = { bid-word } বদলান
sheet-won = পাওয়া পিট
    .of = পিট: { $name }
    .promised = { bid-word } { $bid }
    .sum =
        { $tricks ->
            [13] 13 পিটের হিসাব মিলেছে।
           *[other] মোট { $tricks } পিট হলো, 13 হয়নি।
        }
    .offered = বাকিগুলো
    .done = স্কোর তুলুন
sheet-correct = রাউন্ড { $deal } ঠিক করুন
    .hint = কোনো রাউন্ড ঠিক করতে তার নম্বরে ট্যাপ করুন।
sheet-remove-deal = এই রাউন্ড মুছুন
    .sure = পরের রাউন্ডগুলো ওপরে উঠে আসবে, মোট স্কোরও নতুন করে হিসাব হবে।
    .yes = হ্যাঁ, মুছুন
sheet-play-on = আরেক রাউন্ড খেলুন
sheet-chart = মোট স্কোরের ওঠানামা
sheet-picture = ছবি
sheet-csv = CSV ফাইল
sheet-rename = নাম বদলান
sheet-delete = এই শিট মুছুন
    .sure = আর ফেরত পাবেন না।
    .yes = হ্যাঁ, মুছুন

## Why a sheet cannot be read

sheet-too-large = ফাইলটা { $megabytes } মেগাবাইটের চেয়ে বড়, কোনো স্কোর শিট এত বড় হয় না।
sheet-workbook = এটা স্প্রেডশিটের নিজস্ব ফাইল। আগে CSV হিসেবে সেভ করুন।
sheet-no-header = কোনো সারিতে deal, player, call ও won কলামের নাম নেই।
sheet-no-column = হেডারে “{ $column }” কলাম নেই।
sheet-two-columns = সারি { $row }: দুটো কলামেরই মানে “{ $column }”। একটা বাদ দিন।
sheet-broken = সারি { $row }: একটা উদ্ধৃতিচিহ্ন বন্ধ করা হয়নি।
sheet-no-deals = হেডারের নিচে কোনো রাউন্ড নেই।
sheet-empty-cell = সারি { $row }: “{ $column }” কলাম খালি।
sheet-bad-number = সারি { $row }: “{ $column }” হতে হবে { $low } থেকে { $high } পর্যন্ত কোনো পূর্ণ সংখ্যা, “{ $cell }” নয়।
sheet-fifth-player = সারি { $row }: { $known } তো আছেনই, { $name } হয়ে যাচ্ছেন পঞ্চম খেলোয়াড়। কোনো নামের বানান ভুল হয়নি তো?
sheet-few-players = সারি { $row }: খেলতে 4 জন লাগে, শিটে আছেন { $count } জন।
sheet-twice = সারি { $row }: { $deal } নম্বর রাউন্ডে { $name } দুবার আছেন।
sheet-missing-deal = সারি { $row }: এর আগে রাউন্ড { $deal } থাকার কথা, কিন্তু নেই।
sheet-missing-player = সারি { $row }: { $deal } নম্বর রাউন্ডে { $name } নামে কোনো সারি নেই।
sheet-tricks-at = সারি { $row }: { $deal } নম্বর রাউন্ডে পিট আছে { $tricks }টা, 13টা নয়।
sheet-tricks = { $deal } নম্বর রাউন্ডে পিট আছে { $tricks }টা, 13টা নয়।
sheet-bad-deal = { $deal } নম্বর রাউন্ডে এমন সংখ্যা আছে, যা এই নিয়মে চলে না।
sheet-bad-call = { $deal } নম্বর রাউন্ডের একটা কল এই নিয়মে চলে না: শুধু { $low } থেকে { $high } চলে।
sheet-too-many-deals = এক শিটে সর্বোচ্চ { $most } রাউন্ড রাখা যায়।
