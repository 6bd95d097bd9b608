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
