variant = { $variant ->
   *[classic] Clásico
    [diagonal] Diagonal
    [jigsaw] Irregular
    [killer] Killer
    [thermo] Termo
    [odd-even] Par e impar
}
variant-other = Otras reglas
variant-and-kind = { $variant } · { $kind }
kind-of-sudoku = Tipo de sudoku
more-kinds = Más tipos
variant-gist = { $variant ->
   *[classic] Solo filas, columnas y cajas.
    [diagonal] Cada diagonal también lleva todos los números.
    [jigsaw] Las cajas tienen formas raras.
    [killer] Los números de una jaula suman su número pequeño.
    [thermo] Los números crecen a lo largo del termómetro.
    [odd-even] Impares en los círculos, pares en los cuadrados.
}

path-islands = A las islas
path-mainland = Volver a tierra firme
path-first-finish = Termina primero { $land ->
   *[beach] la Playa
    [forest] el Bosque
    [mountains] las Montañas
}

variant-lesson-title = { $lesson ->
   *[odd-and-even] Círculos y cuadrados
    [diagonals] Las dos diagonales
    [common-peers] Vista desde cada sitio
    [regions] Formas raras
    [leftovers] Sobrantes
    [thermometers] Cada vez más calor
    [thermo-bounds] Muy alto, muy bajo
    [cage-sums] A sumar
    [no-repeats] Sin repetir
    [rule-of-45] La regla del 45
    [combinations] Combinaciones
    [struck-combinations] Combinaciones tachadas
    [innies-and-outies] Entrantes y salientes
    [cage-neighbours] Vecinos de una jaula
}
variant-lesson-intro = { $lesson ->
   *[odd-and-even] En un círculo va un número impar: 1, 3, 5… En un cuadrado va uno par: 2, 4, 6.
    [diagonals] Cada una de las dos diagonales lo tiene todo una vez, igual que una fila.
    [common-peers] Si una casilla comparte fila, columna, caja o diagonal con todos los sitios de algo, eso no puede ir en ella.
    [regions] Las cajas tienen formas raras. Cada una sigue teniéndolo todo una vez.
    [leftovers] Unas filas tienen lo mismo que otras tantas formas. Lo que sobra de las filas es igual a lo que sobra de las formas.
    [thermometers] Empieza por la punta redonda del termómetro. Cada número es mayor que el anterior.
    [thermo-bounds] Cada casilla de un termómetro debe dejar sitio a los números de abajo y de arriba.
    [cage-sums] Los números de una jaula suman el número pequeño de su esquina.
    [no-repeats] Una jaula nunca repite un número, aunque doble una esquina.
    [rule-of-45] Filas, columnas y cajas suman lo mismo: 10, 21 o 45, según el tablero. Resta sus jaulas y mira qué queda.
    [combinations] Solo unos pocos grupos de números dan la suma de una jaula. Un número que no está en ninguno se tacha.
    [struck-combinations] Un número se queda en la jaula solo si las otras casillas aún pueden completar la suma.
    [innies-and-outies] Si unas jaulas casi llenan una fila, columna o caja, sobran unas casillas. Su suma se conoce, como en una jaula.
    [cage-neighbours] Si una jaula necesita un número, lo pierden las casillas que ven todos sus sitios. Y una jaula no puede quitarle a un vecino lo que necesita.
}
dilemma-question = Podría ir { $digits }. { $rule ->
   *[odd-even] Mira su marca. ¿Cuál es?
    [diagonal] Mira la diagonal. ¿Cuál es?
    [region] Mira toda su forma. ¿Cuál es?
    [rising] Mira el termómetro. ¿Cuál es?
    [sum] ¿Cuál completa la suma de la jaula?
    [no-repeats] Mira dentro de la jaula. ¿Cuál es?
}
dilemma-odd = En un círculo va un número impar, así que es { $digit }.
dilemma-even = En un cuadrado va un número par, así que es { $digit }.
dilemma-repeat = { $rule ->
   *[diagonal] La diagonal
    [region] Esta forma
    [no-repeats] La jaula
} ya tiene { $decoy }, así que es { $digit }.
dilemma-order = Debe ser { $way ->
   *[bigger] mayor
    [smaller] menor
} que { $bound }, así que es { $digit }.
dilemma-sum = { $terms } = { $sum }, así que es { $digit }.
