app-name = Sudoku Steps
size = { $side } × { $side }
level = { $level ->
   *[easy] Fácil
    [medium] Medio
    [hard] Difícil
    [expert] Experto
    [master] Maestro
}

# These carry an article, so no sentence may put "a" or "de" before one, or refer back to one by gender.
numeral = el { $digit }
picture = { $digit ->
   *[1] el círculo
    [2] la estrella
    [3] el triángulo
    [4] el cuadrado
    [5] el corazón
    [6] la luna
}

ill-posed-none = Este sudoku no tiene solución.
ill-posed-several = Este sudoku tiene más de una solución.
ill-posed-gave-up = La búsqueda se detuvo antes de saber si este sudoku tiene una sola solución.

nickname-empty = Escribe un apodo.
nickname-too-long = Ese apodo es muy largo. Usa { $most } letras o menos.
nickname-control = Un apodo no puede tener tabuladores, saltos de línea ni caracteres de control ocultos.
nickname-invisible = Ese apodo no se ve. Usa algunas letras.
nickname-accents = Ese apodo tiene demasiados acentos en una letra.

line-words = fila filas columna columnas
date-in-words = { $day } de { $month ->
   *[1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
    [12] diciembre
} de { $year }
