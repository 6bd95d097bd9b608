## The map, the sticker book and the calendar

tab-path = Path
path-map = Map
path-book = Sticker book
path-calendar = Calendar
path-calendar-title = A puzzle for every day
stage-number = Stage { $number }
path-signpost = Stage { $number }: { $title }
stage-new-star = You have won a star!
stage-new-sticker = A new sticker!
# Goes to the last stage of a land, to test out of it.
stage-short-cut = Jump ahead
calendar-earlier = Earlier month
calendar-later = Later month
# From Monday, with one space between each.
calendar-weekdays = Mon Tue Wed Thu Fri Sat Sun
path-book-title = { $count ->
    [0] Your sticker book
    [one] You have 1 sticker
   *[other] You have { $count } stickers
}
stage-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
calendar-month = { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
} { $year }
