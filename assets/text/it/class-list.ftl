names-only-sheet = È stato letto solo il foglio { $number } della cartella.
names-first-column = Più colonne hanno un’intestazione come «{ $heading }». È stata presa la prima.
names-given-column = La colonna { $column } («{ $example }») è stata presa per i nomi. Se non è così, aggiungi una prima riga con le intestazioni «Nome» e «Cognome».
names-group-column = La colonna { $column } («{ $example }») è stata presa per i gruppi.
names-each-a-child = Ogni nome di una riga è stato preso per un bambino diverso.
names-given-name = In «{ $whole }» è stato preso «{ $given }» come nome, e così negli altri. Se non è così, scrivi «Cognome, Nome» con la virgola.
names-left-out = { $count ->
    [one] La riga { $lines } è stata saltata, perché non contiene un nome.
   *[other] Le righe { $lines } sono state saltate, perché non contengono un nome.
}
names-repeated = Presenti più volte e presi una volta sola: { $names }.
names-numbered = I bambini con lo stesso nome hanno ricevuto un numero: { $names }.
names-none = Non è stato trovato nessun nome. Scrivi un nome per riga.
names-too-many = Questo elenco ha più di { $most } nomi, che è il massimo che si può leggere.
names-not-text = Non si possono leggere nomi da questo tipo di file. Salvali come testo o CSV.
names-open-quote = La riga { $line } ha delle virgolette che non vengono chiuse. Toglile o chiudile.
names-more-cells = La riga { $line } ha più celle che intestazioni. Metti tra virgolette i nomi che hanno una virgola.
names-unclear-columns = { $count } colonne potrebbero contenere nomi. Aggiungi una prima riga con intestazioni come «Nome», «Cognome» e «Gruppo», oppure scrivi un nome per riga.
names-bad-name = Riga { $line }: { $cause }
names-print-too-few = Per questi nomi servono { $needed } sudoku, ma ce ne sono solo { $found } diversi, quindi alcuni nomi hanno gli stessi.
names-print-over-list = La scheda sostituirebbe { $file }, che contiene i suoi nomi. Dai un altro nome a --output.
names-print-two-streams = I sudoku e i nomi non possono venire entrambi dallo standard input. Metti gli uni o gli altri in un file.
