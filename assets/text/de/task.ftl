choose-class-folder = Klassenordner wählen
class-folder-why = Dieser Desktop hat keinen Ordnerdialog gezeigt (unter Linux braucht es dafür xdg-desktop-portal oder zenity). Bitte gib den Pfad des Ordners ein.
welcome-guest = Gast
welcome-class-name = { $name } gibt es in der Klasse. Geh zurück zu den Karten oder wähle einen anderen Namen.

tab-task = Aufgabe
task-title = Deine Aufgabe
task-none = Du hast gerade keine Aufgabe.
task-which = { $number } von { $count }
task-previous = Vorige Aufgabe
task-next = Nächste Aufgabe
task-lesson = Lektion
task-carry-on = Weiter
task-all-done = Du hast deine Aufgabe geschafft.
task-puzzle = Rätsel { $number } von { $count }

task-for-today = Für heute
task-for-tomorrow = Für morgen
task-for-weekday = Für { $weekday ->
   *[1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
    [7] Sonntag
}
task-for-day = Für den { $date }
task-still-open = Wann immer du so weit bist

task-help-limit = { $count ->
    [0] Das schaffst du ganz allein
    [one] Einmal Hilfe in jedem Rätsel
   *[other] { $count }-mal Hilfe in jedem Rätsel
}
task-hint-left = { $hint } ({ $count })
task-own-work = Der Rest dieses Rätsels gehört ganz dir. Lass dir Zeit, du schaffst das!
task-replay-later = Diesen Rückblick kannst du ansehen, sobald du das Rätsel gelöst hast.

task-spoken = Hier ist deine Aufgabe. { $count ->
    [one] Ein Rätsel wartet auf dich.
   *[other] { $count } Rätsel warten auf dich.
}
task-spoken-play = Drück zum Spielen auf den großen Knopf.
