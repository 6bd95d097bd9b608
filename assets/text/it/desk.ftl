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
