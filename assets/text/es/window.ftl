ok = Aceptar
cancel = Cancelar
stop = Parar
try-again = Reintentar
show-more = Ver más
working = Un momento…
nickname = Apodo
mark-new = Nuevo
mark-tried = Probado
mark-done = Hecho
game-number = Juego { $number }
size-and-level = { $size } · { $level }
game-daily = { $date } · { $kind }
day = { $day } { $month ->
   *[1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
    [12] dic
}

display-missing = No hay pantalla en la que abrir la ventana: ni DISPLAY ni WAYLAND_DISPLAY están definidas. Inicia Sudoku Steps desde un escritorio, o busca en sudoku --help los comandos que no necesitan ventana.
display-silent = La pantalla { $display } no responde, así que la ventana no puede abrirse. Revisa DISPLAY y WAYLAND_DISPLAY, o busca en sudoku --help los comandos que no necesitan ventana.
display-library = La ventana necesita la biblioteca { $library }, que no se pudo cargar. Instálala con el gestor de paquetes de tu sistema y vuelve a intentarlo.
display-failed = No se pudo abrir la ventana: { $cause }

menu-file = Archivo
menu-game = Juego
menu-edit = Editar
menu-view = Ver
menu-help = Ayuda
menu-letters = AJEVHY
menu-recent = Abrir reciente
menu-language = Idioma
menu-theme = Colores

command-open = Abrir archivo de juegos…
command-type-in = Escribir un sudoku…
command-export = Exportar…
command-print = Imprimir fichas…
command-switch-player = Cambiar de perfil
command-quit = Salir
command-back = Volver
command-new-puzzle = Nuevo sudoku…
command-today = Sudoku de hoy
command-keep = Guardar
command-pause = Pausa
command-reset = Reiniciar
command-check = Comprobar
command-check-cell = Comprobar esta casilla
command-hint = Pista
command-solve = Resolver
command-watch = Ver cómo se resuelve
command-notes = Notas
command-erase = Borrar
command-undo = Deshacer
command-redo = Rehacer
command-back-to-correct = Volver a donde todo estaba bien
command-fill-notes = Rellenar notas
command-clear-notes = Borrar notas
command-copy = Copiar sudoku
command-paste = Pegar sudoku
command-numbers = Números
command-pictures = Dibujos
command-both = Dibujos con números
command-light = Claro
command-dark = Oscuro
command-high-contrast = Alto contraste
command-large-board = Tablero grande
command-system-theme = Claro u oscuro, como mi equipo
command-show-clock = Mostrar reloj
command-show-clashes = Mostrar repetidos
command-sweep-notes = Borrar notas al jugar
command-larger = Más grande
command-smaller = Más pequeño
command-system-language = Como mi equipo
command-how-to-play = Cómo se juega
command-keys = Teclas
command-about = Acerca de

key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Mayús
key-enter = Intro
keys-arrows = Flechas
keys-arrows-do = Ir a otra casilla u otro juego
keys-digits = 1 a 9, A a G
keys-digits-do = Ponerlo en la casilla
keys-notes-do = Activar o desactivar las notas
keys-one-note = { $ctrl } o Mayús con un número
keys-one-note-do = Poner o quitar una nota
keys-erase = 0, Supr, Retroceso
keys-enter-do = Comprobar la casilla o abrir el juego
keys-hint-do = Pista. Pulsa otra vez para ver más
keys-undo-do = Deshacer, rehacer
keys-menu = F10, o Alt con una letra
keys-menu-mac = Fn+F10, o Cmd con la coma
keys-menu-do = Abrir los menús, con más teclas
keys-tab = Tab
keys-tab-do = Ir al siguiente botón
keys-escape = Esc
keys-escape-do = Cerrar lo abierto o volver

problem-title = No ha funcionado
about-text =
    Versión { $version }. Desde un 4 × 4 con dibujos hasta un 9 × 9 de nivel experto, con un porqué para cada paso.

    Funciona sin conexión, sin anuncios y sin cuentas. Todo se queda en este equipo.

    Software libre con licencia MIT. Las letras son Noto Sans (SIL Open Font License) y los iconos, Lucide (licencia ISC).
solve-title = ¿Ver toda la solución?
solve-text = Se llenan todas las casillas y el juego termina. No contará como hecho, y podrás jugarlo otra vez más tarde.
solve-yes = Ver la solución
unsaved-notice = Aún sin guardar. { $cause }
unsaved-title = Parte de tu juego no está guardada
unsaved-quit = Salir igualmente
use-copy = Usar una copia
copy-made = Tus marcas van ahora a una copia: { $file }
choose-open = Abrir archivo de juegos
choose-save = Guardar como
path-why = Este escritorio no mostró un diálogo de archivos (en Linux hace falta xdg-desktop-portal o zenity). Escribe la ruta del archivo.
path-no-dialog = ¿No ves el diálogo de archivos? También puedes escribir la ruta del archivo.
path-type = Escribir la ruta
files-puzzles = Archivos de sudoku y hojas de cálculo
files-all = Todos los archivos
files-pdf = Documento PDF (.pdf)
files-workbook = Hoja de cálculo (.xlsx)
files-csv = CSV, si el nombre termina en .csv
replace-title = ¿Reemplazar este archivo?
replace-text = Ya hay un archivo llamado { $file }.
replace-yes = Reemplazar
saved-title = Guardado
saved-text = Guardado como { $file }
saved-open = Abrirlo
launch-failed = Ningún programa pudo abrir { $file }: { $cause }
keep-title = Guardar este sudoku
keep-text = ¿En qué archivo de juegos lo ponemos?
keep-in = Añadirlo a { $file }
keep-in-other = Añadirlo a otro archivo…
keep-in-new = Crear un archivo nuevo…
kept = Guardado como juego { $number } en { $file }.
export-title = Exportar
export-text = { $count ->
    [one] Guardar este sudoku como:
   *[other] Guardar estos { $count } sudokus como:
}
export-games = Juegos de Sudoku Steps (.txt)
export-line = Un sudoku por línea (.txt)
export-sdm = Colección de sudokus (.sdm)
export-sdk = SadMan Sudoku (.sdk)
export-opensudoku = OpenSudoku (.opensudoku)
paste-empty = No hay ningún sudoku en el portapapeles. Copia uno primero.
paste-unreadable = Lo que hay en el portapapeles no se pudo leer como sudoku. { $cause }
paste-several = El portapapeles tiene { $count } sudokus. Este es el primero.
config-title = Hay que revisar los ajustes
config-advice = Corrige el archivo y vuelve a intentarlo, o juega con los ajustes normales. No se ha cambiado nada.
config-play-anyway = Usar ajustes normales

welcome-title = ¿Quién juega?
welcome-play = Jugar
welcome-pictures = Escribe un apodo o elige un dibujo.
welcome-players = ¿Ya has jugado aquí?
welcome-change = Editar un perfil
welcome-change-whom = Elige qué perfil editar
welcome-changed = Listo
avatar = { $avatar ->
   *[star] Estrella
    [cat] Gato
    [dog] Perro
    [fish] Pez
    [bird] Pájaro
    [rabbit] Conejo
    [turtle] Tortuga
    [snail] Caracol
    [rocket] Cohete
    [flower] Flor
    [sun] Sol
    [boat] Barco
    [panda] Panda
    [apple] Manzana
    [car] Coche
    [tree] Árbol
    [moon] Luna
    [crown] Corona
    [heart] Corazón
    [plane] Avión
    [squirrel] Ardilla
    [robot] Robot
    [umbrella] Paraguas
    [carrot] Zanahoria
    [train] Tren
    [icecream] Helado
    [cloud] Nube
    [beetle] Escarabajo
    [castle] Castillo
    [bike] Bici
    [snowflake] Copo
    [guitar] Guitarra
}
profile-title = Perfil de { $name }
profile-save = Guardar
profile-remove = Eliminar
profile-taken = Aquí ya hay alguien que se llama { $name }. Elige otro apodo.
remove-title = ¿Eliminar el perfil de { $name }?
remove-text = Su perfil y sus resultados se ocultan, y no se pierde nada. Puedes recuperarlos en «Editar un perfil».
remove-yes = Eliminar

tab-games = Juegos
tab-new-puzzle = Crear uno
tab-learn = Aprender
tab-scores = Mis logros
library-title = Elige un juego
library-loading = Abriendo los juegos…
library-empty = Aún no hay juegos en { $file }.
library-built-in = Usar los juegos incluidos
library-progress = { $file } · hechos: { $done } de { $count }
library-all = Todos
library-jump = Número
library-none-marked = Ningún juego tiene esta marca.
library-continue = { $mark } · seguir
library-started = Seguir
library-broken = No jugable
library-ill-posed = Línea { $line }: { $cause }
library-unplayable = El juego { $number } de { $file } no se puede jugar. { $cause }
library-read-as-rows = Leer por filas
library-read-as-boxes = Leer por cajas
library-rows = Las líneas de { $file } se leyeron como filas, no como cajas, porque solo así cada juego tiene una única solución.
library-copied = { $original } se queda como está. Sus sudokus y tus marcas están en un archivo de juegos aparte: { $file }
library-read-only = { $file } no se puede modificar, así que no admite marcas. Pueden ir en una copia.

new-title = Un sudoku nuevo
new-size = Tamaño
new-level = Nivel
new-start = Empezar
new-unfinished = Sigue con uno de estos
discard-title = ¿Descartar este juego?
discard-text = Sus números, sus notas y su tiempo se borran para siempre. Tus resultados se quedan.
discard-yes = Descartar
new-about-level = { $side ->
    [4] { $level ->
       *[easy] Hay pocas casillas vacías.
        [medium] Más o menos la mitad están vacías.
        [hard] La mayoría de las casillas están vacías.
    }
   *[other] { $level ->
       *[easy] Siempre basta con encontrar el único sitio para algo.
        [medium] También tendrás que buscar casillas donde solo cabe una cosa.
        [hard] { $side ->
            [6] Un gran salto: te harán falta notas y casi siempre un rascacielos.
            [9] Te harán falta notas: para punteros o parejas, y a menudo un rascacielos.
           *[other] Te harán falta notas: sobre todo para punteros, reservas, parejas y tríos.
        }
        [expert] Hacen falta patrones más difíciles, como wings, cometas o rectángulos.
        [master] Hacen falta cadenas de razonamiento.
    }
}

pad-left = { $count ->
    [0] ¡listo!
    [one] falta { $count }
   *[other] faltan { $count }
}
paused = En pausa
resume = Seguir
show-wrong = Ver dónde
hint-why = ¿Por qué?
hint-step = { $step } de { $steps }
hint-show-me = Enséñame
strip-start = { $symbols ->
   *[numbers] Elige una casilla vacía y luego un número. Cada número va una vez en cada fila, columna y caja.
    [pictures] Elige una casilla vacía y luego un dibujo. Cada dibujo va una vez en cada fila, columna y caja.
}
strip-keys = Intro comprueba una casilla. H da una pista. N activa las notas.
strip-notes = { $symbols ->
   *[numbers] Notas activadas. Elige los números que podrían ir aquí.
    [pictures] Notas activadas. Elige los dibujos que podrían ir aquí.
}
strip-held = Tienes { $digit } en la mano. Elige las casillas donde va, o pulsa su botón otra vez para soltar.
strip-full = Ya no hay casillas vacías. ¡Pulsa Comprobar!
strip-fixed = Esta casilla se queda así. Elige otra.
strip-resumed = ¡Hola otra vez! Todo está como lo dejaste.
strip-paused = El reloj está parado y el tablero, oculto.
strip-thinking = Buscando una pista…
strip-reset = ¡A empezar! Con Deshacer lo recuperas todo.
strip-nothing-to-check = Esta casilla está vacía. Llénala y pulsa Intro para comprobarla.
strip-locked = Sí, aquí va { $digit }. La casilla ya queda fija.
strip-removed = No, aquí no va { $digit }, así que se borra. Prueba otra vez.
strip-unfinished = { $count ->
    [one] Queda una casilla vacía. Llénala y pulsa Comprobar.
   *[other] Quedan { $count } casillas vacías. Llénalas y pulsa Comprobar.
}
strip-wrong = { $count ->
    [one] ¡Casi! Hay una casilla que revisar.
   *[other] ¡Buen intento! Hay { $count } casillas que revisar.
}
strip-wrong-shown = Mira otra vez donde veas la señal roja.
strip-went-back = { $count ->
    [0] Todo lo que has puesto está bien, así que no hay nada que deshacer.
    [one] Se ha deshecho una jugada. Lo que queda está bien.
   *[other] Se han deshecho { $count } jugadas. Lo que queda está bien.
}
strip-won = ¡Lo lograste! Cada fila, columna y caja está bien.
strip-revealed = El programa halló esta solución probando, y volviendo atrás en cada atasco.
win-title = ¡Muy bien, { $name }!
win-first-best = Es tu mejor tiempo.
win-new-best =
    ¡Nuevo récord!
    El anterior era { $before }.
win-best = Tu mejor tiempo es { $time }.
win-best-of-kind = Tu récord en { $kind } es { $time }.
win-helped = Resuelve uno sin ayuda para lograr un récord.
win-next = Siguiente
win-again = Otra vez
win-replay = Repaso
revealed-title = Esta es la solución

editor-title = Escribir un sudoku
editor-start = Elige un tamaño y copia el sudoku. Al escribir se avanza; Espacio o 0 deja la casilla vacía.
editor-checking = Contando las soluciones…
editor-none = Sin solución. Algo no está bien todavía.
editor-several = Varias soluciones: en la casilla con la interrogación podría ir { $one } o { $other }. Llena más casillas.
editor-full = Todas las casillas están llenas. Borra algunas para crear un sudoku.
editor-one = Una solución. Este sudoku ya se puede jugar.
editor-one-graded = Una solución. Este sudoku ya se puede jugar. Nivel: { $level }.

print-title = Imprimir fichas
print-default-title = Sudoku
print-this = Este sudoku
print-fresh = Nuevos
print-file = Del archivo
print-count = Cuántos
print-first = Desde el n.º
print-heading = Título
print-per-page = Por página
print-paper = Papel
print-letter = Carta
print-style = Mostrar
print-both = Ambos
print-answers = Soluciones
print-save = Guardar PDF…
print-label = { $number } · { $level }
print-nothing = Ninguno de estos se puede jugar. Elige otros.
print-page = { $left ->
    [0] Página { $page } de { $pages }
   *[other] Página { $page } de { $pages } (no jugables omitidos: { $left })
}

learn-title = Aprende paso a paso
learn-progress = Lecciones hechas: { $done } de { $count }
practice-finding = Preparando el tablero…
practice-start = ¡Me toca!
practice-your-turn = Así funciona. Ahora prueba tú.
practice-wrong = Eso no es. { $task }
practice-other = Cierto, pero no es lo de esta lección. { $task }
practice-more = ¡Sí! Sigue, que hay más.
practice-aided = Esa es la jugada. Encuentra la próxima sin ayuda para superar la lección.
practice-solved = ¡Lo encontraste sin ayuda!
practice-learnt = Lección hecha
practice-another = Otro más
practice-next = Siguiente
practice-all = Lecciones

watch-start = El programa pone lo primero que cabe en la primera casilla vacía. Si se atasca, vuelve atrás y prueba lo siguiente.
watch-try = Prueba aquí { $digit }, que por ahora cabe.
watch-dead-end = Un atasco: en esta casilla ya no cabe nada.
watch-back = Vuelve atrás y vacía esta casilla.
watch-solved = Resuelto, probando y volviendo atrás.
watch-skipped = Así es como acabaría.
watch-steps = { $count ->
    [one] 1 paso
   *[other] { $count } pasos
}
watch-speed = { $count ->
    [one] Ritmo: 1 paso por segundo
   *[other] Ritmo: { $count } pasos por segundo
}
watch-step = Un paso
watch-skip = Saltar

replay-title = Repaso: { $game }
replay-missing = Las jugadas de este juego no se guardaron, así que no se puede repasar.
replay-move = Jugada { $at } de { $count }
replay-mistake = Primer error
replay-no-mistake = Sin errores
replay-think = Mayor espera: { $time }
replay-help = { $count ->
    [0] Sin ayuda
    [one] Ayuda: una vez
   *[other] Ayuda: { $count } veces
}
replay-lesson = Aprende: { $lesson }
replay-start = Desliza o usa las flechas para ver el juego otra vez.
replay-at = Así estaba el tablero en el minuto { $time }.
replay-at-mistake = El primer error fue aquí, en el minuto { $time }.
replay-at-help = Aquí pediste ayuda, en el minuto { $time }.
replay-at-think = Pensaste durante { $wait } antes de esta jugada, en el minuto { $time }.

scores-title = Logros
scores-own = Mis juegos
scores-ranking = Clasificación
scores-class = Docentes
scores-none = Termina un juego y aquí verás tus tiempos.
scores-total = { $count ->
    [one] 1 juego ganado
   *[other] { $count } juegos ganados
}
scores-won = Ganados
scores-best = Récord
scores-typical = Típico
scores-weeks = Tiempo típico por semana: { $kind }
scores-recent = Últimos juegos
scores-helped = Hecho con ayuda
scores-revealed = Solución vista
ranking-none = Nadie ha resuelto aún uno de estos sin ayuda.
class-export-table = Tabla…
class-export-history = Historial…
sheet-class = Clase
sheet-history = Historial
sheet-finished = Fecha
sheet-outcome = Resultado
sheet-seconds = Segundos
sheet-help = Ayudas
sheet-origin = Origen
sheet-number = Juego
sheet-puzzle = Sudoku
sheet-id = ID
sheet-typed = Escrito o pegado
sheet-too-large = Esta tabla tiene más filas o columnas de las que caben en una hoja de cálculo. Guárdala con un nombre que termine en .csv.
sheet-failed = No se pudo crear la hoja de cálculo: { $cause }

control-cell = Fila { $row }, columna { $column }
control-path = Ruta
control-step-back = Paso atrás
control-step-forward = Paso adelante
control-skip = Saltar al final
control-move = Jugada
control-speed = Velocidad
control-page-back = Página anterior
control-page-forward = Página siguiente
