source-text = Sudoku come testo
source-workbook = Foglio di calcolo

flaw-length = Il sudoku alla riga { $line } ha { $found } caselle. Ne servono 16, 36, 81, 144 o 256.
flaw-row-length = La riga { $line } ha { $found ->
    [one] una casella
   *[other] { $found } caselle
}. In ogni riga di questo sudoku ne servono { $side }.
flaw-row-count = Il sudoku che inizia alla riga { $line } ha { $found ->
    [one] una riga
   *[other] { $found } righe
}. Ne servono { $side }.
flaw-side = Il sudoku alla riga { $line } ha larghezza { $side }. Si può giocare solo con 4, 6, 9, 12 o 16 caselle per riga.
flaw-out-of-step = C’è una riga in più o in meno vicino alla riga { $line }. Per trovarla, lascia una riga vuota tra i sudoku.
flaw-rule-or-row = Nel sudoku alla riga { $line }, una riga di punti può essere un separatore o una riga vuota. Togli i separatori, o disegnali con i trattini.
flaw-symbol = La riga { $line } contiene «{ $symbol }», che non può stare in un sudoku { $side } × { $side }.
flaw-unknown = La riga { $line } contiene qualcosa che non è né un numero né una casella vuota. Per una casella vuota scrivi 0 o un punto.
flaw-alphabet = Nel sudoku alla riga { $line } non è chiaro se 0 è un numero o una casella vuota. Scrivilo con i numeri da 1 a 9, poi le lettere dalla A, e un punto per ogni casella vuota.
flaw-pencil-marks = La griglia alla riga { $line } contiene note, quindi i numeri di partenza non si distinguono. Copia il sudoku senza le note.
flaw-bad-marks = I segni alla riga { $line } non si leggono. Scrivili così: done: Ada, Ben; tried: Cy
flaw-stray-marks = La riga { $line } ha dei segni, ma non è la prima del suo gioco. Spostali sulla prima riga.
flaw-variant = Il sudoku alla riga { $line } è un altro tipo di gioco ({ $name }), in una forma che non si può leggere.
flaw-code = Il sudoku alla riga { $line } è incompleto, o codificato in un modo illeggibile. Copialo di nuovo per intero o, se è un sudoku classico, solo le sue cifre.

format-too-large = Questo file supera { $most } MiB, il massimo che si può leggere.
format-many-lines = Questo file ha più di { $most } righe, il massimo che si può leggere. Dividilo in file più piccoli.
format-long-line = Una riga di questo file supera { $most } MiB, il massimo che si può leggere.
format-large-markup = Questo file XML o JSON supera { $most } MiB, il massimo che si può leggere.
format-many-puzzles = Questo file ha più di { $most } sudoku, il massimo che si può leggere. Dividilo in file più piccoli.
format-many-cells = I sudoku di questo file hanno in tutto più di { $most } caselle, il massimo che si può leggere. Dividilo in file più piccoli.
format-many-marks = Questo file ha più di { $most } segni, il massimo che si può leggere. Dividilo in file più piccoli.
format-not-text = Questo non è né un file di testo né un foglio di calcolo .xlsx o .ods. Salva i sudoku come testo semplice o CSV e apri quel file.
format-no-puzzles = Non è stato trovato nessun sudoku. Scrivi ognuno in righe di cifre, o su una sola riga, con 0 o un punto per le caselle vuote.
format-too-deep = Questo file ha più di { $most } livelli di annidamento, il massimo che si può leggere.
format-bad-workbook = Questo foglio di calcolo o archivio è danneggiato o protetto da password. Salvalo di nuovo, o salvalo come CSV.
format-large-workbook = Questo foglio di calcolo è troppo grande. Si possono leggere al massimo { $sheets } fogli, { $cells } celle contate da A1 e { $most } MiB non compressi. Cancella le celle lontane, o salvalo come CSV.
format-damaged = Questo file è danneggiato alla riga { $line } ({ $detail }). Salvalo di nuovo dall’app che lo ha creato.

caveat-solved-cells = La griglia alla riga { $line } contiene note. Ogni casella con una sola cifra è stata presa come numero di partenza, anche se risolta dopo.
caveat-later-state = La griglia alla riga { $line } mostra di nuovo lo stesso sudoku, quindi è stata tralasciata, come ogni altra ripetizione.
caveat-undecoded-name = Un nome alla riga { $line } ha lettere illeggibili, quindi quella riga resta com’è. Riscrivi il nome nel file.

layout-took-boxes = Ogni riga è stata letta come riquadro. Funzionano anche come righe del sudoku: «{ $button }» cambia la lettura.
layout-took-rows = Ogni riga è stata letta come riga del sudoku. Funzionano anche come riquadri: «{ $button }» cambia la lettura.
layout-cli-boxes = Ogni riga è stata letta come riquadro, ma funzionano anche come righe del sudoku. Aggiungi --layout rows per leggerle così.
layout-cli-rows = Ogni riga è stata letta come riga del sudoku, ma funzionano anche come riquadri. Aggiungi --layout boxes per leggerle così.

format-edit-not-games-file = Questo non è un file di giochi, quindi è rimasto com’era.
format-edit-gone = Questo gioco non è più nel file.
format-edit-would-garble = La modifica avrebbe alterato altri giochi, quindi il file è rimasto com’era. Lascia una riga vuota tra i giochi e riprova.
format-write-size = I file OpenSudoku contengono solo sudoku 9 × 9, non { $side } × { $side }. Scegli un altro formato.
