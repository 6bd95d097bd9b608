## The map, the sticker book and the calendar

tab-path = Pfad
path-map = Karte
path-book = Stickeralbum
path-calendar = Kalender
path-calendar-title = Ein Rätsel für jeden Tag
stage-number = Etappe { $number }
path-signpost = Etappe { $number }: { $title }
stage-new-star = Du hast einen Stern gewonnen!
stage-new-sticker = Ein neuer Sticker!
stage-short-cut = Abkürzung
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-weekdays = Mo Di Mi Do Fr Sa So
path-book-title = { $count ->
    [0] Dein Stickeralbum
    [one] Du hast 1 Sticker
   *[other] Du hast { $count } Sticker
}
stage-stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
calendar-month = { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
