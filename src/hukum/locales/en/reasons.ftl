### The coach's reasons. One for a card has two parts: what to do, and what it buys.
### $card is the better card and $rival a worse one, $target another player's card, $seat a player.

sentences = { $first } { $rest }

## What to do

do-card =
    { $verb ->
        [lead] Lead the { $card }
        [throw] Throw the { $card }
        [cut] Cut with the { $card }
       *[play] Play the { $card }
    }
do-rather = { do-card }, not the { $rival }.
do-narrowly = { do-card }, though the { $rival } is nearly as good.
do-spend = { do-card }: your side wins this { -trick } anyway, so use up a high card on it.
do-feed = Lead the { $card } for { $seat } to cut: your partner has no { $suit }.
do-shed-to-cut = Risk the { $card } now: { $seat } is out of { $suit }, and can cut it to save your nil.
do-shed-early = Risk the { $card } now, while a player after you can still beat it.
do-keep = { do-card } and keep the { $rival } for later.
do-win-cheaply = You are last, so win with the { $card } and keep the { $rival } for later.
do-save = You cannot beat the { $target }, so keep the { $rival } for later and give up the { $card }.
do-keep-spades = { do-card } and keep your spades for cutting.
do-spare = { do-card }, not the { $rival }, which { $seat } could cut.
do-lead-winner = Lead the { $card }, which should win, and keep the lead.
do-deny = { do-card }, not the { $rival }, so that { $seat } takes this { -trick } less often.
do-give = { do-card }, not the { $rival }, so that { $seat } takes this { -trick } more often.
do-now = { do-card } now: it wins less often if you wait.
do-shed-now = Get rid of the { $card } now: later it would win more often.
do-hold-back = { do-card } and hold back the { $rival }, which is then less likely to win a { -trick } that you do not want.
do-promote = { do-card }, not the { $rival }: your { $honour } then wins more often.
do-work-suit = { do-card }, not the { $rival }: your { $suit } then win more { -trick }s.
do-high-early = { do-card }, not the { $rival }: spend high cards early, so that you can duck later.
do-keep-low = { do-card } and keep the { $rival } to lose with later.
do-take = { do-card } and go for this { -trick }.
do-win = You are last, so take this { -trick } with the { $card }.
do-high = { do-card }, which holds this { -trick } more often than the { $rival }.
do-leave = { do-card } and leave this { -trick } to { $seat }.
do-duck = { do-card } and let this { -trick } go.
do-unload = Get rid of the { $card } while it cannot win.
do-win-high = Win this { -trick } with the { $card }, and keep the { $rival } to lose with later.
do-cover = { do-card } to cover { $seat }.
do-lead-under = { do-card }, a low card: { $seat } may have to go over it.
do-give-up = { do-card }: it is the highest of the { $suit } left, but { $seat } is out of them and could cut it on a later { -trick }.
do-guard = { do-card } and keep the { $rival } to guard your { $honour }.
do-cash = Cash the { $card } now, before it can be cut.
do-drag-out = Lead the { $card } to drag out the { $target } and set up your { $honour }.
do-draw-trumps = Draw trumps with the { $card }, so that fewer are left to cut your winners.
do-thin-trumps = { do-card }, not the { $rival }: a round of spades leaves fewer to cut your { $honour }.
do-void = { do-card } to make a void: then you can cut { $suit }.
do-shorten = { do-card } to shorten your { $suit }, so that you can cut them sooner.

## What it buys. $chance is after the better card and $odds after the rival, in percent.
## $compared is whether the rival has been named already. $deals is how many deals it takes
## to gain or avoid one trick.

its-side =
    { $teams ->
        [partners] { $seat }’s side
       *[solo] { $seat }
    }
with-rival =
    { $compared ->
        [unsaid] {" "}if you play the { $rival }
       *[said] {""}
    }
more-often =
    { $gap ->
        [slight] a little more often
       *[plain] about { $chance }% of the time, up from { $odds }%{ with-rival }
    }
buys-own-bid =
    { $teams ->
        [partners] Your side then makes its { bid-word }
       *[solo] You then make your { bid-word }
    } { more-often }.
buys-set = That sets { its-side } { more-often }.
buys-own-nil = Your nil then holds { more-often }.
buys-partners-nil = { $seat }’s nil then holds { more-often }.
buys-break-nil = That breaks { $seat }’s nil { more-often }.
how-often =
    { $deals ->
        [1] most of the time
        [2] about half the time
       *[other] about one time in { $deals }
    }
buys-overtrick = That wins an extra { -trick } { how-often }.
buys-fewer-bags = That saves a bag { how-often }.
buys-their-bag = By the end of the deal, that gives { its-side } a bag { how-often }.
buys-match = At this score, you then win the match { more-often }.
buys-set-for-match = At this score you must stop { its-side }, and that sets them { more-often }.
buys-a-little = It is a close choice: the { $rival } is nearly as good.

## What the move leaves aside

bid-covered = The { $winners } should still make your { bid-word }.
bid-now = This { -trick } should make your { bid-word }.
bid-unharmed = Your { bid-word }{ with-partner } is made about { $chance }% of the time either way.
bid-at-risk = That is worth a risk to your { bid-word }, made about { $chance }% of the time in place of { $odds }%.
bid-lost = Your { bid-word } is as good as lost either way.
nil-unharmed = Your nil still holds about { $chance }% of the time.
nil-at-risk = That is worth a risk to { $seat }’s nil.
nil-tested = { $seat }, who bid nil, may also have to win it.
nil-left = Attacking { $seat }’s nil does no better here.
set-in-reach = Your bid is made, but { its-side } can still be set.
set-left = Playing to set { its-side } does no better here.

## Bids. $chance is that of making $bid, and $odds that of making $rival, in percent.

why-safer-bid = A { bid-word } of { $bid } is made about { $chance }% of the time{ with-partner }, but one of { $rival } only { $odds }%.
why-higher-bid = A { bid-word } of { $rival } is too timid: { $bid } scores more, and is still made about { $chance }% of the time{ with-partner }.
why-fewer-bags = A { bid-word } of { $rival } would turn your spare { -trick }s into bags, and { $bid } is still made about { $chance }% of the time{ with-partner }.
why-bid-scores-best = A { bid-word } of { $bid } scores best over the ways that the unseen cards could lie.
why-nil = Nil holds about { $chance }% of the time here, and is worth { $points }.
why-least-bad = No other bid that you may make does better: the next best, { $rival }, is made about { $odds }% of the time{ with-partner }.
why-lowest = No lower { bid-word } is allowed.
why-made = It is made about { $chance }% of the time{ with-partner }.
why-miss-costs = A { bid-word } of { $rival } would score about { $gain } more if made, but −{ $loss } if not.
why-free-for-nil = A low bid leaves you free to lose { -trick }s to { $seat }’s nil.
why-alone = { $seat } has bid nil, so you must win them yourself, and cover { $seat } too.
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

count-tricks =
    { $tricks } { $tricks ->
        [one] { -trick }
       *[other] { -trick }s
    }
count =
    { bid }: this hand takes { count-tricks } on average, most often with the { $winners }{ $cuts ->
        [1] , plus any from cuts and other spades
       *[0] {""}
    }.
count-scraps =
    { bid }: this hand has no card that it can count on, but takes { count-tricks } on average{ $cuts ->
        [1] , counting its spades
       *[0] {""}
    }.
count-barred = { bid }. { $rule }.
count-nil = Bid nil: it holds about { $chance }% of the time, since no card of yours is likely to be forced to win.
count-nil-risk = Bid nil: it holds about { $chance }% of the time. The { $risk } is the main danger.

## Moves that are about equal

equal-all = No other move was clearly better or worse.
usual-alike = { do-card }. Your choices are equals, since no card still out lies between them.
usual-beaten = You cannot beat the { $target }, and your choices are equals. { do-card }.
usual-low = Lead the { $card }, a low card, and keep your better ones: no other lead gains much.
usual-top = Lead the { $card }, the highest of the { $suit } left. It wins about { $chance }% of the time, and no other lead gains much.
usual-lead = Lead the { $card }. It will probably lose, but that costs little, and no other lead gains much.
usual-any = Lead the { $card }. It may win a { -trick } that you do not want, but no other lead does much better.
usual-throw = You cannot beat the { $target }. Throw the { $card }: no other discard gains much.
usual-dead = You cannot beat the { $target }. Throw the { $card }: nobody else has { $suit }, so they cannot be led to you.
usual-cut = You have no { $suit }, so cut with the { $card } and go for this { -trick }.
usual-let-go = { do-card }, which loses: you do not want this { -trick }.
usual-wait = { do-card }, your lowest choice: none of your { $suit } is likely to win this { -trick }.
usual-under-nil = { do-card }, your lowest choice: { $seat } bid nil, and may have to go over it.
usual-partner = Your partner’s { $target } may not hold, but a better card gains little. { do-card }.
usual-overtake = Your partner’s { $target } may not hold. { do-card }.
usual-under-partner = No card of yours beats your partner’s { $target }, so spend only the { $card }.
usual-undertrump = You must play a spade, and cannot beat the { $target }. So give up your lowest, the { $card }.
equal-bid =
    { $bid ->
        [0] Nil
       *[other] A { bid-word } of { $bid }
    } is about as good.
as-advised = The coach would have done the same.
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
cost-chance = about { $chance }% of the chance to win

grade =
    .forced = Forced
    .good = Good
    .inaccuracy = Inaccuracy
    .mistake = Mistake
    .blunder = Blunder
