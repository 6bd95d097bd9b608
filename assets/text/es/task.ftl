choose-class-folder = Elige la carpeta de la clase
class-folder-why = Este escritorio no mostró un diálogo de carpetas (en Linux hace falta xdg-desktop-portal o zenity). Escribe la ruta de la carpeta.
welcome-guest = Visita
welcome-class-name = { $name } es un nombre de la clase. Vuelve a las tarjetas o elige otro apodo.

tab-task = Tarea
task-title = Tu tarea
task-none = Ahora no tienes ninguna tarea.
task-which = { $number } de { $count }
task-previous = Tarea anterior
task-next = Tarea siguiente
task-lesson = Lección
task-carry-on = Seguir
task-all-done = Has terminado tu tarea.
task-puzzle = Sudoku { $number } de { $count }

task-for-today = Para hoy
task-for-tomorrow = Para mañana
task-for-weekday = Para el { $weekday ->
   *[1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
    [7] domingo
}
task-for-day = Para el { $date }
task-still-open = Cuando tú quieras

task-help-limit = { $count ->
    [0] Puedes hacerlos por tu cuenta
    [one] Tienes una ayuda en cada sudoku
   *[other] Tienes { $count } ayudas en cada sudoku
}
task-hint-left = { $hint } ({ $count })
task-own-work = El resto de este sudoku es todo tuyo. Tómate tu tiempo, ¡tú puedes!
task-replay-later = Podrás ver este repaso cuando hayas resuelto el sudoku.

task-spoken = Aquí está tu tarea. { $count ->
    [one] Te espera un sudoku.
   *[other] Te esperan { $count } sudokus.
}
task-spoken-play = Pulsa el botón grande para jugar.
