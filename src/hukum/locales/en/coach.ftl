### What surrounds the coach's reasons. $bid is 1 when the move spoken of is a bid.

percent = { $chance }%

## Hints

hint-more = More about this hint
hint-thinking = Playing it out…
    .about = { $move }: working out why…
why-not =
    { $kind ->
        [card] Why not the { $move }?
       *[other] Why not { $move }?
    }
    .short = Why not?
    .again = Tap again if you want it.
why-not-alike = It is just as good as the { $best }: no card still out lies between them.
why-not-busy = The coach is busy. Ask for the hint again in a moment.
note = costs { $cost }
    .cost = −{ $points } pts
    .cost-chance = −{ $chance }% win
hint-count = Each card’s chance of a { -trick }
    .nil = Cards that may be forced to win
    .sure = Sure
    .likely = Likely
    .cut = Cuts
    .possible = Maybe
hint-column =
    .bid =
        { $game ->
            [callbreak] Call
           *[spades] Bid
        }
    .card = Card
    .made =
        { $game ->
            [callbreak] Call made
           *[spades] Bid made
        }
    .cost = Costs
    .best = best
    .equal = about equal
    .unclear = hard to say
hint-method = The coach sees only what you see. It tries each move in many deals of the unseen cards. A cost is the lead that you give up: what you lose and what the others gain.

## Help while playing

aid-tracker = Card tracker
    .detail = Marks your top cards and who is out of a suit, and lists what is gone. With friends, only where hints are allowed.
aid-warn = Warn before a blunder
    .detail = Against bots, gives a very costly move back once.
aid-claim = Offer to claim
    .detail = When the rest of the { -trick }s are certainly yours or certainly not, one tap plays them out.
tracker = Cards played
    .short = Cards
tracker-top = top of its suit
tracker-out = out of { $suits }
tracker-none =
    { $names } { $count ->
        [one] has
       *[other] have
    } none
tracker-suit =
    { $count ->
        [0] The others hold no { $suit }
       *[other] The others’ { $suit }: { $ranks }
    }
tracker-key =
    .out = Still out
    .yours = Yours
    .gone = Gone
claim = Claim
    .ours = The rest of the { -trick }s are yours.
    .theirs = You cannot win another { -trick }.
    .running = Playing out the rest…
warning = Are you sure?
    .text =
        { $bid ->
            [1]
                { $game ->
                    [callbreak] Calling
                   *[spades] Bidding
                } { $move }
           *[0] The { $move }
        } looks like a blunder: it costs { $cost }.
    .think = Think again
    .show = Show me why
    .anyway = Play it anyway

## Review

review = Review
    .deal = Review of deal { $deal }
review-missing = That match is not on this device.
review-failed = This match cannot be reviewed: { $cause }
review-progress = Going through your moves…
    .loading = Fetching the coach…
    .done = The review is complete.
review-view = Show
    .summary = Summary
    .moves = Move by move
review-count =
    .good = good
    .inaccuracy =
        { $count ->
            [one] inaccuracy
           *[other] inaccuracies
        }
    .mistake =
        { $count ->
            [one] mistake
           *[other] mistakes
        }
    .blunder =
        { $count ->
            [one] blunder
           *[other] blunders
        }
review-costliest = What cost you most
    .none = Nothing: the coach found no clearly better move. Well played!
    .yet = Nothing so far.
review-method = Moves are graded only on what you could see at the time, never on how the cards turned out to lie.
review-where =
    Deal { $deal }, { $bid ->
        [1]
            { $game ->
                [callbreak] the calls
               *[spades] the bids
            }
       *[0] { -trick } { $trick }
    }
review-played =
    You { $bid ->
        [1]
            { $game ->
                [callbreak] called
               *[spades] bid
            }
       *[0] played the
    } { $played }.
    .better = Better: { $best }.
    .other =
        { $name } { $bid ->
            [1]
                { $game ->
                    [callbreak] called
                   *[spades] bid
                }
           *[0] played the
        } { $played }.
# $name may be "You".
review-chose =
    .blind = { $name } went blind.
    .look = { $name } looked at the cards.
    .pass = { $name } passed the { $played }.
review-cost = It cost { $cost }.
review-show = Show
review-retry = Retry
review-chart = Chance of winning
    .detail = As it looked to someone who could see every hand. Dots are your mistakes. Tap the chart to go to a { -trick }.
review-cards = Your cards
    .scored =
        { $partners ->
            [1] Your side scored
           *[0] You scored
        }
    .usual = Such cards usually score
review-replay =
    { $count ->
        [one] Replay this deal
       *[other] Replay these deals
    }
    .detail = After each deal you see what the expert bot scores from your seat.
review-step =
    .own-before = Your move before
    .before = One move back
    .after = One move on
    .own-after = Your next move
review-own = Your moves in this deal
review-open = Show all hands
    .short = All hands
review-why = Why?
review-hand = { $name }: { $cards }
review-advice = Advice to { $name }, from that seat’s view:
    .alias = ({ $alias } is you.)
review-match = { $name }’s match of { $rules }
    .so-far = After deal { $deal }
# For the reader of another player's match.
review-theirs =
    .progress = Going through { $name }’s moves…
    .costliest = What cost { $name } most
    .method = Moves are graded only on what { $name } could see at the time, never on how the cards turned out to lie.
    .chart = As it looked to someone who could see every hand. Dots are { $name }’s mistakes. Tap the chart to go to a { -trick }.
    .cards = { $name }’s cards
    .scored =
        { $partners ->
            [1] { $name }’s side scored
           *[0] { $name } scored
        }
    .own-before = { $name }’s move before
    .own-after = { $name }’s next move
    .moves = { $name }’s moves in this deal
retry-title = Another try
compare =
    .now = This time
    .first = First time
    .expert = Expert
    .back = Back to the review
