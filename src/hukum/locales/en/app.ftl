## The page

app-name = Hukum
app-title = Hukum: Callbreak and Spades
app-tagline = Callbreak and Spades. No ads, no signup.
app-description = Play and learn Callbreak and Spades. Free, offline, no signup, and the bots never peek.
needs-script = Hukum needs JavaScript. Turn it on for this site and reload.
too-old = This browser is too old to run Hukum, or has WebAssembly turned off. Please use { $browsers } or anything newer.

## Everywhere

# Always write a trick with these. In Spades, a player may have the other two take their place.
-trick = trick
-Trick = Trick
-book = book
-Book = Book

home = Home
back = Back
close = Close
cancel = Cancel
retry = Try again

play-online = Play online
    .people = { $people } playing
friends = Play with friends
connecting = Connecting…
    .detail = The server has not answered yet. Still trying.
back-to-event = Your event
back-to-table = Your table
history = History
    .none = Your finished matches will appear here, each with its review.
    .counting = Adding up your matches…
    .more = Show more
    .unreadable =
        { $count ->
            [one] 1 stored match cannot be read. It is kept, and goes into an export.
           *[other] { $count } stored matches cannot be read. They are kept, and go into an export.
        }
expiry = This browser may erase your games.
    .title = Your data
    .more = Why?
    .detail = Safari, and every browser on an iPhone or iPad, may erase a site’s data after seven days of browsing without a visit to it.
    .advice = To be safe, choose Share, then Add to Home Screen. Hukum starts empty there, so use Export here and Import there, both under History.
learn = Learn
daily = Daily deal
    .detail = No hints, no undo
daily-compare = See the result
scorekeeper = Scorekeeper
    .about = Keep the score of a game with real cards. It works offline.
bid-word =
    { $game ->
        [callbreak] call
       *[spades] bid
    }
# After a chance of making a bid, which with partners is that of the side's total.
with-partner =
    { $teams ->
        [partners] {" "}(with your partner)
       *[solo] {""}
    }
by-hand = Copy it yourself
    .why = This browser would not share or copy it for you.
    .text = Text to copy
    .select = Select the text above and copy it.
no-download = This browser may not save files
    .text = The browser inside this app usually cannot save files. Copy the text instead, paste it into a note or a message, and keep it as { $name }.
    .picture = The browser inside this app usually cannot save pictures. Take a screenshot instead.
    .anyway = Try to download anyway
# A joker's size is printed on its card, in about six letters.
card-BJ = big joker
    .size = BIG
card-LJ = little joker
    .size = LITTLE
card-promoted = promoted: a trump above the ace of spades

suit-S = spades
suit-H = hearts
suit-C = clubs
suit-D = diamonds
rank-name =
    { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
       *[other] { $rank }
    }
card-name = { rank-name } of { $suit }

## Home

play-again = Play again
play-callbreak = Play Callbreak
play-spades = Play Spades
partners = Partners
continue = Continue
under-way = { $game }, deal { $deal }
    .again = Another try: { $game }, deal { $deal }
    .daily = Daily deal: { $game }
    .over = { $game }, finished
    .when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
under-way-all = See all { $count }
    .title = Unfinished matches
under-way-unknown = Saved match
under-way-earlier = Earlier unfinished matches
brief-target = First to { $target }
brief-deals =
    { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }
brief-changes =
    { $changes ->
        [one] 1 house rule
       *[other] { $changes } house rules
    }
setup = Set-up
    .more = More games
help = How to play

## Loading and saving

loading = Shuffling…
    .detail = The first visit downloads the game. After that it starts quickly.
starting = Waking the bots…
loading-percent = Getting the game ready: { $percent }%
load-failed = The game could not load.
    .detail = Check your connection and try again. Saved matches are safe.
offline-ready = Ready to play offline
offline-preparing = Saving the game for offline play…
offline-failed = Not saved for offline play yet.
offline-unavailable = Offline play needs HTTPS and a browser that may store it.
update = A new version is ready.
    .action = Update
not-saving = Not saving
    .detail = Not saving: this browser’s storage is blocked or full. You can play on, but closing the page loses the match.
unreadable = This match could not be opened
    .detail = Its save is damaged, or comes from a newer version. It has been kept aside, unchanged.
    .download = Download the save
rejected = The match could not start

## Set-up and settings

your-name = Your name
    .placeholder = Optional
setup-bots = Bots
level-beginner = Beginner
    .bots = Beginner bots
    .detail = They play by simple rules of thumb: the gentlest company while you learn.
level-casual = Casual
    .bots = Casual bots
    .detail = They know the game, and slip now and then as people do.
level-strong = Strong
    .bots = Strong bots
    .detail = They learned from millions of deals, and play on instinct.
level-expert = Expert
    .bots = Expert bots
    .detail = They read your bids and cards played, think ahead, and play to win the match.
setup-game = Game
setup-house-rules = House rules
setup-reset = Reset
    .done = The house rules have been reset.
    .undo = Bring them back
setup-change = Change
change-rules = Change the game or rules
save = Save
start = Start
less = { $title }: less
more = { $title }: more
out-of-range = That must be a whole number from { $low } to { $high }, so it was not changed.
    .keep = Keep { $value }
more-deals =
    { $deals ->
        [one] The match will still end after one deal.
       *[other] The match will still end after { $deals } deals.
    }
    .action = Allow { $deals }
rule-sets = Your rule sets
rule-set-new = Name these rules
    .copy = Name a copy
rule-set-update = Keep the changes
rule-set-rename = Rename
rule-set-share = Share a link
rule-set-delete = Delete
    .sure = This rule set will be gone. Matches played by it stay.
    .yes = Yes, delete it
rule-set-name = A name for these rules
    .placeholder = Friday night
    .keep = Keep
    .empty = Type a name.
    .taken = Another of your rule sets has that name.
rules-link = Shared rules
    .detail = Your own games and rules stay as they are.
    .keep = Keep these rules
rules-link-refused = These rules cannot be opened
    .damaged = The link is damaged or cut short. Ask for it again.
    .unknown = Hukum does not know “{ $word }”. The link is damaged, or comes from a newer version.
    .clash = Two of its rules cannot go together: “{ $first }” and “{ $second }”.
settings = Settings
speed = Speed
    .relaxed = Relaxed
    .normal = Normal
    .fast = Fast
sound = Sound
auto-play = Auto-play a forced card
    .detail = When only one card is allowed, it plays itself.
one-tap = Play with one tap
    .detail = Otherwise one tap lifts a card and a second plays it.

## Language and looks

language = Language
    .note = The Nepali, Hindi and Bengali texts are machine-made, and not yet checked by native speakers.
    .failed = That language could not be loaded. Check the connection and try again.
digits = Digits
books = Say “books” for tricks
    .detail = In Spades, as many American tables do.
list-pair = { $first } and { $last }
theme = Theme
    .system = Automatic
    .light = Light
    .dark = Dark
end-match = End this match
    .sure = You will not be able to go on with it. Its finished deals stay in History.
    .yes = Yes, end it
settings-coach = Coach
settings-looks = Looks
four-colours = Four-colour deck
    .detail = Clubs are green and diamonds are blue.
large-cards = Large cards
left-handed = Left-handed layout
    .detail = Puts the table’s buttons on the left.
haptics = Vibration
turn-cue = Signal my turn
    .detail = With a soft sound and a vibration, as far as those are on.
