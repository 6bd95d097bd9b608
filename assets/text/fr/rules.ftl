rule-name = { $kind ->
   *[cage] Cage
    [jigsaw] Bloc irrégulier
    [diagonal] Diagonale
    [extra-region] Région en plus
    [disjoint-groups] Groupes disjoints
    [anti-knight] Anti-cavalier
    [anti-king] Anti-roi
    [thermometer] Thermomètre
    [arrow] Flèche
    [odd] Impair
    [even] Pair
    [difference] Point blanc
    [ratio] Point noir
    [xv] X ou V
    [negative-xv] Tous les X et V donnés
    [negative-ratio] Tous les points noirs
    [nonconsecutive] Non consécutifs
    [little-killer] Petit killer
    [sandwich] Sandwich
    [whisper] Ligne de murmures
    [renban] Ligne renban
    [palindrome] Palindrome
    [between] Ligne d’entre-deux
    [region-sum] Ligne de sommes égales
    [quadruple] Quadruplet
    [clone] Clone
    [maximum] Maximum
    [minimum] Minimum
}
rule-says = { $kind ->
   *[cage] La somme des chiffres d’une cage en pointillés est son petit nombre. Aucun ne s’y répète.
    [jigsaw] Les blocs ont chacun leur forme. Suis les traits épais.
    [diagonal] Rien ne se répète sur un trait qui va d’un coin à l’autre.
    [extra-region] Rien ne se répète dans une région grisée.
    [disjoint-groups] Les cases à la même place dans leurs blocs sont toutes différentes.
    [anti-knight] Deux cases à un saut de cavalier ne sont jamais pareilles.
    [anti-king] Deux cases qui se touchent, même par un coin, ne sont jamais pareilles.
    [thermometer] Sur un thermomètre, les chiffres grandissent à partir du bout rond.
    [arrow] La somme des chiffres d’une flèche est le nombre dans son cercle.
    [odd] Un rond gris contient un chiffre impair, comme 1 ou 3.
    [even] Un carré gris contient un chiffre pair, comme 2 ou 4.
    [difference] Les chiffres autour d’un point blanc diffèrent de 1.
    [ratio] Autour d’un point noir, un chiffre est le double de l’autre.
    [xv] La somme des chiffres autour d’un X est 10, et autour d’un V, 5.
    [negative-xv] Sans X ni V entre eux, deux voisins ne font jamais 10 ni 5.
    [negative-ratio] Sans point entre deux voisins, aucun n’est le double de l’autre.
    [nonconsecutive] Sans point entre eux, deux voisins ne diffèrent jamais de 1.
    [little-killer] Un nombre fléché hors de la grille est la somme de cette diagonale. Un chiffre peut s’y répéter.
    [sandwich] Un nombre devant une ligne ou une colonne est la somme des chiffres entre son 1 et son { $last }.
    [whisper] Deux voisins sur une ligne ondulée de murmures diffèrent d’au moins { $gap }.
    [renban] Une ligne pleine renban porte des chiffres qui se suivent, comme 2, 3, 4, dans n’importe quel ordre.
    [palindrome] Une ligne de perles est un palindrome : elle se lit pareil dans les deux sens.
    [between] Les chiffres d’une ligne à deux cercles sont compris entre ceux des cercles.
    [region-sum] Les bords des blocs coupent une ligne en gros tirets en morceaux de même somme.
    [quadruple] Les chiffres d’un cercle posé sur un coin vont tous dans les quatre cases autour.
    [clone] Les cases grisées de même lettre sont des clones : les deux formes se remplissent pareil.
    [maximum] Une case aux pointes vers l’extérieur est plus grande que les voisines qu’elles montrent.
    [minimum] Une case aux pointes vers l’intérieur est plus petite que les voisines de ces côtés.
}
rule-cage-bare = Une cage sans nombre peut avoir n’importe quelle somme.
rule-arrow-long = Un cercle allongé contient un seul nombre, lu vers la droite ou vers le bas.
rule-difference-other = Si le point porte un nombre, c’est leur différence.
rule-ratio-other = Si le point porte un nombre, il vaut autant de fois l’autre.
rule-whisper-other = Deux voisins sur une ligne ondulée de murmures diffèrent au moins du nombre qu’elle porte.
rule-letters = A vaut 10, B vaut 11, et ainsi de suite.
rule-classic = Rien ne se répète dans une ligne, une colonne ou un bloc.
rule-author = Par { $author }
rule-prose = Dans les mots de l’auteur : { $prose }
command-rules = Règles de cette grille
rules-short = Règles

clash-repeat = { $place ->
   *[row] Cette ligne a { $digit } plus d’une fois.
    [column] Cette colonne a { $digit } plus d’une fois.
    [box] Ce bloc a { $digit } plus d’une fois.
    [cage] Cette cage a { $digit } plus d’une fois. Aucun chiffre ne se répète dans une cage.
}
clash-sum = Cette cage doit faire { $sum }. Avec ces chiffres, c’est impossible.
clash-rule = Une règle n’est pas respectée : { $rule }
cage-ways = Pour faire { $sum } : { $ways }.
cage-more-ways = { $ways } et { $count } de plus
cage-no-way = Il n’y a plus moyen de faire { $sum } dans cette cage.

cell-place = ligne { $row } colonne { $column }
cell-rule-on = { $rule } : { $cells }
cell-arrow = Flèche au cercle en { $bulb }, passant par { $cells }
cell-thermometer = Thermomètre, depuis le bout rond : { $cells }
cell-sandwich-row = Sandwich { $sum } dans cette ligne
cell-sandwich-column = Sandwich { $sum } dans cette colonne
rule-falling = Diagonale descendante
rule-rising = Diagonale montante

command-set-rules = Règles de variante
setter-choose = Choisis une règle à dessiner, ou actives-en une pour toute la grille.
setter-digits = Retour aux chiffres
setter-list = Toutes les règles
setter-add = Ajouter
setter-remove = Retirer
setter-keys = Clic ou Espace choisit une case. Entrée ajoute, Suppr retire.
setter-how = { $kind ->
   *[cells] Choisis les cases.
    [cage] Choisis les cases de la cage, et donne sa somme si elle en a une.
    [jigsaw] Choisis les { $side } cases d’un bloc. Les autres lui font de la place.
    [line] Choisis dans l’ordre les cases de la ligne.
    [thermometer] Choisis les cases dans l’ordre, depuis le bout rond.
    [arrow] Choisis le cercle, puis les cases jusqu’à la pointe.
    [dot] Choisis deux cases qui ont un côté commun.
    [xv] Choisis deux cases qui ont un côté commun, et donne 10 pour X ou 5 pour V.
    [little-killer] Choisis une case au bord et la suivante sur sa diagonale, et donne la somme.
    [sandwich] Choisis deux cases de la ligne ou de la colonne, et donne la somme.
    [quadruple] Choisis les quatre cases autour d’un coin, et donne jusqu’à quatre chiffres.
    [clone] Choisis les cases d’une forme, puis celles de l’autre dans le même ordre.
}
setter-number = { $role ->
   *[sum] Somme
    [difference] Différence
    [times] Facteur
    [bulb] Cases du cercle
    [digits] Chiffres
}
