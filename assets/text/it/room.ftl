command-room = Sala insegnanti…
room-title = Sala insegnanti
room-now = Adesso
room-list = Alunni
room-tasks = Compiti
room-sheets = Schede
room-marks = File
room-settings = Opzioni
room-read-only = Sola lettura
room-whole-class = Tutta la classe
room-group = Gruppo
room-group-named = Gruppo { $group }
room-export = Esporta…
room-previous = { $name }: precedente
room-next = { $name }: successivo

room-task = Compito
room-latest-work = L’ultimo lavoro di ognuno
room-first-task = Assegna un compito
room-nobody-stuck = Nessuno è bloccato.
room-stuck = { $others ->
    [0] Chi ha bisogno di te: { $names }
   *[other] Chi ha bisogno di te: { $names } e { $others } in più
}
room-minutes = { $count } min

room-start = Crea la tua classe
room-start-text = Copia i nomi, uno per riga, e premi «Incolla i nomi». Oppure apri un elenco esportato dal registro della scuola. Vedrai che cosa è stato capito prima di aggiungere qualcuno. Di ogni alunno si conservano solo un nome breve e il gruppo.
room-paste = Incolla i nomi
room-open-list = Apri elenco…
room-choose-list = Apri un elenco di alunni
room-list-files = Elenchi e fogli di calcolo
room-type-name = Un nome
room-add = Aggiungi
room-nothing-copied = Non è stato copiato nulla. Copia prima i nomi in un altro programma, uno per riga.
room-look-over = Va bene così?
room-add-these = { $count ->
    [0] Aggiorna i gruppi
    [one] Aggiungi 1 alunno
   *[other] Aggiungi { $count } alunni
}
room-known-already = { $count } di questi alunni sono già nella classe e non vengono aggiunti di nuovo. Passano al gruppo indicato nell’elenco.
room-groups = Gruppi
room-groups-text = Scrivi il nome di un gruppo o scegline uno. Poi premi ogni alunno che ne fa parte.
room-groups-done = Fatto
room-removed = Tolti dalla classe
room-erase-text = Il nome, le stelle, i punteggi e le partite di { $name } vengono cancellati qui, e su ogni computer della classe appena raggiunge la cartella della classe. Nessuno potrà recuperarli.

room-report = Resoconto…
room-own-task = Assegna compito
room-change = Modifica
room-certificate = Diploma: { $land }
room-in-games = { $count ->
    [one] 1 partita
   *[other] { $count } partite
}
room-replays = Partite da rivedere
room-newer = Più recenti
room-older = Meno recenti
room-same-picture = Anche { $name } ha questa figura.
room-remove-text = La scheda di { $name } viene nascosta su tutti i computer e non si perde nulla. Puoi far tornare { $name } dall’elenco degli alunni.

room-for = Per
room-sort-kind = Nuovi
room-sort-stage = Una tappa
room-sort-file = Un file
room-stage = Tappa
room-other-file = Scegli un altro file…
room-puzzle-count = { $count ->
    [one] 1 sudoku
   *[other] { $count } sudoku
}
room-same = Uguali per tutti
room-different = Diversi per ognuno
room-due = Entro
room-no-date = Nessuna data
room-week-later = + 1 settimana
room-due-on = entro il { $date }
room-help = Aiuto
room-help-free = Quanto serve
room-help-count = { $count ->
    [0] Nessun aiuto
    [one] 1 aiuto per sudoku
   *[other] { $count } aiuti per sudoku
}
room-set-task = Assegna questo compito
room-tasks-set = Compiti assegnati
room-done-by = Fatto da { $done } su { $all }
room-withdraw = Ritira il compito
room-withdraw-text = «{ $task }» sparisce dagli schermi degli alunni e dalla tabella. Le loro partite e le stelle restano.
room-sheets-text = Una pagina per ogni alunno, con il suo nome e sudoku tutti suoi, della tappa a cui è arrivato.

room-class-name = Nome della classe
room-pin = PIN
room-pin-text = Un PIN tiene gli alunni fuori da questa sala. Non ferma chi può modificare i file.
room-folder = Cartella della classe
room-folder-text = Per più computer, scegli una cartella che tutti raggiungono, per esempio su un disco condiviso. Sceglila prima sul computer dell’insegnante.
room-folder-none = Solo su questo computer
room-folder-waiting = In attesa della cartella della classe…
room-folder-made = In pari con la cartella della classe
room-folder-failed = Problema con la cartella della classe
room-folder-fixed = La cartella è indicata da class_dir in config.toml e si cambia lì.
room-folder-choose = Scegli una cartella…
room-folder-leave = Lascia la cartella
room-folder-leave-text = Questo computer smette di condividere. Quello dell’insegnante conserva la classe; ogni altro la dimentica e conserva ciò che vi è stato giocato. Nella cartella non si cancella nulla.
room-take-over = Prendi la classe
room-take-over-text = Questo diventa il computer dell’insegnante e il precedente non potrà più modificare la classe. Fallo se quello è andato perso o è stato sostituito.
room-join-title = È un computer degli alunni?
room-join-text = Allora non creare qui una classe. Scegli la cartella che usa il computer dell’insegnante: gli alunni e i loro compiti arrivano da soli.
room-join = Collegati a una cartella di classe…
room-years-end = Fine dell’anno
room-archive-text = Un archivio è un solo file con tutta la classe e il suo lavoro. Una volta salvato, puoi cominciare un nuovo anno.
room-archive = Archivia l’anno…
room-open-archive = Apri un archivio…
room-new-year = Comincia un nuovo anno
room-new-year-text = L’archivio è salvato in { $file }. Un nuovo anno cancella tutti gli alunni e i compiti da tutti i computer della classe; restano solo nell’archivio. Con Annulla la classe resta com’è.
room-archived = Archivio
room-close-archive = Chiudi
room-restore = Rendila la classe di questo computer
room-restore-text = Un archivio si può leggere, stampare ed esportare, ma non modificare. Su un computer senza alunni nella classe può tornare a essere la classe.
