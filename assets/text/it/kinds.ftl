variant = { $variant ->
   *[classic] Classico
    [diagonal] Diagonale
    [jigsaw] Irregolare
    [killer] Killer
    [thermo] Termo
    [odd-even] Pari e dispari
}
variant-other = Altre regole
variant-and-kind = { $variant } · { $kind }
kind-of-sudoku = Tipo di sudoku
more-kinds = Altri tipi
variant-gist = { $variant ->
   *[classic] Solo righe, colonne e riquadri.
    [diagonal] Anche ogni diagonale vuole tutti i numeri.
    [jigsaw] I riquadri hanno forme buffe.
    [killer] Il numerino di una gabbia è la somma dei suoi numeri.
    [thermo] I numeri crescono lungo il termometro.
    [odd-even] Dispari nei cerchi, pari nei quadrati.
}

path-islands = Alle isole
path-mainland = Torna sulla terraferma
path-first-finish = Prima finisci { $land ->
   *[beach] la Spiaggia
    [forest] il Bosco
    [mountains] le Montagne
}

variant-lesson-title = { $lesson ->
   *[odd-and-even] Cerchi e quadrati
    [diagonals] Le due diagonali
    [common-peers] Vista da ogni posto
    [regions] Forme buffe
    [leftovers] Gli avanzi
    [thermometers] Sempre più caldo
    [thermo-bounds] Troppo alto o basso
    [cage-sums] Fare la somma
    [no-repeats] Mai due volte
    [rule-of-45] La regola del 45
    [combinations] Combinazioni
    [struck-combinations] Combinazioni escluse
    [innies-and-outies] Rientri e sporgenze
    [cage-neighbours] I vicini di una gabbia
}
variant-lesson-intro = { $lesson ->
   *[odd-and-even] In un cerchio va un numero dispari: 1, 3, 5… In un quadrato ne va uno pari: 2, 4, 6.
    [diagonals] Ognuna delle due diagonali ha tutto una volta, proprio come una riga.
    [common-peers] Se una casella condivide riga, colonna, riquadro o diagonale con tutti i posti di qualcosa, quella cosa lì non ci va.
    [regions] I riquadri hanno forme buffe. Ognuno ha comunque tutto una volta.
    [leftovers] Alcune righe contengono le stesse cose di altrettante forme. Ciò che avanza dalle righe è uguale a ciò che avanza dalle forme.
    [thermometers] Parti dalla punta tonda del termometro. Ogni numero è più grande di quello prima.
    [thermo-bounds] Ogni casella di un termometro deve lasciare posto ai numeri sotto e sopra.
    [cage-sums] Sommando i numeri di una gabbia ottieni il numerino nel suo angolo.
    [no-repeats] Una gabbia non ha mai due volte lo stesso numero, anche se gira l’angolo.
    [rule-of-45] Righe, colonne e riquadri hanno la stessa somma: 10, 21 o 45, secondo la griglia. Togli le gabbie e guarda cosa resta.
    [combinations] Solo pochi gruppi di numeri danno la somma di una gabbia. Un numero che non è in nessuno si cancella.
    [struck-combinations] Un numero resta nella gabbia solo se le altre caselle possono ancora completare la somma.
    [innies-and-outies] Se delle gabbie riempiono quasi una riga, una colonna o un riquadro, avanzano poche caselle. La loro somma è nota, come in una gabbia.
    [cage-neighbours] Se a una gabbia serve un numero, lo perdono le caselle che vedono tutti i suoi posti. E una gabbia non può prendere ciò che serve a un vicino.
}
dilemma-question = Potrebbe andarci { $digits }. { $rule ->
   *[odd-even] Guarda il suo segno. Che cosa scegli?
    [diagonal] Guarda la diagonale. Che cosa scegli?
    [region] Guarda tutta la sua forma. Che cosa scegli?
    [rising] Guarda il termometro. Che cosa scegli?
    [sum] Quale completa la somma della gabbia?
    [no-repeats] Guarda nella gabbia. Che cosa scegli?
}
dilemma-odd = In un cerchio va un numero dispari, quindi { $digit }.
dilemma-even = In un quadrato va un numero pari, quindi { $digit }.
dilemma-repeat = { $rule ->
   *[diagonal] La diagonale
    [region] Questa forma
    [no-repeats] La gabbia
} ha già { $decoy }, quindi ci va { $digit }.
dilemma-order = Deve essere più { $way ->
   *[bigger] grande
    [smaller] piccolo
} di { $bound }, quindi ci va { $digit }.
dilemma-sum = { $terms } = { $sum }, quindi ci va { $digit }.
