order-not-classic = Nessun sudoku classico viene creato per richiedere { $technique }.
order-never-needed = In questa dimensione un passo più facile fa sempre il lavoro di { $technique }.
order-no-such-rating = Nessun sudoku può avere tutto: il punteggio non si accorda con la dimensione, il livello o la tecnica.
order-out-of-time = Nessun sudoku così è stato trovato in { $seconds } secondi. Chiedi meno o riprova.
symmetry = { $symmetry ->
    [none] Nessuna simmetria
    [quarter-turn] Quarto di giro
    [mirror] Sinistra e destra
    [flip] Sopra e sotto
    [diagonal] Diagonale discendente
    [anti-diagonal] Diagonale ascendente
    [full] Simmetria completa
   *[rotational] Mezzo giro
}
booklet-label = { $number } · { $level } · { $rating }
order-title = Un sudoku su misura
order-any = Qualsiasi tecnica
order-rating = Punteggio, come 4.2-4.5
order-symmetry = Simmetria
order-minimal = Minimo
order-make = Crea
practise-title = Esercita una tecnica
print-booklet = Libretto: da facile a questo livello
menu-tools = Strumenti
menu-marking = Segni
menu-copy = Copia la posizione
menu-symmetry = Inserimento simmetrico
command-show-tools = Strumenti sulle griglie piccole
command-automatic-notes = Note automatiche
command-labels = Numera righe e colonne
command-notation = Aiuti in notazione r5c3
tool-steps-now = Passi possibili ora
tool-solution-path = Punteggio e risoluzione
tool-practise = Esercita una tecnica…
tool-order = Un sudoku su misura…
tool-pairs = Caselle con due candidati
tool-select-all = Seleziona tutto
tool-wipe-drawings = Cancella colori e legami
tool-checkpoints = Punti di ritorno…
mode-digits = Cifre
mode-corner = Segni d’angolo
mode-notes = Segni centrali
mode-cell-colour = Colora le caselle
mode-note-colour = Colora i candidati
mode-link = Traccia legami
mode-filter = Filtro
copy-hodoku = Come riga di HoDoKu
copy-grid = Come griglia di candidati
copy-sukaku = Come 729 caratteri
copy-link = Come link
copy-hint = L’aiuto, come testo
copy-picture = La griglia, come immagine
copy-failed = Non è stato possibile copiare l’immagine: { $cause }
paste-givens-only = Sono state prese solo le cifre date. Cifre inserite e candidati richiedono una partita con una sola soluzione.
carry-on-offer = Questa partita è stata salvata a metà.
carry-on = Continua da lì
colour = { $colour ->
    [orange] arancione
    [green] verde
    [purple] viola
    [yellow] giallo
    [red] rosso
    [teal] turchese
    [brown] marrone
    [grey] grigio
   *[blue] blu
}
strip-selected = { $count } caselle sono selezionate. Ciò che scrivi va in tutte.
strip-corner = Segni d’angolo: una cifra segna le caselle selezionate o toglie il suo segno.
strip-cell-colour = Colora le caselle: da 1 a 9 colorano la selezione. Lo stesso tasto toglie il colore.
strip-note-colour = Colora i candidati: premi una nota o scrivi la sua cifra. Di nuovo dà il colore successivo.
strip-link-from = Traccia legami: premi la nota di partenza o scrivi la sua cifra.
strip-link-to = Ora la nota d’arrivo. Ritracciato, un legame forte diventa debole e poi sparisce.
strip-filter = Filtro: una cifra mostra dove può andare, e 0 le caselle con due candidati.
strip-no-such-note = Un legame unisce due note, e questa casella non ha quella nota.
strip-checkpoint-set = Punto di ritorno creato. Con K ci torni.
strip-returned = Sei al punto di ritorno. Annulla ti riporta dov’eri.
checkpoint-title = Punti di ritorno
checkpoint-about = Dai un nome alla griglia com’è ora, per tornarci più tardi.
checkpoint-name = Nome
checkpoint-number = Punto { $number }
checkpoint-set = Crea qui
checkpoint-return = Torna a { $name }
reader-corner = negli angoli { $digits }
reader-note-colour = nota { $digit } in { $colour }
reader-link = { $kind ->
    [weak] legame debole
   *[strong] legame forte
} da { $from } a { $to }, { $place }
keys-extend = { $ctrl } o Maiusc con una freccia
keys-extend-do = Seleziona più caselle
keys-space = Spazio
keys-space-do = Cifre, angolo, centro, colore
keys-corner = Alt con un numero
keys-colour = { $ctrl }, Maiusc e un numero
keys-right-click = Clic destro
keys-part-do = Apri o chiudi una parte
analysis-path = Risoluzione
analysis-now = Passi possibili ora
analysis-rating = Punteggio { $rating } · { $level } · { $count } { $count ->
    [one] passo
   *[other] passi
}
analysis-is-there = Ce n’è uno qui?
analysis-advice = Premi una tecnica per sapere se si applica. Premila ancora per vedere dove.
analysis-ask = Chiedi
analysis-found = { $count ->
    [0] No
   *[other] Sì: { $count }
}
analysis-all = Elencali tutti
analysis-take = Fai questa mossa
analysis-play = Gioca da qui
editor-count = Più soluzioni: { $count }. Differiscono nelle { $cells } caselle ombreggiate.
editor-openings = In questa casella può andare { $digits }.
editor-rating = Punteggio { $rating }: { $technique }.
editor-redundant = { $count ->
    [0] Ogni cifra è necessaria.
   *[other] Una cifra cerchiata è superflua.
}
editor-show-openings = Possibili
