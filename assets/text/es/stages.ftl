land-title = { $land ->
   *[meadow] Pradera
    [beach] Playa
    [forest] Bosque
    [mountains] Montañas
    [clouds] Nubes
    [space] Espacio
    [sweets] Isla Dulce
    [treasure] Isla del Tesoro
    [farm] Granja
    [volcano] Volcán
    [zoo] Zoo
    [reef] Arrecife
    [garden] Jardín nocturno
}

stage-gaps = { $count ->
    [one] Un hueco
   *[other] { $count } huecos
}
stage-numerals = Números
stage-size = { $side ->
    [6] Un tablero mayor
   *[9] El gran tablero
}
stage-notes = Notas
