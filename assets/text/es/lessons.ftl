lesson-title = { $lesson ->
   *[rules] Las reglas
    [notes] Notas
    [hidden-singles] El único sitio
    [naked-singles] El único que cabe
    [looking-ahead] Mirar más allá
    [locked-digits] Punteros y reservas
    [naked-sets] Parejas y tríos visibles
    [fish] X-wing y pez espada
    [hidden-sets] Parejas y tríos ocultos
    [strong-links] Rascacielos y cometas
    [wings] XY-wing y XYZ-wing
    [unique-rectangles] Rectángulos únicos
    [large-wings] Wings mayores
    [bug] BUG
    [chains] Cadenas
    [forcing-chains] Cadenas forzadas
    [finned-fish] Peces con aletas
    [w-wings] W-wing
    [more-rectangles] Más rectángulos
    [colouring] Coloreado
    [sue-de-coq] Sue de Coq
    [odd-fish] Peces franken y mutantes
    [almost-locked-sets] Conjuntos casi cerrados
    [grouped-chains] Cadenas agrupadas
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Cada número va una vez en cada fila, en cada columna y en cada caja.
        [pictures] Cada dibujo va una vez en cada fila, en cada columna y en cada caja.
    }
    [notes] Las notas te recuerdan qué podría ir todavía en una casilla.
    [hidden-singles] Si a algo solo le queda un sitio en una fila, columna o caja, va ahí.
    [naked-singles] Si en una casilla solo cabe una cosa, va ahí.
    [looking-ahead] Saber más o menos dónde va algo puede dejarle un solo sitio en otra parte.
    [locked-digits] Si algo debe ir donde una línea cruza una caja, no puede ir en el resto de ninguna.
    [naked-sets] Dos casillas de una fila, columna o caja con las mismas dos notas usan los dos números. Las demás casillas los pierden. Pasa igual con tres casillas y tres números, o cuatro y cuatro.
    [fish] Si en dos filas un número solo cabe en las mismas dos columnas, ya no cabe en el resto de esas columnas. También vale al revés. Tres líneas forman un pez espada; cuatro, una medusa.
    [hidden-sets] Si dos números solo caben en las mismas dos casillas de una fila, columna o caja, las ocupan. Las otras notas de ahí sobran. Pasa igual con tres números y tres casillas, o cuatro y cuatro.
    [strong-links] Un número con dos sitios en una fila, columna o caja va en uno: es un enlace fuerte. Si un extremo de un enlace descarta un extremo de otro, el número está en uno de los extremos lejanos.
    [wings] Parte de una casilla con dos o tres notas. Si cada nota lleva el mismo número a una de unas pocas casillas, ese número no cabe en las que compartan fila, columna o caja con todas ellas.
    [unique-rectangles] Toma cuatro casillas en dos filas, dos columnas y dos cajas. Si solo tuvieran dos números, podrían intercambiarse. Un sudoku tiene una sola solución, así que en una de ellas va otra cosa.
    [large-wings] A tres casillas de una fila, columna o caja con cuatro notas en total solo les sobra una. Una casilla cercana con dos de esas notas puede quitársela. La pareja alineada es una prima rara.
    [bug] BUG significa «tumba universal bivalor»: dos notas por casilla, cada una dos veces por fila, columna y caja. Eso nunca da una solución única, así que una nota que rompa el patrón debe ser cierta.
    [chains] Supón que una nota es falsa y sigue lo que eso obliga, enlace a enlace. Si entonces otra nota debe ser cierta, una de las dos lo es. Sobra todo lo que ambas descarten.
    [forcing-chains] Sigue cada nota de una casilla, o cada sitio de un número: lo que salga en todos los casos es cierto. O sigue una nota hasta que rompa las reglas: entonces es falsa.
    [finned-fish] Un pez puede tener sitios de más en una caja: sus aletas. O acierta una aleta, o el pez. Sobra la nota que ambos casos descartan.
    [w-wings] Dos casillas tienen las mismas dos notas. Si ambas llevaran una, esa no cabría en alguna fila, columna o caja. Así que una de ellas lleva la otra.
    [more-rectangles] Un rectángulo con dos números intercambiables puede esconderse tras otras notas, o en casillas que has llenado tú. Solo un número dado lo hace seguro.
    [colouring] Si un número tiene dos sitios en una fila, columna o caja, dales colores distintos y sigue desde ahí. Un color acierta siempre, y el otro nunca.
    [sue-de-coq] Donde una línea cruza una caja, a unas casillas les sobran notas. Si otras de la línea y de la caja necesitan justo esas, se agotan todos los números.
    [odd-fish] Un pez no necesita líneas paralelas. Si los sitios de un número en unas filas, columnas o cajas caen en otras tantas, lo agotan allí.
    [almost-locked-sets] Unas casillas de una fila, columna o caja con una sola nota de sobra están casi cerradas. Si pierden un número, llevan los demás, y eso puede cerrar otras.
    [grouped-chains] Un eslabón no tiene por qué ser una casilla. Basta saber que un número va en una de varias, si cada una descarta el eslabón siguiente.
}

lesson-task = { $lesson ->
    [naked-sets] Busca una pareja, trío o cuarteto visible. Tacha sus números en el resto de su fila, columna o caja.
    [fish] Busca un X-wing, un pez espada o una medusa. Tacha las notas que descarta.
    [hidden-sets] Busca una pareja, trío o cuarteto oculto. Tacha las otras notas de sus casillas.
    [strong-links] Busca enlaces fuertes de un número unidos entre sí. Tacha las notas que descartan los dos extremos lejanos.
    [wings] Busca un XY-wing o un XYZ-wing. Tacha las notas que descarta.
    [unique-rectangles] Busca un rectángulo o bucle que pueda acabar con dos números intercambiables. Tacha las notas que lo permitirían.
    [large-wings] Busca un wing de cuatro o cinco casillas. Tacha las notas que descarta.
    [bug] Busca las casillas con más de dos notas. Tacha las notas que dejarían dos en cada casilla.
   *[chains] { $action ->
       *[remove] Busca una cadena y tacha las notas que descarta.
        [place] Busca una cadena que demuestre un número, y ponlo.
    }
}

lesson-then-where = { $look } Entonces, ¿dónde va { $digit }?
lesson-then = { $action ->
   *[remove] { $look } Tacha las notas que eso descarta.
    [place] { $look } Pon el número que eso demuestra.
}
lesson-right = ¡Sí, eso es!
lesson-all-done = ¡Muy bien! Ya lo has aprendido.
lesson-on = Seguir
lesson-play = Jugar
lesson-skip = Saltar

lesson-notes-task = Elige todo lo que aún cabe en la casilla marcada.
lesson-notes-look = Mira la fila, la columna y la caja de la casilla marcada. ¿Qué hay ya en ellas?
lesson-notes-why = Su fila, columna y caja ya tienen { $taken }. Solo queda anotar { $left }.

rule = { $style ->
   *[numbers] { $house ->
       *[row] Cada fila tiene cada número una vez.
        [column] Cada columna tiene cada número una vez.
        [box] Cada caja tiene cada número una vez.
    }
    [pictures] { $house ->
       *[row] Cada fila tiene cada dibujo una vez.
        [column] Cada columna tiene cada dibujo una vez.
        [box] Cada caja tiene cada dibujo una vez.
    }
}
demo-move = Pulsa la casilla vacía y luego { $digit }.
demo-your-turn = ¡Ahora tú! Empieza por esta casilla vacía.
