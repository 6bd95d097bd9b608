variant = { $variant ->
   *[classic] Classique
    [diagonal] Diagonal
    [jigsaw] Irrégulier
    [killer] Killer
    [thermo] Thermo
    [odd-even] Pair et impair
}
variant-other = Autres règles
variant-and-kind = { $variant } · { $kind }
kind-of-sudoku = Type de sudoku
more-kinds = Autres types
variant-gist = { $variant ->
   *[classic] Seulement des lignes, des colonnes et des blocs.
    [diagonal] Chaque diagonale a aussi tous les chiffres.
    [jigsaw] Les blocs ont de drôles de formes.
    [killer] Le petit nombre d’une cage est la somme de ses chiffres.
    [thermo] Les chiffres grandissent le long du thermomètre.
    [odd-even] Impairs dans les ronds, pairs dans les carrés.
}

path-islands = Vers les îles
path-mainland = Retour sur le continent
path-first-finish = Termine d’abord { $land ->
   *[beach] la Plage
    [forest] la Forêt
    [mountains] les Montagnes
}

variant-lesson-title = { $lesson ->
   *[odd-and-even] Ronds et carrés
    [diagonals] Les deux diagonales
    [common-peers] Vue de partout
    [regions] Drôles de formes
    [leftovers] Les restes
    [thermometers] De plus en plus chaud
    [thermo-bounds] Trop haut, trop bas
    [cage-sums] Additionner
    [no-repeats] Jamais deux fois
    [rule-of-45] La règle des 45
    [combinations] Combinaisons
    [struck-combinations] Combinaisons barrées
    [innies-and-outies] Rentrants et sortants
    [cage-neighbours] Les voisins d’une cage
}
variant-lesson-intro = { $lesson ->
   *[odd-and-even] Un rond prend un chiffre impair : 1, 3, 5… Un carré prend un chiffre pair : 2, 4, 6.
    [diagonals] Chacune des deux diagonales a tout une fois, comme une ligne.
    [common-peers] Si une case partage une ligne, une colonne, un bloc ou une diagonale avec toutes les places de quelque chose, cela ne va pas dedans.
    [regions] Les blocs ont de drôles de formes. Chacun a quand même tout une fois.
    [leftovers] Quelques lignes contiennent la même chose qu’autant de formes. Ce qui reste des lignes est donc pareil à ce qui reste des formes.
    [thermometers] Pars du bout rond du thermomètre. Chaque chiffre est plus grand que celui d’avant.
    [thermo-bounds] Chaque case d’un thermomètre doit laisser de la place aux chiffres du dessous et du dessus.
    [cage-sums] En additionnant les chiffres d’une cage, tu trouves le petit nombre de son coin.
    [no-repeats] Une cage n’a jamais deux fois le même chiffre, même quand elle tourne.
    [rule-of-45] Lignes, colonnes et blocs ont la même somme : 10, 21 ou 45, selon la grille. Retire leurs cages et regarde ce qui reste.
    [combinations] Seuls quelques groupes de chiffres font la somme d’une cage. Un chiffre qui n’est dans aucun s’en va.
    [struck-combinations] Un chiffre ne reste dans une cage que si les autres cases peuvent encore compléter la somme.
    [innies-and-outies] Si des cages remplissent presque une ligne, une colonne ou un bloc, il reste quelques cases. Leur somme est connue, comme pour une cage.
    [cage-neighbours] Si une cage a besoin d’un chiffre, les cases qui voient toutes ses places le perdent. Et une cage ne peut pas prendre ce qu’il faut à un voisin.
}
dilemma-question = Ce pourrait être { $digits }. { $rule ->
   *[odd-even] Regarde son signe. Que choisis-tu ?
    [diagonal] Regarde la diagonale. Que choisis-tu ?
    [region] Regarde toute sa forme. Que choisis-tu ?
    [rising] Regarde le thermomètre. Que choisis-tu ?
    [sum] Lequel fait la somme de la cage ?
    [no-repeats] Regarde dans la cage. Que choisis-tu ?
}
dilemma-odd = Un rond prend un chiffre impair, c’est donc { $digit }.
dilemma-even = Un carré prend un chiffre pair, c’est donc { $digit }.
dilemma-repeat = { $rule ->
   *[diagonal] La diagonale
    [region] Cette forme
    [no-repeats] La cage
} a déjà { $decoy }, c’est donc { $digit }.
dilemma-order = Il doit être plus { $way ->
   *[bigger] grand
    [smaller] petit
} que { $bound }, c’est donc { $digit }.
dilemma-sum = { $terms } = { $sum }, c’est donc { $digit }.
