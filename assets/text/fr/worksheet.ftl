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
worksheet-rules-cut-outs = Découpe les images. Colle-les pour que chacune soit une fois dans chaque ligne, chaque colonne et chaque bloc.
worksheet-of-page = Page { $page }
worksheet-unprinted-names = À écrire à la main : { $names }. Seuls les noms en lettres latines, grecques ou cyrilliques qui tiennent sur leur ligne sont imprimés.
print-stage = Une étape
print-stage-earlier = Étape précédente
print-stage-later = Étape suivante
print-cut-outs = À découper
certificate-title = Diplôme
certificate-deed = a traversé { $land ->
   *[meadow] la Prairie
    [beach] la Plage
    [forest] la Forêt
    [mountains] les Montagnes
    [clouds] les Nuages
    [space] l’Espace
    [sweets] l’Île aux bonbons
    [treasure] l’Île au trésor
    [farm] la Ferme
    [volcano] le Volcan
    [zoo] le Zoo
    [reef] le Récif
    [garden] le Jardin de nuit
} de sudoku en sudoku.
certificate-signature = Signature
certificate-none = Personne n’a encore terminé un pays.
report-standing = { $standing ->
   *[not-started] Pas commencé
    [playing] En cours
    [stuck] Bloqué
    [done-alone] Réussi sans aide
    [done-with-help] Réussi avec aide
}
report-title = Bilan de sudoku
report-path = Sur le chemin
report-tasks = Travaux
report-task = Travail
report-due = Pour le
report-puzzles = Grilles
report-now = État
report-group = Groupe
report-stage = Étape
report-stars = Étoiles
report-attempts = Essais
report-time = Temps
report-hard = Ce qui est difficile
report-technique = Technique
report-games = Parties difficiles
report-no-tasks = Aucun travail n’a été donné.
report-nothing-hard = Rien ne ressort des dernières parties.
report-no-games = Aucune partie n’est encore terminée.
report-some-of = { $heading } ({ $shown } sur { $all })
