hint-at-columns = en fila { $row }, columnas { $columns }
hint-at-rows = en filas { $rows }, columna { $column }
hint-then = Entonces
hint-by = Por { $labels },
hint-second-case = En el segundo caso
hint-link-digit = { $lead } la casilla { $cell } pierde { $lost } y debe ser { $digit }.
hint-link-place = { $lead } { $digit } { $house } solo cabe { $cell }.
hint-link-no-digit = { $lead } no queda nada para la casilla { $cell }.
hint-link-no-place = { $lead } no queda sitio para { $digit } { $house }.
hint-link-not = { $lead } { $digit } no puede ir { $cell } ({ $reason }).
hint-clash-earlier = Pero ya hemos puesto { $digit } { $cell }.
hint-chain-ends = Así que { $digit } va { $cell }, o bien se cumple eso.
hint-every-case-removes = { $count ->
    [one] Cada caso descarta la nota tachada.
   *[other] Cada caso descarta las notas tachadas.
}
hint-every-case-places = En cada caso, { $digit } va { $cell }.
hint-part = { $holds ->
    [false] { $count } pasos muestran que { $digit } no va { $cell }.
   *[true] { $count } pasos muestran que { $digit } va { $cell }.
}
hint-open = Abrir
hint-close = Cerrar
hint-look-w-wing = Las dos casillas marcadas solo pueden ser { $all }. ¿Podrían ser ambas { $digit }?
hint-look-sets = Las casillas marcadas tienen una nota de sobra. ¿Y si perdieran una?
hint-either-place = O { $digit } { $house } va { $from }, o va { $to }.
hint-either-digit = La casilla { $cell } es { $first } o { $second }.
hint-either-set = Las casillas { $cells } o llevan { $digits }, o una es { $link }.
hint-link-set = { $lead } las casillas { $cells } pierden { $lost } y llevan { $digits }.
hint-loop = Eso descarta el primer caso y cierra un bucle, que gira en un sentido o en el otro.
hint-fins = { $count ->
    [one] La casilla { $cells } es una aleta.
   *[other] Las casillas { $cells } son aletas.
} Cualquier otro sitio para { $digit } { $lines } está { $crossing }.
hint-fin-or-fish = O una aleta es { $digit }, o esos sitios lo agotan allí.
hint-odd-fish = Todo sitio para { $digit } { $lines } está { $crossing }. Esos sitios lo agotan allí, lo que descarta lo tachado.
hint-look-colouring = ¿Dónde tiene { $digit } solo dos sitios? Coloréalos por turnos.
hint-teams = Hay dos sitios para { $digit } { $lines }. Así que llena el equipo { $team } o el equipo { $other }.
hint-team = El equipo { $team } está { $cells }.
hint-team-wraps = Las casillas { $cells } no pueden ser ambas { $digit }, así que el equipo 1 es falso.
hint-teams-clash = Las casillas { $cells } no pueden ser ambas { $digit }, así que acierta el equipo 2 o el 4.
hint-team-cornered = Los equipos 3 y 4 descartan cada uno una casilla del 1, así que el equipo 1 es falso.
hint-look-crossing = Las casillas marcadas están { $house } y { $cover }. ¿Qué otras casillas de allí necesitan sus notas?
hint-crossing = Las casillas { $cells } pueden ser { $all }, y sobran { $count }.
hint-crossing-share = De esos, { $count } o más van { $cells }, donde solo cabe { $all }.
hint-crossing-end = No sobra ninguno, así que estas casillas agotan { $digits } { $house }, y { $others } { $cover }.
hint-none-given = Ninguna casilla marcada viene dada.
hint-escape-corner = Si la casilla { $cell } fuera { $removed }, su fila y su columna necesitarían { $digit } en las esquinas vecinas. La última sería también { $removed }.
