### The scorekeeper, for a table with real cards.

sheet-new = New score sheet
sheet-list = Your score sheets
sheet-row =
    { $game } · { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    } · { DATETIME($time, day: "numeric", month: "short") }
sheet-overtaken = This sheet was changed in another tab, so your last change here was not kept. Check the sheet, and make it again if need be.
sheet-players = Players, in the order of play
    .partners = Players 1 and 3 are partners, and so are 2 and 4.
    .same = Two players have the same name. Please tell them apart.
sheet-player = Player { $number }
sheet-count = Players
    .sides = Two sides
    .tricks = Two players play 26 { -trick }s a deal, three play 17, and five play 10.
sheet-sides = Sides
sheet-side = Side { $number }
    .partner = { $name } ({ $number })
sheet-first-dealer = Who deals first?
sheet-import = Read the deals from a CSV file
    .detail = Calls and { -trick }s, or only the scores, in any usual layout. It is scored by the game chosen here, unless it states its own rules.
    .allowed = It would be allowed by “{ $rules }”.
    .again = Read it by those rules
    .offline = The part of Hukum that reads files has not been downloaded yet. Connect, and try again.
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
sheet-by-side = One bid a side
    .detail = Turn it off for a nil, which is scored apart.
sheet-thrown-in = The calls add up to { $total }, less than { $least }. The same dealer deals again.
    .again = Deal again
    .times = Times thrown in: { $times }
sheet-won = { -Trick }s won
    .of = { $name }’s { -trick }s
    .promised =
        { $game ->
            [callbreak] called { $bid }
           *[spades] bid { $bid }
        }
    .all = All { $all } { -trick }s are counted.
    .sum = That makes { $tricks } { -trick }s, not { $all }.
    .offered = the rest
    .done = Score the deal
sheet-correct = Correct deal { $deal }
    .hint = Tap a deal’s number to correct it.
    .written = Only the scores of this deal were kept. Saving replaces them.
sheet-remove-deal = Remove this deal
    .sure = The later deals move up, and the totals follow.
    .yes = Yes, remove it
sheet-play-on = Play another deal
    .cancel = Back to the result
sheet-chart = Running totals
sheet-picture = Picture
sheet-csv = CSV file
sheet-rename = Change names
sheet-delete = Delete this sheet
    .sure = This cannot be undone.
    .yes = Yes, delete it

## Why a sheet cannot be read. $column is deal, player, call or won.

sheet-too-large = The file is larger than { $megabytes } MB, which no score sheet is.
sheet-too-many-rows = The file has more than { $most } rows, which no score sheet has.
sheet-workbook = This is a spreadsheet’s own file. Save it as CSV first.
sheet-no-header = No row names the columns. Begin with a row such as “deal, player, call, won”, or with the players’ names.
sheet-no-column = The header has no column “{ $column }”.
sheet-two-columns = Row { $row }: two columns both mean “{ $column }”. Remove one.
sheet-no-heading = Row { $row }: nothing says whose figures are in column { $column }. Give it a heading, such as “Sita { -trick }s”.
sheet-broken = Row { $row }: a quotation mark is never closed.
sheet-bad-rules = The file’s rules cannot be read ({ $cause }). Correct them, or empty that cell.
sheet-no-deals = There are no deals under the header.
sheet-empty-cell = Row { $row }: the column “{ $column }” is empty.
sheet-bad-deal-number = Row { $row }: “{ $cell }” is not the number of a deal. Number the row, call it “Total”, or remove it.
sheet-bad-number = Row { $row }: “{ $column }” must be a whole number from { $low } to { $high }, not “{ $cell }”.
sheet-date = Row { $row }: “{ $cell }” is a date, which is what a spreadsheet makes of 3/4. Format the cells as text, and type them again.
sheet-mark = Row { $row }: “{ $cell }” marks a nil, a bonus or a penalty that the calls do not show. Write a nil as its player’s call, or remove that column.
sheet-extra-player = Row { $row }: { $name } would be one more player, after { $known }. Is a name misspelt?
sheet-player-count = A sheet has two to five players, and this one has { $count }.
sheet-twice = Row { $row }: { $name } is in deal { $deal } twice.
sheet-two-teams = Row { $row }: { $name } was in the other team before.
sheet-teams = The sheet has two teams, but these rules have no partners.
sheet-uneven-teams = The sheet names teams, but not two teams of two.
sheet-no-partners = Partners need four players or two sides, and the sheet has { $count } names.
sheet-missing-deal = Row { $row }: deal { $deal } should come before this one, but is missing.
sheet-missing-figure =
    Row { $row }: deal { $deal } has no { $kind ->
        [call] call
        [won] { -trick }s
       *[score] score
    } for { $name }.
sheet-nil-by-side = Row { $row }: in deal { $deal } a nil needs each partner’s own bid and { -trick }s. Write them as “nil+4” and “0+5”.
sheet-tricks-at = Row { $row }: deal { $deal } has { $tricks } { -trick }s, not { $all }.
sheet-not-a-score = Row { $row }: “{ $cell }” is not a score that these rules can give.
sheet-not-a-deal = Row { $row }: no deal of { $all } { -trick }s gives the scores of deal { $deal }. Check each of them. The players were read as { $names }.
sheet-differs =
    Row { $row }: the sheet gives { $name } { $kind ->
        [total] a total
       *[score] a score
    } of { $cell }, but by these rules it is { $ours }. Correct the figure that is wrong.
sheet-below-standings = Row { $row }: these figures are below the standings, and may be more deals. Move them above, or remove them.
sheet-which-order = A cell such as 3/4 could have the call first or the { -trick }s first. Head the columns like “Sita call/won”, or add a “Total” row.
sheet-which-scores = The figures could be each deal’s scores or running totals. Add a “Total” row to settle it.
sheet-tricks = Deal { $deal } has { $tricks } { -trick }s, not { $all }.
sheet-bad-deal = Deal { $deal } has a number that these rules do not allow.
sheet-bad-call = Deal { $deal } has a call that these rules do not allow: they take { $low } to { $high }.
sheet-no-blind = Deal { $deal } has a blind nil that these rules do not allow.
sheet-barred-call = In deal { $deal }, these rules do not allow the bid of { $name }.
sheet-each-bids = Under these rules each partner bids apart, but deal { $deal } has one bid a side.
sheet-too-many-deals = A sheet holds at most { $most } deals.
