## The map, the sticker book and the calendar

tab-path = Camino
path-map = Mapa
path-book = Álbum de pegatinas
path-calendar = Calendario
path-calendar-title = Un sudoku para cada día
stage-number = Etapa { $number }
path-signpost = Etapa { $number }: { $title }
stage-new-star = ¡Has ganado una estrella!
stage-new-sticker = ¡Una pegatina nueva!
stage-short-cut = Atajo
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-weekdays = lun mar mié jue vie sáb dom
path-book-title = { $count ->
    [0] Tu álbum de pegatinas
    [one] Tienes 1 pegatina
   *[other] Tienes { $count } pegatinas
}
stage-stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
calendar-month = { $month ->
   *[1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
    [12] Diciembre
} { $year }
