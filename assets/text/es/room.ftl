command-room = Sala del docente…
room-title = Sala del docente
room-now = Ahora
room-list = Alumnos
room-tasks = Tareas
room-sheets = Fichas
room-marks = Archivo
room-settings = Ajustes
room-read-only = Solo lectura
room-whole-class = Toda la clase
room-group = Grupo
room-group-named = Grupo { $group }
room-export = Exportar…
room-previous = { $name }: anterior
room-next = { $name }: siguiente

room-task = Tarea
room-latest-work = Lo último de cada alumno
room-first-task = Asignar una tarea
room-nobody-stuck = Nadie está atascado.
room-stuck = { $others ->
    [0] Quién te necesita ahora: { $names }
   *[other] Quién te necesita ahora: { $names } y { $others } más
}
room-minutes = { $count } min

room-start = Crea tu clase
room-start-text = Copia los nombres, uno por línea, y pulsa «Pegar nombres». O abre una lista tal como la exporta el sistema del centro. Verás lo que se ha entendido antes de añadir a nadie. De cada alumno solo se guardan un nombre corto y el grupo.
room-paste = Pegar nombres
room-open-list = Abrir lista…
room-choose-list = Abrir una lista de clase
room-list-files = Listas y hojas de cálculo
room-type-name = Un nombre
room-add = Añadir
room-nothing-copied = No se ha copiado nada. Copia primero los nombres en otro programa, uno por línea.
room-look-over = ¿Está bien así?
room-add-these = { $count ->
    [0] Actualizar los grupos
    [one] Añadir 1 alumno
   *[other] Añadir { $count } alumnos
}
room-known-already = { $count } de estos alumnos ya están en la clase y no se añaden otra vez. Pasan al grupo que indica la lista.
room-groups = Grupos
room-groups-text = Escribe el nombre de un grupo o elige uno. Luego pulsa cada alumno que pertenezca a él.
room-groups-done = Listo
room-removed = Quitados de la clase
room-erase-text = El nombre, las estrellas, los resultados y las repeticiones de { $name } se borran aquí, y en cada ordenador de la clase cuando llegue a la carpeta de la clase. Nadie podrá recuperarlos.

room-report = Informe…
room-own-task = Asignar tarea
room-change = Cambiar
room-certificate = Diploma: { $land }
room-in-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
room-replays = Repeticiones
room-newer = Más recientes
room-older = Más antiguas
room-same-picture = { $name } también tiene este dibujo.
room-remove-text = La tarjeta de { $name } se oculta en todos los ordenadores y no se pierde nada. Puedes recuperar a { $name } en la lista de alumnos.

room-for = Para
room-sort-kind = Nuevos
room-sort-stage = Una etapa
room-sort-file = Un archivo
room-stage = Etapa
room-other-file = Elegir otro archivo…
room-puzzle-count = { $count ->
    [one] 1 sudoku
   *[other] { $count } sudokus
}
room-same = Iguales para todos
room-different = Distintos para cada uno
room-due = Fecha
room-no-date = Sin fecha
room-week-later = + 1 semana
room-due-on = para el { $date }
room-help = Ayuda
room-help-free = Toda la que necesiten
room-help-count = { $count ->
    [0] Sin ayuda
    [one] 1 ayuda por sudoku
   *[other] { $count } ayudas por sudoku
}
room-set-task = Asignar esta tarea
room-tasks-set = Tareas asignadas
room-done-by = Hecha por { $done } de { $all }
room-withdraw = Retirar la tarea
room-withdraw-text = «{ $task }» desaparece de las pantallas de los alumnos y de la tabla. Sus partidas y estrellas se conservan.
room-sheets-text = Una página por alumno, con su nombre y sus propios sudokus, de la etapa a la que ha llegado.

room-class-name = Nombre de la clase
room-pin = PIN
room-pin-text = Un PIN impide que los alumnos entren en esta sala. No detiene a quien pueda editar los archivos.
room-folder = Carpeta de la clase
room-folder-text = Para varios ordenadores, elige una carpeta a la que lleguen todos, por ejemplo en una unidad compartida. Elígela primero en el ordenador del docente.
room-folder-none = Solo en este ordenador
room-folder-waiting = Esperando a la carpeta de la clase…
room-folder-made = Al día con la carpeta de la clase
room-folder-failed = Problema con la carpeta de la clase
room-folder-fixed = La carpeta figura como class_dir en config.toml y se cambia allí.
room-folder-choose = Elegir carpeta…
room-folder-leave = Dejar la carpeta
room-folder-leave-text = Este ordenador deja de compartir. El del docente conserva la clase; cualquier otro la olvida y conserva lo que se jugó en él. No se borra nada de la carpeta.
room-take-over = Asumir la clase
room-take-over-text = Este pasa a ser el ordenador del docente y el anterior ya no podrá cambiar la clase. Hazlo si aquel se ha perdido o sustituido.
room-join-title = ¿Es un ordenador de los alumnos?
room-join-text = Entonces no crees aquí ninguna clase. Elige la carpeta que usa el ordenador del docente, y los alumnos y sus tareas llegarán solos.
room-join = Unirse a una carpeta de clase…
room-years-end = Fin de curso
room-archive-text = Un archivo de curso guarda toda la clase y su trabajo. Una vez guardado, puedes empezar un curso nuevo.
room-archive = Archivar el curso…
room-open-archive = Abrir un curso archivado…
room-new-year = Empezar un curso nuevo
room-new-year-text = El curso se ha guardado en { $file }. Un curso nuevo borra todos los alumnos y tareas de todos los ordenadores de la clase; solo quedarán en ese archivo. Con Cancelar, la clase sigue como está.
room-archived = Archivado
room-close-archive = Cerrar
room-restore = Convertirla en la clase de este ordenador
room-restore-text = Un curso archivado se puede leer, imprimir y exportar, pero no cambiar. En un ordenador sin alumnos en su clase, puede volver a ser la clase.
