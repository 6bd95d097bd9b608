cli-help-command = { $name ->
   *[sudoku] Sudoku Steps, un sudoku que explica cada paso. Sin comando, abre la ventana
    [list] Muestra el número de cada juego y la marca de un perfil
    [history] Muestra los intentos terminados en CSV
    [class] Muestra la tabla de la clase en CSV, un alumno por fila
    [solve] Muestra la solución de cada sudoku, o none (ninguna) o several (varias)
    [generate] Genera sudokus nuevos con solución única
    [stages] Muestra cada etapa del camino: número, tamaño, técnica más difícil y título
    [grade] Muestra cada sudoku con su puntuación, su nivel y su técnica más difícil
    [explain] Muestra los pasos que resuelven cada sudoku
    [convert] Muestra los sudokus de un archivo en otro formato
    [print] Crea una ficha en PDF con un archivo o con sudokus nuevos
    [completions] Muestra un script que autocompleta estos comandos en una shell
    [manpage] Muestra la página del manual
}
cli-help-argument = { $name ->
   *[file] Un archivo de juegos o sudokus de otra aplicación. Tras un comando vale también un sudoku, y - es la entrada estándar
    [player] El apodo de quien juega
    [config] El archivo de ajustes que se usará
    [layout] Qué contiene cada línea de un juego 4 × 4 simple de cuatro líneas
    [threads] Cuántos hilos usar. Por defecto, uno por núcleo
    [json] Muestra una línea de JSON por sudoku
    [to] El formato de salida
    [size] El número de casillas de una fila
    [level] La dificultad de los sudokus. Por defecto es easy, o cualquiera con --empty
    [variant] Crear sudokus de esta variante, de tamaño 4, 6 o 9
    [empty] El número exacto de casillas vacías
    [stage] Crea los sudokus de esta etapa del camino
    [count] Cuántos sudokus crear. Por defecto, 1 o los necesarios para llenar --per-page
    [seed] Un número entero. La misma semilla da siempre los mismos sudokus
    [daily] Crea el sudoku de una fecha, como 2030-01-31, o el de hoy
    [output] El archivo PDF que se escribirá, o - para la salida estándar
    [per_page] Cuántos sudokus van en una página
    [answers] Añade las soluciones
    [pictures] Pone dibujos en vez de números, hasta 6 × 6
    [no_pictures] Pone números incluso en una etapa con dibujos
    [numerals] Pone el número en cada dibujo
    [paper] El tamaño del papel
    [title] El título de cada página
    [names] Da a cada nombre de este archivo (uno por línea; - es la entrada estándar) una página con sus propios sudokus. --count vale entonces para cada nombre
    [cut_outs] Usa dibujos y añade los que faltan para recortar y pegar
    [shell] La shell para la que se escribe el script
    [solutions] Mostrar el número de soluciones, hasta 100000
    [as_json] Mostrar una línea de JSON por sudoku
    [notation] Escribir los pasos en frases o en notación r5c3 y Eureka
    [technique] Crear sudokus cuya solución usa esta técnica y ninguna más difícil
    [rating] Crear sudokus con esta puntuación o en un intervalo como 4.2-4.5
    [symmetry] La simetría de las pistas
    [minimal] Crear sudokus que necesitan todas sus pistas
    [booklet] Ordenar los sudokus por puntuación y mostrarla. Los nuevos van de fácil hasta el nivel
}
cli-help-exit = Código de salida: 0 si todo fue bien; 1 si algún sudoku era ilegible o no tenía solución única; 2 si la llamada es incorrecta o un archivo no se puede usar.

cli-explain-puzzle = Sudoku { $number }: { $puzzle }
cli-explain-solution = Solución: { $solution }
cli-print-game = Juego { $number }
cli-print-puzzle = Sudoku { $number } · { $level }
cli-print-stage = Etapa { $number }

cli-command-first = Pon primero el comando y después su archivo y sus opciones. Por ejemplo: sudoku list games.txt --player Ada
cli-read-as-rows = Cada línea se leyó como fila, no como caja, porque solo así cada juego tiene una única solución.
cli-no-level = No hay sudokus de nivel { $level } en { $side } × { $side }. Los niveles de ese tamaño son: { $levels }.
cli-no-more = Solo se pueden crear { $count } sudokus distintos de nivel { $level } en { $side } × { $side }, y aquí están todos.
cli-no-more-of-kind = Solo hay { $count } sudokus distintos de este tipo, y aquí están todos.
cli-no-more-found = Solo se encontraron { $count } sudokus distintos de este tipo, y después solo repeticiones.
cli-no-variant-size = No se crean variantes de { $side } × { $side }. Con --variant, --size admite 4, 6 o 9.
cli-no-gaps = En { $side } × { $side }, --empty admite de 0 a { $most }. Con más huecos, los sudokus de solución única son demasiado raros o no existen.
cli-no-gaps-at-level = Para sudokus de nivel { $level } en { $side } × { $side }, --empty admite de { $least } a { $most }. Cambia el número o el nivel, o quita --level.
cli-print-no-pictures = Los dibujos llegan hasta 6 × 6, así que los sudokus más grandes llevan números.
cli-print-too-many = Una ficha admite hasta { $most } sudokus. Haz varias más pequeñas.
cli-print-over-input = La ficha reemplazaría { $file }, que contiene sus sudokus. Da otro nombre a --output.
cli-cannot-write = No se pudo escribir la salida: { $detail }
cli-no-threads = No se pudieron iniciar los hilos: { $detail }. Vuelve a intentarlo con --threads 1.
cli-bad-date = Indica una fecha válida como año, mes y día, por ejemplo 2030-01-31.
cli-bad-gaps = Indica las casillas vacías con un número entero, por ejemplo 6.
cli-bad-stage = Indica un número entero de 1 a { $last }. La orden sudoku stages muestra las etapas.
cli-bad-threads = Indica un número entero de 1 a 65535.
cli-bad-rating = Indica una puntuación como 4.2 o un intervalo como 4.2-4.5, de 1.0 a 11.9.
cli-unsound-position = La cifra o los candidatos de la fila { $row }, columna { $column } contradicen la solución.
