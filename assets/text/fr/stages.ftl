land-title = { $land ->
   *[meadow] Prairie
    [beach] Plage
    [forest] Forêt
    [mountains] Montagnes
    [clouds] Nuages
    [space] Espace
    [sweets] Île aux bonbons
    [treasure] Île au trésor
    [farm] Ferme
    [volcano] Volcan
    [zoo] Zoo
    [reef] Récif
    [garden] Jardin de nuit
}

stage-gaps = { $count ->
    [one] Une case vide
   *[other] { $count } cases vides
}
stage-numerals = Les chiffres
stage-size = { $side ->
    [6] Un peu plus grand
   *[9] La grande grille
}
stage-notes = Les notes
