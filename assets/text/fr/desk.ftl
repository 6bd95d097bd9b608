order-not-classic = Aucune grille classique n’est créée pour exiger { $technique }.
order-never-needed = À cette taille, une étape plus facile fait toujours le travail de { $technique }.
order-no-such-rating = Aucune grille ne peut tout réunir : la cote ne va pas avec la taille, le niveau ou la technique.
order-out-of-time = Aucune grille de ce genre n’a été trouvée en { $seconds } secondes. Demande moins ou réessaie.
symmetry = { $symmetry ->
    [none] Sans symétrie
    [quarter-turn] Quart de tour
    [mirror] Gauche et droite
    [flip] Haut et bas
    [diagonal] Diagonale descendante
    [anti-diagonal] Diagonale montante
    [full] Symétrie complète
   *[rotational] Demi-tour
}
booklet-label = { $number } · { $level } · { $rating }
order-title = Une grille sur mesure
order-any = Toute technique
order-rating = Cote, comme 4.2-4.5
order-symmetry = Symétrie
order-minimal = Minimale
order-make = Créer
practise-title = Travailler une technique
print-booklet = Cahier : de facile à ce niveau
menu-tools = Outils
menu-marking = Marquage
menu-copy = Copier la position
menu-symmetry = Saisie symétrique
command-show-tools = Outils sur les petites grilles
command-automatic-notes = Notes automatiques
command-labels = Numéroter lignes et colonnes
command-notation = Indices en notation r5c3
tool-steps-now = Étapes possibles ici
tool-solution-path = Cote et résolution
tool-practise = Travailler une technique…
tool-order = Une grille sur mesure…
tool-pairs = Cases à deux candidats
tool-select-all = Tout sélectionner
tool-wipe-drawings = Effacer couleurs et liens
tool-checkpoints = Points de reprise…
mode-digits = Chiffres
mode-corner = Marques de coin
mode-notes = Marques centrales
mode-cell-colour = Colorer les cases
mode-note-colour = Colorer les candidats
mode-link = Tracer des liens
mode-filter = Filtre
copy-hodoku = En ligne HoDoKu
copy-grid = En grille de candidats
copy-sukaku = En 729 caractères
copy-link = En lien
copy-hint = L’indice, en texte
copy-picture = La grille, en image
copy-failed = L’image n’a pas pu être copiée : { $cause }
paste-givens-only = Seuls les chiffres donnés ont été pris. Entrées et candidats demandent une partie à solution unique.
carry-on-offer = Cette partie a été enregistrée en cours de route.
carry-on = Reprendre là
colour = { $colour ->
    [orange] orange
    [green] vert
    [purple] violet
    [yellow] jaune
    [red] rouge
    [teal] turquoise
    [brown] marron
    [grey] gris
   *[blue] bleu
}
strip-selected = { $count } cases sont sélectionnées. Ce que tu tapes va dans chacune.
strip-corner = Marques de coin : un chiffre marque les cases sélectionnées, ou enlève sa marque.
strip-cell-colour = Colorer les cases : 1 à 9 colorent la sélection. La même touche enlève la couleur.
strip-note-colour = Colorer les candidats : appuie sur une note ou tape son chiffre. Encore une fois change la couleur.
strip-link-from = Tracer des liens : appuie sur la note de départ, ou tape son chiffre.
strip-link-to = Puis la note d’arrivée. Retracé, un lien fort devient faible, puis disparaît.
strip-filter = Filtre : un chiffre montre où il peut aller, et 0 les cases à deux candidats.
strip-no-such-note = Un lien relie deux notes, et cette case n’a pas cette note.
strip-checkpoint-set = Le point de reprise est posé. K t’y ramène.
strip-returned = Te voilà au point de reprise. Annuler te ramène où tu étais.
checkpoint-title = Points de reprise
checkpoint-about = Nomme la grille telle qu’elle est, pour y revenir plus tard.
checkpoint-name = Nom
checkpoint-number = Point { $number }
checkpoint-set = En poser un ici
checkpoint-return = Revenir à { $name }
reader-corner = dans les coins { $digits }
reader-note-colour = note { $digit } en { $colour }
reader-link = { $kind ->
    [weak] lien faible
   *[strong] lien fort
} de { $from } à { $to }, { $place }
keys-extend = { $ctrl } ou Maj avec une flèche
keys-extend-do = Sélectionner plusieurs cases
keys-space = Espace
keys-space-do = Chiffres, coin, centre, couleur
keys-corner = Alt avec un chiffre
keys-colour = { $ctrl }, Maj et un chiffre
keys-right-click = Clic droit
keys-part-do = Ouvrir ou fermer une partie
analysis-path = Résolution
analysis-now = Étapes possibles ici
analysis-rating = Cote { $rating } · { $level } · { $count } { $count ->
    [one] étape
   *[other] étapes
}
analysis-is-there = Y en a-t-il ici ?
analysis-advice = Appuie sur une technique pour savoir si elle s’applique. Réappuie pour voir où.
analysis-ask = Demander
analysis-found = { $count ->
    [0] Non
   *[other] Oui : { $count }
}
analysis-all = Tout lister
analysis-take = Jouer ce coup
analysis-play = Jouer à partir d’ici
editor-count = Plusieurs solutions : { $count }. Elles diffèrent dans les { $cells } cases teintées.
editor-openings = Cette case accepte { $digits }.
editor-rating = Cote { $rating } : { $technique }.
editor-redundant = { $count ->
    [0] Chaque chiffre est nécessaire.
   *[other] Un chiffre cerclé peut partir.
}
editor-show-openings = Possibles
