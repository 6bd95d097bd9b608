app-name = Sudoku Steps
size = { $side } × { $side }
level = { $level ->
   *[easy] Facile
    [medium] Moyen
    [hard] Difficile
    [expert] Expert
    [master] Maître
}

# Article compris : jamais après « de » ou « à », et sans accord ni pronom qui en dépende.
numeral = le { $digit }
picture = { $digit ->
   *[1] le rond
    [2] l’étoile
    [3] le triangle
    [4] le carré
    [5] le cœur
    [6] la lune
}

ill-posed-none = Cette grille n’a pas de solution.
ill-posed-several = Cette grille a plusieurs solutions.
ill-posed-gave-up = La recherche s’est arrêtée avant de savoir si cette grille a une seule solution.

nickname-empty = Écris un pseudo, s’il te plaît.
nickname-too-long = Ce pseudo est trop long. Utilise { $most } lettres au plus.
nickname-control = Un pseudo ne peut contenir ni tabulation, ni saut de ligne, ni caractère de contrôle invisible.
nickname-invisible = Ce pseudo ne se voit pas. Utilise quelques lettres.
nickname-accents = Ce pseudo a trop d’accents sur une même lettre.

line-words = ligne lignes colonne colonnes
date-in-words = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
   *[1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
    [12] décembre
} { $year }
