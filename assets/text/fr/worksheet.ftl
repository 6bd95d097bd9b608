worksheet-title = Sudoku
worksheet-name = Prénom
worksheet-date = Date
worksheet-answers = Solutions
worksheet-page = Page { $page } sur { $pages }
worksheet-rules-numbers = Écris les chiffres de 1 à { $last } une fois dans chaque ligne, chaque colonne et chaque bloc.
worksheet-rules-letters = Écris 1 à 9 et A à { $last } une fois dans chaque ligne, chaque colonne et chaque bloc.
worksheet-rules-pictures = Dessine chaque image une fois dans chaque ligne, chaque colonne et chaque bloc.
worksheet-rules-mixed = Écris chaque chiffre une fois dans chaque ligne, chaque colonne et chaque bloc.
worksheet-rules-mixed-pictures = Mets chaque image ou chiffre une fois dans chaque ligne, chaque colonne et chaque bloc.

worksheet-no-puzzles = Il n’y a aucune grille à imprimer.
worksheet-unprintable = La police de la fiche ne peut pas imprimer ces caractères : { $characters }. Écris le titre en lettres latines, grecques ou cyrilliques.
worksheet-long-title = Ce titre ne tient pas sur deux lignes. Raccourcis-le.
worksheet-failed = Impossible de créer le PDF ({ $detail }).
