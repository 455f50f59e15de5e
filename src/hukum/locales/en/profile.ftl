## The profile

profile = Your profile
    .ratings = Ratings
    .matches = Matches
    .manage = Manage
    .none = Your first online game makes you a profile. There is nothing to sign up for.
    .lost = The server no longer has a profile that was used here. Your history on this device is safe.
    .no-matches = You have finished no online match yet.
    .name-fixed = Whoever runs this server has changed your name. You cannot change it for 30 days.
move-profile = Move to another device
    .about = Write down your recovery code. If this browser is cleared, nothing else brings your profile back.
    .show = Show my link and code
    .warning = Keep these private. Whoever has one can play as you, or delete your profile.
    .scan = Scan this on the other device
    .code = Recovery code
other-profile = Use another profile
    .code = Its recovery code or private link
    .find = Find profile
    .malformed = A recovery code has 32 digits.
    .earlier = Used here before
    .lost = No longer on the server
    .use = Use
    .forget = Forget it
switch-profile = Use this profile?
    .about = From now on, online matches on this device will count for it, and its matches will join your history.
    .kept = The profile { $name } stays on this device, and you can switch back to it.
    .same = This device already uses it.
    .yes = Use this profile
delete-profile = Delete my profile
    .sure = The server deletes your profile, ratings and matches for good. The history on your devices stays.
    .yes = Delete for good
    .done = Your profile has been deleted.
server-keeps = What the server keeps
    .profile = Your name, face, ratings and blocks, until you delete them or have not played online for { $days } days.
    .matches = Each finished match for { $days } days, each report for { $reports }, and a table for 30 days after its last visit.
    .seen = Other players see your name, face and rating. No email or network address is stored.

## Ratings

own-rating = Rating
    .none = No rated match yet
    .matches =
        { $count ->
            [one] { $count } match
           *[other] { $count } matches
        }
    .provisional = provisional for { $count } more
    .chart = Your { $name } rating over time
    .about = Matches at open tables are rated, unless they have house rules or hints. Leaving or idling counts as last place.
match-part =
    .left = you left
    .idle = a bot played for you
    .joined = joined late
    .unrated = not rated
rating-note = Your rating: { $rating } ({ $change })
    .forfeit = Counted as last place, since you were away
    .joined = Not rated, since you joined late
    .unrated = Not rated: house rules or hints
leaders = Leaderboard
    .of = { $name } leaderboard
    .provisional = provisional
    .about = To be ranked, finish { $matches } rated matches, one of them in the last { $days } days. The bots' ratings never change.

## Blocking and reporting

player-actions = Block or report { $name }
    .title = Block or report
block-player = Block
    .about = You will not see their talk, or be matched with them. They are not told.
    .done = Blocked. You will not see their talk, or be matched with them.
    .undo = Unblock
    .list = Blocked players
report-player = Report to whoever runs this server
    .note = What happened (optional)
    .send = Send report
    .done = Your report has been sent.
report-reason =
    .name = An offensive name
    .talk = Abusive talk
    .stalling = Holding up the game
    .cheating = Cheating
