## The map, the sticker book and the calendar

tab-path = Chemin
path-map = Carte
path-book = Album d’autocollants
path-calendar = Calendrier
path-calendar-title = Une grille pour chaque jour
stage-number = Étape { $number }
path-signpost = Étape { $number } : { $title }
stage-new-star = Tu as gagné une étoile !
stage-new-sticker = Un nouvel autocollant !
stage-short-cut = Raccourci
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-weekdays = lun. mar. mer. jeu. ven. sam. dim.
path-book-title = { $count ->
    [0] Ton album d’autocollants
    [one] Tu as 1 autocollant
   *[other] Tu as { $count } autocollants
}
stage-stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
calendar-month = { $month ->
   *[1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
    [12] Décembre
} { $year }
