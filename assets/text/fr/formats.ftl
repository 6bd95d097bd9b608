source-text = Grille en texte
source-workbook = Classeur

flaw-length = La grille de la ligne { $line } a { $found ->
    [one] { $found } case
   *[other] { $found } cases
}. Il en faut 16, 36, 81, 144 ou 256.
flaw-row-length = La ligne { $line } a { $found ->
    [one] { $found } case
   *[other] { $found } cases
}. Il en faut { $side } sur chaque ligne de cette grille.
flaw-row-count = La grille qui commence à la ligne { $line } a { $found ->
    [one] { $found } ligne
   *[other] { $found } lignes
}. Il en faut { $side }.
flaw-side = La grille de la ligne { $line } a une largeur de { $side }. Seules les tailles 4, 6, 9, 12 et 16 sont jouables.
flaw-out-of-step = Il y a une ligne en trop ou en moins vers la ligne { $line }. Sépare les grilles par une ligne vide pour la trouver.
flaw-rule-or-row = Dans la grille de la ligne { $line }, une ligne de points peut être un séparateur ou une ligne vide. Enlève les séparateurs, ou trace-les avec des tirets.
flaw-symbol = La ligne { $line } contient « { $symbol } », qui n’a pas sa place dans une grille { $side } × { $side }.
flaw-unknown = La ligne { $line } contient quelque chose qui n’est ni un chiffre ni une case vide. Écris 0 ou un point pour une case vide.
flaw-alphabet = Dans la grille de la ligne { $line }, on ne sait pas si 0 est un chiffre ou une case vide. Écris-la avec 1 à 9, puis des lettres à partir de A, et un point par case vide.
flaw-pencil-marks = La grille de la ligne { $line } contient des notes, donc on ne distingue pas ses chiffres de départ. Copie-la sans ses notes.
flaw-bad-marks = Les marques de la ligne { $line } sont illisibles. Écris-les ainsi : done: Ada, Ben; tried: Cy
flaw-stray-marks = La ligne { $line } a des marques, mais ce n’est pas la première de son jeu. Déplace-les sur la première ligne.
flaw-variant = La grille de la ligne { $line } est un autre type de jeu ({ $name }), sous une forme qui ne peut pas être lue.
flaw-code = La grille de la ligne { $line } est tronquée, ou codée d’une façon illisible. Recopie-la en entier ou, si elle est classique, en simples chiffres.

format-too-large = Ce fichier dépasse { $most } Mio, le maximum qui peut être lu.
format-many-lines = Ce fichier compte plus de { $most } lignes, le maximum qui peut être lu. Coupe-le en fichiers plus petits.
format-long-line = Une ligne de ce fichier dépasse { $most } Mio, le maximum qui peut être lu.
format-large-markup = Ce fichier XML ou JSON dépasse { $most } Mio, le maximum qui peut être lu.
format-many-puzzles = Ce fichier compte plus de { $most } grilles, le maximum qui peut être lu. Coupe-le en fichiers plus petits.
format-many-cells = Les grilles de ce fichier comptent en tout plus de { $most } cases, le maximum qui peut être lu. Coupe-le en fichiers plus petits.
format-many-marks = Ce fichier compte plus de { $most } marques, le maximum qui peut être lu. Coupe-le en fichiers plus petits.
format-not-text = Ce n’est ni un fichier texte ni un classeur .xlsx ou .ods. Enregistre les grilles en texte brut ou en CSV, puis ouvre ce fichier-là.
format-no-puzzles = Aucune grille trouvée. Écris chaque grille en lignes de chiffres, ou sur une seule ligne, avec 0 ou un point pour une case vide.
format-too-deep = Ce fichier a plus de { $most } niveaux d’imbrication, le maximum qui peut être lu.
format-bad-workbook = Ce classeur ou cette archive est abîmé, ou protégé par un mot de passe. Enregistre-le de nouveau, ou en CSV.
format-large-workbook = Ce classeur est trop grand. Le maximum est de { $sheets } feuilles, { $cells } cellules comptées depuis A1 et { $most } Mio une fois décompressé. Efface les cellules éloignées, ou enregistre-le en CSV.
format-damaged = Ce fichier est abîmé à la ligne { $line } ({ $detail }). Enregistre-le de nouveau depuis l’application qui l’a créé.

caveat-solved-cells = La grille de la ligne { $line } contient des notes. Chaque case à un seul chiffre a été prise pour un chiffre de départ, même si elle a été résolue ensuite.
caveat-later-state = La grille de la ligne { $line } reprend la même grille, donc elle a été ignorée, comme toute autre répétition.
caveat-undecoded-name = Un nom de la ligne { $line } a des lettres illisibles, donc cette ligne reste telle quelle. Retape ce nom dans le fichier.

layout-took-boxes = Chaque ligne a été lue comme un bloc. Cela marche aussi en lignes, avec « { $button } ».
layout-took-rows = Chaque ligne a été lue comme une ligne de grille. Cela marche aussi en blocs, avec « { $button } ».
layout-cli-boxes = Chaque ligne a été lue comme un bloc, mais cela marche aussi en lignes. Ajoute --layout rows pour les lire ainsi.
layout-cli-rows = Chaque ligne a été lue comme une ligne de grille, mais cela marche aussi en blocs. Ajoute --layout boxes pour les lire ainsi.

format-edit-not-games-file = Ce n’est pas un fichier de jeux, donc il est resté tel quel.
format-edit-gone = Ce jeu n’est plus dans le fichier.
format-edit-would-garble = La modification aurait touché d’autres jeux, donc le fichier est resté tel quel. Sépare ses jeux par une ligne vide et réessaie.
format-write-size = Les fichiers OpenSudoku ne contiennent que des grilles 9 × 9, pas { $side } × { $side }. Choisis un autre format.
