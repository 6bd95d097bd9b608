lesson-title = { $lesson ->
   *[rules] Le regole
    [notes] Note
    [hidden-singles] Singoli nascosti
    [naked-singles] Singoli evidenti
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
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] Ogni numero va una volta in ogni riga, ogni colonna e ogni riquadro. Se resta una sola casella vuota, sai già che cosa ci va.
        [pictures] Ogni figura va una volta in ogni riga, ogni colonna e ogni riquadro. Se resta una sola casella vuota, sai già che cosa ci va.
    }
    [notes] { $style ->
       *[numbers] Le note sono numerini che ti ricordano che cosa può andare in una casella. Salta quelli già presenti nella sua riga, colonna o riquadro.
        [pictures] Le note sono piccole figure che ti ricordano che cosa può andare in una casella. Salta quelle già presenti nella sua riga, colonna o riquadro.
    }
    [hidden-singles] { $style ->
       *[numbers] Scegli un numero che manca in un riquadro, una riga o una colonna. Elimina le caselle dove non può andare. Se ne resta una, va lì.
        [pictures] Scegli una figura che manca in un riquadro, una riga o una colonna. Elimina le caselle dove non può andare. Se ne resta una, va lì.
    }
    [naked-singles] Scegli una casella vuota. Guarda la sua riga, la sua colonna e il suo riquadro. Se hanno tutti i numeri tranne uno, è quello che ci va.
    [looking-ahead] A volte sai più o meno dove va un numero: in una linea di un riquadro, o in due caselle che divide con un altro. Può bastare per lasciare un solo posto da un’altra parte.
    [locked-digits] Se in un riquadro un numero sta solo su una linea, non può andare nel resto di quella linea. Se su una linea sta solo in un riquadro, non può andare nel resto di quel riquadro.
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
}

lesson-task = { $lesson ->
    [rules] Trova una riga, colonna o riquadro con una sola casella vuota e riempila.
    [notes] Scrivi una nota per tutto ciò che può ancora andare nella casella segnata.
    [hidden-singles] { $style ->
       *[numbers] Trova un numero che ha un solo posto in una riga, colonna o riquadro, e mettilo lì.
        [pictures] Trova una figura che ha un solo posto in una riga, colonna o riquadro, e mettila lì.
    }
    [naked-singles] Trova una casella dove può andare un solo numero e riempila.
    [looking-ahead] Trova un numero che puoi sistemare guardando un passo avanti, e mettilo.
    [locked-digits] Trova un numero chiuso in una linea di un riquadro. Elimina le note che questo esclude.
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
