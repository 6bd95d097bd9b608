rule-name = { $kind ->
   *[cage] Jaula
    [jigsaw] Caja irregular
    [diagonal] Diagonal
    [extra-region] Región extra
    [disjoint-groups] Grupos disjuntos
    [anti-knight] Anticaballo
    [anti-king] Antirrey
    [thermometer] Termómetro
    [arrow] Flecha
    [odd] Impar
    [even] Par
    [difference] Punto blanco
    [ratio] Punto negro
    [xv] X o V
    [negative-xv] Todas las X y V dadas
    [negative-ratio] Todos los puntos negros
    [nonconsecutive] No consecutivos
    [little-killer] Pequeño killer
    [sandwich] Sándwich
    [whisper] Línea de susurros
    [renban] Línea renban
    [palindrome] Palíndromo
    [between] Línea intermedia
    [region-sum] Línea de sumas iguales
    [quadruple] Cuádruple
    [clone] Clon
    [maximum] Máximo
    [minimum] Mínimo
}
rule-says = { $kind ->
   *[cage] Los números de una jaula de trazos suman su número pequeño. Ninguno se repite en la jaula.
    [jigsaw] Las cajas tienen formas propias. Sigue las líneas gruesas.
    [diagonal] Nada se repite en una línea de esquina a esquina.
    [extra-region] Nada se repite en una región sombreada.
    [disjoint-groups] Las casillas que ocupan el mismo lugar en sus cajas son todas distintas.
    [anti-knight] Las casillas a un salto de caballo nunca son iguales.
    [anti-king] Las casillas que se tocan, aunque sea por una esquina, nunca son iguales.
    [thermometer] En un termómetro, los números crecen desde el extremo redondo.
    [arrow] Los números de una flecha suman el número de su círculo.
    [odd] Un círculo gris lleva un número impar, como 1 o 3.
    [even] Un cuadrado gris lleva un número par, como 2 o 4.
    [difference] Los números junto a un punto blanco se diferencian en 1.
    [ratio] Junto a un punto negro, un número es el doble del otro.
    [xv] Los números junto a una X suman 10, y junto a una V, 5.
    [negative-xv] Los vecinos sin X ni V entre ellos nunca suman 10 ni 5.
    [negative-ratio] Entre vecinos sin punto, ninguno es el doble del otro.
    [nonconsecutive] Los vecinos sin punto entre ellos nunca se diferencian en 1.
    [little-killer] Un número exterior con flecha es la suma de esa diagonal. En ella puede haber repetidos.
    [sandwich] Un número fuera de una fila o columna es la suma de los que hay entre su 1 y su { $last }.
    [whisper] Los vecinos de una línea ondulada de susurros se diferencian en { $gap } o más.
    [renban] Una línea lisa renban lleva números seguidos, como 2, 3, 4, en cualquier orden.
    [palindrome] Una línea de cuentas es un palíndromo: se lee igual desde los dos extremos.
    [between] Los números de una línea con dos círculos están entre los números de los círculos.
    [region-sum] Los bordes de las cajas cortan una línea de trazos gruesos en tramos que suman lo mismo.
    [quadruple] Los números de un círculo en una esquina van todos en las cuatro casillas que lo rodean.
    [clone] Las casillas sombreadas con la misma letra son clones: las dos formas se llenan igual.
    [maximum] Una casilla con puntas hacia fuera es mayor que las vecinas a las que señalan.
    [minimum] Una casilla con puntas hacia dentro es menor que las vecinas de esos lados.
}
rule-cage-bare = Una jaula sin número puede sumar lo que sea.
rule-arrow-long = Un círculo alargado lleva un solo número, leído hacia la derecha o hacia abajo.
rule-difference-other = Si el punto lleva un número, esa es la diferencia.
rule-ratio-other = Si el punto lleva un número, es esas veces el otro.
rule-whisper-other = Los vecinos de una línea ondulada de susurros se diferencian al menos en el número que lleva.
rule-letters = A vale 10, B vale 11, y así sucesivamente.
rule-classic = Nada se repite en una fila, una columna o una caja.
rule-author = De { $author }
rule-prose = En palabras de su autor: { $prose }
command-rules = Reglas de este sudoku
rules-short = Reglas

clash-repeat = { $place ->
   *[row] Esta fila tiene { $digit } más de una vez.
    [column] Esta columna tiene { $digit } más de una vez.
    [box] Esta caja tiene { $digit } más de una vez.
    [cage] Esta jaula tiene { $digit } más de una vez. Ningún número se repite en una jaula.
}
clash-sum = Esta jaula debe sumar { $sum }. Con estos números no puede.
clash-rule = Esto rompe una regla: { $rule }
cage-ways = Formas de sumar { $sum }: { $ways }.
cage-more-ways = { $ways } y { $count } más
cage-no-way = Ya no hay forma de sumar { $sum } en esta jaula.

cell-place = fila { $row } columna { $column }
cell-rule-on = { $rule }: { $cells }
cell-arrow = Flecha con el círculo en { $bulb }, por { $cells }
cell-thermometer = Termómetro, desde el extremo redondo: { $cells }
cell-sandwich-row = Sándwich { $sum } en esta fila
cell-sandwich-column = Sándwich { $sum } en esta columna
rule-falling = Diagonal que baja
rule-rising = Diagonal que sube

command-set-rules = Reglas de variante
setter-choose = Elige una regla para dibujar, o activa una para toda la cuadrícula.
setter-digits = Volver a los números
setter-list = Todas las reglas
setter-add = Añadir
setter-remove = Quitar
setter-keys = Clic o Espacio elige una casilla. Intro añade, Supr quita.
setter-how = { $kind ->
   *[cells] Elige las casillas.
    [cage] Elige las casillas de la jaula e indica su suma, si la tiene.
    [jigsaw] Elige las { $side } casillas de una caja. Las demás le hacen sitio.
    [line] Elige en orden las casillas de la línea.
    [thermometer] Elige las casillas en orden, desde el extremo redondo.
    [arrow] Elige el círculo y luego las casillas hasta la punta.
    [dot] Elige dos casillas que compartan un lado.
    [xv] Elige dos casillas que compartan un lado e indica 10 para X o 5 para V.
    [little-killer] Elige una casilla del borde y la siguiente de su diagonal, e indica la suma.
    [sandwich] Elige dos casillas de la fila o la columna e indica la suma.
    [quadruple] Elige las cuatro casillas de una esquina e indica hasta cuatro números.
    [clone] Elige las casillas de una forma y luego las de la otra en el mismo orden.
}
setter-number = { $role ->
   *[sum] Suma
    [difference] Diferencia
    [times] Veces
    [bulb] Casillas del círculo
    [digits] Números
}
