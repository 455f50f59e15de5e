side-us = Us
side-them = Them
lead =
    .you = You lead by { $by }
    .us = We lead by { $by }
    .them = They lead by { $by }
    .other =
        { $count ->
            [one] { $names } leads by { $by }
           *[other] { $names } lead by { $by }
        }
    .level = Level at the top
deals-left =
    { $deals ->
        [one] One deal to go
       *[other] { $deals } deals to go
    }
finish =
    .ahead = A winning margin of { $by }
    .behind = You came { $place }, { $by } behind
nil-outcome =
    .made = { $nil } made
    .lost = { $nil } lost ({ $won })
win-picture = Share the win as a picture
    .short = Share
    .me = Me
    .mine =
        { $count ->
            [one] I won!
           *[other] We won!
        }
