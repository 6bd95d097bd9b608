rule-name = { $kind ->
   *[cage] Gabbia
    [jigsaw] Riquadro irregolare
    [diagonal] Diagonale
    [extra-region] Regione extra
    [disjoint-groups] Gruppi disgiunti
    [anti-knight] Anti-cavallo
    [anti-king] Anti-re
    [thermometer] Termometro
    [arrow] Freccia
    [odd] Dispari
    [even] Pari
    [difference] Punto bianco
    [ratio] Punto nero
    [xv] X o V
    [negative-xv] Tutte le X e le V date
    [negative-ratio] Tutti i punti neri
    [nonconsecutive] Non consecutivi
    [little-killer] Piccolo killer
    [sandwich] Sandwich
    [whisper] Linea dei sussurri
    [renban] Linea renban
    [palindrome] Palindromo
    [between] Linea intermedia
    [region-sum] Linea di somme uguali
    [quadruple] Quadrupla
    [clone] Clone
    [maximum] Massimo
    [minimum] Minimo
}
rule-says = { $kind ->
   *[cage] La somma dei numeri in una gabbia tratteggiata è il suo numerino. Nessuno si ripete nella gabbia.
    [jigsaw] I riquadri hanno forme tutte loro. Segui le linee spesse.
    [diagonal] Niente si ripete su una linea da angolo ad angolo.
    [extra-region] Niente si ripete in una regione grigia.
    [disjoint-groups] Le caselle nello stesso posto dei loro riquadri sono tutte diverse.
    [anti-knight] Le caselle a una mossa di cavallo non sono mai uguali.
    [anti-king] Le caselle che si toccano, anche solo in un angolo, non sono mai uguali.
    [thermometer] Su un termometro i numeri crescono a partire dal bulbo.
    [arrow] La somma dei numeri su una freccia è il numero nel suo cerchio.
    [odd] Un cerchio grigio contiene un numero dispari, come 1 o 3.
    [even] Un quadrato grigio contiene un numero pari, come 2 o 4.
    [difference] I numeri ai lati di un punto bianco differiscono di 1.
    [ratio] Ai lati di un punto nero, un numero è il doppio dell’altro.
    [xv] La somma dei numeri ai lati di una X è 10, e di una V è 5.
    [negative-xv] Due vicini senza X né V in mezzo non fanno mai 10 né 5.
    [negative-ratio] Tra due vicini senza punto, nessuno è il doppio dell’altro.
    [nonconsecutive] Due vicini senza punto in mezzo non differiscono mai di 1.
    [little-killer] Un numero esterno con la freccia è la somma di quella diagonale. Lì i numeri possono ripetersi.
    [sandwich] Un numero fuori da una riga o colonna è la somma dei numeri tra il suo 1 e il suo { $last }.
    [whisper] Due vicini su una linea ondulata dei sussurri differiscono almeno di { $gap }.
    [renban] Una linea continua renban contiene numeri consecutivi, come 2, 3, 4, in qualsiasi ordine.
    [palindrome] Una linea di perline è un palindromo: si legge uguale dai due capi.
    [between] I numeri su una linea con due cerchi sono compresi tra quelli nei cerchi.
    [region-sum] I bordi dei riquadri tagliano una linea a tratti spessi in parti con la stessa somma.
    [quadruple] I numeri in un cerchio su un angolo vanno tutti nelle quattro caselle intorno.
    [clone] Le caselle grigie con la stessa lettera sono cloni: le due forme si riempiono allo stesso modo.
    [maximum] Una casella con le punte in fuori è maggiore delle vicine che indicano.
    [minimum] Una casella con le punte in dentro è minore delle vicine su quei lati.
}
rule-cage-bare = Una gabbia senza numero può avere qualsiasi somma.
rule-arrow-long = Un cerchio allungato contiene un solo numero, letto verso destra o in giù.
rule-difference-other = Se il punto mostra un numero, quella è la differenza.
rule-ratio-other = Se il punto mostra un numero, è tante volte l’altro.
rule-whisper-other = Due vicini su una linea ondulata dei sussurri differiscono almeno del numero che mostra.
rule-letters = A vale 10, B vale 11 e così via.
rule-classic = Niente si ripete in una riga, una colonna o un riquadro.
rule-author = Di { $author }
rule-prose = Con le parole dell’autore: { $prose }
command-rules = Regole di questo sudoku
rules-short = Regole

clash-repeat = { $place ->
   *[row] Questa riga ha { $digit } più di una volta.
    [column] Questa colonna ha { $digit } più di una volta.
    [box] Questo riquadro ha { $digit } più di una volta.
    [cage] Questa gabbia ha { $digit } più di una volta. In una gabbia nessun numero si ripete.
}
clash-sum = Questa gabbia deve fare { $sum }. Con questi numeri non può.
clash-rule = Questo infrange una regola: { $rule }
cage-ways = Modi per fare { $sum }: { $ways }.
cage-more-ways = { $ways } e altri { $count }
cage-no-way = Non resta alcun modo per fare { $sum } in questa gabbia.

cell-place = riga { $row } colonna { $column }
cell-rule-on = { $rule }: { $cells }
cell-arrow = Freccia con il cerchio in { $bulb }, lungo { $cells }
cell-thermometer = Termometro, dal bulbo: { $cells }
cell-sandwich-row = Sandwich { $sum } in questa riga
cell-sandwich-column = Sandwich { $sum } in questa colonna
rule-falling = Diagonale che scende
rule-rising = Diagonale che sale

command-set-rules = Regole di variante
setter-choose = Scegli una regola da disegnare, o attivane una per tutta la griglia.
setter-digits = Torna ai numeri
setter-list = Tutte le regole
setter-add = Aggiungi
setter-remove = Togli
setter-keys = Clic o Spazio sceglie una casella. Invio aggiunge, Canc toglie.
setter-how = { $kind ->
   *[cells] Scegli le caselle.
    [cage] Scegli le caselle della gabbia e indica la somma, se ne ha una.
    [jigsaw] Scegli le { $side } caselle di un riquadro. Gli altri gli fanno posto.
    [line] Scegli in ordine le caselle della linea.
    [thermometer] Scegli le caselle in ordine, partendo dal bulbo.
    [arrow] Scegli il cerchio e poi le caselle fino alla punta.
    [dot] Scegli due caselle con un lato in comune.
    [xv] Scegli due caselle con un lato in comune e indica 10 per X o 5 per V.
    [little-killer] Scegli una casella sul bordo e la successiva in diagonale, e indica la somma.
    [sandwich] Scegli due caselle della riga o della colonna e indica la somma.
    [quadruple] Scegli le quattro caselle intorno a un angolo e indica fino a quattro numeri.
    [clone] Scegli le caselle di una forma e poi quelle dell’altra nello stesso ordine.
}
setter-number = { $role ->
   *[sum] Somma
    [difference] Differenza
    [times] Volte
    [bulb] Caselle nel cerchio
    [digits] Numeri
}
