land-title = { $land ->
   *[meadow] Wiese
    [beach] Strand
    [forest] Wald
    [mountains] Berge
    [clouds] Wolken
    [space] Weltall
    [sweets] Zuckerinsel
    [treasure] Schatzinsel
    [farm] Bauernhof
    [volcano] Vulkan
    [zoo] Zoo
    [reef] Riff
    [garden] Nachtgarten
}

stage-gaps = { $count ->
    [one] Eine Lücke
   *[other] { $count } Lücken
}
stage-numerals = Zahlen
stage-size = { $side ->
    [6] Ein größeres Brett
   *[9] Das große Brett
}
stage-notes = Notizen
