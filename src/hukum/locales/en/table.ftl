### $game is callbreak or spades. $you is 1 when the player spoken of is the reader.

you = You
guest = Guest
    .seated = Guest { $number }
nil = Nil
your-hand = Your hand
trick = This { -trick }
rules = Rules in force
undo = Undo
hint = Hint
last-trick = Last { -trick }
    .led = { $name } led
deal-of = Deal { $deal } of { $deals }
deal-to-target = Deal { $deal } · to { $target }
points =
    { $count ->
        [one] { $points } pt
       *[other] { $points } pts
    }
led =
    { $suit ->
        [S] Spades
        [H] Hearts
        [C] Clubs
       *[D] Diamonds
    } led
spades-broken = Spades broken
spades-unbroken = Spades not broken
played = { $name }: { $card }

## Seats

seat-dealer = Dealer
seat-partner = Partner
seat-side = Team { $won }/{ $bid }
seat-score = score { $score }
bags-held = holding { $bags } of { $limit } bags
bid-and-won =
    { $game ->
        [callbreak] called { $bid }, won { $won }
       *[spades]
            { $bid ->
                [0] bid nil, won { $won }
               *[other] bid { $bid }, won { $won }
            }
    }

## Bidding

your-bid =
    { $game ->
        [callbreak] Your call
       *[spades] Your bid
    }
bid =
    { $game ->
        [callbreak] Call { $bid }
       *[spades]
            { $bid ->
                [0] Bid nil
               *[other] Bid { $bid }
            }
    }
confirm-none = Pick a number
confirm =
    { $bid ->
        [0] Confirm nil
        [one] Confirm 1 { -trick }
       *[other] Confirm { $bid } { -trick }s
    }

## What the table says

prompt-redealt = Someone was dealt a weak hand, so the cards were dealt again.
prompt-bidding =
    { $you ->
        [1] How many { -trick }s will you win?
       *[0]
            { $game ->
                [callbreak] { $name } is calling…
               *[spades] { $name } is bidding…
            }
    }
prompt-lead = Your lead: play a card
prompt-follow = Your turn: { $suit } were led
prompt-tap-again = Tap the { $card } again to play it
prompt-trick-won =
    { $you ->
        [1] You take the { -trick }
       *[0] { $name } takes the { -trick }
    }

## Why a card cannot be played

barred-no-first-spade = You cannot lead a spade to the first { -trick }
barred-not-broken = You cannot lead a spade until one has been played
barred-follow = You must follow suit: play { $suit }
barred-beat = You must beat the { $card }
barred-cut = You have no { $suit }, so you must play a spade
barred-overcut = You must beat the { $card } with a higher spade
barred-wait = It is not your turn yet
barred-bid-first =
    { $game ->
        [callbreak] Make your call first
       *[spades] Make your bid first
    }

## Why a command was refused

refused-malformed = That was not understood. Reload the page and try again.
refused-not-seated = You have no seat at this table
refused-not-your-turn = It is not your turn yet
refused-stale = The table has moved on
refused-illegal = The rules do not allow that move
refused-over = The match is over
refused-no-undo = There is no move to take back
refused-no-hints = Hints are off at this table

## Scores

scores = Scores
    .none = The scores appear here after the first deal.
    .all = Every deal
    .key =
        { $game ->
            [callbreak] Under each score: { -trick }s won / call.
           *[spades] Under each score: { -trick }s won / bid.
        }
column-player = Player
column-deal = Deal
column-total = Total
deal-scored = Deal { $deal }
next-deal = Next deal
    .waiting = Waiting for { $names }…
line-sum =
    .plain = { line-outcome }{ line-terms }
    .too-many = { bid-and-won }, too many{ line-terms }
    .short = { bid-and-won }, { $short } short{ line-terms }
    .big =
        { line-outcome }, a big { $game ->
            [callbreak] call
           *[spades] bid
        }{ line-terms }
    .blind = { blind-and-won }{ line-terms }
line-terms =
    { $show ->
        [sum] {" "}({ $sum })
       *[none] {""}
    }
line-outcome =
    { $game ->
        [callbreak] called { $bid }
       *[spades]
            { $bid ->
                [0] bid nil
               *[other] bid { $bid }
            }
    }{ $outcome ->
        [made] {" "}and
        [missed] {" "}but
       *[other] ,
    } won { $won }
line-overtricks =
    { $tricks ->
        [one] 1 overtrick
       *[other] { $tricks } overtricks
    }{ $nil ->
        [0] {""}
       *[other] , { $nil } by the nil
    } ({ $points })
line-nil-made =
    { $you ->
        [1] your nil held ({ $points })
       *[0] { $name }’s nil held ({ $points })
    }
    .blind =
        { $you ->
            [1] your blind nil held ({ $points })
           *[0] { $name }’s blind nil held ({ $points })
        }
line-nil-failed =
    { $you ->
        [1] your nil took { $tricks } and failed ({ $points })
       *[0] { $name }’s nil took { $tricks } and failed ({ $points })
    }
    .blind =
        { $you ->
            [1] your blind nil took { $tricks } and failed ({ $points })
           *[0] { $name }’s blind nil took { $tricks } and failed ({ $points })
        }
line-bag-penalty =
    { $tricks ->
        [one] penalty for 1 bag ({ $points })
       *[other] penalty for { $tricks } bags ({ $points })
    }
ranking = Ranking
place =
    { $tied ->
        [1] Tied{" "}
       *[0] {""}
    }{ $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
match-won =
    { $you ->
        [1] You win!
       *[0]
            { $count ->
                [one] { $names } wins
               *[other] { $names } win
            }
    }
remark-tied = Tied at the top, so one more deal is played.
remark-floor = A score fell to −{ $depth } or below, which ends the match.
match-tied =
    { $you ->
        [1] You share the win!
       *[0] The win is shared
    }

## Spoken by a screen reader

spoken-bid =
    { $name }: { $bid ->
        [0] nil
       *[other]
            { $game ->
                [callbreak] call { $bid }
               *[spades] bid { $bid }
            }
    }
spoken-dealt = Deal { $deal }. The dealer is { $name }.
read-out = Read out
    .trick = The { -trick } (T)
    .hand = Your hand (H, or 1 to 4 for one suit)
    .bids = { -Trick }s won (W)
    .score = The score (S)
read-trick-empty = No card has been played to this { -trick }.
read-suit =
    { $count ->
        [0] No { $suit }
       *[other] { $suit }: { $ranks }
    }
read-no-bid = yet to say

## The bots: the yak, the tiger, the elephant and the red panda, in Nepali

bot-name =
    .Chauri = Chauri
    .Bagh = Bagh
    .Hatti = Hatti
    .Habre = Habre

## Where sharing or a download cannot work

## Blind nil

blind-nil = Blind nil
    .short = Blind
blind-and-won = bid blind nil, won { $won }
choice-blind = Bid blind nil
    .detail = Win or lose double
choice-look = Look at your cards
    .detail = Then bid as usual
    .short = Look
face-down = cards face down
    .hand = Your cards are face down
prompt-blind =
    .own = Go blind, or look first?
    .other = { $name } may go blind…
    .wait = Your cards stay face down until your turn.
warning-choice = That choice looks like a blunder: it costs { $cost }.
spoken-blind = { $name }: blind nil
spoken-looked = { $name }: looked at the cards

## The exchange after a blind nil

prompt-pass =
    .own =
        { $count ->
            [one] Give { $name } 1 card
           *[other] Give { $name } { $count } cards
        }
    .other = { $name } is passing cards to { $partner }…
    .to-you = { $name } is choosing cards for you…
    .again = Tap the { $card } again to give it to { $name }
passed-cards =
    .given = You gave { $name } { $cards }.
    .received = { $name } gave you { $cards }.
    .for = For { $name }
    .mark = from { $name }
spoken-passed = { $name }: passed a card to { $partner }
review-exchange = Deal { $deal }, the exchange

## The bid pad

pad-partner = { $name } bid { $bid }
    .waiting = { $name } bids later
    .team = Team total: { $total }
pad-calls = Calls total: { $total }
    .least = Under { $least }: deal again

## A deal that is thrown in

thrown-in = Thrown in
    .why = The calls add up to less than { $least }, so the cards are dealt again.
    .earlier = Thrown in earlier, with calls of { $calls }.
    .again = New cards.
    .last = New cards, and these calls stand.
