worksheet-title = Sudoku
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-answers = Soluciones
worksheet-page = Página { $page } de { $pages }
worksheet-rules-numbers = Escribe los números del 1 al { $last } una vez en cada fila, cada columna y cada caja.
worksheet-rules-letters = Escribe del 1 al 9 y de la A a la { $last } una vez en cada fila, columna y caja.
worksheet-rules-pictures = Haz cada dibujo una vez en cada fila, cada columna y cada caja.
worksheet-rules-mixed = Escribe cada número una vez en cada fila, cada columna y cada caja.
worksheet-rules-mixed-pictures = Pon cada dibujo o número una vez en cada fila, cada columna y cada caja.

worksheet-no-puzzles = No hay ningún sudoku que imprimir.
worksheet-unprintable = La fuente de la ficha no puede imprimir estos caracteres: { $characters }. Escribe el título con letras latinas, griegas o cirílicas.
worksheet-long-title = Ese título no cabe en dos líneas. Acórtalo un poco.
worksheet-failed = No se pudo crear el PDF ({ $detail }).
worksheet-rules-cut-outs = Recorta los dibujos. Pégalos de modo que cada uno esté una vez en cada fila, cada columna y cada caja.
worksheet-of-page = Página { $page }
worksheet-unprinted-names = Para escribir a mano: { $names }. Solo se imprimen nombres en letras latinas, griegas o cirílicas que quepan en su línea.
print-stage = Una etapa
print-stage-earlier = Etapa anterior
print-stage-later = Etapa siguiente
print-cut-outs = Recortar y pegar
certificate-title = Diploma
certificate-deed = ha cruzado { $land ->
   *[meadow] la Pradera
    [beach] la Playa
    [forest] el Bosque
    [mountains] las Montañas
    [clouds] las Nubes
    [space] el Espacio
    [sweets] la Isla Dulce
    [treasure] la Isla del Tesoro
    [farm] la Granja
    [volcano] el Volcán
    [zoo] el Zoo
    [reef] el Arrecife
    [garden] el Jardín nocturno
} de sudoku en sudoku.
certificate-signature = Firma
certificate-none = Nadie ha terminado todavía una tierra.
report-standing = { $standing ->
   *[not-started] Sin empezar
    [playing] Jugando
    [stuck] Atascado
    [done-alone] Hecho sin ayuda
    [done-with-help] Hecho con ayuda
}
report-title = Informe de sudoku
report-path = En el camino
report-tasks = Tareas
report-task = Tarea
report-due = Para el
report-puzzles = Sudokus
report-now = Estado
report-group = Grupo
report-stage = Etapa
report-stars = Estrellas
report-attempts = Intentos
report-time = Tiempo
report-hard = Lo que cuesta
report-technique = Técnica
report-games = Partidas con apuros
report-no-tasks = No hay ninguna tarea.
report-nothing-hard = Nada destaca en las últimas partidas.
report-no-games = Todavía no se ha terminado ninguna partida.
report-some-of = { $heading } ({ $shown } de { $all })
