### How to play. A topic has a title, a text, and a caption if it has a picture.

help-origin-callbreak = Callbreak comes from Nepal and India, where it is also called Lakdi and Ghochi. Spades are always trump: in Nepali and Hindi that suit is hukum, “the command”.
help-origin-spades = Spades comes from the USA of the 1930s, and belongs to the Whist family. It is played alone or in partnerships, and spades are always trump.
help-page = How to play { $name }: rules, scoring and tips
    .link = These rules as a page, to share or print
help-rules = The rules
help-games = More games
help-house-rules = House rules
    .text = Any of these can be changed in Set-up, and each game keeps its own.
    .play = Play { $name }
help-tips = Tips
help-questions = Common questions
help-free = Hukum is free software, with no ads and no tracking.
    .link = Licences

## Rules

help-deal = The cards
    .text = Four players get 13 cards each. In turn, each plays one card to the middle: those four cards are a { -trick }, and whoever wins it leads the next.
    .caption = Aces are high, then king, queen, jack and 10, down to 2.
help-call = Call your { -trick }s
    .text = Before play, each player calls how many of the 13 { -trick }s they will win, from 1 to 8. Nobody passes, and a call is final.
help-bid = Bid your { -trick }s
    .text = Before play, each player bids how many of the 13 { -trick }s they will win. A bid of none is called nil. Nobody passes, and a bid is final.
help-beat = Follow suit, and beat it if you can
    .text = You must play a card of the suit that was led. If you have one that beats the card now winning, you must play such a card.
    .caption = The 9♥ is winning. From these, you must play the king or the jack.
help-follow = Follow suit
    .text = You must play a card of the suit that was led, high or low as you like. If you have none, play any card. You may not lead a spade until one has been played, unless you hold nothing else.
help-trumps = Spades are trump
    .text = The highest card of the suit led takes the { -trick }, unless someone with none of that suit cuts it with a spade. Then the highest spade wins.
    .caption = Hearts were led, but the 2♠ takes the { -trick }.
help-cut = Out of the suit? Cut
    .text = With no card of the suit led you must play a spade, and beat any spade in the { -trick } if you can. With no spade either, play anything.
help-score-callbreak = Scoring
    .text = Make your call and you score it, plus 0.1 for each extra { -trick }. Fall short and you lose the whole call. Call 4: winning 6 scores 4.2, and winning 3 scores −4. The highest total after five deals wins.
help-score-spades = Scoring
    .text = Make your bid and you score 10 for each { -trick } bid, plus 1 for each extra. Fall short and you lose 10 for each { -trick } bid. Nil wins or loses 50. Each extra { -trick } is also a bag, and five bags cost 50. The first to 200 wins.
help-partners = With a partner
    .text = The player opposite is your partner. Your bids add up, and you share one score. Nil is worth 100, ten bags cost 100, and the first side to 500 wins.
help-table = At the table
    .text = Beside each player, 1/3 means one { -trick } won of the three promised. Tap a card to play it, and again if it only lifts, or drag it onto the table. Tap a dimmed card to see why it is barred, and Hint whenever you are unsure.

## More games

help-call-bridge = Call Bridge
    .text = Call from 2 to 12. You must follow suit, but need not beat the { -trick }. Win your call or one more and you score the call; any other number loses it. A call of 8 or more scores 13 if you win at least that many.
help-thrown-in = Dealing again on low calls
    .text = Many tables throw the cards in when the four calls add up to less than 9. The same dealer deals again, and that deal does not count. It happens at most twice in a row. Turn it on with “Least total of calls”.
help-spades-jokers = Joker Spades
    .text = Two jokers replace the 2♥ and 2♣. They, the 2♦ and the 2♠ are the highest trumps, and count as spades in every way: the 2♦ is not a diamond. There is no nil. Partners must bid at least 4 between them, which is called the board, and a bid of 10 or more wins or loses 200.
    .caption = From the top: big joker, little joker, 2♦, 2♠, and only then the A♠.
help-whiz = Whiz
    .text = Played with partners. You have two bids to choose from: the number of spades that you hold, or nil. All else is as in Partner Spades.
    .caption = With three spades, bid 3 or nil.
help-mirror = Mirror
    .text = Played with partners. Your bid is the number of spades that you hold, and with none it is nil. The bids always add up to every spade, so the whole game is in the play.
    .caption = Four spades: you bid 4, however low they are.
help-suicide = Suicide
    .text = One of each pair must bid nil, and the other 4 or more. The first of you to bid chooses which to be. Then one ducks every { -trick }, while the other plays high to cover.
help-blind-nil = Blind nil
    .text = Where the house rules allow it, your cards stay face down until your turn to bid. Look at them and bid as usual, or bid nil unseen, to win or lose double. Only one of a pair may go blind. After the bids, they give their partner two cards, and get two back.

## Tips

help-sure-tricks = Count your sure { -trick }s
    .text = Start with your aces and top spades. A king is likely to win if it has a low card beside it to give to the ace. Each spade beyond your fourth is usually a { -trick } too.
    .caption = Three { -trick }s to count on, and the guarded K♦ may well be a fourth.
help-under =
    { $game ->
        [callbreak] Call a little under
       *[spades] Bid a little under
    }
    .text =
        { $game ->
            [callbreak] An extra { -trick } earns only 0.1, but one { -trick } short loses the whole call. If your hand is worth three or four, call 3.
           *[spades] One { -trick } short loses the whole bid, so if your hand is worth three or four, bid 3. But do not go far under: extra { -trick }s become bags.
        }
help-short-suits = Short suits make small spades win
    .text = Once you have run out of a suit, you can cut it. With one card of a suit and some low spades, play that card early.
    .caption = With no diamonds left, even your 3♠ takes the king.
help-drag-out = Drag out the high cards
    .text = When only one card beats your best, lead the next one down to force it out. Your best card is then the highest left.
    .caption = Lead the queen. When the ace takes it, your king is top.
help-nil = Bid nil on low cards
    .text = You want at most three spades, all low, and low cards in each suit to slip under the lead. Then throw your high cards whenever they are sure to lose. If your partner bids nil, play high to cover them.
    .caption = Cards like these can duck almost anything.
help-bags = Mind your bags
    .text = An extra { -trick } gains 1 point now and costs 10 later. Once your bid is safe, lose { -trick }s: play your high cards under higher ones.
help-cash = Cash your winners in time
    .text = When you still need { -trick }s, lead the aces of your long suits early. The more of a suit you hold, the sooner someone runs out of it and cuts.
help-high-enough = Play high enough to win
    .text = Beating the card on the table is not enough when others are still to play. If you want the { -trick }, play a card that they cannot beat. If you are last, the lowest winner will do.
    .caption = The 9♦ would only be ahead for now. The ace should stay ahead.
help-counting = Count the cards
    .text = Each suit has 13 cards. Notice which high ones have gone, and who has failed to follow. Once the ace and king are gone, your queen is as good as an ace. Cards, at the foot of a puzzle, shows what is still out.
help-setting = Set an opponent
    .text = A player who falls short is set, and loses the whole { bid-word }. That is worth far more to you than an extra { -trick }. Once you are safe, see who still needs { -trick }s, and take the ones that they were counting on.
help-overtricks = Pick up extra { -trick }s
    .text = Once your call is made and nobody can be set, each extra { -trick } still adds 0.1, and close matches are won by tenths. Keep your winners, and spend the lowest card that does the job.
help-with-partner = Play with your partner
    .text = Your bids add up, so it does not matter which of you wins a { -trick }. When your partner is winning, play low and save your high card or spade for another { -trick }.
    .caption = Your partner’s king is winning. Keep the ace.
help-cover = Cover your partner’s nil
    .text = Their nil is worth more than most bids. Lead high, so that they can throw their dangerous cards under yours. If their card is winning, overtake it or cut it.
    .caption = Lead the king, and your partner’s queen can go under it.
help-breaking = Break a nil
    .text = One { -trick } breaks a nil. Lead low cards, so that its bidder has nothing to hide under. If their card is winning, stay under it, even when you could take the { -trick }.
    .caption = The nil bidder played the 9♦. Leave them stuck with it.
help-top-trumps = Use the jokers
    .text = In Joker Spades the A♠ is only the fifth trump, below both jokers, the 2♦ and the 2♠. Do not count on it while they are out. Spend a top trump where it wins a { -trick } that a lower one would lose.
    .caption = Only the big joker beats the little one. Your 2♦ is a spade.

## Questions

question-same = Is Callbreak the same as Spades?
    .answer = No, though they are close cousins: in both you say how many tricks you will win, and spades are trump. In Callbreak you must beat the trick or cut it when you can, and a match is five deals. Spades leaves you free to duck, and adds nil, bags and partners.
question-highest-callbreak = What is the highest call?
    .answer = Eight, in the usual game. Some tables allow up to 13, or score 13 for making a call of 8 or more. You can choose either in Set-up.
question-highest-spades = What is the highest bid?
    .answer = Thirteen: every { -trick }. The lowest is nil.
question-undertrump = Must I waste a spade that cannot win?
    .answer = In the usual game, yes. Many tables let you throw any card when you cannot beat the spade in the { -trick }. That is the first house rule in Set-up.
question-names = What are Lakdi, Ghochi and Call Bridge?
    .answer = Lakdi and Ghochi are other names for Callbreak. Call Bridge, played in Bangladesh, is a variation in which you must win your call or just one more. It is in Set-up.
question-broken = What does “spades are broken” mean?
    .answer = That a spade has been played in this deal. From then on, anyone may lead spades.
question-book = What is a book?
    .answer = Another word for a trick. Hukum will use it too, if you choose it in Settings.
question-peek = Can the bots see my cards?
    .answer = No. A bot is given only what a person in its seat would know, and hints use only what you know. Every deal is a fair shuffle.
