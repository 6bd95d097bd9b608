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
