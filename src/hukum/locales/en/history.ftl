### Past matches, their statistics, and carrying them elsewhere.

history-view = Show
    .matches = Matches
    .skill = Skill
    .statistics = Statistics
    .cards = Rigged?
history-when = { DATETIME($time, day: "numeric", month: "short", year: "numeric") }
history-with = With { $names }
history-friends = Friends
history-mark =
    .hints = hints
    .undos = undo
    .again = another try
    .daily = daily deal
    .joined = joined late
    .stand-in = mostly played by a bot
    .unfinished = unfinished

## Statistics

stats-against = Against
    .all = Everyone
stats-none = Finish a match to see your statistics.
stats =
    .matches = Matches
    .wins = Won
    .points = Points a deal
    .made =
        { $game ->
            [callbreak] Calls made
           *[spades] Bids made
        }
    .missed =
        { $game ->
            [callbreak] Called too high
           *[spades] Bid too high
        }
    .under = Two or more to spare
    .nils = Nils made
    .bags = Bags a deal
    .penalties = Bag penalties
    .helped = With hints or undo
stats-of = { $some } of { $all }
stats-trend = Trends
    .detail =
        { $window ->
            [one] Each point is one match, oldest first.
           *[other] Each point is the average of up to { $window } matches, oldest first.
        }
    .latest =
        { $window ->
            [one] { $name }, last match
           *[other] { $name }, last { $window } matches
        }
stats-harder = You won { $wins } of your last { $matches } matches at this level without help. Ready for a harder one?
    .yes = Play { $level } from now on
    .done = Your next match is against { $level }.

## Skill

skill =
    .title = Your skill at { $game }
    .detail =
        { $count ->
            [one] From 1 deal.
           *[other] From your last { $count } deals.
        } The band is where you very likely stand, and narrows as you play.
    .range = Lowest likely: { $low }. Highest likely: { $high }.
    .about = The coach grades your moves, not your cards. Moves made with a hint or played by a bot do not count, nor do retries. A move taken back counts as a careless one.
    .none = Finish a match without hints to see how well you play.
    .left = Matches still to grade: { $left }
    .battery = Grading waits while the battery is low.
    .slips = { $slips } such slips have cost you { $lost } points.
    .lesson = Lesson
    .puzzles = Puzzles
skill-level =
    .below = Below { $level }
    .about = About { $level }
    .between = Between { $weaker } and { $better }
skill-parts = Points lost a deal
    .you = You
    .bidding =
        { $game ->
            [callbreak] Calling
           *[spades] Bidding
        }
    .leading = Leading
    .following = Following suit
    .discarding = Cutting or discarding
    .all = In all
skill-habit = The habit that costs you most
    .overbidding = { skill-parts.bidding } too high
    .underbidding = { skill-parts.bidding } too low
    .bidding = Misjudging a nil
    .leading = Leading the wrong card
    .following = Following with the wrong card
    .discarding = Cutting or discarding the wrong card
    .own-bid =
        { $game ->
            [callbreak] Putting your own call at risk
           *[spades] Putting your own bid at risk
        }
    .set = Missing chances to set an opponent
    .own-nil = Leaving your side’s nil open
    .break-nil = Letting an opponent’s nil through
    .extra = Misjudging extra { -trick }s
skill-trend =
    .detail = Your trend. Each point is { $deals } deals, oldest first.
    .spoken = At first: { $first }. Lately: { $last }.
skill-line =
    .ask = Was it skill or luck?
    .waiting = Weighing your skill and your luck…
    .play = Your play: { $level }. Points lost to slips: { $lost }.
    .helped = Your play: too few choices counted to grade it.
skill-luck =
    .better = Your cards: about { points } better than average.
    .worse = Your cards: about { points } worse than average.
    .average = Your cards: about average.

## Is it rigged?

luck-about =
    Every deal is a fair shuffle, and the bots cannot see your cards. Here { $hands ->
        [one] is the hand
       *[other] are the { $hands } hands
    } that you have been dealt, beside what chance predicts.
luck-none = Play a few deals, and your cards will be compared here with what chance predicts.
luck-left-out = Matches in which weak hands are dealt again are left out.
luck-counted =
    .thrown = Hands that were thrown in are counted too.
    .jokers = Cards are counted as they are printed: a joker or a promoted 2♦ is not a spade here.
luck =
    .spades = Spades in your hand
    .honours = Aces, kings, queens and jacks in your hand
    .yours = Your hands
    .chance = Chance
luck-verdict =
    Your average is { $mean }. Fair shuffles give { $low } to { $high } for 19 players in 20. { $side ->
        [1] You have been lucky.
        [-1] You have been unlucky, as about 1 player in 40 is.
       *[0] Yours is ordinary.
    }

## One file for everything

backup = Your data
    .about = Matches, score sheets, lessons and settings live only in this browser, but for online matches, which their server keeps for a year. One file carries them all to another.
    .export = Export
    .import = Import
    .checking = Checking the file…
    .added =
        { $count ->
            [one] Added 1 match or score sheet.
           *[other] Added { $count } matches and score sheets.
        }
    .updated =
        { $count ->
            [one] Updated 1 that was further on in the file.
           *[other] Updated { $count } that were further on in the file.
        }
    .parted =
        { $count ->
            [one] 1 differs from the copy here, so both are kept.
           *[other] { $count } differ from the copies here, so both of each are kept.
        }
    .rule-sets =
        { $count ->
            [one] Added 1 rule set.
           *[other] Added { $count } rule sets.
        }
    .learning = Brought in lessons, puzzles and daily deals.
    .known = There was nothing new to add from that file.
    .incomplete = That file is incomplete: this browser’s stored matches and score sheets could not be read. It holds your lessons, your settings and what this page has not saved. Reload and export again.
backup-seat = Several people played in this match, and the file does not say whose it is. Which were you?
    .unnamed = Seat { $seat }
backup-settings = The file’s settings differ from yours: { $names }.
    .take = Use the file’s
    .keep = Keep mine
    .taken = The file’s settings are now in use.
    .kept = Your settings are unchanged.
backup-setting =
    .name = name
    .language = language
    .theme = theme
    .level = bots’ level
    .rules = house rules
    .other = other preferences
backup-refused =
    .cancelled = Nothing was imported.
    .large = Nothing was imported: the file is larger than { $megabytes } MB.
    .foreign = Nothing was imported: this is not a file exported by Hukum, or it is cut short.
    .newer = Nothing was imported: the file is from a newer version. Update Hukum first.
    .damaged = Nothing was imported: entry { $number } of “{ $part }” is damaged.
    .storage = Nothing was imported: this browser has no room, or does not allow saving.

## Sharing

share-link = Share as a link
    .detail = The link holds the cards, the moves and the players’ names. It needs no server.
    .local = This address works only on this computer. Others can open the link on any copy of Hukum by adding all from the # on to its address.
    .broken = This link is damaged or cut short. Ask for it again.
share-record = Save the record as a file
delete-match = Delete this match
    .sure = It will be gone from History and your statistics, and so will the puzzles made of its mistakes. This cannot be undone.
    .yes = Yes, delete it
