reader-entry = { $name } : { $content }
reader-on = { $name } : activé
reader-off = { $name } : désactivé
reader-board = Grille, { $size }
reader-empty = vide
reader-given = de départ
reader-locked = vérifiée
reader-notes = { $count ->
    [one] note { $digits }
   *[other] notes { $digits }
}
reader-clash = en conflit, aussi { $places }
reader-wrong = signe rouge
reader-target = point d’interrogation
reader-crossed = barrée
reader-ringed = entourée
reader-marked = marquée
reader-shaded = colorée
reader-notes-marked = en évidence : { $digits }
reader-notes-struck = on exclut : { $digits }
reader-target-at = Le point d’interrogation est { $places }.
reader-marked-at = Cases marquées : { $places }.
reader-shaded-at = La couleur est { $places }.
reader-ringed-at = Anneau : { $places }.
reader-crossed-at = Croix : { $places }.
reader-flagged-at = Le signe rouge est { $places }.
reader-keys = { $row } lit la ligne, { $column } la colonne, { $square } le bloc. { $digit } puis un chiffre dit où il est.
reader-which-digit = Quel chiffre ?
reader-no-digit = Rien n’a été cherché.
reader-nowhere = { $digit } : pas encore dans la grille.
reader-full = Aucune case n’est vide.
reader-done = Terminés : { $done } sur { $count }
reader-exercise = Exercice { $number } sur { $count }
reader-pin = { $count ->
    [0] Aucun chiffre saisi
    [one] Un chiffre saisi
   *[other] { $count } chiffres saisis
}
keys-next-empty-do = Aller à la prochaine case vide
keys-reader = Avec un lecteur d’écran
keys-houses-do = Lire la ligne, la colonne, le bloc
keys-where = { $key }, puis un chiffre
keys-where-do = Dire où est ce chiffre
keys-page-do = Lire le texte de l’écran
