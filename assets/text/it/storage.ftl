config-missing = Il file di impostazioni { $file } non è stato trovato. Controlla il nome.
config-too-large = { $file } supera { $most } KiB, quindi non può essere un file di impostazioni. Controlla il nome.
config-unreadable = Impossibile leggere il file di impostazioni { $file }: { $cause }.
config-syntax = { $file }, riga { $line }: questa riga non si legge ({ $cause }). Un’impostazione si scrive così: backend = "text"
config-bad-backend = { $file }, riga { $line }: backend deve essere "text" o "sqlite", tra virgolette dritte.
config-bad-path = { $file }, riga { $line }: { $key } deve essere un percorso tra virgolette dritte. Se contiene una barra rovesciata, usa gli apici: 'C:\Sudoku'
config-no-home = Non è stata trovata una cartella personale in cui salvare i tuoi giochi. Indica una cartella con data_dir in config.toml.
config-unknown-key = { $file }, riga { $line }: la voce «{ $key }» non è un’impostazione ed è stata ignorata. Le impostazioni sono: { $keys }.
config-outside-table = { $file }, riga { $line }: la voce «{ $key }» non è sotto [sudoku] ed è stata ignorata.

store-missing = { $file } non è stato trovato. Forse è stato spostato o eliminato.
store-folder = { $file } è una cartella. Scegli un file.
store-not-a-file = { $file } è un dispositivo o una pipe, che potrebbe non finire mai. Scegli un file normale, fino a { $most } MiB.
store-too-large = { $file } è troppo grande. Sudoku Steps legge file fino a { $most } MiB.
store-unreadable = Impossibile leggere { $file }: { $cause }.
store-not-allowed = Manca il permesso di scrivere { $file }. Controlla che né il file né la sua cartella siano di sola lettura.
store-read-only-games = Il file di giochi { $file } o la sua cartella è di sola lettura, quindi non si può modificare.
store-disk-full = Impossibile scrivere { $file }: il disco è pieno. Libera un po’ di spazio.
store-unwritable = Impossibile scrivere { $file }: { $cause }.
store-busy = Un’altra finestra sta ancora usando { $file }. Se continua così, chiudila.
store-in-use = { $file } è aperto in un altro programma. Chiudilo lì, per favore.
store-reserved-name = Windows non ammette un file chiamato { $file }. Scegli un altro nome: non uno come CON o NUL, e senza < > : " | ? *
store-newer = { $file } viene da una versione più recente di Sudoku Steps, quindi è rimasto com’era. Aggiorna l’app per usarlo.
store-name-taken = C’è già chi si chiama { $name }. Scegli un altro soprannome.
store-format = { $file }: { $reason }
store-only-the-mark = Il tuo risultato è al sicuro nella cronologia, ma non è stato possibile scriverne il segno. { $reason }
store-mark-owed = Il tuo risultato è al sicuro nella cronologia, e il segno sarà scritto appena possibile. { $reason }
store-page-missing = Una parte del gioco salvato { $file } manca o è danneggiata.

store-kept-aside = { $file } era danneggiato. È stato conservato come { $aside } e puoi continuare a giocare.
store-torn-line = L’ultima riga della cronologia in { $file } è incompleta, forse per una chiusura improvvisa. Il resto della cronologia è al sicuro.
store-damaged-lines = { $count ->
    [one] La riga { $line } della cronologia in { $file } è danneggiata. È stata saltata e lasciata com’era.
   *[other] La cronologia in { $file } ha { $count } righe danneggiate, a partire dalla riga { $line }. Sono state saltate e lasciate com’erano.
}
store-newer-lines = { $count ->
    [one] Una riga della cronologia in { $file } viene da una versione più recente di Sudoku Steps. Aggiorna l’app per vederla.
   *[other] { $count } righe della cronologia in { $file } vengono da una versione più recente di Sudoku Steps. Aggiorna l’app per vederle.
}
store-marks-left = Un file di giochi ha ancora dei segni con il vecchio soprannome. { $reason }
store-played-twice = Hai un altro gioco da finire su questo sudoku, forse da un’altra finestra. Restano salvati tutti e due.
store-brought-back = { $count ->
    [one] Nella cronologia in { $file } mancava un risultato. È stato recuperato dal database.
   *[other] Nella cronologia in { $file } mancavano { $count } risultati. Sono stati recuperati dal database.
}
store-database-built = Il database { $file } non c’era, quindi è stato ricostruito dalla tua cronologia. Non si è perso nulla.
store-database-failed = Impossibile usare il database { $file }: { $cause }. La tua cronologia è al sicuro, e il database si aggiornerà più tardi.

unread-title = Il salvataggio non si è aperto
unread-afresh = Ricomincia da zero
played-twice = Hai giocato questo sudoku in più finestre, e ogni gioco resta salvato.
played-twice-other = Mostra l’altro
renamed-elsewhere = { $before } ora si chiama { $name }.
