### The coach's reasons. Each states a fact that holds for $card, the better move, and not for
### $rival, a worse one. $target is a card of another player, and $seat a player.
### Keep each under about 130 letters, which is four lines on a small phone.

## Leading

why-sure = Take a sure { -trick }: nobody can beat the { $card }, while the { $rival } could lose.
why-cash = Cash the { $card }: it is the highest of the { $suit } left, and the longer it waits, the more likely it is to be cut.
why-hurry =
    Cash the { $card } first: the others hold only { $count } of the { $suit }, so that suit is the nearer to being cut.
why-safer = The { $card } is less likely to be cut than the { $rival }: the others hold { $count } of the { $suit }, and { $fewer } of the { $other }.
why-drag-out = Drag out the { $target }: nothing else in the suit beats the { $card }, and once it is gone your { $honour } is top.
why-draw-trumps = Draw trumps: the { $card } cannot lose, and it pulls out some of the { $count } spades that could cut your other cards.
why-long-trumps = Draw trumps with the { $card }: you hold { $held }, and the other three have only { $count } between them.
why-clear-way = Draw trumps with the { $card }: each spade that falls is one fewer to cut your { $winners }.
why-void =
    { $left ->
        [0] Make a void: the { $card } is the last of your { $suit }, so next time you can cut them.
        [1] Work toward a void: after the { $card } you have one of the { $suit } left, and then you can cut them.
       *[other] Shorten your { $suit } with the { $card }: you hold fewer of them, so you will be able to cut them sooner.
    }
why-partner-cuts = Give your partner a chance to cut: lead the { $card }, since { $seat } has no { $suit } left.
why-avoid-cut = Lead the { $card }, not the { $rival }: { $seat } has no { $suit } left, and could cut.
why-few-out = Lead the { $card }, not the { $rival }: the other three hold only { $count } of the { $suit } between them, so it could well be cut.
why-force-spade = Force out a spade: { $seat } has no { $suit } left, and can take the { $card } only by spending one.
why-drain =
    Lead the { $card }: the others hold { $count ->
        [0] none
       *[other] only { $count }
    } of the { $suit }, so this suit soonest makes them spend spades.
why-long-suit = Work on your { $suit } with the { $card }: nobody can cut, and once the others’ { $count } are gone, yours all win.
why-guard = Keep the { $honour } guarded: it needs the { $rival } to give to a higher card, so spend the { $card }.
why-let-them-lead = Lead the { $card } and leave the { $suit } to others: your { $honour } does better when the { $target } is played before it.
why-keep-spade = Spend the { $card }, not the { $rival }: a spade that you keep can still cut.
why-spade-keeps = The { $rival } is the top spade and will win whenever you play it, so play the { $card } first.

## High or low in a suit

why-top = Play high: the { $card } is the top of its suit, while the { $rival } could lose to the { $target }.
why-force = Play high: the { $card } shuts out the { $target }, which would beat the { $rival }.
why-wait = Save the { $rival }: the { $target } is still out and could take it now, so play the { $card }.
why-keep-over = Play the { $card } and hold back the { $rival }: the { $target } is still out, and may fall under it later.
why-cut-coming = Play low with the { $card }: { $seat } has no { $suit } left, and could cut the { $rival } just the same.
why-win-cheaply = Win cheaply: the { $card } is sure of this { -trick }, and saves the { $rival } for another.
why-lost-anyway = Play low: even the { $rival } loses to the { $target }, so keep it and give up the { $card }.
why-cut-low = Cut low: the { $card } beats the cards played, and saves the { $rival } for another.
why-cut-high = Cut high with the { $card }: the { $target } is still out, and could overcut the { $rival }.

## Taking a trick. $sure is 1 when the card cannot be beaten.

why-take =
    You still need { $needs ->
        [one] a { -trick }
       *[other] { $needs } { -trick }s
    }: { $cut ->
        [1] cutting with the { $card }
       *[0] the { $card }
    } { $sure ->
        [1] wins this one
       *[0] can win this one
    }, and the { $rival } cannot.
# $needs is that of both partners, if there are any.
its-side =
    { $teams ->
        [partners] { $seat }’s side
       *[solo] { $seat }
    }
why-set =
    { $leader ->
        [1] Set the leader
       *[0] Try to set { $seat }
    }: the { $card } takes this { -trick } away from { its-side }, still { $needs } short.
why-deny = Go for the { -trick } with the { $card }: { its-side } is still { $needs } short, and each one you take is one fewer to be had.
why-extra =
    Go for the { -trick }: the { $card } { $sure ->
        [1] wins it
       *[0] can win it
    }, and the { $rival } cannot.
why-partner = Your partner { $seat } is winning this { -trick }: play the { $card }, and do not waste the { $rival } on it.

## Discarding

why-keep-top = Keep the { $rival }: it is the highest of the { $suit } left. Throw the { $card }.
why-keep-better =
    Give up the { $card } and keep the { $rival }, which { $count ->
        [0] no card
        [one] only one card
       *[other] only { $count } cards
    } of its suit can beat.
why-spare = Throw the { $card }: you have { $held } { $suit }, and so more of them to spare.

## Losing tricks. $harm is 0 for a bag, 1 for the bag that brings the penalty, and 2 for a call
## that too many tricks would lose.

why-duck =
    { $harm ->
        [1] Duck: one more bag brings the penalty.
        [2] Duck: two { -trick }s over would lose your call.
       *[0] Duck a bag: you need no more { -trick }s.
    } The { $card } loses to the { $target }, and the { $rival } would not.
why-shed =
    Get rid of the { $card } while it cannot win: it is likelier than the { $rival } to bring you { $harm ->
        [2] a { -trick } too many
       *[0] a bag
    } later.
why-lose =
    { $harm ->
        [2] Two { -trick }s over would lose your call
       *[0] More { -trick }s are only bags
    }, so try to lose: more cards beat the { $card } than the { $rival }.
why-win-high = This { -trick } is yours with either card, so use it to get rid of the { $card }, and keep the { $rival } for ducking.
why-enough = You need only { $needs } more, and can look to the { $tops } for that: play the { $card } rather than risk an extra { -trick }.

## Nil

why-nil-duck = Protect your nil: the { $card } loses to the { $target }, and the { $rival } could take the { -trick }.
why-nil-low = Protect your nil: more cards can beat the { $card } than the { $rival }.
why-nil-shed = Get rid of the { $card } while it is safe, and keep the { $rival } to duck with later.
why-nil-danger = Get rid of the { $card } while it is safe: it beats { $count } of the cards still out in its suit, more than the { $rival } does.
why-nil-void = Throw the { $card } from your shorter suit: once you have no { $suit }, you can throw dangerous cards on them.
why-cover-overtake = Cover the nil: { $seat } is winning this { -trick }, and the { $card } overtakes. The { $rival } does not.
why-cover-later = { $seat } is safe in this { -trick }, so play the { $card } and keep the { $rival } to cover the nil later.
why-cover-void = Cover the nil: { $seat } has no { $suit }, and can throw a dangerous card on the { $card }.
why-cover-high = Cover the nil: the { $card } is harder to beat than the { $rival }, and leaves { $seat } more room to get under.
why-break-leave = Break the nil: { $seat } is winning this { -trick }, so stay under with the { $card }. The { $rival } would come to the rescue.
why-break-suit = To break the nil, lead the { $card }: { $seat } has no { $suit }, and would throw a dangerous card on the { $rival }.
why-break-low = Try to break the nil: the { $card } leaves { $seat } less room to get under than the { $rival }.

## When no rule tells the two apart

why-chance =
    With the { $card } you make your { bid-word } about { $chance }% of the time, and with the { $rival } about { $odds }%.
why-scores-best = The { $card } scores best over the ways that the unseen cards could lie.
why-bid-scores-best = A { bid-word } of { $bid } scores best over the ways that the unseen cards could lie.

## Bids. $chance is that of making $bid, and $odds that of making $rival, in percent.

# After a chance of making a bid, which with partners is that of the side's total.
with-partner =
    { $teams ->
        [partners] {" "}(with your partner)
       *[solo] {""}
    }
bid-word =
    { $game ->
        [callbreak] call
       *[spades] bid
    }
why-safer-bid = A { bid-word } of { $bid } is made about { $chance }% of the time{ with-partner }, but one of { $rival } only { $odds }%.
why-higher-bid =
    A { bid-word } of { $rival } is too timid: { $bid } scores more, and is still made about { $chance }% of the time{ with-partner }{ $bags ->
        [1] , with fewer bags
       *[0] {""}
    }.
why-nil = Nil holds about { $chance }% of the time here, and is worth { $points }.
why-no-nil = Nil would hold only about { $odds }% of the time.
why-no-nil-ace = Nil cannot hold: the { $ace } always takes a { -trick }.
why-stretch =
    { $late ->
        [2] It is the last deal, and you
        [1] This deal may end the match, and you
       *[0] You
    } are { $gap } behind { $seat }: { $bid ->
        [0] nil
       *[other] a { bid-word } of { $bid }
    } is riskier, coming off about { $chance }% of the time, but is your best chance to win.
why-protect = Protect your lead of { $gap }: a { bid-word } of { $bid } is made about { $chance }% of the time{ with-partner }, and one of { $rival } only { $odds }%.
why-bold =
    It is the last deal, and only first place counts: { $bid ->
        [0] nil
       *[other] { $bid }
    } is riskier than { $rival }, but wins the match more often.

## The count. $tricks is the hand's average, and $cuts is 1 when small spades should cut.

count =
    { bid }: this hand takes { $tricks } { -trick }s on average, most surely with the { $winners }{ $cuts ->
        [1] , plus cuts
       *[0] {""}
    }.
count-scraps =
    { bid }: this hand has no high card that is likely to win, and takes { $tricks } { -trick }s on average{ $cuts ->
        [1] , counting cuts
       *[0] {""}
    }.
count-nil = Bid nil: it holds about { $chance }% of the time, since no card of yours is likely to be forced to win.
count-nil-risk = Bid nil: it holds about { $chance }% of the time. The { $risk } is the main danger.
only-bid = The rules allow only { $bid }.

## Moves that are about equal

equal-all = No other move was clearly better or worse.
equal-unsure = It is close, though.
equal-habit = All are about equal, so go by a rule of thumb.
equal-touching = The { $cards } are as good as each other: no card still out lies between them.
equal-cards =
    The { $cards } { $count ->
        [one] is
       *[other] are
    } about as good.
equal-bid =
    { $bid ->
        [0] Nil
       *[other] A { bid-word } of { $bid }
    } is about as good.
as-good = About as good as the coach’s choice, the { $best }.
unclear = The coach leans to the { $best }, but cannot be sure that it is better.
unclear-bid =
    The coach leans to { $best ->
        [0] nil
       *[other] { $best }
    }, but cannot be sure that it is better.
as-good-bid =
    About as good as the coach’s choice, { $best ->
        [0] nil
       *[other] { $best }
    }.

## What a worse move costs. $chance is 0 unless the chance of winning the match falls by much.

cost =
    about { $points } { $points ->
        [one] point
       *[other] points
    }{ $chance ->
        [0] {""}
       *[other] {" "}({ $chance }% off your chance to win)
    }
    .short = −{ $points }
cost-chance = about { $chance }% of the chance to win
    .short = −{ $chance }%

grade =
    .forced = Forced
    .good = Good
    .inaccuracy = Inaccuracy
    .mistake = Mistake
    .blunder = Blunder
