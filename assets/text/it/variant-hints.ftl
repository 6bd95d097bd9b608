hint-in-shaped-box = nel riquadro { $cell }
hint-in-boxes = nei riquadri { $numbers }
hint-on-diagonal = { $number ->
   *[1] sulla diagonale che scende
    [2] sulla diagonale che sale
}
hint-in-group = al posto { $number } dei riquadri
hint-in-extra-region = nella regione extra { $cell }
hint-way = { $way ->
   *[row] nella stessa riga
    [column] nella stessa colonna
    [box] nello stesso riquadro
    [diagonal] sulla stessa diagonale
    [extra-region] nella stessa regione extra
    [disjoint-groups] allo stesso posto di un altro riquadro
    [cage] nella stessa gabbia
    [renban] sulla stessa linea renban
    [anti-knight] a un salto di cavallo
    [anti-king] a un passo di re
}
hint-sight = Qui un numero non si ripete nemmeno { $ways }. Vale come una riga, una colonna o un riquadro.

hint-wrong-rule = Qui non va { $digit }. Infrange una regola: { $rule }.
hint-lost-note-ruled = Secondo le regole, qui può ancora andare { $digits }.

hint-only-place = C’è un solo posto per { $digit } { $house }.
hint-mark-bars = { $kind ->
   *[odd] Le caselle dispari sono escluse.
    [even] Le caselle pari sono escluse.
}
hint-rest-see = Le altre hanno già { $digit } { $ways }.
hint-look-cell-ruled = Che cosa può ancora andare { $cell }? Ricorda la regola speciale.
hint-only-digit = Può andare solo { $digits } { $cell }.
hint-ruled-out-earlier = Prima abbiamo escluso { $digits }.
hint-rest-stand = Il resto è già { $ways }.
hint-parity = { $kind ->
   *[odd] La casella { $cell } deve essere dispari.
    [even] La casella { $cell } deve essere pari.
}
hint-look-parity = Quale numero così manca { $house }?
hint-parity-single = { $kind ->
   *[odd] L’unico dispari che manca { $house } è { $digit }, quindi va qui.
    [even] L’unico pari che manca { $house } è { $digit }, quindi va qui.
}
hint-look-remainder = Che cosa manca?
hint-remainder = Nella casella vuota va { $digit }, perché { $sum }.
hint-look-squeeze = Che cosa va sul punto di domanda?
hint-squeeze = Così resta posto solo per { $digits } { $cell }.
hint-squeeze-end = Di questi, lì è libero solo { $digit }.

hint-clue = { $kind ->
   *[cage] La gabbia { $cell } fa { $number }, senza ripetizioni.
    [thermometer] I numeri crescono lungo il termometro dal bulbo { $cell }.
    [arrow] I numeri della freccia danno quello del cerchio { $cell }.
    [difference] I numeri di questo punto bianco differiscono di { $number }.
    [ratio] In questo punto nero un numero è { $number } volte l’altro.
    [xv] I due numeri di questa X o V fanno { $number }.
    [negative-xv] Senza X o V, due vicini non fanno né 10 né 5.
    [negative-ratio] Senza punto, nessun numero è il doppio del vicino.
    [nonconsecutive] Senza punto, due vicini non sono mai consecutivi.
    [little-killer] La diagonale del piccolo killer { $cell } fa { $number }.
    [sandwich] In questo sandwich i numeri tra l’1 e il più alto fanno { $number }.
    [whisper] Sulla linea dei sussurri i vicini differiscono di almeno { $number }.
    [renban] La linea renban ha numeri consecutivi, in qualsiasi ordine.
    [palindrome] Il palindromo è uguale nei due sensi: queste due caselle coincidono.
    [between] I numeri della linea intermedia stanno tra quelli dei suoi estremi.
    [region-sum] La linea di somme uguali ha la stessa somma in ogni riquadro.
    [quadruple] Le quattro caselle della quadrupla devono contenere { $number }.
    [clone] Queste due caselle si corrispondono nei cloni, quindi sono uguali.
    [maximum] Il massimo { $cell } è maggiore del suo vicino.
    [minimum] Il minimo { $cell } è minore del suo vicino.
}
hint-in-cage = nella gabbia { $cell }
hint-no-repeat = Ogni casella { $house } vuole un numero tutto suo.

hint-look-clue = Che cosa si esclude?
hint-combinations = Le { $count } caselle vuote devono fare { $total }, cioè { $sets }.
hint-many-combinations = Pensa ai modi di fare { $total } con le sue { $count } caselle vuote.
hint-in-no-combination = Non c’è posto per { $digits }.
hint-fitting-sets = Le note lasciano solo { $sets } per le caselle vuote.
hint-cannot-make = Con { $digit } { $cell }, le altre caselle vuote non potrebbero fare { $total }.
hint-cannot-fill = Con { $digit } { $cell }, nessuna scelta di note andrebbe bene nelle altre caselle segnate.
hint-likewise = Lo stesso vale per le altre note barrate.
hint-needs-room = Ogni casella deve lasciare posto a quelle prima e dopo.
hint-so-only = Quindi può andare solo { $digits } { $cell }.
hint-other-side = L’altro lato della somma fa almeno { $least } e al massimo { $most }.
hint-other-cells = Senza la casella { $cell }, il suo lato fa almeno { $least } e al massimo { $most }.
hint-filling = Servono almeno { $least } e al massimo { $most } caselle tra i due.
hint-blocked-by-cell = Con { $sets } non resterebbe nulla per la casella { $cell }.
hint-blocked-by-cage = Con { $sets } la gabbia { $cell } non potrebbe fare la sua somma.
hint-blocked-by-digit = Con { $sets } non ci sarebbe posto per { $digit } { $house }.
hint-blocked-end = Nelle altre combinazioni non c’è posto per { $digits }.
hint-look-needed = Quale numero non può mancare?
hint-needed = Le caselle segnate non si riempiono senza { $digit }.
hint-common-peer = Le caselle segnate sono gli unici posti per { $digit } { $house }.

hint-house-total = Tutti i numeri { $house } fanno { $total }.
hint-look-balance = Confrontalo con le somme che ci sono.
hint-innies = Le somme e i numeri noti lì fanno { $known }. Resta { $total } per ciò che è segnato.
hint-outies = Con la parte segnata che sporge, le somme e i numeri noti fanno { $known }. Quindi quella parte fa { $total }.
hint-balance = Togli le somme e i numeri noti. Allora ciò che è segnato fa { $total }.
hint-difference-first = Togli le somme e i numeri noti: restano due parti. La prima è segnata.
hint-difference-second = { $total ->
    [0] La seconda parte, ora segnata, ha la stessa somma.
   *[other] La seconda parte, ora segnata, fa { $total } in meno.
}
hint-same-numbers = Ci sono gli stessi numeri { $lines } e { $house }.
hint-look-leftovers = Quali caselle avanzano?
hint-leftovers-first = Togli le caselle in comune. La parte segnata avanza { $lines }.
hint-leftovers-second = La parte che sporge, ora segnata, deve avere gli stessi numeri.
hint-leftovers-end = Una parte non può avere { $digits }, quindi nemmeno l’altra.

hint-so-not = Quindi non va { $digit } { $cells }.
hint-suppose-too = In questo caso, supponi anche che vada { $digit } { $cell }.
hint-no-digit-left = Ma ora non resta nulla per la casella { $cell }.
hint-no-place-left = Ma ora non c’è posto per { $digit } { $house }.
hint-cannot-be-met = Ma con le note rimaste è impossibile.
