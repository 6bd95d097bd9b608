app-name = Sudoku Steps
size = { $side } × { $side }
level = { $level ->
   *[easy] Facile
    [medium] Medio
    [hard] Difficile
    [expert] Esperto
    [master] Maestro
}

# These carry an article, so no sentence may put "a", "da", "di", "in" or "su" before one, or refer back to one by
# gender. Numerals take "un" because the definite article varies: il 5, l’8.
numeral = un { $digit }
picture = { $digit ->
   *[1] il cerchio
    [2] la stella
    [3] il triangolo
    [4] il quadrato
    [5] il cuore
    [6] la luna
}

ill-posed-none = Questo sudoku non ha soluzione.
ill-posed-several = Questo sudoku ha più di una soluzione.
ill-posed-gave-up = La ricerca si è fermata prima di capire se questo sudoku ha una sola soluzione.

nickname-empty = Scrivi un soprannome.
nickname-too-long = Questo soprannome è troppo lungo. Usa al massimo { $most } lettere.
nickname-control = Un soprannome non può contenere tabulazioni, ritorni a capo o caratteri di controllo nascosti.
nickname-invisible = Questo soprannome non si vede. Usa qualche lettera.
nickname-accents = Questo soprannome ha troppi accenti su una lettera.

line-words = riga righe colonna colonne
date-in-words = { $day } { $month ->
   *[1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
    [12] dicembre
} { $year }
