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
