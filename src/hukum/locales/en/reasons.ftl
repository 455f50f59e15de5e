### The coach's reasons. One for a card has two parts: what to do, and what it buys.
### $card is the better card and $rival a worse one, $target another player's card, $seat a player.

sentences = { $first } { $rest }

## What to do. $scene is how the trick stands for the reader.

do-verb =
    { $verb ->
        [lead] Lead the { $card }
        [throw] Throw the { $card }
        [cut] Cut with the { $card }
       *[play] Play the { $card }
    }
do-scene =
    { $scene ->
        [beaten] You cannot beat the { $target }.{" "}
        [partner] Your partner’s { $target } is winning so far.{" "}
        [won] Your partner’s { $target } has won.{" "}
       *[open] {""}
    }
do-card = { do-scene }{ do-verb }
do-card-only = { do-card }.
do-alike = { do-card }: your choices are now equals, since nobody else holds a card between them.
do-close = { do-card }: no other card does clearly better.

## To win tricks

do-draw-trumps =
    Draw trumps with the { $card }, so that { $purpose ->
        [winners] fewer are left to cut your winners.
       *[cuts] your opponents have fewer to cut with.
    }
do-top = Lead the { $card }: it is the highest of the { $suit } left, and wins unless it is cut.
do-top-doomed = Lead the { $card }: it is the highest of the { $suit } left, but will probably be cut. No other lead does clearly better.
do-top-anyway = Lead the { $card }, the highest of the { $suit } left: { $seat } is out of them, but must spend a spade to beat it.
do-feed = Lead the { $card } for { $seat } to cut: your partner has no { $suit }.
do-void = { do-card } to make a void: then you can cut { $suit }.
do-shorten = { do-card } to shorten your { $suit }, so that you can cut them sooner.
do-spare = { do-card }, not the { $honour }, which { $seat } could cut.
do-must-overtake = You cannot help overtaking your partner’s { $target }. { do-card }.
do-overtake = Your partner’s { $target } may not hold. { do-card }.
do-take-lead = Overtake your partner with the { $card }, so that you lead next.
do-last = Lead the { $card }: nobody else has { $suit }, so it either wins or draws out a spade.
do-win = You are last, so take this { -trick } with the { $card }.
do-win-cheaply = You are last, so win with the { $card } and keep the { $rival } for later.
do-high = { do-card }, which holds this { -trick } more often than the { $rival }.
do-free = { do-card }: it beats the { $target }, and costs you no more than the { $lower }.
do-take = { do-card } and go for this { -trick }.
do-low =
    { $scene ->
        [beaten] You cannot beat the { $target }, so play low with the { $card }.
        [partner] Your partner’s { $target } is winning so far, so play low with the { $card }.
        [won] Your partner’s { $target } has won, so play low with the { $card }.
       *[open] Play the { $card }, your lowest choice: there is no need to spend a higher card here.
    }
do-lowest = { do-card }, your lowest card.
do-wait = Play low with the { $card } and save the { $honour }, which the { $higher } could still beat.
do-undertrump = { do-scene }You must play a spade, so give up your lowest, the { $card }.
do-guard = { do-card } and keep the { $rival } to guard your { $honour }.
do-dead = { do-card }: nobody else has { $suit }, so they cannot be led to you.
do-keep = { do-card } and keep the { $rival } for later.
do-keep-spades = { do-card } and keep your spades for cutting.
do-keep-suit = { do-card } and keep your { $suit }, which then win more { -trick }s.
do-deny = { do-card }, not the { $rival }, which would probably let { $seat } take this { -trick }.
do-promote = { do-card } to draw out a higher card, and help your { $honour } to win later.
do-exit =
    Lead the { $card }, a low card{ $winners ->
        [kept] , and keep your winners for later.
       *[none] : you have no sure winner to lead.
    }
do-spare-card = { do-card }, which is unlikely to win a { -trick }, and save the { $honour }.

## To lose tricks, and around a nil

do-duck =
    { $scene ->
        [partner] { do-card }.
        [won] { do-card }.
       *[open] { do-verb } and let this { -trick } go.
    }
do-unload = Get rid of the { $card } while it cannot win.
do-shed-early = Risk the { $card } now, while a player after you can still beat it.
do-spend = { do-card }: your side wins this { -trick } anyway, so use up a card that could win you a bag later.
do-spend-anyway = Get rid of the { $card } now, even over your partner’s { $target }, so that it cannot win a bag later.
do-cannot-duck = You cannot get under the { $target }, so use this { -trick } to get rid of the { $card }.
do-win-high = Take this { -trick } with the { $card }, so that it cannot win another later.
do-lose =
    Lead the { $card }, which { $odds ->
        [good] should lose.
       *[fair] can still be beaten.
    }
do-lose-to-cut = Lead the { $card }: it is high, but it should lose to a cut.
do-sure-bag = Lead the { $card }: it wins a { -trick } whenever you play it.
do-keep-low = { do-card } and keep the { $rival } to lose with later.
do-shed-now = Get rid of the { $card } now: later it would win more often.
do-under-nil = { do-card }, a low card: { $seat } bid nil, and may have to go over it.
do-cover = { do-card }, so that { $seat } has room to get under it and keep the nil.
do-keep-cover = { do-card } and keep the { $rival } to cover { $seat } later.

aim-nil = One { -trick } would break your nil.
aim-exact = Your call is made, and two over would lose it.
aim-bags = Any more { -trick }s are only bags.
aim-no-set = More { -trick }s are bags, so take only those that help to set someone.
aim-set-weighed = More { -trick }s are bags, and on the bids and play so far, trying to set { its-side } does not pay.
aim-set = { its-side } can still be set, which is worth trying for.
aim-tight = You need every { -trick } that is left{ together }.

## What it buys. $chance is after the better card and $odds after the rival, in percent.
## $deals is how many deals it takes to gain or avoid one trick.

its-side =
    { $teams ->
        [partners] { $seat }’s side
       *[solo] { $seat }
    }
together =
    { $together ->
        [yes] { with-partner }
       *[no] {""}
    }
more-often =
    { $gap ->
        [slight] a little more often than with the { $rival }
       *[plain] about { $chance }% of the time, up from { $odds }% with the { $rival }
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
buys-overtrick = That wins an extra { -trick } { how-often }, compared with the { $rival }.
buys-fewer-bags = That saves a bag { how-often }, compared with the { $rival }.
buys-their-bag = By the end of the deal, that gives { its-side } a bag { how-often }, compared with the { $rival }.
buys-match = At this score, you then win the match { more-often }.
buys-a-little = It is a close choice: the { $rival } is nearly as good.

## What the move leaves aside

bid-covered = The { $winners } will make your { bid-word }.
bid-now = This { -trick } should make your { bid-word }.
bid-helped = It helps you to make your own { bid-word }{ together }, too.
bid-unharmed = Your { bid-word }{ together } is made about { $chance }% of the time either way.
bid-at-risk =
    Your { bid-word } is then made about { $chance }% of the time in place of { $odds }%, but { $aim ->
        [bags] bags cost more than that in penalties over the match.
       *[other] the gain is worth the risk.
    }
bid-lost = Your { bid-word } is unlikely to be made either way.
nil-unharmed = Your nil still holds about { $chance }% of the time.
nil-at-risk = That is worth a risk to { $seat }’s nil.
nil-tested = It also tests { $seat }’s nil.
nil-left = { $seat }’s nil is unlikely to break on this { -trick }.
near-limit =
    Mind your bags: { $left ->
        [1] one more costs
       *[other] { $left } more cost
    } { $penalty }.
penalty-dared = That is worth the { $penalty } that bags may now cost you.
set-unharmed = On the bids and play so far, trying to set { its-side } does not pay.
set-given-up = That is worth more than the chance of setting { its-side }, which falls from { $odds }% to { $chance }%.
set-tight = { its-side } needs every { -trick } that is left.

## Bids. $chance is that of making $bid, and $odds that of making $rival, in percent.

why-safer-bid = A { bid-word } of { $bid } is made about { $chance }% of the time{ together }, but one of { $rival } only { $odds }%.
why-higher-bid = A { bid-word } of { $rival } is too timid: { $bid } scores more, and is still made about { $chance }% of the time{ together }.
why-fewer-bags = A { bid-word } of { $rival } would turn your spare { -trick }s into bags, and { $bid } is still made about { $chance }% of the time{ together }.
why-nil = Nil holds about { $chance }% of the time here, and is worth { $points }.
why-least-bad = No other bid that you may make does better: the next best, { $rival }, is made about { $odds }% of the time{ together }.
why-lowest = No lower { bid-word } is allowed.
why-made = A { bid-word } of { $bid } is made about { $chance }% of the time{ together }, and at this score it does better than { $rival }.
why-close-bid = A { bid-word } of { $bid } is made about { $chance }% of the time{ together } and one of { $rival } about { $odds }%, and at this score there is little to choose between them.
why-close-nil =
    { $bid ->
        [0] A bid of { $rival } is about as good.
       *[other] It is made about { $chance }% of the time{ together }. Nil, which holds about { $odds }%, is about as good.
    }
why-miss-costs = Going up to { $rival } gains only { $gain }, and falling short would lose the whole { bid-word }.
why-target = Making it takes you to the target of { $target }.
why-board = Your side must bid at least { $board }, so your partner has to make up the rest.
why-for-points = First place is very unlikely now, so this plays for points.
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
    } is riskier than { $rival }, coming off about { $chance }% of the time, but is your best chance to win.
why-protect = Protect your lead of { $gap }: a { bid-word } of { $bid } is made about { $chance }% of the time{ together }, and one of { $rival } about { $odds }%.
why-bold =
    It is the last deal, and only first place counts: { $bid ->
        [0] nil
       *[other] { $bid }
    } is riskier than { $rival }, but wins the match more often.

## The count. $more is what adds to the winners.

count-more =
    { $more ->
        [long] your long spades
        [cut] cutting { $suit }
        [long-cut] your long spades and cutting { $suit }
        [small] your smaller spades
       *[middle] your middling cards
    }
count =
    { bid }: your best chances come from the { $winners }{ $more ->
        [none] {""}
       *[other] , and from { count-more }
    }.
count-scraps =
    { bid }: you have no high card to count on{ $more ->
        [none] {""}
       *[other] , but there are chances from { count-more }
    }.
count-barred = { bid }. { $rule }.
count-nil = Bid nil: it holds about { $chance }% of the time, since no card of yours is likely to be forced to win.
count-nil-risk = Bid nil: it holds about { $chance }% of the time. The { $risk } is the main danger.

## Moves that are about equal

equal-all = No other move is clearly better or worse.
as-advised = The coach would have done the same.
as-good = It makes little difference here, though the coach would play the { $best }.
passed-over = That may score more against the bots, but it counts on how they play. The { $best } is safer.
not-upheld = Playing both to the end does not bear out its first estimate.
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
