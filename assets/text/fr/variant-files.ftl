flaw-unknown-rule = La grille de la ligne { $line } a une règle que Sudoku Steps ne connaît pas ({ $name }). On ne peut donc pas y jouer.
flaw-ill-formed = On ne peut pas jouer à la grille de la ligne { $line }. { $cause }
flaw-damaged = La grille de la ligne { $line } est abîmée ou incomplète ({ $detail }). Copie-la de nouveau depuis sa source.
flaw-too-large = La grille de la ligne { $line } dépasse { $most } Mio une fois décompressée, le maximum qui peut être lu.
flaw-broken-link = Le lien de la ligne { $line } est abîmé ou incomplet. Copie-le de nouveau en entier, sur une seule ligne.
flaw-short-link = Le lien de la ligne { $line } est un lien court. Il ne contient pas de grille, et rien n’est téléchargé. Prends le lien long, avec « fpuzzles » ou « ?load= ».
flaw-drawing-link = Le lien SudokuPad de la ligne { $line } est du type « scl » ou « ctc », qui contient un dessin de la grille et non ses règles. Prends un lien avec « fpuzzles » ou « ?load= ».

format-many-variants = Ce fichier contient plus de { $most } variantes, le maximum qui peut être lu. Une très grande compte pour plusieurs. Découpe-le en fichiers plus petits.
format-write-rules = Ce format ne contient que des chiffres, et les règles d’une variante seraient perdues. Choisis f-puzzles, link ou games.
export-f-puzzles = f-puzzles (.json)
export-link = Liens vers f-puzzles (.txt)

ill-posed-prose = Cette grille a plusieurs solutions. Une règle ne figure sans doute que dans son texte, où Sudoku Steps ne peut pas la lire.
ill-formed-many = Une grille peut avoir au plus { $most } cages, lignes et marques.
ill-formed-regions = Chaque région doit avoir autant de cases qu’une ligne.
ill-formed-rule = { $rule } : { $cause }
ill-formed-at = { $rule }, ligne { $row }, colonne { $column } : { $cause }
ill-formed-outside = une case est hors de la grille.
ill-formed-short = il y a trop peu de cases. Le minimum est { $count }.
ill-formed-long = il y a trop de cases. Le maximum est { $count }.
ill-formed-repeat = une case revient deux fois.
ill-formed-shape = les cases n’ont pas la bonne forme.
ill-formed-number = aucun choix de chiffres ne donne ce nombre.
