order-not-classic = No se crean sudokus clásicos que necesiten { $technique }.
order-never-needed = Con este tamaño, un paso más fácil siempre hace lo mismo que { $technique }.
order-no-such-rating = Ningún sudoku puede cumplirlo todo: la puntuación no encaja con el tamaño, el nivel o la técnica.
order-out-of-time = No se encontró un sudoku así en { $seconds } segundos. Pide menos o inténtalo de nuevo.
symmetry = { $symmetry ->
    [none] Sin simetría
    [quarter-turn] Cuarto de vuelta
    [mirror] Izquierda y derecha
    [flip] Arriba y abajo
    [diagonal] Diagonal descendente
    [anti-diagonal] Diagonal ascendente
    [full] Simetría completa
   *[rotational] Media vuelta
}
booklet-label = { $number } · { $level } · { $rating }
order-title = Un sudoku a medida
order-any = Cualquier técnica
order-rating = Puntuación, como 4.2-4.5
order-symmetry = Simetría
order-minimal = Mínimo
order-make = Crear
practise-title = Practicar una técnica
print-booklet = Cuaderno: de fácil a este nivel
menu-tools = Herramientas
menu-marking = Marcar
menu-copy = Copiar la posición
menu-symmetry = Entrada simétrica
command-show-tools = Herramientas siempre
command-automatic-notes = Notas automáticas
command-labels = Numerar filas y columnas
command-notation = Pistas en notación r5c3
tool-steps-now = Pasos posibles ahora
tool-solution-path = Puntuación y resolución
tool-practise = Practicar una técnica…
tool-order = Un sudoku a medida…
tool-pairs = Casillas con dos candidatos
tool-select-all = Seleccionar todo
tool-wipe-drawings = Borrar colores y enlaces
tool-checkpoints = Puntos de retorno…
mode-digits = Cifras
mode-corner = Marcas de esquina
mode-notes = Marcas centrales
mode-cell-colour = Colorear casillas
mode-note-colour = Colorear candidatos
mode-link = Trazar enlaces
mode-filter = Filtro
copy-hodoku = Como línea de HoDoKu
copy-grid = Como tabla de candidatos
copy-sukaku = Como 729 caracteres
copy-link = Como enlace
copy-hint = La pista, como texto
copy-picture = El tablero, como imagen
copy-failed = No se pudo copiar la imagen: { $cause }
paste-givens-only = Solo se tomaron las pistas. Las cifras y los candidatos necesitan una partida con una sola solución.
carry-on-offer = Esta partida se guardó a medias.
carry-on = Seguir desde ahí
colour = { $colour ->
    [orange] naranja
    [green] verde
    [purple] morado
    [yellow] amarillo
    [red] rojo
    [teal] turquesa
    [brown] marrón
    [grey] gris
   *[blue] azul
}
strip-selected = Hay { $count } casillas seleccionadas. Lo que escribas irá en todas.
strip-corner = Marcas de esquina: una cifra marca las casillas seleccionadas o quita su marca.
strip-cell-colour = Colorear casillas: del 1 al 9 colorean la selección. La misma tecla quita el color.
strip-note-colour = Colorear candidatos: pulsa una nota o escribe su cifra. Otra vez da el siguiente color.
strip-link-from = Trazar enlaces: pulsa la nota donde empieza o escribe su cifra.
strip-link-to = Ahora la nota donde termina. Al repetirlo, un enlace fuerte se vuelve débil y luego se quita.
strip-filter = Filtro: una cifra muestra dónde puede ir, y 0 las casillas con dos candidatos.
strip-no-such-note = Un enlace une dos notas, y esta casilla no tiene esa nota.
strip-checkpoint-set = Punto de retorno creado. Con K vuelves a él.
strip-returned = De vuelta en el punto de retorno. Deshacer te devuelve adonde estabas.
checkpoint-title = Puntos de retorno
checkpoint-about = Pon nombre al tablero tal como está, para volver a él más tarde.
checkpoint-name = Nombre
checkpoint-number = Punto { $number }
checkpoint-set = Crear aquí
checkpoint-return = Volver a { $name }
reader-corner = en las esquinas { $digits }
reader-note-colour = nota { $digit } en { $colour }
reader-link = { $kind ->
    [weak] enlace débil
   *[strong] enlace fuerte
} de { $from } a { $to }, { $place }
keys-extend = { $ctrl } o Mayús con una flecha
keys-extend-do = Seleccionar varias casillas
keys-space = Espacio
keys-space-do = Cifras, esquina, centro, color
keys-corner = Alt con un número
keys-colour = { $ctrl }, Mayús y un número
keys-right-click = Clic derecho
keys-part-do = Abrir o cerrar parte de la prueba
analysis-path = Resolución
analysis-now = Pasos posibles ahora
analysis-rating = Puntuación { $rating } · { $level } · { $count } { $count ->
    [one] paso
   *[other] pasos
}
analysis-is-there = ¿Hay alguno aquí?
analysis-advice = Pulsa una técnica para saber si se aplica. Púlsala otra vez para ver dónde.
analysis-ask = Preguntar
analysis-found = { $count ->
    [0] No
   *[other] Sí: { $count }
}
analysis-all = Ver todos los posibles
analysis-take = Hacer esta jugada
analysis-play = Jugar desde aquí
editor-count = Varias soluciones: { $count }. Difieren en las { $cells } casillas sombreadas.
editor-openings = En esta casilla puede ir { $digits }.
editor-rating = Puntuación { $rating }: { $technique }.
editor-redundant = { $count ->
    [0] Toda pista es necesaria.
   *[other] Sobra una pista con círculo.
}
editor-show-openings = Posibles
