### $game is callbreak or spades.

deal-of-to-target = Deal { $deal } of { $deals } · to { $target }
dealer-mark = D
prompt-last = The last { -trick } plays itself
full-screen = Full screen
    .leave = Leave full screen
scoreboard = Scoreboard
    .numbered = Team { $number }
beside = Beside the table
    .coach = Press Hint on your turn, and the coach weighs each move here.

## What a card or a trick has decided

highlight = { $names }: { $what }
    .cut = Cut!
    .overcut = Overcut!
    .made =
        { $game ->
            [callbreak] Call made!
           *[spades] Bid made!
        }
    .set =
        { $game ->
            [callbreak] Call lost!
           *[spades] Set!
        }
    .nil-made = Nil made!
    .nil-broken = Nil broken!

## Settings

suit-order = Order of suits
rank-order = Order of ranks
    .high = High to low
    .low = Low to high
banter = Bots react
    .detail = Now and then they remark on what everyone has seen.

## The yak is placid, the tiger proud, the elephant never forgets, and the red panda is excitable.

banter-cut =
    .Chauri = Pardon my hooves.
    .Bagh = And the tiger pounces!
    .Hatti = I was saving that one.
    .Habre = Snip, snip! Mine!
banter-beaten =
    .Chauri = Ah well. More grass tomorrow.
    .Bagh = Grr. That was my dinner.
    .Hatti = I shall remember that.
    .Habre = Hey! I liked that card!
banter-made =
    .Chauri = Slowly, up the mountain.
    .Bagh = Was there ever a doubt?
    .Hatti = Just as I counted.
    .Habre = I did it! Did you see?
banter-set =
    .Chauri = Too steep for me today.
    .Bagh = Who shuffled these?
    .Hatti = Even elephants miscount.
    .Habre = I’ll be up my tree.
banter-praise =
    .Chauri = Steady work, friend.
    .Bagh = Not bad, for a human.
    .Hatti = Wisely played.
    .Habre = Ooh, teach me that!
