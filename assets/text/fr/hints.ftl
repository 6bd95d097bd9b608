technique = { $technique ->
    [last-cell] Dernière case
    [hidden-single] Singleton caché
    [direct-pointing] Pointage direct
    [direct-claiming] Réservation directe
    [direct-hidden-pair] Paire cachée directe
    [naked-single] Singleton nu
    [direct-hidden-triple] Triplet caché direct
    [pointing] Pointage
    [claiming] Réservation
    [naked-pair] Paire nue
    [x-wing] X-wing
    [hidden-pair] Paire cachée
    [naked-triple] Triplet nu
    [swordfish] Espadon
    [hidden-triple] Triplet caché
    [skyscraper] Gratte-ciel
    [two-string-kite] Cerf-volant
    [turbot-fish] Turbot
    [xy-wing] XY-wing
    [empty-rectangle] Rectangle vide
    [xyz-wing] XYZ-wing
    [unique-rectangle] Rectangle unique
    [unique-loop] Boucle unique
    [naked-quad] Quadruplet nu
    [jellyfish] Méduse
    [hidden-quad] Quadruplet caché
    [three-strong-links] Trois liens forts
    [wxyz-wing] WXYZ-wing
    [bug] BUG
    [four-strong-links] Quatre liens forts
    [vwxyz-wing] VWXYZ-wing
    [aligned-pair-exclusion] Paire alignée
    [x-chain] Chaîne X
    [xy-chain] Chaîne XY
    [alternating-chain] Chaîne alternée
    [nishio] Nishio
    [cell-forcing-chain] Chaîne forcée par case
    [region-forcing-chain] Chaîne forcée par zone
    [dynamic-forcing-chain] Chaîne forcée dynamique
    [sum-remainder] Dernière case de la somme
    [parity-single] Seul par parité
    [squeeze] Encadrement
    [cage-combination] Combinaison de cage
    [thermo-bounds] Bornes du thermomètre
    [sum-bounds] Bornes de la somme
    [dots] Points et signes
    [rule-of-45] Règle des 45
    [struck-combination] Combinaison barrée
    [innies-and-outies] Rentrants et sortants
    [leftovers] Loi des restes
    [lines] Lignes et clones
    [common-peer] Voisine commune
    [needed-digit] Chiffre obligé
    [sandwich] Somme de sandwich
    [blocked-combination] Combinaison bloquée
    [finned-x-wing] X-wing à nageoire
    [sashimi-x-wing] X-wing sashimi
    [w-wing] W-wing
    [hidden-rectangle] Rectangle caché
    [avoidable-rectangle] Rectangle évitable
    [simple-colouring] Coloriage simple
    [finned-swordfish] Espadon à nageoire
    [sashimi-swordfish] Espadon sashimi
    [multi-colouring] Coloriage multiple
    [finned-jellyfish] Méduse à nageoire
    [sashimi-jellyfish] Méduse sashimi
    [sue-de-coq] Sue de Coq
    [franken-fish] Poisson franken
    [als-xz] ALS-XZ
    [mutant-fish] Poisson mutant
    [als-xy-wing] ALS-XY-wing
    [death-blossom] Fleur de la mort
    [grouped-chain] Chaîne groupée
    [als-chain] Chaîne d’ALS
    [dynamic-forcing-chain-plus] Chaîne dynamique plus
    [nested-forcing-chain] Chaîne imbriquée
   *[trial] Essai
}
technique-plain = { $technique ->
    [last-cell] La case qui reste
    [hidden-single] La seule place
    [naked-single] Le seul qui va
    [direct-pointing] Un coup d’avance
    [direct-claiming] Un coup d’avance
    [direct-hidden-pair] Deux places gardées
    [direct-hidden-triple] Trois places gardées
    [pointing] Tous alignés
    [claiming] Tous dans un bloc
    [naked-pair] Les jumeaux
    [hidden-pair] Jumeaux cachés
    [naked-triple] Trois amis
    [hidden-triple] Trois amis cachés
    [naked-quad] Quatre amis
    [hidden-quad] Quatre amis cachés
    [x-wing] Les quatre coins
    [swordfish] Un filet de trois
    [jellyfish] Un filet de quatre
    [skyscraper] Les deux tours
    [two-string-kite] Les deux ficelles
    [turbot-fish] Ici ou là
    [empty-rectangle] Le virage
    [xy-wing] Dans les deux cas
    [xyz-wing] Trois chemins
    [wxyz-wing] Grandes ailes
    [vwxyz-wing] Ailes géantes
    [unique-rectangle] Pas d’échange
    [unique-loop] Pas d’échange
    [bug] L’intrus
    [x-chain] De pierre en pierre
    [xy-chain] Les dominos
    [alternating-chain] Oui, non, oui
    [sum-remainder] Fais le compte
    [parity-single] Pair ou impair
    [squeeze] Tout juste
    [cage-combination] Façons de compter
    [thermo-bounds] Place pour grandir
    [sum-bounds] Trop ou trop peu
    [dots] Voisins
    [rule-of-45] Une en trop
    [struck-combination] Sans partenaire
    [innies-and-outies] Dedans, dehors
    [leftovers] Pièces en trop
    [lines] Suis la ligne
    [common-peer] Bien en vue
    [needed-digit] Il en faut un
    [sandwich] La garniture
    [blocked-combination] Laisses-en
    [death-blossom] Les pétales
   *[other] { $usual }
}
hint-named = { $technique } : { $text }
hint-both-names = { $plain } ({ $usual })

hint-list-and = { $first } et { $last }
hint-list-or = { $first } ou { $last }
hint-at-cell = en ligne { $row }, colonne { $column }
hint-in-row = dans la ligne { $number }
hint-in-column = dans la colonne { $number }
hint-in-rows = dans les lignes { $numbers }
hint-in-columns = dans les colonnes { $numbers }
hint-in-numbered-box = dans le bloc { $number }
hint-in-box = { $place ->
   *[1] dans le bloc en haut à gauche
    [2] dans le bloc en haut au milieu
    [3] dans le bloc en haut à droite
    [4] dans le bloc du milieu à gauche
    [5] dans le bloc du centre
    [6] dans le bloc du milieu à droite
    [7] dans le bloc en bas à gauche
    [8] dans le bloc en bas au milieu
    [9] dans le bloc en bas à droite
}

hint-marked = { $count ->
    [one] La case marquée est { $cells }.
   *[other] Les cases marquées sont { $cells }.
}
hint-outcome-place = Place { $digit } { $cell }.
hint-outcome-remove = Barre { $digit } { $cells }.

hint-look-wrong = Quelque chose ne va pas dans le bloc coloré. Vois-tu quoi ?
hint-wrong-clash = Ici, { $digit } ne va pas. Sa ligne, sa colonne ou son bloc l’a déjà.
hint-wrong = Ici, { $digit } ne va pas. Les règles sont encore respectées, mais tu ne pourras pas finir la grille.
hint-look-lost-note = Vérifie tes notes dans la case marquée. La bonne réponse n’y est pas.
hint-lost-note = Vu sa ligne, sa colonne et son bloc, cette case accepte encore { $digits }.
hint-complete = Tout est rempli. Appuie sur « Vérifier » !

hint-look-last-cell = Une seule case est vide { $house }. Que manque-t-il ?
hint-last-cell = Il ne manque que { $digit } { $house } : sa place est dans la case vide.
hint-look-place = Où peut aller { $digit } { $house } ?
hint-hidden-single = Une seule case { $house } accepte { $digit }. { $others ->
    [0] Toutes les autres sont remplies.
    [one] L’autre case vide a déjà { $digit } dans sa ligne, sa colonne ou son bloc.
   *[other] Chaque autre case vide a déjà { $digit } dans sa ligne, sa colonne ou son bloc.
}
hint-hidden-single-later = Une seule case { $house } accepte encore { $digit }. Avec les étapes d’avant, toutes les autres sont exclues.
hint-look-cell = Que peut-on encore mettre { $cell } ? Regarde la ligne, la colonne et le bloc de cette case.
hint-naked-single = La case { $cell } n’accepte que { $digit }. Tout le reste est déjà dans sa ligne, sa colonne ou son bloc.
hint-naked-single-later = La case { $cell } n’accepte que { $digit }. On a déjà exclu { $digits }, et tout le reste est dans sa ligne, sa colonne ou son bloc.
hint-look-direct = Où peut aller { $digit } { $house } ? Quelle place lui reste-t-il alors { $other } ?
hint-direct-single = Il ne reste qu’une place pour { $digit } { $house } : la case { $cell }.
hint-look-trial = Aucune de mes techniques ne marche ici : il faut deviner. La case { $cell } accepte { $digits }.
hint-trial = Ce n’est pas une déduction : j’ai regardé la solution, et on y trouve { $digit } { $cell }.

hint-look-locked = Où peut aller { $digit } { $house } ? Qu’ont ces cases en commun ?
hint-locked = Une case marquée doit recevoir { $digit }, qui n’a pas d’autre place { $house }. Toutes sont { $cover }, donc { $digit } n’y va nulle part ailleurs.
hint-look-naked-set = Cherche { $house } { $count ->
    [2] deux cases qui ont les deux mêmes notes, et aucune autre.
    [3] trois cases qui n’ont en tout que trois notes différentes.
   *[4] quatre cases qui n’ont en tout que quatre notes différentes.
}
hint-naked-set = { $count ->
    [2] Les deux cases marquées n’acceptent que { $digits }. Elles prennent les deux : aucune autre case { $house } ne peut les avoir.
    [3] Les trois cases marquées n’acceptent que { $digits }. Elles prennent les trois : aucune autre case { $house } ne peut les avoir.
   *[4] Les quatre cases marquées n’acceptent que { $digits }. Elles prennent les quatre : aucune autre case { $house } ne peut les avoir.
}
hint-look-hidden-set = Pense à ce qui manque { $house }. { $count ->
    [2] Il y en a deux qui ne vont que dans les deux mêmes cases.
    [3] Il y en a trois qui ne vont que dans les trois mêmes cases.
   *[4] Il y en a quatre qui ne vont que dans les quatre mêmes cases.
}
hint-hidden-set = Les seules places pour { $digits } { $house } sont les { $count ->
    [2] deux
    [3] trois
   *[4] quatre
} cases marquées. Il les leur faut toutes, donc rien d’autre ne peut y aller.
hint-look-fish = Où peut aller { $digit } { $lines } ? Comment ces cases s’alignent-elles ?
hint-fish = Les seules places pour { $digit } { $lines } sont { $crossing }. Chacune de ces rangées aura { $digit } dans une case marquée, et nulle part ailleurs.
hint-look-strong-links = Où peut aller { $digit } dans chaque zone colorée ? Si ce n’est pas à un bout, c’est à l’autre.
hint-strong-link-first = Supposons que { $digit } n’aille pas { $from }. Alors, { $house }, sa place est { $to }.
hint-strong-link-next = Du coup, { $digit } ne va pas { $from }. Donc, { $house }, sa place est { $to }.
hint-strong-link-ends = Donc { $digit } va { $from }, ou bien { $to }. Une case qui partage ligne, colonne ou bloc avec les deux ne peut pas avoir { $digit }.
hint-strong-link-returns = C’est le contraire de notre supposition. Donc { $digit } va { $from }, et nulle part ailleurs dans la ligne, la colonne ou le bloc de cette case.

hint-look-around = La case { $cell } accepte { $digits }. Que change chaque choix pour les cases autour ?
hint-wing = Avec { $first } { $cell }, { $digit } doit aller { $here }. Avec { $second }, { $digit } doit aller { $there }.{ $count ->
    [3] {" "}Sinon, { $digit } va dans la première case.
   *[2] {""}
}
hint-set-wing = La case { $cell } reçoit { $digit } ou { $link }. Si c’est { $link }, les cases marquées { $house } n’y ont plus droit et se partagent { $digits }.
hint-wing-end = Dans tous les cas, une case marquée reçoit { $digit }. Cela exclut { $digit } de toute case qui partage ligne, colonne ou bloc avec toutes les cases marquées qui l’acceptent.
hint-closed-wing = Les { $count ->
    [5] cinq
   *[4] quatre
} cases marquées n’acceptent que { $digits }, et doivent toutes être différentes. Chaque note sert donc une seule fois.
hint-closed-wing-end = Cela exclut { $digits } de toute case qui partage ligne, colonne ou bloc avec toutes les cases marquées qui ont la même note.
hint-aligned-pair = Supposons que { $digit } aille { $cell }. Alors { $count ->
    [one] la case marquée reçoit
   *[other] les cases marquées reçoivent
} { $digits }.
hint-aligned-pair-end = Il ne resterait rien pour la case { $other }. Donc { $digit } ne va pas { $cell }.

hint-look-ring = Et si les cases marquées ne contenaient que { $digits } ?
hint-ring = Si les cases marquées n’avaient que { $digits }, on pourrait les échanger et il y aurait deux solutions. Il n’y en a qu’une, donc une de ces cases reçoit autre chose.
hint-look-grave = Presque toutes les cases vides ont deux notes. Trouve celles qui en ont plus.
hint-grave = { $count ->
    [one] La case marquée garde sa note en plus ({ $digits }).
   *[other] Une case marquée garde sa note en plus ({ $digits }).
} Sinon, chaque case a deux notes, chacune deux fois par ligne, colonne et bloc : cela ne donne jamais une solution unique.
hint-escape-cell = Seule la case { $cell } peut l’empêcher : elle n’accepte donc pas { $removed }.
hint-escape-digit = Une case marquée reçoit donc { $digit }. Cela exclut { $digit } de toute case qui partage ligne, colonne ou bloc avec toutes les cases marquées qui l’acceptent.
hint-escape-tied = Une des deux cases marquées { $house } reçoit donc { $spare }. L’autre reçoit { $digit }, qui n’y a pas d’autre place. Aucune n’accepte { $removed }.
hint-escape-diagonal = Seules les cases marquées acceptent { $digit } { $lines }. Si un coin à notes en plus avait { $digit }, l’opposé aussi, et aucune de ces notes ne servirait. Aucun des deux ne l’a donc.
hint-escape-naked = Une case marquée { $house } reçoit donc { $spare }. { $count ->
    [one] Une autre case n’y accepte que { $digits }.
   *[other] { $count } autres cases n’y acceptent que { $digits }.
} Ensemble, elles prennent tout cela : le reste de la zone n’y a plus droit.
hint-escape-hidden = Au plus une case marquée { $house } reçoit donc { $digits }. { $count ->
    [one] Une seule autre case peut y prendre le reste : elle n’accepte rien d’autre.
   *[other] Seules { $count } autres cases peuvent y prendre le reste : elles n’acceptent rien d’autre.
}

hint-look-chain = { $holds ->
   *[true] Que se passe-t-il si { $digit } va { $cell } ?
    [false] Que se passe-t-il si { $digit } ne va pas { $cell } ?
}
hint-suppose = { $holds ->
   *[true] Supposons que { $digit } aille { $cell }.
    [false] Supposons que { $digit } n’aille pas { $cell }.
}
hint-forced-digit = Il ne reste que { $digit } pour la case { $cell }.
hint-forced-place = La seule place qui reste pour { $digit } { $house } est { $cell }.
hint-chain-returns = C’est le contraire de notre supposition. Donc { $digit } va { $cell }.
hint-clash-in-cell = Mais alors la case { $cell } aurait à la fois { $digit } et { $other }.
hint-clash-in-house = Mais alors { $digit } serait deux fois { $house } : { $cell } et { $there }.
hint-supposed-wrongly = { $holds ->
    [false] C’est impossible, donc { $digit } ne va pas { $cell }.
   *[true] C’est impossible, donc { $digit } va { $cell }.
}
hint-look-cases-cell = La case { $cell } doit recevoir { $digits }. Suis chaque cas et cherche leur point commun.
hint-look-cases-house = Il y a { $count } places pour { $digit } { $house }. Suis chaque cas et cherche leur point commun.
hint-look-cases-candidate = Soit { $digit } va { $cell }, soit non. Suis les deux cas et cherche leur point commun.
hint-suppose-case = Cas { $case } sur { $count }. { $holds ->
   *[true] Supposons que { $digit } aille { $cell }.
    [false] Supposons que { $digit } n’aille pas { $cell }.
}
