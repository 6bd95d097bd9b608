technique = { $technique ->
    [last-cell] Última casilla
    [hidden-single] Único oculto
    [direct-pointing] Puntero directo
    [direct-claiming] Reserva directa
    [direct-hidden-pair] Pareja oculta directa
    [naked-single] Único visible
    [direct-hidden-triple] Trío oculto directo
    [pointing] Puntero
    [claiming] Reserva
    [naked-pair] Pareja visible
    [x-wing] X-wing
    [hidden-pair] Pareja oculta
    [naked-triple] Trío visible
    [swordfish] Pez espada
    [hidden-triple] Trío oculto
    [skyscraper] Rascacielos
    [two-string-kite] Cometa de dos hilos
    [turbot-fish] Rodaballo
    [xy-wing] XY-wing
    [empty-rectangle] Rectángulo vacío
    [xyz-wing] XYZ-wing
    [unique-rectangle] Rectángulo único
    [unique-loop] Bucle único
    [naked-quad] Cuarteto visible
    [jellyfish] Medusa
    [hidden-quad] Cuarteto oculto
    [three-strong-links] Tres enlaces fuertes
    [wxyz-wing] WXYZ-wing
    [bug] BUG
    [four-strong-links] Cuatro enlaces fuertes
    [vwxyz-wing] VWXYZ-wing
    [aligned-pair-exclusion] Pareja alineada
    [x-chain] Cadena X
    [xy-chain] Cadena XY
    [alternating-chain] Cadena alterna
    [nishio] Nishio
    [cell-forcing-chain] Cadena forzada de casilla
    [region-forcing-chain] Cadena forzada de zona
    [dynamic-forcing-chain] Cadena forzada dinámica
    [sum-remainder] Última de la suma
    [parity-single] Único por paridad
    [squeeze] Acotación
    [cage-combination] Combinación de jaula
    [thermo-bounds] Límites del termómetro
    [sum-bounds] Límites de la suma
    [dots] Puntos y marcas
    [rule-of-45] Regla del 45
    [struck-combination] Combinación tachada
    [innies-and-outies] Entrantes y salientes
    [leftovers] Ley de los sobrantes
    [lines] Líneas y clones
    [common-peer] Vecina común
    [needed-digit] Número obligado
    [sandwich] Suma de sándwich
    [blocked-combination] Combinación bloqueada
    [finned-x-wing] X-wing con aleta
    [sashimi-x-wing] X-wing sashimi
    [w-wing] W-wing
    [hidden-rectangle] Rectángulo oculto
    [avoidable-rectangle] Rectángulo evitable
    [simple-colouring] Coloreado simple
    [finned-swordfish] Pez espada con aleta
    [sashimi-swordfish] Pez espada sashimi
    [multi-colouring] Coloreado múltiple
    [finned-jellyfish] Medusa con aleta
    [sashimi-jellyfish] Medusa sashimi
    [sue-de-coq] Sue de Coq
    [franken-fish] Pez franken
    [als-xz] ALS-XZ
    [mutant-fish] Pez mutante
    [als-xy-wing] ALS-XY-wing
    [death-blossom] Flor de la muerte
    [grouped-chain] Cadena agrupada
    [als-chain] Cadena ALS
    [dynamic-forcing-chain-plus] Cadena dinámica plus
    [nested-forcing-chain] Cadena anidada
   *[trial] Tanteo
}
technique-plain = { $technique ->
    [last-cell] El último hueco
    [hidden-single] El único sitio
    [naked-single] El único que cabe
    [direct-pointing] Un paso por delante
    [direct-claiming] Un paso por delante
    [direct-hidden-pair] Dos sitios guardados
    [direct-hidden-triple] Tres sitios guardados
    [pointing] Todos en línea
    [claiming] Todos en una caja
    [naked-pair] Gemelos
    [hidden-pair] Gemelos escondidos
    [naked-triple] Tres amigos
    [hidden-triple] Tres escondidos
    [naked-quad] Cuatro amigos
    [hidden-quad] Cuatro escondidos
    [x-wing] Cuatro esquinas
    [swordfish] Una red de tres
    [jellyfish] Una red de cuatro
    [skyscraper] Dos torres
    [two-string-kite] Dos cuerdas
    [turbot-fish] Aquí o allí
    [empty-rectangle] A la vuelta
    [xy-wing] Sea como sea
    [xyz-wing] Tres caminos
    [wxyz-wing] Alas grandes
    [vwxyz-wing] Alas gigantes
    [unique-rectangle] Sin cambiazos
    [unique-loop] Sin cambiazos
    [bug] El intruso
    [x-chain] De piedra en piedra
    [xy-chain] Dominó
    [alternating-chain] Sí y no
    [sum-remainder] Haz la suma
    [parity-single] Par o impar
    [squeeze] Justo cabe
    [cage-combination] Formas de sumar
    [thermo-bounds] Sitio para crecer
    [sum-bounds] Mucho o poco
    [dots] Vecinos
    [rule-of-45] Sobra una
    [struck-combination] Sin pareja
    [innies-and-outies] Dentro y fuera
    [leftovers] Piezas de sobra
    [lines] Sigue la línea
    [common-peer] A la vista
    [needed-digit] No puede faltar
    [sandwich] El relleno
    [blocked-combination] Deja algo
    [death-blossom] Pétalos
   *[other] { $usual }
}
hint-named = { $technique }: { $text }
hint-both-names = { $plain } ({ $usual })

hint-list-and = { $first } y { $last }
hint-list-or = { $first } o { $last }
hint-at-cell = en fila { $row }, columna { $column }
hint-in-row = en la fila { $number }
hint-in-column = en la columna { $number }
hint-in-rows = en las filas { $numbers }
hint-in-columns = en las columnas { $numbers }
hint-in-numbered-box = en la caja { $number }
hint-in-box = { $place ->
   *[1] en la caja de arriba a la izquierda
    [2] en la caja de arriba en el centro
    [3] en la caja de arriba a la derecha
    [4] en la caja central izquierda
    [5] en la caja del centro
    [6] en la caja central derecha
    [7] en la caja de abajo a la izquierda
    [8] en la caja de abajo en el centro
    [9] en la caja de abajo a la derecha
}

hint-marked = { $count ->
    [one] La casilla marcada está { $cells }.
   *[other] Las casillas marcadas están { $cells }.
}
hint-outcome-place = Pon { $digit } { $cell }.
hint-outcome-remove = Tacha { $digit } { $cells }.

hint-look-wrong = Algo no está bien en la caja sombreada. ¿Lo encuentras?
hint-wrong-clash = Aquí no va { $digit }. Su fila, columna o caja ya tiene { $digit }.
hint-wrong = Aquí no va { $digit }. Aún no rompe ninguna regla, pero así no se puede terminar el sudoku.
hint-look-lost-note = Revisa tus notas de la casilla marcada. Falta la respuesta correcta.
hint-lost-note = Según su fila, columna y caja, aquí aún puede ir { $digits }.
hint-complete = Ya no hay casillas vacías. ¡Pulsa Comprobar!

hint-look-last-cell = Solo hay una casilla vacía { $house }. ¿Qué falta?
hint-last-cell = Solo falta { $digit } { $house }, así que va en la casilla vacía.
hint-look-place = ¿Dónde puede ir { $digit } { $house }?
hint-hidden-single = Solo hay un sitio para { $digit } { $house }. { $others ->
    [0] Las demás casillas están llenas.
    [one] La otra casilla vacía ya tiene { $digit } en su fila, columna o caja.
   *[other] Las otras casillas vacías ya tienen { $digit } en su fila, columna o caja.
}
hint-hidden-single-later = Solo queda un sitio para { $digit } { $house }. Con los pasos anteriores, los demás quedan descartados.
hint-look-cell = ¿Qué puede ir todavía { $cell }? Mira su fila, su columna y su caja.
hint-naked-single = Solo puede ir { $digit } { $cell }. Todo lo demás ya está en su fila, columna o caja.
hint-naked-single-later = Solo puede ir { $digit } { $cell }. Antes descartamos { $digits }, y todo lo demás ya está en su fila, columna o caja.
hint-look-direct = ¿Dónde puede ir { $digit } { $house }? ¿Qué sitio le queda entonces { $other }?
hint-direct-single = Así solo queda un sitio para { $digit } { $house }: { $cell }.
hint-look-trial = Aquí no sirve ninguna técnica que yo conozca: toca probar. Puede ir { $digits } { $cell }.
hint-trial = Esto es un tanteo, no una deducción. He mirado la solución, que tiene { $digit } { $cell }.

hint-look-locked = ¿Dónde puede ir { $digit } { $house }? ¿Qué tienen en común esas casillas?
hint-locked = En una casilla marcada va { $digit }: no tiene otro sitio { $house }. Todas están { $cover }, así que allí no puede ir en ninguna otra.
hint-look-naked-set = Busca { $house } { $count ->
    [2] dos casillas con las mismas dos notas y ninguna más.
    [3] tres casillas que entre todas tengan solo tres notas distintas.
   *[4] cuatro casillas que entre todas tengan solo cuatro notas distintas.
}
hint-naked-set = { $count ->
    [2] Las dos casillas marcadas solo admiten { $digits }. Agotan esas notas, que ya no caben en otra casilla { $house }.
    [3] Las tres casillas marcadas solo admiten { $digits }. Agotan esas notas, que ya no caben en otra casilla { $house }.
   *[4] Las cuatro casillas marcadas solo admiten { $digits }. Agotan esas notas, que ya no caben en otra casilla { $house }.
}
hint-look-hidden-set = Piensa en lo que falta { $house }. { $count ->
    [2] Hay dos que solo caben en las mismas dos casillas.
    [3] Hay tres que solo caben en las mismas tres casillas.
   *[4] Hay cuatro que solo caben en las mismas cuatro casillas.
}
hint-hidden-set = Los únicos sitios para { $digits } { $house } son las { $count ->
    [2] dos
    [3] tres
   *[4] cuatro
} casillas marcadas. Las ocupan todas, así que ahí no cabe nada más.
hint-look-fish = ¿Dónde puede ir { $digit } { $lines }? ¿Cómo se alinean esas casillas?
hint-fish = Solo cabe { $digit } { $lines } si va { $crossing }. Cada una tendrá { $digit } en una casilla marcada, y en ninguna otra { $crossing }.
hint-look-strong-links = ¿Dónde puede ir { $digit } en cada zona sombreada? Si no está en un extremo, está en el otro.
hint-strong-link-first = Supón que { $digit } no va { $from }. Entonces, { $house }, debe ir { $to }.
hint-strong-link-next = Ahora { $digit } no puede ir { $from }, así que, { $house }, debe ir { $to }.
hint-strong-link-ends = Así que { $digit } va { $from }, o bien { $to }. No puede ir { $digit } en casillas que compartan fila, columna o caja con ambos sitios.
hint-strong-link-returns = Es lo contrario de lo que supusimos. Así que { $digit } va { $from }, y no cabe en otra casilla que comparta fila, columna o caja con ese sitio.

hint-look-around = Puede ir { $digits } { $cell }. ¿Qué pasaría en cada caso con las casillas vecinas?
hint-wing = Si la casilla { $cell } es { $first }, va { $digit } { $here }. Si es { $second }, va { $digit } { $there }.{ $count ->
    [3] {" "}Si no, ella misma es { $digit }.
   *[2] {""}
}
hint-set-wing = La casilla { $cell } es { $digit } o { $link }. Si es { $link }, las marcadas { $house } no pueden serlo y se reparten { $digits }.
hint-wing-end = En todo caso, una casilla marcada es { $digit }. Eso descarta { $digit } en las que compartan fila, columna o caja con todas las marcadas que tengan esa nota.
hint-closed-wing = Las { $count ->
    [5] cinco
   *[4] cuatro
} casillas marcadas solo admiten { $digits }, y no puede haber dos iguales. Así que cada opción se usa justo una vez.
hint-closed-wing-end = Eso descarta { $digits } en las casillas que compartan fila, columna o caja con todas las marcadas que tengan esa misma nota.
hint-aligned-pair = Supón que { $digit } va { $cell }. Entonces { $count ->
    [one] la casilla marcada debe
   *[other] las casillas marcadas deben
} ser { $digits }.
hint-aligned-pair-end = No quedaría nada que poner { $other }. Así que { $digit } no puede ir { $cell }.

hint-look-ring = ¿Qué pasaría si las casillas marcadas solo tuvieran { $digits }?
hint-ring = Si las casillas marcadas solo tuvieran { $digits }, podrían intercambiarse y habría dos soluciones. Solo hay una, así que en alguna de estas casillas va otra cosa.
hint-look-grave = Casi todas las casillas vacías tienen justo dos notas. Busca las que tienen más.
hint-grave = { $count ->
    [one] La casilla marcada necesita su nota extra ({ $digits }).
   *[other] Alguna casilla marcada necesita su nota extra ({ $digits }).
} Si no, todas tendrían dos notas, cada una dos veces por fila, columna y caja, y eso nunca da una solución única.
hint-escape-cell = Solo la casilla { $cell } puede evitarlo, así que no puede ser { $removed }.
hint-escape-digit = Así que una casilla marcada es { $digit }. Eso descarta { $digit } en las que compartan fila, columna o caja con todas las marcadas que tengan esa nota.
hint-escape-tied = Una de las dos casillas marcadas { $house } es { $spare }. La otra es { $digit }, que allí no tiene más sitio. Ninguna puede ser { $removed }.
hint-escape-diagonal = Solo las casillas marcadas admiten { $digit } { $lines }. Si una esquina con notas extra fuera { $digit }, la opuesta también, y no se usaría nota extra alguna. Ninguna lo es.
hint-escape-naked = Una casilla marcada { $house } es { $spare }. { $count ->
    [one] Otra de allí solo admite { $digits }.
   *[other] Otras { $count } solo admiten { $digits }.
} Juntas agotan esas notas: táchalas en el resto.
hint-escape-hidden = Como mucho una casilla marcada { $house } es { $digits }. { $count ->
    [one] Allí solo otra admite lo que queda, así que no puede ser otra cosa.
   *[other] Allí solo otras { $count } admiten lo que queda, así que no pueden ser otra cosa.
}

hint-look-chain = { $holds ->
   *[true] ¿Qué pasaría si { $digit } estuviera { $cell }?
    [false] ¿Qué pasaría si { $digit } no estuviera { $cell }?
}
hint-suppose = { $holds ->
   *[true] Supón que { $digit } va { $cell }.
    [false] Supón que { $digit } no va { $cell }.
}
hint-forced-digit = Solo queda { $digit } { $cell }.
hint-forced-place = Así, { $house }, { $digit } solo cabe { $cell }.
hint-chain-returns = Es lo contrario de lo que supusimos. Así que { $digit } va { $cell }.
hint-clash-in-cell = Pero ahora la casilla { $cell } tendría que ser a la vez { $digit } y { $other }.
hint-clash-in-house = Pero ahora { $digit } estaría dos veces { $house }: { $cell } y { $there }.
hint-supposed-wrongly = { $holds ->
    [false] Eso no puede ser, así que { $digit } no va { $cell }.
   *[true] Eso no puede ser, así que { $digit } va { $cell }.
}
hint-look-cases-cell = Tiene que ir { $digits } { $cell }. Sigue cada caso y mira en qué coinciden.
hint-look-cases-house = Hay { $count } sitios para { $digit } { $house }. Sigue cada caso y mira en qué coinciden.
hint-look-cases-candidate = O { $digit } va { $cell }, o no va. Sigue los dos casos y mira en qué coinciden.
hint-suppose-case = Caso { $case } de { $count }. { $holds ->
   *[true] Supón que { $digit } va { $cell }.
    [false] Supón que { $digit } no va { $cell }.
}
