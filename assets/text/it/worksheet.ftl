worksheet-title = Sudoku
worksheet-name = Nome
worksheet-date = Data
worksheet-answers = Soluzioni
worksheet-page = Pagina { $page } di { $pages }
worksheet-rules-numbers = Scrivi i numeri da 1 a { $last } una volta in ogni riga, ogni colonna e ogni riquadro.
worksheet-rules-letters = Scrivi da 1 a 9 e da A a { $last } una volta in ogni riga, colonna e riquadro.
worksheet-rules-pictures = Disegna ogni figura una volta in ogni riga, ogni colonna e ogni riquadro.
worksheet-rules-mixed = Scrivi ogni numero una volta in ogni riga, ogni colonna e ogni riquadro.
worksheet-rules-mixed-pictures = Metti ogni figura o numero una volta in ogni riga, colonna e riquadro.

worksheet-no-puzzles = Non c’è nessun sudoku da stampare.
worksheet-unprintable = Il font della scheda non può stampare questi caratteri: { $characters }. Scrivi il titolo in lettere latine, greche o cirilliche.
worksheet-long-title = Questo titolo non sta in due righe. Accorcialo un po’.
worksheet-failed = Impossibile creare il PDF ({ $detail }).
worksheet-rules-cut-outs = Ritaglia le figure. Incollale in modo che ognuna sia una volta in ogni riga, ogni colonna e ogni riquadro.
worksheet-of-page = Pagina { $page }
worksheet-unprinted-names = Da scrivere a mano: { $names }. Si stampano solo i nomi in lettere latine, greche o cirilliche che stanno nella riga.
print-stage = Una tappa
print-stage-earlier = Tappa precedente
print-stage-later = Tappa successiva
print-cut-outs = Ritaglia e incolla
certificate-title = Diploma
certificate-deed = ha attraversato { $land ->
   *[meadow] il Prato
    [beach] la Spiaggia
    [forest] il Bosco
    [mountains] le Montagne
    [clouds] le Nuvole
    [space] lo Spazio
    [sweets] l’Isola dei dolci
    [treasure] l’Isola del tesoro
    [farm] la Fattoria
    [volcano] il Vulcano
    [zoo] lo Zoo
    [reef] la Scogliera
    [garden] il Giardino notturno
} di sudoku in sudoku.
certificate-signature = Firma
certificate-none = Nessuno ha ancora finito una terra.
report-standing = { $standing ->
   *[not-started] Non iniziato
    [playing] In corso
    [stuck] Bloccato
    [done-alone] Fatto senza aiuto
    [done-with-help] Fatto con aiuto
}
report-title = Resoconto di sudoku
report-path = Sul sentiero
report-tasks = Compiti
report-task = Compito
report-due = Entro il
report-puzzles = Sudoku
report-now = Stato
report-group = Gruppo
report-stage = Tappa
report-stars = Stelle
report-attempts = Tentativi
report-time = Tempo
report-hard = Che cosa è difficile
report-technique = Tecnica
report-games = Partite con difficoltà
report-no-tasks = Non è stato assegnato nessun compito.
report-nothing-hard = Nelle ultime partite non emerge nulla.
report-no-games = Non è stata ancora finita nessuna partita.
report-some-of = { $heading } ({ $shown } di { $all })
