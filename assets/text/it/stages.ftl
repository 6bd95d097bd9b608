land-title = { $land ->
   *[meadow] Prato
    [beach] Spiaggia
    [forest] Bosco
    [mountains] Montagne
    [clouds] Nuvole
    [space] Spazio
    [sweets] Isola dei dolci
    [treasure] Isola del tesoro
    [farm] Fattoria
    [volcano] Vulcano
    [zoo] Zoo
    [reef] Scogliera
    [garden] Giardino notturno
}

stage-gaps = { $count ->
    [one] Un buco
   *[other] { $count } buchi
}
stage-numerals = I numeri
stage-size = { $side ->
    [6] Un po’ più grande
   *[9] La griglia grande
}
stage-notes = Le note
