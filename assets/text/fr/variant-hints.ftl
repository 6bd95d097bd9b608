hint-in-shaped-box = dans le bloc { $cell }
hint-in-boxes = dans les blocs { $numbers }
hint-on-diagonal = { $number ->
   *[1] sur la diagonale descendante
    [2] sur la diagonale montante
}
hint-in-group = à la place { $number } des blocs
hint-in-extra-region = dans la région en plus { $cell }
hint-way = { $way ->
   *[row] dans la même ligne
    [column] dans la même colonne
    [box] dans le même bloc
    [diagonal] sur la même diagonale
    [extra-region] dans la même région en plus
    [disjoint-groups] à la même place d’un autre bloc
    [cage] dans la même cage
    [renban] sur la même ligne renban
    [anti-knight] à un saut de cavalier
    [anti-king] à un pas de roi
}
hint-sight = Ici, un chiffre ne se répète pas non plus { $ways }. Cela compte comme une ligne, une colonne ou un bloc.

hint-wrong-rule = Ici, { $digit } ne va pas. Une règle l’interdit : { $rule }.
hint-lost-note-ruled = Vu les règles, cette case accepte encore { $digits }.

hint-only-place = Une seule case { $house } accepte { $digit }.
hint-mark-bars = { $kind ->
   *[odd] Les cases impaires sont exclues.
    [even] Les cases paires sont exclues.
}
hint-rest-see = Les autres ont déjà { $digit } { $ways }.
hint-look-cell-ruled = Que peut-on encore mettre { $cell } ? Pense à la règle spéciale.
hint-only-digit = La case { $cell } n’accepte que { $digits }.
hint-ruled-out-earlier = On a déjà exclu { $digits }.
hint-rest-stand = Le reste est déjà { $ways }.
hint-parity = { $kind ->
   *[odd] La case { $cell } doit être impaire.
    [even] La case { $cell } doit être paire.
}
hint-look-parity = Quel chiffre de cette sorte manque { $house } ?
hint-parity-single = { $kind ->
   *[odd] Le seul chiffre impair qui manque { $house } est { $digit }, donc il va ici.
    [even] Le seul chiffre pair qui manque { $house } est { $digit }, donc il va ici.
}
hint-look-remainder = Que manque-t-il ?
hint-remainder = La case vide reçoit { $digit }, car { $sum }.
hint-look-squeeze = Que mettre dans cette case ?
hint-squeeze = Cela ne laisse que { $digits } { $cell }.
hint-squeeze-end = Parmi eux, seul { $digit } y est encore libre.

hint-clue = { $kind ->
   *[cage] La cage { $cell } fait { $number }, sans répétition.
    [thermometer] Les chiffres montent sur le thermomètre depuis sa boule { $cell }.
    [arrow] La somme de la flèche est dans son cercle { $cell }.
    [difference] Les chiffres de ce point blanc diffèrent de { $number }.
    [ratio] À ce point noir, un chiffre vaut { $number } fois l’autre.
    [xv] Les deux chiffres de ce X ou V font { $number }.
    [negative-xv] Sans X ni V, deux voisins ne font ni 10 ni 5.
    [negative-ratio] Sans point, aucun chiffre n’est le double de son voisin.
    [nonconsecutive] Sans point, deux voisins ne se suivent jamais.
    [little-killer] La diagonale du petit killer { $cell } fait { $number }.
    [sandwich] Dans ce sandwich, les chiffres entre le 1 et le plus grand font { $number }.
    [whisper] Sur la ligne de murmures, les voisins diffèrent d’au moins { $number }.
    [renban] La ligne renban porte des chiffres qui se suivent, dans tout ordre.
    [palindrome] Le palindrome se lit dans les deux sens : ces deux cases sont égales.
    [between] Les chiffres de la ligne d’entre-deux sont entre ceux de ses bouts.
    [region-sum] La ligne de sommes égales a la même somme dans chaque bloc.
    [quadruple] Les quatre cases du quadruplet doivent contenir { $number }.
    [clone] Ces deux cases se répondent dans leurs clones, donc elles sont égales.
    [maximum] Le maximum { $cell } est plus grand que son voisin.
    [minimum] Le minimum { $cell } est plus petit que son voisin.
}
hint-in-cage = dans la cage { $cell }
hint-no-repeat = Chaque case { $house } a besoin de son propre chiffre.

hint-look-clue = Qu’est-ce que cela exclut ?
hint-combinations = Les { $count } cases vides doivent faire { $total }, soit { $sets }.
hint-many-combinations = Pense aux façons de faire { $total } avec ses { $count } cases vides.
hint-in-no-combination = Il n’y a pas de place pour { $digits }.
hint-fitting-sets = Les notes ne laissent que { $sets } pour les cases vides.
hint-cannot-make = Avec { $digit } { $cell }, les autres cases vides ne pourraient pas faire { $total }.
hint-cannot-fill = Avec { $digit } { $cell }, aucun choix de notes n’irait dans les autres cases marquées.
hint-likewise = De même pour les autres notes barrées.
hint-needs-room = Chaque case doit laisser de la place à celles d’avant et d’après.
hint-so-only = Donc la case { $cell } n’accepte que { $digits }.
hint-other-side = L’autre côté de la somme fait au moins { $least } et au plus { $most }.
hint-other-cells = Sans la case { $cell }, son côté fait au moins { $least } et au plus { $most }.
hint-filling = Il faut au moins { $least } et au plus { $most } cases entre les deux.
hint-blocked-by-cell = Avec { $sets }, il ne resterait rien pour la case { $cell }.
hint-blocked-by-cage = Avec { $sets }, la cage { $cell } ne pourrait pas faire sa somme.
hint-blocked-by-digit = Avec { $sets }, il n’y aurait plus de place pour { $digit } { $house }.
hint-blocked-end = Les autres combinaisons n’ont pas de place pour { $digits }.
hint-look-needed = Quel chiffre doit y être ?
hint-needed = On ne peut pas remplir les cases marquées sans { $digit }.
hint-common-peer = Les cases marquées sont les seules places pour { $digit } { $house }.

hint-house-total = Tous les chiffres { $house } font { $total }.
hint-look-balance = Compare avec les sommes qui y sont.
hint-innies = Les sommes et les chiffres connus y font { $known }. Il reste { $total } pour ce qui est marqué.
hint-outies = Avec la partie marquée qui dépasse, les sommes et les chiffres connus font { $known }. Cette partie fait donc { $total }.
hint-balance = Retire les sommes et les chiffres connus. Ce qui est marqué fait alors { $total }.
hint-difference-first = Retire les sommes et les chiffres connus : il reste deux parties. La première est marquée.
hint-difference-second = { $total ->
    [0] La seconde partie, marquée à présent, a la même somme.
   *[other] La seconde partie, marquée à présent, fait { $total } de moins.
}
hint-same-numbers = Il y a les mêmes chiffres { $lines } que { $house }.
hint-look-leftovers = Quelles cases sont en trop ?
hint-leftovers-first = Enlève les cases communes. La partie marquée reste { $lines }.
hint-leftovers-second = La partie qui dépasse, marquée à présent, doit avoir les mêmes chiffres.
hint-leftovers-end = Une partie ne peut pas avoir { $digits }, donc l’autre non plus.

hint-so-not = Donc { $digit } ne va pas { $cells }.
hint-suppose-too = Dans ce cas, suppose aussi que { $digit } va { $cell }.
hint-no-digit-left = Mais alors il ne reste rien pour la case { $cell }.
hint-no-place-left = Mais alors il n’y a plus de place pour { $digit } { $house }.
hint-cannot-be-met = Mais avec les notes qui restent, c’est impossible.
