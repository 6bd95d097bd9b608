flaw-unknown-rule = Il sudoku alla riga { $line } ha una regola che Sudoku Steps non conosce ({ $name }), quindi non si può giocare.
flaw-ill-formed = Il sudoku alla riga { $line } non si può giocare. { $cause }
flaw-damaged = Il sudoku alla riga { $line } è danneggiato o incompleto ({ $detail }). Copialo di nuovo dalla sua fonte.
flaw-too-large = Il sudoku alla riga { $line } supera { $most } MiB una volta decompresso, il massimo che si può leggere.
flaw-broken-link = Il link alla riga { $line } è danneggiato o incompleto. Copialo di nuovo per intero, su una sola riga.
flaw-short-link = Il link alla riga { $line } è un link breve: non contiene il sudoku, e da internet non si scarica nulla. Usa il link lungo, con «fpuzzles» o «?load=».
flaw-drawing-link = Il link di SudokuPad alla riga { $line } è del tipo «scl» o «ctc», che contiene un disegno del sudoku e non le sue regole. Usa un link con «fpuzzles» o «?load=».

format-many-variants = Questo file ha più di { $most } varianti, il massimo che si può leggere. Una molto grande conta più volte. Dividilo in file più piccoli.
format-write-rules = Questo formato contiene solo cifre, quindi le regole di una variante andrebbero perse. Scegli f-puzzles, link o games.
export-f-puzzles = f-puzzles (.json)
export-link = Link a f-puzzles (.txt)

ill-posed-prose = Questo sudoku ha più di una soluzione. Probabilmente una regola è scritta solo nel suo testo, dove Sudoku Steps non può leggerla.
ill-formed-many = Un sudoku può avere al massimo { $most } gabbie, linee e segni.
ill-formed-regions = Ogni regione deve avere tante caselle quante una riga.
ill-formed-rule = { $rule }: { $cause }
ill-formed-at = { $rule }, alla riga { $row }, colonna { $column }: { $cause }
ill-formed-outside = una casella è fuori dalla griglia.
ill-formed-short = le caselle sono troppo poche. Il minimo è { $count }.
ill-formed-long = le caselle sono troppe. Il massimo è { $count }.
ill-formed-repeat = una casella compare due volte.
ill-formed-shape = le caselle non hanno la forma giusta.
ill-formed-number = nessuna scelta di cifre dà quel numero.
