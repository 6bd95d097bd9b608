cli-help-command = { $name ->
   *[sudoku] Sudoku Steps, un sudoku qui explique chaque étape. Sans commande, il ouvre la fenêtre
    [list] Afficher le numéro de chaque jeu et la marque d’un profil
    [history] Afficher les tentatives terminées en CSV
    [class] Afficher le tableau de la classe en CSV, un enfant par ligne
    [solve] Afficher la solution de chaque grille, ou none (aucune), ou several (plusieurs)
    [generate] Afficher de nouvelles grilles à solution unique
    [stages] Afficher chaque étape du chemin : numéro, taille, technique la plus difficile et titre
    [grade] Afficher chaque grille avec sa cote, son niveau et sa technique la plus difficile
    [explain] Afficher les étapes qui résolvent chaque grille
    [convert] Afficher les grilles d’un fichier dans un autre format
    [print] Créer une fiche PDF à partir d’un fichier ou de nouvelles grilles
    [completions] Afficher un script qui complète ces commandes dans un shell
    [manpage] Afficher la page de manuel
}
cli-help-argument = { $name ->
   *[file] Un fichier de jeux ou les grilles d’une autre application. Après une commande, une grille convient aussi, et - désigne l’entrée standard
    [player] Le pseudo du profil
    [config] Le fichier de réglages à utiliser
    [layout] Ce que contient chaque ligne d’un jeu 4 × 4 simple écrit sur quatre lignes
    [threads] Le nombre de threads. Par défaut, un par cœur
    [json] Afficher une ligne de JSON par grille
    [to] Le format à écrire
    [size] Le nombre de cases par ligne
    [level] La difficulté des grilles. Par défaut easy, ou n’importe laquelle avec --empty
    [variant] Créer des grilles de cette variante, de taille 4, 6 ou 9
    [empty] Le nombre exact de cases vides
    [stage] Créer les grilles de cette étape du chemin
    [count] Le nombre de grilles à créer. Par défaut 1, ou assez pour remplir --per-page
    [seed] Un nombre entier. La même graine donne toujours les mêmes grilles
    [daily] Créer la grille d’une date comme 2030-01-31, ou celle du jour
    [output] Le fichier PDF à écrire, ou - pour la sortie standard
    [per_page] Le nombre de grilles par page
    [answers] Ajouter les solutions
    [pictures] Dessiner des images à la place des chiffres, jusqu’au 6 × 6
    [no_pictures] Imprimer des chiffres, même pour une étape en images
    [numerals] Mettre le chiffre sur chaque image
    [paper] Le format du papier
    [title] Le titre de chaque page
    [names] Donne à chaque nom de ce fichier (un par ligne ; - est l’entrée standard) une page avec ses propres grilles. --count vaut alors pour chaque nom
    [cut_outs] Dessine des images et ajoute celles qui manquent, à découper et à coller
    [shell] Le shell pour lequel écrire le script
    [solutions] Afficher le nombre de solutions, jusqu’à 100000
    [as_json] Afficher une ligne de JSON par grille
    [notation] Écrire les étapes en phrases ou en notation r5c3 et Eureka
    [technique] Créer des grilles dont la solution utilise cette technique et rien de plus dur
    [rating] Créer des grilles de cette cote ou dans un intervalle comme 4.2-4.5
    [symmetry] La symétrie des chiffres donnés
    [minimal] Créer des grilles dont chaque chiffre donné est nécessaire
    [booklet] Classer les grilles par cote et l’indiquer. Les nouvelles vont de facile jusqu’au niveau
}
cli-help-exit = Code de sortie : 0 si tout s’est bien passé ; 1 si une grille était illisible ou sans solution unique ; 2 pour un appel incorrect ou un fichier inutilisable.

cli-explain-puzzle = Grille { $number } : { $puzzle }
cli-explain-solution = Solution : { $solution }
cli-print-game = Jeu { $number }
cli-print-puzzle = Grille { $number } · { $level }
cli-print-stage = Étape { $number }

cli-command-first = Mets d’abord la commande, puis son fichier et ses options. Par exemple : sudoku list games.txt --player Ada
cli-read-as-rows = Chaque ligne a été lue comme une ligne de grille, pas comme un bloc : c’est la seule façon d’avoir une solution unique par jeu.
cli-no-level = Il n’y a pas de grille de niveau { $level } en { $side } × { $side }. Les niveaux de cette taille sont : { $levels }.
cli-no-more = On ne peut créer que { $count } grilles différentes de niveau { $level } en { $side } × { $side }, et les voici toutes.
cli-no-more-of-kind = Il n’existe que { $count } grilles différentes de ce type, et les voici toutes.
cli-no-more-found = Seules { $count } grilles différentes de ce type ont été trouvées, puis rien que des doublons.
cli-no-variant-size = Aucune variante n’est créée en { $side } × { $side }. Avec --variant, --size accepte 4, 6 ou 9.
cli-no-gaps = En { $side } × { $side }, --empty va de 0 à { $most }. Avec plus de cases vides, les grilles à solution unique sont trop rares, ou n’existent pas.
cli-no-gaps-at-level = Pour le niveau { $level } en { $side } × { $side }, --empty va de { $least } à { $most }. Change le nombre ou le niveau, ou retire --level.
cli-print-no-pictures = Les images vont jusqu’au 6 × 6, donc les grilles plus grandes ont des chiffres.
cli-print-too-many = Une fiche contient { $most } grilles au plus. Fais-en plusieurs plus petites.
cli-print-over-input = La fiche remplacerait { $file }, qui contient ses grilles. Donne un autre nom à --output.
cli-cannot-write = Impossible d’écrire la sortie : { $detail }
cli-no-threads = Impossible de lancer les threads : { $detail }. Réessaie avec --threads 1.
cli-bad-date = Indique une date valide sous la forme année, mois et jour, par exemple 2030-01-31.
cli-bad-gaps = Indique les cases vides par un nombre entier, par exemple 6.
cli-bad-stage = Indique un nombre entier de 1 à { $last }. La commande sudoku stages donne la liste des étapes.
cli-bad-threads = Indique un nombre entier de 1 à 65535.
cli-bad-rating = Indique une cote comme 4.2 ou un intervalle comme 4.2-4.5, de 1.0 à 11.9.
cli-unsound-position = Le chiffre ou les candidats de la ligne { $row }, colonne { $column } contredisent la solution.
