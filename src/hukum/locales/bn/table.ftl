you = আপনি
guest = অতিথি
    .seated = অতিথি { $number }
nil = নিল
your-hand = আপনার হাত
trick = এই পিট
rules = যে নিয়মে খেলা চলছে
undo = ফেরত
hint = হিন্ট
last-trick = গত পিট
    .led = লিড দিয়েছেন { $name }
deal-of = রাউন্ড { $deal }/{ $deals }
deal-to-target = রাউন্ড { $deal } · লক্ষ্য { $target }
points = { $points } পয়েন্ট
led =
    { $suit ->
        [S] ইস্কাবন
        [H] হরতন
        [C] চিড়িতন
       *[D] রুইতন
    } লিড
spades-broken = ইস্কাবন খোলা
spades-unbroken = ইস্কাবন বন্ধ
played = { $name }: { $card }

## Seats

seat-dealer = ডিলার
seat-partner = পার্টনার
seat-side = দল { $won }/{ $bid }
seat-score = স্কোর { $score }
bags-held = { $limit } ব্যাগের মধ্যে { $bags }টা জমেছে
bid-and-won =
    { $game ->
        [callbreak] কল { $bid }, পিট { $won }
       *[spades]
            { $bid ->
                [0] বিড নিল, পিট { $won }
               *[other] বিড { $bid }, পিট { $won }
            }
    }

## Bidding

your-bid = আপনার { bid-word }
bid =
    { $game ->
        [callbreak] কল { $bid }
       *[spades]
            { $bid ->
                [0] নিল বিড
               *[other] বিড { $bid }
            }
    }
confirm-none = সংখ্যা বাছুন
confirm =
    { $bid ->
        [0] নিল নিশ্চিত করুন
       *[other] { $bid } পিট নিশ্চিত করুন
    }

## What the table says

prompt-redealt = একজনের হাত দুর্বল ছিল, তাই আবার তাস বাটা হয়েছে।
prompt-bidding =
    { $you ->
        [1] আপনি কয় পিট নেবেন?
       *[0] { $name } { bid-word } করছেন…
    }
prompt-lead = আপনার লিড: একটা তাস খেলুন
prompt-follow = আপনার পালা: { $suit } লিড হয়েছে
prompt-tap-again = { $card } খেলতে আবার ট্যাপ করুন
prompt-trick-won =
    { $you ->
        [1] পিট আপনার
       *[0] পিট পেলেন { $name }
    }

## Why a card cannot be played

barred-no-first-spade = প্রথম পিটে ইস্কাবন লিড দেওয়া যাবে না
barred-not-broken = কেউ ইস্কাবন খেলার আগে ইস্কাবন লিড দেওয়া যাবে না
barred-follow = রং মেলাতে হবে: { $suit } খেলুন
barred-beat = { $card }-এর চেয়ে বড় তাস দিতে হবে
barred-cut = আপনার { $suit } নেই, তাই ইস্কাবন খেলতে হবে
barred-overcut = { $card }-এর চেয়ে বড় ইস্কাবন দিতে হবে
barred-wait = এখনো আপনার পালা আসেনি
barred-bid-first = আগে { bid-word } করুন

## Why a command was refused

refused-malformed = বোঝা গেল না। পেজ রিলোড করে আবার চেষ্টা করুন।
refused-not-seated = এই টেবিলে আপনার সিট নেই
refused-not-your-turn = এখনো আপনার পালা আসেনি
refused-stale = খেলা এর মধ্যে এগিয়ে গেছে
refused-illegal = নিয়মে এই চাল চলে না
refused-over = ম্যাচ শেষ
refused-no-undo = ফেরত নেওয়ার মতো চাল নেই
refused-no-hints = এই টেবিলে হিন্ট বন্ধ

## Scores

scores = স্কোর
    .none = প্রথম রাউন্ডের পর এখানে স্কোর দেখা যাবে।
    .all = সব রাউন্ড
    .key = প্রতি স্কোরের নিচে: পাওয়া পিট / { bid-word }।
column-player = খেলোয়াড়
column-deal = রাউন্ড
column-total = মোট
deal-scored = রাউন্ড { $deal }
next-deal = পরের রাউন্ড
    .waiting = { $names } এখনো তৈরি নন…
line-sum =
    .plain = { line-outcome }{ line-terms }
    .too-many = { bid-and-won }, বেশি হয়ে গেছে{ line-terms }
    .short = { bid-and-won }, { $short } কম{ line-terms }
    .big =
        { line-outcome }, বড় { bid-word }{ line-terms }
    .blind = { blind-and-won }{ line-terms }
line-terms =
    { $show ->
        [sum] {" "}({ $sum })
       *[none] {""}
    }
line-outcome =
    { $outcome ->
        [made] { bid-and-won }: সফল
        [missed] { bid-and-won }: ব্যর্থ
       *[other] { bid-and-won }
    }
line-overtricks =
    { $tricks }টা ওভারট্রিক{ $nil ->
        [0] {""}
       *[other] , তার { $nil }টা নিল থেকে
    }: { $points }
line-nil-made =
    { $you ->
        [1] আপনার নিল টিকেছে: { $points }
       *[0] নিল টিকেছে ({ $name }): { $points }
    }
    .blind =
        { $you ->
            [1] আপনার ব্লাইন্ড নিল টিকেছে: { $points }
           *[0] ব্লাইন্ড নিল টিকেছে ({ $name }): { $points }
        }
line-nil-failed =
    { $you ->
        [1] আপনার নিল ভেঙেছে, পিট { $tricks }: { $points }
       *[0] নিল ভেঙেছে ({ $name }), পিট { $tricks }: { $points }
    }
    .blind =
        { $you ->
            [1] আপনার ব্লাইন্ড নিল ভেঙেছে, পিট { $tricks }: { $points }
           *[0] ব্লাইন্ড নিল ভেঙেছে ({ $name }), পিট { $tricks }: { $points }
        }
line-bag-penalty = { $tricks } ব্যাগের জরিমানা: { $points }
ranking = অবস্থান
place =
    { $tied ->
        [1] যৌথ{" "}
       *[0] {""}
    }{ $place ->
        [1] প্রথম
        [2] দ্বিতীয়
        [3] তৃতীয়
        [4] চতুর্থ
       *[other] { $place }তম
    }
match-won =
    { $you ->
        [1] আপনি জিতেছেন!
       *[0] { $names } জিতেছেন
    }
remark-tied = সবার ওপরে স্কোর সমান, তাই আরও এক রাউন্ড খেলা হবে।
remark-floor = একটা স্কোর −{ $depth }-এ নেমে গেছে, তাই ম্যাচ শেষ।
match-tied =
    { $you ->
        [1] আপনি যৌথভাবে জিতেছেন!
       *[0] যৌথ জয়
    }

## Spoken by a screen reader

spoken-bid =
    { $name }: { $bid ->
        [0] নিল
       *[other] { bid-word } { $bid }
    }
spoken-dealt = রাউন্ড { $deal }। ডিলার { $name }।
read-out = পড়ে শোনান
    .trick = এই পিট (T)
    .hand = আপনার হাত (H, বা এক রঙের জন্য 1 থেকে 4)
    .bids = পাওয়া পিট (W)
    .score = স্কোর (S)
read-trick-empty = এই পিটে এখনো কোনো তাস পড়েনি।
read-suit =
    { $count ->
        [0] { $suit } নেই
       *[other] { $suit }: { $ranks }
    }
read-no-bid = এখনো বলেননি

bot-name =
    .Chauri = চমরী
    .Bagh = বাঘ
    .Hatti = হাতি
    .Habre = হাবরে

## Where sharing or a download cannot work

## Blind nil

blind-nil = ব্লাইন্ড নিল
    .short = ব্লাইন্ড
blind-and-won = বিড ব্লাইন্ড নিল, পিট { $won }
choice-blind = ব্লাইন্ড নিল বিড করুন
    .detail = জিত বা হার, দুটোই দ্বিগুণ
choice-look = নিজের তাস দেখুন
    .detail = তারপর যথারীতি বিড করুন
    .short = দেখা
face-down = তাস উপুড় করা
    .hand = আপনার তাস উপুড় করা আছে
prompt-blind =
    .own = ব্লাইন্ড যাবেন, নাকি আগে দেখবেন?
    .other = { $name } ব্লাইন্ড যেতে পারেন…
    .wait = আপনার পালা না আসা পর্যন্ত তাস উপুড় থাকবে।
warning-choice = এই সিদ্ধান্ত বড় ভুল মনে হচ্ছে। এতে ক্ষতি { $cost }।
spoken-blind = { $name }: ব্লাইন্ড নিল
spoken-looked = { $name }: তাস দেখেছেন

## The exchange after a blind nil

prompt-pass =
    .own = { $name }-কে { $count }টা তাস দিন
    .other = { $name } { $partner }-কে তাস দিচ্ছেন…
    .to-you = { $name } আপনার জন্য তাস বাছছেন…
    .again = { $name }-কে { $card } দিতে আবার ট্যাপ করুন
passed-cards =
    .given = আপনি { $name }-কে { $cards } দিয়েছেন।
    .received = { $name } আপনাকে { $cards } দিয়েছেন।
    .for = { $name }-এর জন্য
    .mark = { $name } দিয়েছেন
spoken-passed = { $name }: { $partner }-কে একটা তাস দিয়েছেন
review-exchange = রাউন্ড { $deal }, তাস বদল

## The bid pad

pad-partner = { $name }-এর বিড: { $bid }
    .waiting = { $name }-এর বিড বাকি
    .team = দলের মোট: { $total }
pad-calls = কলের যোগফল: { $total }
    .least = { $least }-এর কমে আবার বাটা

## A deal that is thrown in

thrown-in = রাউন্ড বাতিল
    .why = কলের যোগফল { $least }-এর কম, তাই আবার তাস বাটা হবে।
    .earlier = আগে { $calls } কলে বাতিল হয়েছিল।
    .again = নতুন তাস।
    .last = নতুন তাস, আর এবারের কলই থাকবে।
