technique = { $technique ->
    [last-cell] Ultima casella
    [hidden-single] Singolo nascosto
    [direct-pointing] Puntamento diretto
    [direct-claiming] Prenotazione diretta
    [direct-hidden-pair] Coppia nascosta diretta
    [naked-single] Singolo evidente
    [direct-hidden-triple] Terna nascosta diretta
    [pointing] Puntamento
    [claiming] Prenotazione
    [naked-pair] Coppia evidente
    [x-wing] X-wing
    [hidden-pair] Coppia nascosta
    [naked-triple] Terna evidente
    [swordfish] Pesce spada
    [hidden-triple] Terna nascosta
    [skyscraper] Grattacielo
    [two-string-kite] Aquilone a due fili
    [turbot-fish] Turbot fish
    [xy-wing] XY-wing
    [empty-rectangle] Rettangolo vuoto
    [xyz-wing] XYZ-wing
    [unique-rectangle] Rettangolo unico
    [unique-loop] Anello unico
    [naked-quad] Quaterna evidente
    [jellyfish] Medusa
    [hidden-quad] Quaterna nascosta
    [three-strong-links] Tre legami forti
    [wxyz-wing] WXYZ-wing
    [bug] BUG
    [four-strong-links] Quattro legami forti
    [vwxyz-wing] VWXYZ-wing
    [aligned-pair-exclusion] Coppia allineata
    [x-chain] Catena X
    [xy-chain] Catena XY
    [alternating-chain] Catena alternata
    [nishio] Nishio
    [cell-forcing-chain] Catena forzata di casella
    [region-forcing-chain] Catena forzata di zona
    [dynamic-forcing-chain] Catena forzata dinamica
    [sum-remainder] Ultima della somma
    [parity-single] Unico per parità
    [squeeze] Strettoia
    [cage-combination] Combinazione di gabbia
    [thermo-bounds] Limiti del termometro
    [sum-bounds] Limiti della somma
    [dots] Punti e segni
    [rule-of-45] Regola del 45
    [struck-combination] Combinazione esclusa
    [innies-and-outies] Rientri e sporgenze
    [leftovers] Legge degli avanzi
    [lines] Linee e cloni
    [common-peer] Vicina comune
    [needed-digit] Numero obbligato
    [sandwich] Somma del sandwich
    [blocked-combination] Combinazione bloccata
    [finned-x-wing] X-wing con pinna
    [sashimi-x-wing] X-wing sashimi
    [w-wing] W-wing
    [hidden-rectangle] Rettangolo nascosto
    [avoidable-rectangle] Rettangolo evitabile
    [simple-colouring] Colorazione semplice
    [finned-swordfish] Pesce spada con pinna
    [sashimi-swordfish] Pesce spada sashimi
    [multi-colouring] Colorazione multipla
    [finned-jellyfish] Medusa con pinna
    [sashimi-jellyfish] Medusa sashimi
    [sue-de-coq] Sue de Coq
    [franken-fish] Pesce franken
    [als-xz] ALS-XZ
    [mutant-fish] Pesce mutante
    [als-xy-wing] ALS-XY-wing
    [death-blossom] Fiore della morte
    [grouped-chain] Catena a gruppi
    [als-chain] Catena di ALS
    [dynamic-forcing-chain-plus] Catena dinamica plus
    [nested-forcing-chain] Catena annidata
   *[trial] Tentativo
}
technique-plain = { $technique ->
    [last-cell] L’ultimo buco
    [hidden-single] L’unico posto
    [naked-single] L’unico che ci sta
    [direct-pointing] Un passo avanti
    [direct-claiming] Un passo avanti
    [direct-hidden-pair] Due posti tenuti
    [direct-hidden-triple] Tre posti tenuti
    [pointing] Tutti in fila
    [claiming] Tutti in un riquadro
    [naked-pair] I gemelli
    [hidden-pair] Gemelli nascosti
    [naked-triple] Tre amici
    [hidden-triple] Tre nascosti
    [naked-quad] Quattro amici
    [hidden-quad] Quattro nascosti
    [x-wing] I quattro angoli
    [swordfish] Una rete da tre
    [jellyfish] Una rete da quattro
    [skyscraper] Le due torri
    [two-string-kite] I due fili
    [turbot-fish] Qui o là
    [empty-rectangle] Dietro l’angolo
    [xy-wing] In ogni caso
    [xyz-wing] Tre strade
    [wxyz-wing] Grandi ali
    [vwxyz-wing] Ali giganti
    [unique-rectangle] Niente scambi
    [unique-loop] Niente scambi
    [bug] L’intruso
    [x-chain] Di sasso in sasso
    [xy-chain] Il domino
    [alternating-chain] Sì e no
    [sum-remainder] Fai la somma
    [parity-single] Pari o dispari
    [squeeze] Ci sta giusto
    [cage-combination] Modi di sommare
    [thermo-bounds] Posto per crescere
    [sum-bounds] Troppo o poco
    [dots] Vicini
    [rule-of-45] Ne avanza una
    [struck-combination] Senza compagno
    [innies-and-outies] Dentro e fuori
    [leftovers] Pezzi in più
    [lines] Segui la linea
    [common-peer] In piena vista
    [needed-digit] Non può mancare
    [sandwich] Il ripieno
    [blocked-combination] Lasciane un po’
    [death-blossom] I petali
   *[other] { $usual }
}
hint-named = { $technique }: { $text }
hint-both-names = { $plain } ({ $usual })

hint-list-and = { $first } e { $last }
hint-list-or = { $first } o { $last }
hint-at-cell = in riga { $row }, colonna { $column }
hint-in-row = nella riga { $number }
hint-in-column = nella colonna { $number }
hint-in-rows = nelle righe { $numbers }
hint-in-columns = nelle colonne { $numbers }
hint-in-numbered-box = nel riquadro { $number }
hint-in-box = { $place ->
   *[1] nel riquadro in alto a sinistra
    [2] nel riquadro in alto al centro
    [3] nel riquadro in alto a destra
    [4] nel riquadro di mezzo a sinistra
    [5] nel riquadro centrale
    [6] nel riquadro di mezzo a destra
    [7] nel riquadro in basso a sinistra
    [8] nel riquadro in basso al centro
    [9] nel riquadro in basso a destra
}

hint-marked = { $count ->
    [one] La casella segnata è { $cells }.
   *[other] Le caselle segnate sono { $cells }.
}
hint-outcome-place = Metti { $digit } { $cell }.
hint-outcome-remove = Elimina { $digit } { $cells }.

hint-look-wrong = Nel riquadro colorato qualcosa non va. Riesci a trovarlo?
hint-wrong-clash = Qui non va { $digit }: c’è già { $digit } nella stessa riga, colonna o riquadro.
hint-wrong = Qui non va { $digit }. Per ora rispetta le regole, ma così il sudoku non si può finire.
hint-look-lost-note = Controlla le note della casella segnata. Manca la risposta giusta.
hint-lost-note = Guardando riga, colonna e riquadro, qui può ancora andare { $digits }.
hint-complete = Le caselle sono tutte piene. Premi Controlla!

hint-look-last-cell = C’è una sola casella vuota { $house }. Che cosa manca?
hint-last-cell = Manca solo { $digit } { $house }, quindi va nella casella vuota.
hint-look-place = Dove può andare { $digit } { $house }?
hint-hidden-single = C’è un solo posto per { $digit } { $house }. { $others ->
    [0] Le altre caselle sono piene.
    [one] L’altra casella vuota ha già { $digit } nella sua riga, colonna o riquadro.
   *[other] Ogni altra casella vuota ha già { $digit } nella sua riga, colonna o riquadro.
}
hint-hidden-single-later = Resta un solo posto per { $digit } { $house }. Con i passi precedenti, tutti gli altri sono esclusi.
hint-look-cell = Che cosa può ancora andare { $cell }? Guarda la sua riga, la sua colonna e il suo riquadro.
hint-naked-single = Può andare solo { $digit } { $cell }. Tutto il resto è già nella sua riga, colonna o riquadro.
hint-naked-single-later = Può andare solo { $digit } { $cell }. Prima abbiamo escluso { $digits }, e il resto è già nella sua riga, colonna o riquadro.
hint-look-direct = Dove può andare { $digit } { $house }? Allora che posto resta { $other }?
hint-direct-single = Così resta un solo posto per { $digit } { $house }: { $cell }.
hint-look-trial = Qui nessuna tecnica che conosco funziona: bisogna tentare. Può andare { $digits } { $cell }.
hint-trial = È un tentativo, non una deduzione. Ho guardato la soluzione, che ha { $digit } { $cell }.

hint-look-locked = Dove può andare { $digit } { $house }? Che cosa hanno in comune quelle caselle?
hint-locked = In una casella segnata va { $digit }: non ha altro posto { $house }. Sono tutte { $cover }, quindi lì nessun’altra può avere { $digit }.
hint-look-naked-set = Cerca { $house } { $count ->
    [2] due caselle con le stesse due note e nessun’altra.
    [3] tre caselle che in tutto hanno solo tre note diverse.
   *[4] quattro caselle che in tutto hanno solo quattro note diverse.
}
hint-naked-set = { $count ->
    [2] Nelle due caselle segnate va solo { $digits }. Usano entrambe le note, che si tolgono dalle altre caselle { $house }.
    [3] Nelle tre caselle segnate va solo { $digits }. Usano tutte e tre le note, che si tolgono dalle altre caselle { $house }.
   *[4] Nelle quattro caselle segnate va solo { $digits }. Usano tutte queste note, che si tolgono dalle altre caselle { $house }.
}
hint-look-hidden-set = Pensa a ciò che manca { $house }. { $count ->
    [2] Ce ne sono due che stanno solo nelle stesse due caselle.
    [3] Ce ne sono tre che stanno solo nelle stesse tre caselle.
   *[4] Ce ne sono quattro che stanno solo nelle stesse quattro caselle.
}
hint-hidden-set = Gli unici posti per { $digits } { $house } sono le { $count ->
    [2] due
    [3] tre
   *[4] quattro
} caselle segnate. Servono tutte, quindi lì non può andare altro.
hint-look-fish = Dove può andare { $digit } { $lines }? Come sono allineate quelle caselle?
hint-fish = Gli unici posti per { $digit } { $lines } sono { $crossing }. Ognuna avrà { $digit } in una casella segnata, quindi non può stare altrove { $crossing }.
hint-look-strong-links = Dove può andare { $digit } in ogni zona colorata? Se non è a un capo, è per forza all’altro.
hint-strong-link-first = Supponi che non ci sia { $digit } { $from }. Allora { $house } deve andare { $to }.
hint-strong-link-next = Ora { $digit } non può andare { $from }, quindi { $house } va { $to }.
hint-strong-link-ends = Quindi va { $digit } { $from }, oppure { $to }. Una casella che condivide riga, colonna o riquadro con entrambi i posti non può avere { $digit }.
hint-strong-link-returns = È il contrario dell’ipotesi. Quindi { $digit } va { $from }, e non può stare in altre caselle che condividono riga, colonna o riquadro con quel posto.

hint-look-around = Può andare { $digits } { $cell }. Che cosa succede, caso per caso, alle caselle vicine?
hint-wing = Se la casella { $cell } ha { $first }, va { $digit } { $here }. Se ha { $second }, va { $digit } { $there }.{ $count ->
    [3] {" "}Altrimenti ha lei stessa { $digit }.
   *[2] {""}
}
hint-set-wing = La casella { $cell } ha { $digit } o { $link }. Se ha { $link }, a quelle segnate { $house } restano da dividersi solo { $digits }.
hint-wing-end = In ogni caso, una casella segnata ha { $digit }. Questo esclude { $digit } da quelle che condividono riga, colonna o riquadro con tutte le segnate che hanno quella nota.
hint-closed-wing = Nelle { $count ->
    [5] cinque
   *[4] quattro
} caselle segnate va solo { $digits }, e non possono essercene due uguali. Quindi ogni nota si usa proprio una volta.
hint-closed-wing-end = Questo esclude { $digits } dalle caselle che condividono riga, colonna o riquadro con tutte le segnate che hanno la stessa nota.
hint-aligned-pair = Supponi che ci sia { $digit } { $cell }. Allora { $count ->
    [one] la casella segnata deve
   *[other] le caselle segnate devono
} avere { $digits }.
hint-aligned-pair-end = Non resterebbe niente da mettere { $other }. Quindi { $digit } non può andare { $cell }.

hint-look-ring = Che cosa succederebbe se le caselle segnate avessero solo { $digits }?
hint-ring = Se le caselle segnate avessero solo { $digits }, si potrebbero scambiare e le soluzioni sarebbero due. Ce n’è una sola, quindi in una di queste caselle va qualcos’altro.
hint-look-grave = Quasi tutte le caselle vuote hanno due note. Trova quelle che ne hanno di più.
hint-grave = { $count ->
    [one] Alla casella segnata serve la nota in più ({ $digits }).
   *[other] A una casella segnata serve la nota in più ({ $digits }).
} Se no, tutte avrebbero due note, ognuna due volte per riga, colonna e riquadro: così la soluzione non è mai unica.
hint-escape-cell = Solo la casella { $cell } può evitarlo, quindi non può avere { $removed }.
hint-escape-digit = Quindi una casella segnata ha { $digit }. Questo esclude { $digit } da quelle che condividono riga, colonna o riquadro con tutte le segnate che hanno quella nota.
hint-escape-tied = Una delle due caselle segnate { $house } ha { $spare }. L’altra ha { $digit }, che lì non ha altro posto. Nessuna può avere { $removed }.
hint-escape-diagonal = Solo le caselle segnate ammettono { $digit } { $lines }. Se va in un angolo con note in più, va anche in quello opposto, e nessuna nota in più si usa. Quindi lì non va { $digit }.
hint-escape-naked = Una casella segnata { $house } ha { $spare }. { $count ->
    [one] Un’altra lì ammette solo { $digits }.
   *[other] Altre { $count } lì ammettono solo { $digits }.
} Insieme usano queste note: toglile dal resto.
hint-escape-hidden = Al massimo una casella segnata { $house } ha { $digits }. { $count ->
    [one] Lì solo un’altra ammette ciò che resta, quindi non può avere altro.
   *[other] Lì solo altre { $count } ammettono ciò che resta, quindi non possono avere altro.
}

hint-look-chain = { $holds ->
   *[true] Che cosa succede se c’è { $digit } { $cell }?
    [false] Che cosa succede se non c’è { $digit } { $cell }?
}
hint-suppose = { $holds ->
   *[true] Supponi che ci sia { $digit } { $cell }.
    [false] Supponi che non ci sia { $digit } { $cell }.
}
hint-forced-digit = Resta solo { $digit } { $cell }.
hint-forced-place = Così { $house } { $digit } può stare solo { $cell }.
hint-chain-returns = È il contrario dell’ipotesi. Quindi deve esserci { $digit } { $cell }.
hint-clash-in-cell = Ma ora la casella { $cell } dovrebbe avere sia { $digit } sia { $other }.
hint-clash-in-house = Ma ora ci sarebbe due volte { $digit } { $house }: { $cell } e { $there }.
hint-supposed-wrongly = { $holds ->
    [false] È impossibile, quindi { $digit } non va { $cell }.
   *[true] È impossibile, quindi { $digit } va { $cell }.
}
hint-look-cases-cell = Deve esserci { $digits } { $cell }. Segui ogni caso e guarda su cosa concordano.
hint-look-cases-house = Ci sono { $count } posti per { $digit } { $house }. Segui ogni caso e guarda su cosa concordano.
hint-look-cases-candidate = O c’è { $digit } { $cell }, o non c’è. Segui i due casi e guarda su cosa concordano.
hint-suppose-case = Caso { $case } di { $count }. { $holds ->
   *[true] Supponi che ci sia { $digit } { $cell }.
    [false] Supponi che non ci sia { $digit } { $cell }.
}
