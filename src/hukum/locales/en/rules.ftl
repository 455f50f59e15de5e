### House rules. `rule-KEY` is a rule's title, and `rule-KEY-VALUE` says what that value means.
### A number's message is `rule-KEY-number`: $value is it in digits, and $count selects the plural.

preset-callbreak = Callbreak
    .detail = Also called Lakdi or Ghochi. Five deals, and you must beat the trick if you can.
preset-call-bridge = Call Bridge
    .detail = As in Bangladesh. Win your call or one more, and no other number.
preset-spades = Spades
    .detail = The American game, each for themselves, to 200.
preset-spades-partners = Partner Spades
    .detail = The American game, two against two, to 500.

summary-callbreak = Call how many of the 13 tricks you will win. Follow suit; if you cannot, cut with a spade. The highest spade takes the trick, or else the highest card of the suit led. Make your call to score it; fall short and you lose it.
summary-spades = Bid how many of the 13 tricks you will win. Follow suit; if you cannot, play any card. The highest spade takes the trick, or else the highest card of the suit led. A bid scores 10 a trick if made and loses as much if not; each overtrick is 1 point.

## Both games

rule-deals = Deals
rule-deals-number =
    { $count ->
        [one] The match is a single deal
       *[other] The match ends after { $value } deals
    }
    .example = Then the highest total wins. In Spades the target may end it sooner.

rule-spade_lead = Leading spades
rule-spade_lead-any = Lead a spade at any time
    .example = You may open the deal with the A♠.
rule-spade_lead-after-first = Not to the first trick
    .example = The A♠ must wait for the second trick, unless you hold only spades.
rule-spade_lead-broken = Only once a spade has been played
    .example = The A♠ must wait until someone cuts, unless you hold only spades.

rule-direction = Direction of play
rule-direction-anticlockwise = Anticlockwise
    .example = The player on your right is next after you.
rule-direction-clockwise = Clockwise
    .example = The player on your left is next after you.

## Callbreak

rule-undertrump = When you cannot overcut
rule-undertrump-must = You must still play a spade
    .example = Hearts are cut with the 9♠. With no hearts, you must give up your 4♠.
rule-undertrump-free = You may play any card
    .example = Keep the 4♠ and throw a club instead. Many tables play this way.

rule-beat = Following suit
rule-beat-must = You must beat the winning card if you can
    .example = On the 9♥, holding K♥ and 3♥, you must play the king.
rule-beat-free = Any card of the suit will do
    .example = On the 9♥ you may play the 3♥ and keep the king.

rule-min_call = Lowest call
rule-min_call-number = Call at least { $value }
    .example = Even a hand with no winners must call { $value }.
rule-max_call = Highest call
rule-max_call-number = Call at most { $value }
    .example = Even with all 13 spades you call { $value }.

rule-redeal = Weak hands
rule-redeal-never = Every deal is played
    .example = With no spade at all, you still play.
rule-redeal-weak = Deal again if a hand has no spade, or no J, Q, K or A
    .example = Your best card is a 10, so the same dealer deals again.

rule-overtricks = Extra tricks
rule-overtricks-tenths = Each adds 0.1
    .example = Call 4 and win 6: you score 4.2.
rule-overtricks-one = One extra is allowed; more loses the call
    .example = Call 4: win 4 or 5 and score 4, but win 6 and lose 4.

rule-big_call = Calls of 8 or more
rule-big_call-plain = Score like any other call
    .example = Call 8 and win 8: you score 8.
rule-big_call-thirteen = Score 13 when made
    .example = Call 8: win 8 or more and score 13, but win 7 and lose 8.

## Spades

rule-teams = Sides
rule-teams-solo = Each plays alone
    .example = You bid 3, so you need 3 tricks of your own.
rule-teams-partners = Two against two
    .example = You bid 3 and the player opposite bids 4: you need 7 between you.

rule-target = Target score
rule-target-number = First to { $value } wins
    .example = If two reach { $value } together the higher wins; a tie plays on.
rule-target-none = No target
    .example = However high the scores go, every deal is played.

rule-floor = Lowest score
rule-floor-number = The match ends if a score falls to { $value }
    .example = Someone sinks to { $value }, and whoever is highest then wins.
rule-floor-none = No lowest score
    .example = At −300 you still play on.

rule-nil = Nil
rule-nil-number = Nil is worth { $value }
    .example = Bid nil: win no trick and score { $value }, or win any and lose { $value }.

rule-failed_nil = A failed nil’s tricks
rule-failed_nil-bags = Count as overtricks
    .example = Bid nil and win 2: you lose the nil, and get 2 points and 2 bags.
rule-failed_nil-flat = Count for nothing
    .example = Bid nil and win 2: you lose the nil, and that is all.

rule-bags = Bags
rule-bags-reset = A full bag costs the penalty and is emptied
    .example = With 4 bags of 5, three more cost 50 and leave none.
rule-bags-carry = A full bag costs the penalty; the rest stay
    .example = With 4 bags of 5, three more cost 50 and leave 2.
rule-bags-off = No bags
    .example = Bid 2 and win 5: you score 23, with nothing to pay later.

rule-bag_limit = Bag limit
rule-bag_limit-number =
    { $count ->
        [one] A single bag brings the penalty of 10 points
       *[other] { $value } bags cost { $value }0 points
    }
    .example = Each overtrick is a bag, unless bags are off. At { $value } you pay.
