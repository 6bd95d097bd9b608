choose-class-folder = Scegli la cartella della classe
class-folder-why = Questo desktop non ha mostrato la finestra per scegliere le cartelle (su Linux serve xdg-desktop-portal o zenity). Scrivi il percorso della cartella.
welcome-guest = Ospite
welcome-class-name = { $name } è un nome della classe. Torna alle carte o scegli un altro soprannome.

tab-task = Compito
task-title = Il tuo compito
task-none = Per ora non hai compiti.
task-which = { $number } di { $count }
task-previous = Compito precedente
task-next = Compito successivo
task-lesson = Lezione
task-carry-on = Continua
task-all-done = Hai finito il tuo compito.
task-puzzle = Sudoku { $number } di { $count }

task-for-today = Per oggi
task-for-tomorrow = Per domani
task-for-weekday = Per { $weekday ->
   *[1] lunedì
    [2] martedì
    [3] mercoledì
    [4] giovedì
    [5] venerdì
    [6] sabato
    [7] domenica
}
task-for-day = Per il giorno { $date }
task-still-open = Quando vuoi tu

task-help-limit = { $count ->
    [0] Puoi farcela senza aiuti
    [one] Hai un aiuto per ogni sudoku
   *[other] Hai { $count } aiuti per ogni sudoku
}
task-hint-left = { $hint } ({ $count })
task-own-work = Il resto di questo sudoku è tutto tuo. Fai con calma, ce la puoi fare!
task-replay-later = Potrai rivedere questa partita quando avrai risolto il sudoku.

task-spoken = Ecco il tuo compito. { $count ->
    [one] Ti aspetta un sudoku.
   *[other] Ti aspettano { $count } sudoku.
}
task-spoken-play = Premi il pulsante grande per giocare.
