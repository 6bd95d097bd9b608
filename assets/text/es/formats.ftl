source-text = Sudoku en texto
source-workbook = Hoja de cálculo

flaw-length = El sudoku de la línea { $line } tiene { $found } casillas. Necesita 16, 36, 81, 144 o 256.
flaw-row-length = La línea { $line } tiene { $found ->
    [one] una casilla
   *[other] { $found } casillas
}. Cada línea de este sudoku necesita { $side }.
flaw-row-count = El sudoku que empieza en la línea { $line } tiene { $found ->
    [one] una línea
   *[other] { $found } líneas
}. Necesita { $side }.
flaw-side = El sudoku de la línea { $line } mide { $side } de ancho. Solo se puede jugar con 4, 6, 9, 12 o 16 casillas por fila.
flaw-out-of-step = Falta o sobra una línea cerca de la línea { $line }. Deja una línea en blanco entre los sudokus para encontrarla.
flaw-rule-or-row = En el sudoku de la línea { $line }, una línea de puntos puede ser un separador o una fila vacía. Quita los separadores o dibújalos con guiones.
flaw-symbol = La línea { $line } tiene «{ $symbol }», que no vale en un sudoku de { $side } × { $side }.
flaw-unknown = La línea { $line } tiene algo que no es un número ni una casilla vacía. Escribe 0 o un punto para una casilla vacía.
flaw-alphabet = En el sudoku de la línea { $line } no está claro si el 0 es un número o una casilla vacía. Escríbelo con números del 1 al 9, luego letras desde la A, y un punto en cada casilla vacía.
flaw-pencil-marks = El tablero de la línea { $line } tiene notas, así que no se distinguen los números iniciales. Copia el sudoku sin las notas.
flaw-bad-marks = Las marcas de la línea { $line } no se pueden leer. Escríbelas así: done: Ada, Ben; tried: Cy
flaw-stray-marks = La línea { $line } tiene marcas, pero no es la primera de su juego. Muévelas a la primera línea.
flaw-variant = El sudoku de la línea { $line } es otro tipo de juego ({ $name }), en una forma que no se puede leer.
flaw-code = El sudoku de la línea { $line } está cortado, o codificado de una forma que no se puede leer. Cópialo otra vez entero o, si es un sudoku clásico, solo sus cifras.

format-too-large = Este archivo ocupa más de { $most } MiB, que es lo máximo que se puede leer.
format-many-lines = Este archivo tiene más de { $most } líneas, que es lo máximo que se puede leer. Divídelo en archivos más pequeños.
format-long-line = Este archivo tiene una línea de más de { $most } MiB, que es lo máximo que se puede leer.
format-large-markup = Este archivo XML o JSON ocupa más de { $most } MiB, que es lo máximo que se puede leer.
format-many-puzzles = Este archivo tiene más de { $most } sudokus, que es lo máximo que se puede leer. Divídelo en archivos más pequeños.
format-many-cells = Los sudokus de este archivo suman más de { $most } casillas, que es lo máximo que se puede leer. Divídelo en archivos más pequeños.
format-many-marks = Este archivo tiene más de { $most } marcas, que es lo máximo que se puede leer. Divídelo en archivos más pequeños.
format-not-text = Este archivo no es de texto ni una hoja de cálculo .xlsx u .ods. Guarda los sudokus como texto sin formato o CSV y abre ese archivo.
format-no-puzzles = No se encontró ningún sudoku. Escribe cada uno en filas de cifras, o en una sola línea, con 0 o un punto en las casillas vacías.
format-too-deep = Este archivo tiene más de { $most } niveles de anidamiento, que es lo máximo que se puede leer.
format-bad-workbook = Esta hoja de cálculo o archivo comprimido está dañado o tiene contraseña. Guárdalo otra vez, o guárdalo como CSV.
format-large-workbook = Esta hoja de cálculo es demasiado grande. Se pueden leer como máximo { $sheets } hojas, { $cells } celdas contadas desde A1 y { $most } MiB sin comprimir. Borra las celdas lejanas o guárdala como CSV.
format-damaged = Este archivo está dañado en la línea { $line } ({ $detail }). Guárdalo otra vez desde la aplicación que lo creó.

caveat-solved-cells = El tablero de la línea { $line } tiene notas. Cada casilla con una sola cifra se tomó como número inicial, aunque se resolviera después.
caveat-later-state = El tablero de la línea { $line } muestra otra vez el mismo sudoku, así que se omitió, como cualquier otra repetición.
caveat-undecoded-name = Un nombre de la línea { $line } tiene letras ilegibles, así que esa línea se deja como está. Escribe el nombre otra vez en el archivo.

layout-took-boxes = Cada línea se leyó como caja. También sirven como filas: «{ $button }» lo cambia.
layout-took-rows = Cada línea se leyó como fila. También sirven como cajas: «{ $button }» lo cambia.
layout-cli-boxes = Cada línea se leyó como caja, pero también sirven como filas. Añade --layout rows para leerlas así.
layout-cli-rows = Cada línea se leyó como fila, pero también sirven como cajas. Añade --layout boxes para leerlas así.

format-edit-not-games-file = Este no es un archivo de juegos, así que se dejó como estaba.
format-edit-gone = Este juego ya no está en el archivo.
format-edit-would-garble = El cambio habría alterado otros juegos, así que el archivo se dejó como estaba. Deja una línea en blanco entre sus juegos y vuelve a intentarlo.
format-write-size = Los archivos de OpenSudoku solo admiten sudokus de 9 × 9, no de { $side } × { $side }. Elige otro formato.
