cli-help-command = { $name ->
   *[sudoku] Sudoku Steps, un sudoku che spiega ogni passo. Senza un comando, apre la finestra
    [list] Mostra il numero di ogni gioco e il segno di un profilo
    [history] Mostra i tentativi conclusi in CSV
    [class] Mostra la tabella della classe in CSV, un alunno per riga
    [solve] Mostra la soluzione di ogni sudoku, oppure none (nessuna) o several (più di una)
    [generate] Genera nuovi sudoku con una sola soluzione
    [stages] Mostra ogni tappa del percorso: numero, dimensione, tecnica più difficile e titolo
    [grade] Mostra ogni sudoku con il punteggio, il livello e la tecnica più difficile
    [explain] Mostra i passi che risolvono ogni sudoku
    [convert] Mostra i sudoku di un file in un altro formato
    [print] Crea una scheda PDF da un file o con nuovi sudoku
    [completions] Mostra uno script che completa questi comandi in una shell
    [manpage] Mostra la pagina di manuale
}
cli-help-argument = { $name ->
   *[file] Un file di giochi o i sudoku di un’altra app. Dopo un comando va bene anche un sudoku, e - è lo standard input
    [player] Il soprannome di chi gioca
    [config] Il file di impostazioni da usare
    [layout] Che cosa contiene ogni riga di un semplice gioco 4 × 4 su quattro righe
    [threads] Quanti thread usare. Se non indicato, uno per core
    [json] Mostra una riga di JSON per ogni sudoku
    [to] Il formato da scrivere
    [size] Il numero di caselle in una riga
    [level] La difficoltà dei sudoku. Se manca è easy, oppure una qualsiasi con --empty
    [variant] Crea sudoku di questa variante, di dimensione 4, 6 o 9
    [empty] Il numero esatto di caselle vuote
    [stage] Crea i sudoku di questa tappa del percorso
    [count] Quanti sudoku creare. Se non indicato, 1 o quanti bastano a riempire --per-page
    [seed] Un numero intero. Lo stesso seme dà sempre gli stessi sudoku
    [daily] Crea il sudoku di una data, come 2030-01-31, o quello di oggi
    [output] Il file PDF da scrivere, o - per lo standard output
    [per_page] Quanti sudoku vanno in una pagina
    [answers] Aggiunge le soluzioni
    [pictures] Disegna figure al posto dei numeri, fino al 6 × 6
    [no_pictures] Stampa i numeri anche per una tappa con le figure
    [numerals] Mette il numero su ogni figura
    [paper] Il formato della carta
    [title] Il titolo di ogni pagina
    [names] Dà a ogni nome di questo file (uno per riga; - è lo standard input) una pagina con sudoku tutti suoi. --count vale allora per ogni nome
    [cut_outs] Disegna le figure e aggiunge quelle mancanti, da ritagliare e incollare
    [shell] La shell per cui scrivere lo script
    [solutions] Stampa il numero di soluzioni, fino a 100000
    [as_json] Stampa una riga di JSON per ogni sudoku
    [notation] Scrivi i passi in frasi o in notazione r5c3 ed Eureka
    [technique] Crea sudoku la cui soluzione usa questa tecnica e niente di più difficile
    [rating] Crea sudoku con questo punteggio o in un intervallo come 4.2-4.5
    [symmetry] La simmetria delle cifre date
    [minimal] Crea sudoku che hanno bisogno di ogni cifra data
    [booklet] Ordina i sudoku per punteggio e mostralo. Quelli nuovi vanno da facile fino al livello
}
cli-help-exit = Codice di uscita: 0 se è andato tutto bene; 1 se un sudoku era illeggibile o senza soluzione unica; 2 per una chiamata errata o un file inutilizzabile.

cli-explain-puzzle = Sudoku { $number }: { $puzzle }
cli-explain-solution = Soluzione: { $solution }
cli-print-game = Gioco { $number }
cli-print-puzzle = Sudoku { $number } · { $level }
cli-print-stage = Tappa { $number }

cli-command-first = Metti prima il comando, poi il file e le opzioni. Per esempio: sudoku list games.txt --player Ada
cli-read-as-rows = Ogni riga del file è stata letta come riga del sudoku, non come riquadro, perché solo così ogni gioco ha una sola soluzione.
cli-no-level = Non ci sono sudoku { $side } × { $side } di livello { $level }. I livelli di questa griglia sono: { $levels }.
cli-no-more = Si possono creare solo { $count } sudoku { $side } × { $side } diversi di livello { $level }, e sono tutti qui.
cli-no-more-of-kind = Esistono solo { $count } sudoku diversi di questo tipo, e sono tutti qui.
cli-no-more-found = Sono stati trovati solo { $count } sudoku diversi di questo tipo, e poi soltanto ripetizioni.
cli-no-variant-size = Non si creano varianti { $side } × { $side }. Con --variant, --size accetta 4, 6 o 9.
cli-no-gaps = Nel { $side } × { $side }, --empty va da 0 a { $most }. Con più caselle vuote, i sudoku con una sola soluzione sono troppo rari o non esistono.
cli-no-gaps-at-level = Per i sudoku { $side } × { $side } di livello { $level }, --empty va da { $least } a { $most }. Cambia il numero o il livello, oppure togli --level.
cli-print-no-pictures = Le figure arrivano fino al 6 × 6, quindi i sudoku più grandi hanno i numeri.
cli-print-too-many = Una scheda contiene fino a { $most } sudoku. Fanne diverse più piccole.
cli-print-over-input = La scheda sostituirebbe { $file }, che contiene i suoi sudoku. Dai un altro nome a --output.
cli-cannot-write = Impossibile scrivere l’output: { $detail }
cli-no-threads = Impossibile avviare i thread: { $detail }. Riprova con --threads 1.
cli-bad-date = Indica una data valida come anno, mese e giorno, ad esempio 2030-01-31.
cli-bad-gaps = Indica le caselle vuote con un numero intero, per esempio 6.
cli-bad-stage = Indica un numero intero da 1 a { $last }. Il comando sudoku stages elenca le tappe.
cli-bad-threads = Indica un numero intero da 1 a 65535.
cli-bad-rating = Indica un punteggio come 4.2 o un intervallo come 4.2-4.5, da 1.0 a 11.9.
cli-unsound-position = La cifra o i candidati in riga { $row }, colonna { $column } contraddicono la soluzione.
