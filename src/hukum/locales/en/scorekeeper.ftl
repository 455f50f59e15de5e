### The scorekeeper, for a table with real cards.

scorekeeper = Scorekeeper
    .about = Keep the score of a game with real cards. It works offline.
sheet-new = New score sheet
sheet-list = Your score sheets
sheet-row =
    { $game } · { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    } · { DATETIME($time, day: "numeric", month: "short") }
sheet-players = Players, in the order of play
    .partners = Players 1 and 3 are partners, and so are 2 and 4.
    .same = Two players have the same name. Please tell them apart.
sheet-player = Player { $number }
sheet-first-dealer = Who deals first?
sheet-import = Read the deals from a CSV file
    .detail = It needs the columns deal, player, call and won, and is scored by the rules chosen here.
sheet-missing = That score sheet is not on this device.
sheet-turn =
    { $dealer } deals, and { $first } { $game ->
        [callbreak] calls
       *[spades] bids
    } first.
sheet-calls =
    { $game ->
        [callbreak] Calls
       *[spades] Bids
    }
    .of =
        { $game ->
            [callbreak] { $name }’s call
           *[spades] { $name }’s bid
        }
    .done =
        { $game ->
            [callbreak] The calls are in
           *[spades] The bids are in
        }
    .change =
        { $game ->
            [callbreak] Change calls
           *[spades] Change bids
        }
sheet-won = Tricks won
    .of = { $name }’s tricks
    .promised =
        { $game ->
            [callbreak] called { $bid }
           *[spades] bid { $bid }
        }
    .sum =
        { $tricks ->
            [13] All 13 tricks are counted.
           *[other] That makes { $tricks } tricks, not 13.
        }
    .offered = the rest
    .done = Score the deal
sheet-correct = Correct deal { $deal }
    .hint = Tap a deal’s number to correct it.
sheet-remove-deal = Remove this deal
    .sure = The later deals move up, and the totals follow.
    .yes = Yes, remove it
sheet-play-on = Play another deal
sheet-chart = Running totals
sheet-picture = Picture
sheet-csv = CSV file
sheet-rename = Change names
sheet-delete = Delete this sheet
    .sure = This cannot be undone.
    .yes = Yes, delete it

## Why a sheet cannot be read. $column is deal, player, call or won, as in the file's header.

sheet-too-large = The file is larger than { $megabytes } MB, which no score sheet is.
sheet-workbook = This is a spreadsheet’s own file. Save it as CSV first.
sheet-no-header = No row names the columns deal, player, call and won.
sheet-no-column = The header has no column “{ $column }”.
sheet-two-columns = Row { $row }: two columns both mean “{ $column }”. Remove one.
sheet-broken = Row { $row }: a quotation mark is never closed.
sheet-no-deals = There are no deals under the header.
sheet-empty-cell = Row { $row }: the column “{ $column }” is empty.
sheet-bad-number = Row { $row }: “{ $column }” must be a whole number from { $low } to { $high }, not “{ $cell }”.
sheet-fifth-player = Row { $row }: { $name } would be a fifth player, after { $known }. Is a name misspelt?
sheet-few-players = Row { $row }: the game needs 4 players, and the sheet has { $count }.
sheet-twice = Row { $row }: { $name } is in deal { $deal } twice.
sheet-missing-deal = Row { $row }: deal { $deal } should come before this one, but is missing.
sheet-missing-player = Row { $row }: deal { $deal } has no row for { $name }.
sheet-tricks-at = Row { $row }: deal { $deal } has { $tricks } tricks, not 13.
sheet-tricks = Deal { $deal } has { $tricks } tricks, not 13.
sheet-bad-deal = Deal { $deal } has a number that these rules do not allow.
sheet-bad-call = Deal { $deal } has a call that these rules do not allow: they take { $low } to { $high }.
sheet-too-many-deals = A sheet holds at most { $most } deals.
