### House rules. `rule-KEY` is a rule's title, and `rule-KEY-VALUE` says what that value means.
### A number's message is `rule-KEY-number`: $value is it in digits, and $count selects the plural.
### A number that is switched off has `rule-KEY-none`.

preset-callbreak = Callbreak
    .detail = Lakdi, Ghochi. Beat the trick if you can.
preset-call-bridge = Call Bridge
    .detail = From Bangladesh. Your call, or one more.
preset-spades = Spades
    .detail = American. Each for themselves, to 200.
preset-spades-partners = Partner Spades
    .detail = Two against two, to 500.
preset-spades-jokers = Joker Spades
    .detail = Jokers and deuces on top, and no nil.
preset-whiz = Whiz
    .detail = Bid the spades you hold, or nil.
preset-mirror = Mirror
    .detail = Bid exactly the spades you hold.
preset-suicide = Suicide
    .detail = One of each pair must bid nil.

summary-callbreak = Call how many of the 13 { -trick }s you will win. Follow suit; if you cannot, cut with a spade. The highest spade takes the { -trick }, or else the highest card of the suit led. Make your call to score it; fall short and you lose it.
summary-spades = Bid how many of the 13 { -trick }s you will win. Follow suit; if you cannot, play any card. The highest spade takes the { -trick }, or else the highest card of the suit led. A bid scores 10 a { -trick } if made and loses as much if not; each overtrick is 1 point.

group-table = Table
group-play = Card play
group-bidding =
    { $game ->
        [callbreak] Calls
       *[spades] Bids
    }
group-nil = Nils
group-scoring = Scoring
group-match = Length
rule-clash = Cannot go with “{ $title }: { $words }”.

## Both games

rule-deals = Deals
rule-deals-number =
    { $count ->
        [one] The match is a single deal
       *[other] The match ends after { $value } deals
    }
    .example = Then the highest total wins. A target may end it sooner.

rule-target = Target score
rule-target-number = First to { $value } wins
    .example = If two reach { $value } together the higher wins; a tie plays on.
rule-target-none = No target
    .example = However high the scores go, every deal is played.

rule-spade_lead = Leading spades
rule-spade_lead-any = Lead a spade at any time
    .example = You may open the deal with the A♠.
rule-spade_lead-after-first = Not to the first { -trick }
    .example = The A♠ must wait for the second { -trick }, unless you hold only spades.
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

rule-overtricks = Extra { -trick }s
rule-overtricks-tenths = Each adds 0.1
    .example = Call 4 and win 6: you score 4.2.
rule-overtricks-one = One extra is allowed; more loses the call
    .example = Call 4: win 4 or 5 and score 4, but win 6 and lose 4.

rule-big_call = Calls of 8 or more
rule-big_call-plain = Score like any other call
    .example = Call 8 and win 8: you score 8.
rule-big_call-thirteen = Score 13 when made
    .example = Call 8: win 8 or more and score 13, but win 7 and lose 8.

rule-miss = A missed call
rule-miss-call = Loses the whole call
    .example = Call 4 and win 2: you lose 4.
rule-miss-shortfall = Loses only the shortfall
    .example = Call 4 and win 2: you lose 2.

rule-min_total = Least total of calls
rule-min_total-number = Deal again if the calls add up to less than { $value }
    .example = The same dealer deals again, at most twice. The third calls stand.
rule-min_total-none = The calls may add up to anything
    .example = Calls of 2, 2, 1 and 2 are played like any others.

## Spades

rule-teams = Sides
rule-teams-solo = Each plays alone
    .example = You bid 3, so you need 3 { -trick }s of your own.
rule-teams-partners = Two against two
    .example = You bid 3 and the player opposite bids 4: you need 7 between you.

rule-floor = Lowest score
rule-floor-number = The match ends if a score falls to { $value }
    .example = Someone sinks to { $value }, and whoever is highest then wins.
rule-floor-none = No lowest score
    .example = At −300 you still play on.

rule-nil = Nil
rule-nil-number = Nil is worth { $value }
    .example = Bid nil: win no { -trick } and score { $value }, or win any and lose { $value }.
rule-nil-none = No nil
    .example = The lowest bid is 1.

rule-failed_nil = A failed nil’s { -trick }s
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
    .example = Each overtrick is a bag. At { $value } you pay.

rule-trumps = Jokers and deuces
rule-trumps-spades = No jokers
    .example = The A♠ is the highest card.
rule-trumps-jokers = Two jokers
    .example = Big joker, little joker, A♠. The 2♥ and 2♣ are left out.
rule-trumps-jokers-deuce = Jokers and the 2♠
    .example = Big joker, little joker, 2♠, A♠.
rule-trumps-jokers-deuces = Jokers, the 2♦ and the 2♠
    .example = Big joker, little joker, 2♦, 2♠, A♠. The 2♦ is a spade.

rule-bidding = Bidding
rule-bidding-free = Bid what you like
    .example = With 4 spades you may bid 2, 5 or any other number.
rule-bidding-whiz = Your number of spades, or nil
    .example = As in Whiz. With 4 spades you bid 4 or nil.
rule-bidding-mirror = Your number of spades
    .example = As in Mirror. With 4 spades you bid 4, and with none, nil.
rule-bidding-suicide = One partner nil, the other 4 or more
    .example = As in Suicide. Your partner bids 5, so you must bid nil.

rule-board = Board
rule-board-number = Partners must bid at least { $value } between them
    .example = The second of the two to bid must bring the total to { $value }.
rule-board-none = Partners may bid as low as they like
    .example = You and your partner may each bid 1.

rule-big_bid = Bids of 10 or more
rule-big_bid-plain = Score like any other bid
    .example = Bid 10 and make it: you score 100.
rule-big_bid-ten-for-200 = Ten for 200
    .example = Bid 10, alone or between partners: score 200 if you make it, and lose 200 if not.

rule-blind_nil = Blind nil
rule-blind_nil-off = Not allowed
    .example = Everyone sees their cards before bidding.
rule-blind_nil-behind = When 100 or more behind
    .example = Trailing by 100, you may bid nil before you look, for double the points.
rule-blind_nil-always = At any score
    .example = Bid nil before you look, to win or lose double the points.

rule-blind_pass = Exchange after a blind nil
rule-blind_pass-number =
    { $count ->
        [one] The partners exchange one card
       *[other] The partners exchange { $value } cards
    }
    .example = The blind bidder gives first, and the partner gives as many back.
rule-blind_pass-none = No cards are exchanged
    .example = You play the cards that you were dealt.
