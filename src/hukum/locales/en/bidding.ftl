### Why a bid is barred, and the bots' reasons under bidding rules and blind nil.

barred-whiz =
    { $count ->
        [0] In Whiz, with no spades you must bid nil
       *[other] In Whiz you bid nil, or your number of spades: { $count }
    }
barred-mirror =
    { $count ->
        [0] In Mirror, with no spades you must bid nil
       *[other] In Mirror you bid your number of spades: { $count }
    }
barred-suicide-first = In Suicide you bid nil, or { $least } or more
barred-suicide-contract = Your partner bid nil, so you must bid { $least } or more
barred-suicide-nil = Your partner did not bid nil, so you must
barred-board = Your side must bid at least { $board }, so you must bid { $least } or more

hint-bid-required =
    { $bid ->
        [0] Bid nil
       *[other] Bid { $bid }
    }: the rules leave you no other bid.
hint-bid-nearest = Bid { $bid }: your hand is worth about { $tricks }, and this is the nearest sound bid that the rules allow.
hint-bid-nil-rather = Bid nil: otherwise you must bid at least { $bid }, far more than this hand should win.
hint-bid-no-nil = Bid { $bid }, the lowest allowed: this hand cannot count on more.
hint-look = Look at your cards: at this score there is no need to risk a blind nil.
hint-blind-last-chance = Go blind: you trail by { $gap } as the match ends, and no ordinary bid would catch up.
hint-blind-covered = Go blind: you trail by { $gap }, and after swapping two cards a blind nil holds more often than not.
hint-pass-danger = Give { $seat } the { $card }: it is the card most likely to break your nil.
hint-pass-safe = Give { $seat } the { $card }: it is a low card that the nil can safely play.

why-blind = Go blind: a blind nil holds about { $chance }% of the time here, and at this score that is your best chance.
why-look = Look at your cards: a blind nil would hold only about { $chance }% of the time, which is not worth it at this score.
why-pass-away = Give { $seat } the { $card }: without it, your nil holds about { $chance }% of the time.
why-pass-back = Give { $seat } the { $card }: it does the most for the nil at the least cost to your own hand.
