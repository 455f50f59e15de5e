## Making an event

create-event = Create event
    .detail = A tournament for a family or a club, with one link for everybody
event-new = New event
    .detail = One link for { $fewest } to { $most } people. Each round seats everyone, and bots fill the spare seats.
event-plays = I play too
    .detail = Off if you only organise
    .too = Play too
event-title = Name of the event
    .placeholder = Family evening
event-untitled = { $game } evening
event-rounds = Rounds
    .fewer = Fewer rounds
    .more = More rounds
event-deals = Deals in each round
    .fewer = Fewer deals
    .more = More deals
event-final = A final
    .detail = The best four then play for the title
event-minutes = About { $minutes } minutes of play
event-length =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } of { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }
    .final = a final
event-invite = Invite people
    .code = Event code
    .qr = QR code of the event’s link
    .link = The event’s link

## Taking part

event-phase =
    .entering = Taking entries
    .playing = Under way
    .between = Between rounds
    .over = Finished
event-stage =
    .entering =
        { $count ->
            [0] Nobody has entered yet
            [one] 1 person has entered
           *[other] { $count } people have entered
        }
    .playing = Round { $round } of { $rounds }
    .between = After round { $round } of { $rounds }
    .final = The final
    .over = The event has ended
    .won =
        { $count ->
            [one] { $names } wins
           *[other] { $names } win
        }
event-organiser = Organised by { $name }
event-enter = Enter
event-go = Go to your table
event-wait =
    .entering = You are in. { $name } will start.
    .between = { $name } will start the next round
    .people =
        { $count ->
            [one] 1 more person is needed
           *[other] { $count } more people are needed
        }
event-sitting-out = You are sitting out. You keep your points, but a match that a bot played for you earns none.
    .action = Come back in
event-leave = Leave the event
    .sure = You keep your points, and can come back for a later round.
    .yes = Yes, leave
event-offline = Connecting again…
event-nameless = Former player

event-pair = Your partner
    .none = You get a new partner each round. To enter as a pair, tap your partner’s name.
    .ask = Ask to be your partner
    .asked = Waiting for { $name } to agree
    .asks = { $name } wants to be your partner
    .agree = Agree
    .decline = No, thanks
    .paired = You and { $name } are a pair
    .split = Split up

## Standings

event-entrants = Players
event-standings = Standings
event-column =
    .rank = Rank
    .points = Points
    .score = Score
event-note =
    .partner = with { $name }
    .final = final: { $score }
    .out = sitting out
event-round = Round { $round }
event-points = You get a point for each opponent you beat, and half a point for a draw.
    .ties = Level on points, the higher total score goes first. Level on both, the rank is shared.
    .final = The final decides the top ranks.
event-tables = Still playing
    .done =
        { $count ->
            [one] The table is playing
           *[other] { $done } of { $count } tables have finished
        }
event-table = Table { $number }
    .watch = Watch
event-csv = Download results (CSV)
event-big = Big screen
    .detail = Every name at once, for a television
event-how = How it works
    .seats = Each round seats everyone, with new opponents where it can. Bots fill the spare seats and count as opponents.
    .final = The best four who are still in play the final, and take the top ranks in the order in which they finish it. A tie for its last seat goes to whoever entered first.
    .pairs = Each side is the best player left, with their partner or else the next best who has none.
    .late = A latecomer plays from the next round, with no points for those missed. Entries close when the last round begins.
    .gone = A bot plays for anyone who is away. If it plays most of your match and you are not back by the end, you get no points for it, and sit out until you come back in.
    .kept = An event is kept for { $days } days after its last change. Talk is not stored.

## Organising

event-organising = Organiser
event-begin =
    .first = Start round 1
    .next-round = Next round
    .final = Start the final
event-admits = Let new people in
event-change = Change the game or the rounds
event-hurry = Let bots finish
    .sure = Bots play the rest of this match at once, for everyone at the table. The result counts.
    .yes = Yes, finish it
    .done = Bots are finishing this match…
event-remove = Remove from the event
    .sure = They lose their points and cannot come back.
    .yes = Yes, remove
event-skip = Go to the final now
    .sure = The other rounds will not be played.
    .yes = Yes, start the final
event-end = End the event
    .sure = The standings become the result. An unfinished round does not count.
    .yes = Yes, end it

## Refusals

refused-no-event = There is no such event
refused-event-damaged = The server cannot read this event
refused-event-removed = The organiser has removed you from this event
refused-event-full = This event is full
refused-event-closed = The organiser is not letting new people in
refused-event-too-late = It is too late to enter, but you can watch
refused-event-over = The event has ended
refused-event-started = The event has started, so that cannot be changed
refused-event-length = An event has 1 to 12 rounds, of 1 to 10 deals each
refused-event-no-name = Give your name, for the standings
refused-event-name-taken = Someone here has that name. Add an initial.
refused-not-organiser = Only the organiser can do that
refused-not-entered = Enter the event first
refused-partner-taken = They have another partner, or have left
refused-round-unfinished = Some tables are still playing
refused-too-few-entrants = Too few people are in for a round
