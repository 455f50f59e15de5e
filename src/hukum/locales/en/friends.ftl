## Finding a table

no-server = This copy is for playing alone
    .detail = Tables with friends need a Hukum server, and this site has none. Anybody with a computer can install Hukum and start one:
    .then = Everybody on the same Wi-Fi or hotspot can then join, even without internet.
unreachable = The server cannot be reached
    .detail = Check your connection. You can still play alone.
join = Join
join-code = Have a code?
    .placeholder = 8 or 9 digits
    .wrong = A table’s code is 8 digits, and an event’s is 9.
my-tables = Your tables
open-tables = Open tables
    .all = Show all { $count }
table-title = Table { $code }
create-table = Create table

options = Table options
option-level = Bots
option-clock = Turn clock
    .choice =
        { $seconds ->
            [0] Off
           *[other] { $seconds } s
        }
option-hints = Allow hints
    .detail = For everybody, and everybody is told.
option-listed = Open to anyone
    .detail = Strangers can find this table. It has a clock.
terms =
    .clock =
        { $seconds ->
            [0] No clock
           *[other] { $seconds } s a turn
        }
    .hints = Hints allowed
    .no-hints = No hints
    .listed = Open to anyone

## The lobby

invite = Invite friends
    .code = Table code
    .qr = QR code of the link to this table
    .link = Link to this table
    .local = This link works only on this computer. For phones on your Wi-Fi, start Hukum with “hukum serve --lan”.
    .short = Invite
link =
    .share = Share
    .copy = Copy
    .copied = Copied
invited = { $host }’s table
seated-elsewhere = You still have a seat at { $game }. A rated match that you abandon counts as last place.
invites = { $host } invites you to play { $game }
sit-down = Sit down
seats = Seats
    .team = Team { $number }
empty-seat = Empty seat
    .detail = A bot will play here
host = Host
    .awaited = Waiting for { $host } to start…
person =
    .away = Away
    .covered = Bot playing
    .bot = Bot
    .undecided = Has not answered
arrange =
    .move = Move { $name }
    .remove = Remove { $name }
    .remove-sure = Their seat will be free, and they cannot sit at this table again.
    .remove-yes = Remove
    .swap = Swap
    .here = Move here
    .sit = Sit here
starts-in = Starts in { $seconds } s
own-seat = Your seat
move-seat = Switch device
    .detail = Open this private link in another browser to move your seat there. It works once. Give it to nobody else.
    .qr = QR code of your private link
    .link = Your private link
leave = Leave table
    .in-lobby = Your seat will be free for someone else.
    .in-match = A bot will take over your cards for good. To keep your seat, just close the page and come back later.
    .in-open = A bot will take over your cards for good. If the match is rated for you, you come last in it.
    .confirm = Give up my seat
    .short = Leave

## At the table

table-menu = Players and settings
reconnecting = Reconnecting…
    .seated = Reconnecting… Your seat is safe.
stalled = The server cannot store moves just now. Still trying.
    .seated = The server cannot store moves just now. Your seat is safe.
covered = A bot is playing for you
    .back = I’m back
seconds-left = { $seconds } s
deals-in = Next deal in { $seconds } s at the latest
held-up = Waiting for { $name }
    .action = Let a bot play
left = { $name } has left. A bot takes over.
now-host = You are now the host.
rules-changed = The host has changed the rules. { $changes }
    .title = What the host has changed
seat-gone = You no longer have a seat in this browser.
    .removed = You have been removed from the table.
    .started = The next match has started without you.
watching = You are watching.
    .paused = Paused until a player is back.
    .soon = You will be watching.
ask = Ask for a seat
    .seat = Take over from { $bot }
    .partner = With { $name } as your partner
    .detail = You get that bot’s cards and its score, unless the host says no within half a minute.
    .sent = Waiting for the host to agree…
    .withdraw = Cancel request
    .open = You get that bot’s cards and its score at once.
ask-declined = You were not given that seat.
request = { $name } asks to replace { $bot }
    .yes = Yes
    .no = No

play-here = Play here
to-lobby = Go to the seats
joined = { $name } takes over from a bot.
joined-late = You have a bot’s cards and score. This match is not rated for you.
rematch-asked =
    { $count ->
        [one] { $names } wants to play again. Do you?
       *[other] { $names } want to play again. Do you?
    }
rematch-awaited = Waiting for { $names } to answer…
start-without = Start without them
tally =
    { $matches ->
        [one] Wins after { $matches } match:
       *[other] Wins after { $matches } matches:
    }
talk-log = Messages
    .empty = Nothing has been said yet. Messages are not stored.
talk-field = Your message
    .send = Send
online-game = Game
    .more = More games
    .play = Play
    .detail = You take a bot’s place at a table where people are playing. If there is none, you start at once with bots, and others can join you. A match counts for your rating if you begin it.

talk = Talk
said = { $name } says: { $saying }
is-away = { $name } is away
mute = Mute
    .detail = Hide what the others say.
saying =
    .hello = Hello!
    .good-luck = Good luck!
    .well-played = Well played
    .thanks = Thanks
    .oops = Oops!
    .your-turn = Your turn
    .one-moment = One moment
    .good-game = Good game
    .thumbs-up = Thumbs up
    .laugh = Laughing
    .wow = Amazed
    .cry = Sad
    .think = Thinking
    .namaste = Namaste

## Checking the deals

fairness = Fair deals
    .detail = The server sealed its shuffles before play, and each player’s browser then added randomness of its own. After each deal the seal is opened, and your browser deals the cards again to compare.
    .commitment = The seal:
fair =
    { $checked ->
        [one] Deal checked: fair, with your randomness in it
       *[other] { $checked } deals checked: fair, with your randomness
    }
    .no-part =
        { $checked ->
            [one] Deal checked. This browser had no part in the shuffle.
           *[other] { $checked } deals checked. This browser had no part in the shuffle.
        }
    .none = Each deal is checked as soon as it is over.
    .awaited = This deal has not been checked yet.
unfair = Deal check failed
    .chain = Check failed: the server’s secret is not the one that it sealed.
    .randomness = Check failed: the server changed the players’ randomness.
    .dealer = Check failed: the dealer is not the one that was drawn.
    .redeals = Check failed: the cards were dealt again without cause.
    .bids = Check failed: the server changed what was called or bid.
    .cards = Check failed: the cards are not those of the sealed shuffle.

## Why the server refused

refused-no-table = There is no such table
    .detail = Check the code. A table is removed after 30 days without a visit.
refused-outdated = Hukum needs updating
    .detail = The server has a newer version. Updating keeps your seat.
refused-server-outdated = The server has an older version of Hukum than this page
refused-unavailable = The server cannot store moves just now
refused-no-profile = The server has no such profile.
refused-banned = This profile has been banned from this server.
refused-no-player = That player has deleted their profile.
refused-no-match = The server has not kept that match for you.
refused-too-many-blocks = You have blocked as many players as you can. Unblock someone first.
refused-too-many-reports = You have sent as many reports as you can today.
refused-damaged = The server cannot read this table
refused-origin = The server does not know this address. Its owner can set it with --public-url.
refused-rules = The server does not know those rules
refused-fixed-rules = The rules cannot change while matched players are waiting
refused-event = At this table the event decides the seats, and there is one match
refused-too-large = That is too long
refused-too-fast = Too many requests. Wait a moment.
refused-too-many-tables = Too many new tables from your network. Wait a minute.
refused-too-many-guesses = Too many wrong codes from your network. Wait a minute.
refused-too-many-sockets = Too many connections from your network
refused-too-many-tabs = Your seat is open in too many tabs
refused-too-many-watchers = This table has no room for more watchers
refused-too-much-talk = Wait a moment before you say more.
refused-full = The table is full.
refused-started = The match has already started.
refused-not-started = The match has not started.
refused-not-host = Only the host can do that.
refused-shuffling = A player is still adding to the shuffle. Try again.
refused-too-soon = Give them a little longer.
refused-seated = You already have a seat.
refused-seat-taken = Someone else has that seat.
refused-link-used = That private link no longer works.
refused-removed = The host has removed you from this table
refused-stays-open = The table stays open while somebody from Play online is at it.
refused-no-text = Open tables keep to the set phrases.
