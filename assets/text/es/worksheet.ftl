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
