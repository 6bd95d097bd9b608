## The map, the sticker book and the calendar

tab-path = Sentiero
path-map = Mappa
path-book = Album di figurine
path-calendar = Calendario
path-calendar-title = Un sudoku per ogni giorno
stage-number = Tappa { $number }
path-signpost = Tappa { $number }: { $title }
stage-new-star = Hai vinto una stella!
stage-new-sticker = Una nuova figurina!
stage-short-cut = Scorciatoia
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-weekdays = lun mar mer gio ven sab dom
path-book-title = { $count ->
    [0] Il tuo album di figurine
    [one] Hai 1 figurina
   *[other] Hai { $count } figurine
}
stage-stars = { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
}
calendar-month = { $month ->
   *[1] Gennaio
    [2] Febbraio
    [3] Marzo
    [4] Aprile
    [5] Maggio
    [6] Giugno
    [7] Luglio
    [8] Agosto
    [9] Settembre
    [10] Ottobre
    [11] Novembre
    [12] Dicembre
} { $year }
