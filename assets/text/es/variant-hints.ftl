hint-in-shaped-box = en la caja { $cell }
hint-in-boxes = en las cajas { $numbers }
hint-on-diagonal = { $number ->
   *[1] en la diagonal que baja
    [2] en la diagonal que sube
}
hint-in-group = en el puesto { $number } de las cajas
hint-in-extra-region = en la región extra { $cell }
hint-way = { $way ->
   *[row] en la misma fila
    [column] en la misma columna
    [box] en la misma caja
    [diagonal] en la misma diagonal
    [extra-region] en la misma región extra
    [disjoint-groups] en el mismo puesto de otra caja
    [cage] en la misma jaula
    [renban] en la misma línea renban
    [anti-knight] a un salto de caballo
    [anti-king] a un paso de rey
}
hint-sight = Aquí un número tampoco se repite { $ways }. Cuenta como compartir fila, columna o caja.

hint-wrong-rule = Aquí no va { $digit }. Rompe una regla: { $rule }.
hint-lost-note-ruled = Según las reglas, aquí aún puede ir { $digits }.

hint-only-place = Solo hay un sitio para { $digit } { $house }.
hint-mark-bars = { $kind ->
   *[odd] Las casillas impares no valen.
    [even] Las casillas pares no valen.
}
hint-rest-see = Las demás ya tienen { $digit } { $ways }.
hint-look-cell-ruled = ¿Qué puede ir todavía { $cell }? Recuerda la regla especial.
hint-only-digit = Solo puede ir { $digits } { $cell }.
hint-ruled-out-earlier = Antes descartamos { $digits }.
hint-rest-stand = Lo demás ya está { $ways }.
hint-parity = { $kind ->
   *[odd] La casilla { $cell } es impar.
    [even] La casilla { $cell } es par.
}
hint-look-parity = ¿Qué número así falta { $house }?
hint-parity-single = { $kind ->
   *[odd] El único impar que falta { $house } es { $digit }, así que va aquí.
    [even] El único par que falta { $house } es { $digit }, así que va aquí.
}
hint-look-remainder = ¿Qué falta?
hint-remainder = En la casilla vacía va { $digit }, porque { $sum }.
hint-look-squeeze = ¿Qué va en la interrogación?
hint-squeeze = Eso solo deja sitio para { $digits } { $cell }.
hint-squeeze-end = De ellos, allí solo queda libre { $digit }.

hint-clue = { $kind ->
   *[cage] La jaula { $cell } suma { $number }, sin repetir.
    [thermometer] Los números crecen por el termómetro desde su bulbo { $cell }.
    [arrow] Los números de la flecha suman el de su círculo { $cell }.
    [difference] Los números de este punto blanco difieren en { $number }.
    [ratio] En este punto negro, un número es { $number } veces el otro.
    [xv] Los dos números de esta X o V suman { $number }.
    [negative-xv] Sin X ni V, dos vecinos no suman ni 10 ni 5.
    [negative-ratio] Sin punto, ningún número es el doble de su vecino.
    [nonconsecutive] Sin punto, dos vecinos nunca son consecutivos.
    [little-killer] La diagonal del pequeño killer { $cell } suma { $number }.
    [sandwich] En este sándwich, los números entre el 1 y el mayor suman { $number }.
    [whisper] Los vecinos de la línea de susurros difieren en { $number } o más.
    [renban] La línea renban lleva números seguidos, en cualquier orden.
    [palindrome] El palíndromo se lee igual al revés: estas dos casillas son iguales.
    [between] Los números de la línea intermedia están entre los de sus extremos.
    [region-sum] La línea de sumas iguales suma lo mismo en cada caja.
    [quadruple] Las cuatro casillas del cuádruple deben incluir { $number }.
    [clone] Estas dos casillas se corresponden en sus clones, así que son iguales.
    [maximum] El máximo { $cell } es mayor que su vecino.
    [minimum] El mínimo { $cell } es menor que su vecino.
}
hint-in-cage = en la jaula { $cell }
hint-no-repeat = Cada casilla { $house } necesita su propio número.

hint-look-clue = ¿Qué queda descartado?
hint-combinations = Las { $count } casillas vacías deben sumar { $total }, es decir, { $sets }.
hint-many-combinations = Piensa cómo pueden sumar { $total } sus { $count } casillas vacías.
hint-in-no-combination = No hay sitio para { $digits }.
hint-fitting-sets = Las notas solo dejan { $sets } para las casillas vacías.
hint-cannot-make = Con { $digit } { $cell }, las otras casillas vacías no podrían sumar { $total }.
hint-cannot-fill = Con { $digit } { $cell }, no encajaría ninguna elección de notas en las otras casillas marcadas.
hint-likewise = Igual pasa con las otras notas tachadas.
hint-needs-room = Cada casilla debe dejar sitio a las de antes y después.
hint-so-only = Así que solo puede ir { $digits } { $cell }.
hint-other-side = El otro lado de la suma da al menos { $least } y como mucho { $most }.
hint-other-cells = Sin la casilla { $cell }, su lado da al menos { $least } y como mucho { $most }.
hint-filling = Eso pide al menos { $least } y como mucho { $most } casillas entre ambos.
hint-blocked-by-cell = Con { $sets }, no quedaría nada para la casilla { $cell }.
hint-blocked-by-cage = Con { $sets }, la jaula { $cell } no podría dar su suma.
hint-blocked-by-digit = Con { $sets }, no habría sitio para { $digit } { $house }.
hint-blocked-end = En las otras combinaciones no hay sitio para { $digits }.
hint-look-needed = ¿Qué número no puede faltar?
hint-needed = Las casillas marcadas no se pueden llenar sin { $digit }.
hint-common-peer = Las casillas marcadas son los únicos sitios para { $digit } { $house }.

hint-house-total = Todos los números { $house } suman { $total }.
hint-look-balance = Compáralo con las sumas de allí.
hint-innies = Las sumas y los números conocidos allí dan { $known }. Queda { $total } para lo marcado.
hint-outies = Con la parte marcada que sobresale, las sumas y los números conocidos dan { $known }. Así que esa parte suma { $total }.
hint-balance = Descuenta las sumas y los números conocidos. Entonces lo marcado suma { $total }.
hint-difference-first = Descuenta las sumas y los números conocidos, y quedan dos partes. La primera está marcada.
hint-difference-second = { $total ->
    [0] La segunda parte, marcada ahora, suma lo mismo.
   *[other] La segunda parte, marcada ahora, suma { $total } menos.
}
hint-same-numbers = Hay los mismos números { $lines } que { $house }.
hint-look-leftovers = ¿Qué casillas sobran?
hint-leftovers-first = Quita las casillas comunes. La parte marcada sobra { $lines }.
hint-leftovers-second = La parte que sobresale, marcada ahora, debe tener los mismos números.
hint-leftovers-end = Una parte no puede tener { $digits }, así que la otra tampoco.

hint-so-not = Así que no va { $digit } { $cells }.
hint-suppose-too = Dentro de eso, supón además que va { $digit } { $cell }.
hint-no-digit-left = Pero ahora no queda nada para la casilla { $cell }.
hint-no-place-left = Pero ahora no hay sitio para { $digit } { $house }.
hint-cannot-be-met = Pero con las notas que quedan, eso es imposible.
