lesson-title = { $lesson ->
   *[rules] Le regole
    [notes] Note
    [hidden-singles] L’unico posto
    [naked-singles] L’unico che ci sta
    [looking-ahead] Guardare avanti
    [locked-digits] Puntare e prenotare
    [naked-sets] Coppie e terne evidenti
    [fish] X-wing e pesce spada
    [hidden-sets] Coppie e terne nascoste
    [strong-links] Grattacieli e aquiloni
    [wings] XY-wing e XYZ-wing
    [unique-rectangles] Rettangoli unici
    [large-wings] Wing più grandi
    [bug] BUG
    [chains] Catene
    [forcing-chains] Catene forzate
    [finned-fish] Pesci con le pinne
    [w-wings] W-wing
    [more-rectangles] Altri rettangoli
    [colouring] Colorazione
    [sue-de-coq] Sue de Coq
    [odd-fish] Pesci franken e mutanti
    [almost-locked-sets] Insiemi quasi chiusi
    [grouped-chains] Catene a gruppi
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Ogni numero va una volta in ogni riga, ogni colonna e ogni riquadro.
        [pictures] Ogni figura va una volta in ogni riga, ogni colonna e ogni riquadro.
    }
    [notes] Le note ti ricordano che cosa può ancora andare in una casella.
    [hidden-singles] Se a una cosa resta un solo posto in una riga, colonna o riquadro, va lì.
    [naked-singles] Se in una casella ci sta ancora una cosa sola, va lì.
    [looking-ahead] Sapere più o meno dove va una cosa può lasciarle un solo posto da un’altra parte.
    [locked-digits] Se una cosa deve stare dove una linea incrocia un riquadro, non può stare nel resto di nessuno dei due.
    [naked-sets] Due caselle di una riga, colonna o riquadro con le stesse due note usano entrambi i numeri. Le altre caselle li perdono. Vale anche per tre caselle e tre numeri, o quattro e quattro.
    [fish] Se in due righe un numero sta solo nelle stesse due colonne, non può andare nel resto di quelle colonne. Vale anche al contrario. Tre linee fanno un pesce spada, quattro una medusa.
    [hidden-sets] Se due numeri stanno solo nelle stesse due caselle di una riga, colonna o riquadro, le occupano. Lì le altre note si tolgono. Vale anche per tre numeri e tre caselle, o quattro e quattro.
    [strong-links] Un numero con due posti in una riga, colonna o riquadro va in uno dei due: è un legame forte. Se un capo di un legame esclude un capo di un altro, il numero è a uno dei capi lontani.
    [wings] Parti da una casella con due o tre note. Se ogni nota porta lo stesso numero in una di poche caselle, quel numero non va in quelle che condividono riga, colonna o riquadro con tutte loro.
    [unique-rectangles] Prendi quattro caselle in due righe, due colonne e due riquadri. Se avessero solo due numeri, si potrebbero scambiare. La soluzione è una sola, quindi in una delle quattro va altro.
    [large-wings] A tre caselle di una riga, colonna o riquadro con quattro note in tutto ne avanza solo una. Una casella vicina con due di quelle note può toglierla. La coppia allineata è una cugina rara.
    [bug] BUG sta per «tomba universale bivalore»: due note per casella, ognuna due volte per riga, colonna e riquadro. Così la soluzione non è mai unica, quindi una nota che rompe lo schema è giusta.
    [chains] Supponi che una nota sia sbagliata e segui le conseguenze, legame dopo legame. Se allora un’altra nota deve essere giusta, una delle due lo è. Ciò che entrambe escludono si può togliere.
    [forcing-chains] Segui ogni nota di una casella, o ogni posto di un numero: ciò su cui tutti i casi concordano è vero. Oppure segui una nota finché va contro le regole: allora è sbagliata.
    [finned-fish] Un pesce può avere posti in più in un riquadro: le sue pinne. O è giusta una pinna, o il pesce. La nota che entrambi i casi escludono va via.
    [w-wings] Due caselle hanno le stesse due note. Se entrambe prendessero l’una, da qualche parte non ci sarebbe più posto per lei. Quindi una casella prende l’altra.
    [more-rectangles] Un rettangolo con due numeri scambiabili può nascondersi dietro altre note, o in caselle riempite da te. Solo un numero dato lo rende sicuro.
    [colouring] Se un numero ha due posti in una riga, colonna o riquadro, dagli colori diversi e prosegui. Un colore è giusto ovunque, l’altro mai.
    [sue-de-coq] Dove una linea incrocia un riquadro, ad alcune caselle avanzano note. Se servono ad altre caselle della linea e del riquadro, ogni numero è esaurito.
    [odd-fish] A un pesce non servono linee parallele. Se i posti di un numero in alcune righe, colonne o riquadri stanno in altrettanti altri, lì lo esauriscono.
    [almost-locked-sets] Caselle di una riga, colonna o riquadro con una sola nota in più sono quasi chiuse. Se perdono un numero prendono tutti gli altri, e possono chiuderne altre.
    [grouped-chains] Un anello non deve essere una sola casella. Basta che un numero vada in una di poche caselle, se ognuna esclude l’anello seguente.
}

lesson-task = { $lesson ->
    [naked-sets] Trova una coppia, terna o quaterna evidente. Elimina i suoi numeri dal resto della sua riga, colonna o riquadro.
    [fish] Trova un X-wing, un pesce spada o una medusa. Elimina le note che esclude.
    [hidden-sets] Trova una coppia, terna o quaterna nascosta. Elimina le altre note nelle sue caselle.
    [strong-links] Trova legami forti di un numero uniti tra loro. Elimina le note escluse da entrambi i capi lontani.
    [wings] Trova un XY-wing o un XYZ-wing. Elimina le note che esclude.
    [unique-rectangles] Trova un rettangolo o un anello che potrebbe finire con due numeri scambiabili. Elimina le note che lo permettono.
    [large-wings] Trova un wing di quattro o cinque caselle. Elimina le note che esclude.
    [bug] Trova le caselle con più di due note. Elimina le note che ne lascerebbero due in ogni casella.
   *[chains] { $action ->
       *[remove] Trova una catena ed elimina le note che esclude.
        [place] Trova una catena che dimostra un numero, e mettilo.
    }
}

lesson-then-where = { $look } Allora dove va { $digit }?
lesson-then = { $action ->
   *[remove] { $look } Elimina le note che questo esclude.
    [place] { $look } Metti il numero che questo dimostra.
}
lesson-right = Sì, proprio così!
lesson-all-done = Benissimo! L’hai imparato.
lesson-on = Avanti
lesson-play = Gioca
lesson-skip = Salta

lesson-notes-task = Scegli tutto ciò che può ancora andare nella casella segnata.
lesson-notes-look = Guarda la riga, la colonna e il riquadro della casella segnata. Che cosa c’è già?
lesson-notes-why = Riga, colonna e riquadro hanno già { $taken }. Nelle note resta da mettere { $left }.

rule = { $style ->
   *[numbers] { $house ->
       *[row] In ogni riga c’è ogni numero una volta.
        [column] In ogni colonna c’è ogni numero una volta.
        [box] In ogni riquadro c’è ogni numero una volta.
    }
    [pictures] { $house ->
       *[row] In ogni riga c’è ogni figura una volta.
        [column] In ogni colonna c’è ogni figura una volta.
        [box] In ogni riquadro c’è ogni figura una volta.
    }
}
demo-move = Premi la casella vuota, poi { $digit }.
demo-your-turn = Ora tocca a te! Comincia da questa casella vuota.
