### The beginner's reasons: one sentence each, short enough for three lines on a small phone.
### $card is the card to play, $target a card to beat or to stay under, and $seat a player.

## Bids. $long and $short are 1 when long spades, or cuts in a short suit, were counted,
## and $more is 1 or -1 when the bid is above or below the number of cards named.

hint-bid =
    { $game ->
        [callbreak] Call
       *[spades] Bid
    } { $bid }: you can expect { -trick }s from the { $cards }{ $long ->
        [1]
            { $short ->
                [1] , plus long spades and cuts
               *[0] , plus long spades
            }
       *[0]
            { $short ->
                [1] , plus cuts in a short suit
               *[0]
                    { $more ->
                        [1] , and smaller chances make up the rest
                        [-1] , but not every one will come off
                       *[0] {""}
                    }
            }
    }.
hint-bid-shape =
    { $game ->
        [callbreak] Call
       *[spades] Bid
    } { $bid }: you have no likely winner among your high cards, { $long ->
        [1] but your long spades should win { -trick }s
       *[0]
            { $short ->
                [1] but you can cut in a short suit
               *[0] only small chances that add up
            }
    }.
hint-bid-lowest =
    { $game ->
        [callbreak] Call { $bid }, the lowest allowed: this hand cannot count on more.
       *[spades] Bid { $bid }: this hand has few { -trick }s in it, but nil is not worth the risk.
    }
hint-bid-highest =
    { $game ->
        [callbreak] Call { $bid }, the highest allowed: this hand should win even more.
       *[spades] Bid { $bid }: with your partner’s bid, your side has no more { -trick }s to claim.
    }
hint-bid-nil = Bid nil: your spades are few and low, and you have low cards to slip under the others’.

## Leading

hint-forced = The { $card } is the only card you may play.
hint-cash = Lead the { $card }: it is the highest of the { $suit } left, so use it before it can be cut.
hint-cash-safely = Lead the { $card }: it is the highest of the { $suit } left, and nobody else has a spade to cut it.
hint-draw-trumps = Lead the { $card }: it is the top spade, and pulls out the spades that could cut your winners.
hint-make-void = Lead the { $card }, the last of your { $suit }: next time they are led you can cut.
hint-drag-out = Lead the { $card } to drag out the { $target }: then your { $honour } is the highest left.
hint-shorten = Lead the { $card }: it costs little, and brings you nearer to cutting { $suit }.
hint-force-a-spade = Lead the { $card }: an opponent is out of { $suit }, so taking it may cost them a spade.
hint-lead-low = Lead the { $card }: give up a low card, and keep the better ones for later.
hint-lead-low-spade = Lead the { $card }: you have only spades, so start with the lowest.
hint-sure-spade = Lead the { $card }: nobody has a higher spade.

## Following

hint-win-cheaply = Play the { $card }: you are last, and it is the lowest card that wins the { -trick }.
hint-play-top = Play the { $card }: nobody else holds higher { $suit }.
hint-third-high = Play high in third seat, with the { $card }: it wins, or makes the last player spend a higher card.
hint-wait = Play low with the { $card }, and save your higher cards: the { $target } is still out.
hint-expect-a-cut = Play the { $card }, your lowest choice: someone after you is out of { $suit } and may cut.
hint-cut-cheaply = Cut with the { $card }: it is your lowest spade that beats the cards played.
hint-cannot-win = You cannot beat the { $target }, so play low with the { $card }.
hint-discard = You cannot beat the { $target }, so throw away the { $card }, which you will miss least.
hint-partner-winning = Your partner { $seat } is winning the { -trick }, so spend only the { $card }.

## Losing tricks. $nil is 1 for the reader's own nil; otherwise $bags is 1 in Spades.

hint-lose-lead =
    Lead the { $card }, which should lose: { $nil ->
        [1] one { -trick } would break your nil.
       *[0]
            { $bags ->
                [1] more { -trick }s are bags, worth taking only to set someone.
               *[0] your call is made, and two over would lose it.
            }
    }
hint-duck =
    Get rid of the { $card } while it loses to the { $target }: { $nil ->
        [1] one { -trick } would break your nil.
       *[0]
            { $bags ->
                [1] more { -trick }s are bags, worth taking only to set someone.
               *[0] your call is made, and two over would lose it.
            }
    }
hint-hope-overtaken = You cannot get under, so play your lowest, the { $card }, and hope that someone beats it.
hint-win-high = You cannot help winning this { -trick }, so use it to get rid of the { $card }.

## Another player's nil

hint-cover-void = Lead the { $card }: { $seat } is out of { $suit }, and can throw away a card that threatens the nil.
hint-cover-high = Play the { $card }, so that { $seat } has room to get under it and keep the nil.
hint-cover-overtake = Play the { $card }: { $seat } bid nil and is winning this { -trick }, so you must overtake.
hint-cover-cut = Cut with the { $card }, so that { $seat } can play high without breaking the nil.
hint-leave-nil-winning = { $seat } bid nil and is winning this { -trick }, so stay under with the { $card }.
hint-attack-nil-lead = Lead the { $card }: most of the { $suit } still out are higher, so { $seat }, who bid nil, may have to win it.
hint-attack-nil = Play the { $card } and leave the { $target } winning: { $seat } bid nil, and may have to go over it.
