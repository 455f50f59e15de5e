### Lessons, puzzles and the daily deal.

learn-more = Lessons
learn-lessons = Lessons
learn-try = Try it
learn-first = Learn with a guided deal
    .short = Your first deal
    .detail = 5 minutes
    .done = First deal done
learn-solved = { $solved } of { $count }
learn-waiting = { $count } to solve
learn-later = { $count } to come, starting { learn-when }.
learn-when =
    { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }

## The guided deal. $card is the card to play, and $target the one now winning.

guide-start =
    You score by winning as many { -trick }s as you promise at the start. That promise is your { $game ->
        [callbreak] call
       *[spades] bid
    }. Play one deal now, and each step will be explained.
guide-deal = Deal the cards
guide-on = Go on
guide-bid =
    Promise how many of the 13 { -trick }s you will win. Your { $aces } should each win one, and your other spades one more: { $game ->
        [callbreak] call
       *[spades] bid
    } { $bid }.
guide-lead =
    You start, and the others must play the same suit. Nothing in { $suit } beats the { $card }: tap it to play it.{ $game ->
        [callbreak] {""}
       *[spades] {" "}Spades cannot be led until one has been played.
    }
guide-lead-again = Whoever wins a { -trick } starts the next. Lead the { $card }. Beside your name, { $won }/{ $bid } means { $won } won of the { $bid } that you promised.
guide-follow = You must play { $suit }, the suit led, so the other cards are dimmed. Play low with the { $card }, and keep your better cards.
guide-beat =
    { $game ->
        [callbreak] When you can beat the card now winning, you must. Beat
       *[spades] You may follow suit high or low. You want { -trick }s, so beat
    } the { $target } with the { $card }.
guide-cut =
    You have no { $suit }, so you { $game ->
        [callbreak] must
       *[spades] may
    } cut with a spade. Even the { $card } beats every card of another suit.
guide-discard = You have no { $suit }, and a card of another suit cannot win unless it is a spade. Throw away the { $card }.
guide-made =
    { $game ->
        [callbreak] Your call is made! Each extra { -trick } now adds only 0.1.
       *[spades] Your bid is made! Each extra { -trick } is now a bag, and five bags cost 50, so try to lose.
    } Play the { $card }.
guide-won =
    { $you ->
        [1] You take
       *[0] { $name } takes
    } the { -trick }: the { $card } is the highest of the { $suit }, the suit that was led.
    .cut =
        { $you ->
            [1] You take
           *[0] { $name } takes
        } the { -trick }: { $suit } were led, but the { $card } is a spade, and spades beat every other suit.
guide-end =
    You kept your promise, so you score it. That is the whole game: { $game ->
        [callbreak] a match is five such deals.
       *[spades] a match goes on until someone has 200.
    }
    .missed = You did not keep your promise, so you lose points. That is the whole game: promise only what you can win.

## Positions

lesson-name =
    .sure-tricks = Sure { -trick }s
    .under = A little under
    .short-suits = Short suits
    .drag-out = Dragging out
    .nil = Nil
    .bags = Bags
    .cash = Cashing
    .high-enough = High enough
    .counting = Counting
    .setting = Setting
    .overtricks = Extra { -trick }s
    .with-partner = Your partner
    .cover = Covering a nil
    .breaking = Breaking a nil
    .top-trumps = Jokers
lesson-idea =
    .sure-tricks = Count the cards that can hardly lose.
    .under = Not every high card wins, and one { -trick } short loses all.
    .short-suits = Run out of a suit, and your small spades can cut it.
    .drag-out = Force out the one card that beats your best.
    .nil = A nil must lose every { -trick }.
    .bags = Extra { -trick }s are bags.
    .cash = A winner that waits may be cut.
    .high-enough = Others are still to play after you.
    .counting = Tap Cards: a small card may be the highest left.
    .setting = Who is still short? Keep { -trick }s from them.
    .overtricks = Your call is safe, but each extra { -trick } is 0.1.
    .with-partner = Your partner’s { -trick }s count as yours.
    .cover = Your partner bid nil: play above them.
    .breaking = One { -trick } breaks a nil. Make them win it.
    .top-trumps = Jokers, 2♦ and 2♠ all beat the A♠.
puzzles = Puzzles
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .mistakes = Your mistakes
    .no-mistakes = Mistakes that a review finds in your own matches come back here as puzzles.
    .mixed = Puzzles for you
    .bidding =
        { $game ->
            [callbreak] Calling
           *[spades] Bidding
        }
    .leading = Leading
    .following = Following suit
    .discarding = Cut or discard
    .own-bid = Making your { bid-word }
    .set = Setting others
    .extra = Extra { -trick }s
    .own-nil = Keeping a nil
    .break-nil = Breaking nils
    .returning = A mistake of your own comes back, after a longer gap each time, until you solve it unaided.
puzzle-of = { $game } · { $number }/{ $count }
puzzle-task =
    { $needs ->
        [0]
            Your { $game ->
                [callbreak] call
               *[spades] bid
            } is made.
        [one] You need 1 more { -trick }.
       *[other] You need { $needs } more { -trick }s.
    } Which card is best?
    .nil = You bid nil. Which card is best?
    .bid =
        What should you { $game ->
            [callbreak] call
           *[spades] bid
        }?
puzzle-right = Yes!
puzzle-wrong =
    Not quite: { $bid ->
        [1] { $move }
       *[0] the { $move }
    } costs { $cost }.
    .plain = Not quite.
    .again = There is a better move. Try again.
# What the move tried gives up, by the code of the coach's reason. None may name the better move.
puzzle-miss =
    .buys-own-bid = Your { bid-word } is then made about { $odds }% of the time, when it could be { $chance }%.
    .buys-set = It sets { its-side } about { $odds }% of the time, when it could be { $chance }%.
    .buys-own-nil = Your nil then holds about { $odds }% of the time, when it could be { $chance }%.
    .buys-partners-nil = { $seat }’s nil then holds about { $odds }% of the time, when it could be { $chance }%.
    .buys-break-nil = It breaks { $seat }’s nil about { $odds }% of the time, when it could be { $chance }%.
    .buys-match = You then win the match about { $odds }% of the time, when it could be { $chance }%.
    .buys-overtrick = It gives up an extra { -trick } { how-often }.
    .buys-fewer-bags = It takes a needless bag { how-often }.
    .buys-their-bag = It spares { its-side } a bag { how-often }.
    .why-safer-bid = It is made only about { $odds }% of the time{ with-partner }.
    .why-protect = { puzzle-miss.why-safer-bid }
    .why-higher-bid = It is too timid: this hand can safely score more.
    .why-stretch = It is too timid for the score of the match.
    .why-bold = { puzzle-miss.why-stretch }
    .why-fewer-bags = Your spare { -trick }s would become bags.
    .why-nil = It is made about { $odds }% of the time{ with-partner }. This hand can score far more by winning less.
    .why-no-nil = { why-no-nil }
    .why-no-nil-ace = { why-no-nil-ace }
puzzle-returns = It returns { learn-when }, to solve unaided.
    .never = Unaided, so it will not return.
puzzle-next = Next
puzzle-skip = Skip
puzzle-play-on = Play on

## The daily deal. $ahead is 1, 0 or -1 as the player did better than the expert bot, as well, or worse.

daily-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }.
daily-about = Everyone gets the same cards today, and one try. Then the expert bot plays them from your seat.
daily-streak =
    { $days ->
        [one] Your streak: 1 day.
       *[other] Your streak: { $days } days.
    }
daily-play = Play today’s deal
daily-earlier = { $game }, { DATETIME($date, day: "numeric", month: "long") }
daily-given-up = You gave this deal up. There is a new one tomorrow.
daily-scoring = The expert is playing your cards…
daily-marks = A square for each of your choices: green is good, red is a blunder.
daily-bags = Each bag counts −10 here, its share of the penalty.
daily-verdict =
    { $ahead ->
        [1] You beat the expert!
        [0] You matched the expert.
       *[-1] The expert did better.
    }
daily-share =
    Hukum daily { $game }, { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { $ahead ->
        [1] I beat the expert!
        [0] I matched the expert.
       *[-1] the expert beat me.
    }
