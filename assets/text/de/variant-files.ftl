flaw-unknown-rule = Das Rätsel in Zeile { $line } hat eine Regel, die Sudoku Steps nicht kennt ({ $name }). Es kann deshalb nicht gespielt werden.
flaw-ill-formed = Das Rätsel in Zeile { $line } kann nicht gespielt werden. { $cause }
flaw-damaged = Das Rätsel in Zeile { $line } ist beschädigt oder unvollständig ({ $detail }). Kopiere es noch einmal von seiner Quelle.
flaw-too-large = Das Rätsel in Zeile { $line } ist ausgeschrieben größer als { $most } MiB. Mehr kann nicht gelesen werden.
flaw-broken-link = Der Link in Zeile { $line } ist beschädigt oder unvollständig. Kopiere ihn noch einmal ganz, in eine Zeile.
flaw-short-link = Der Link in Zeile { $line } ist ein Kurzlink. Er enthält kein Rätsel, und aus dem Internet wird nichts geladen. Nimm den langen Link mit „fpuzzles“ oder „?load=“.
flaw-drawing-link = Der SudokuPad-Link in Zeile { $line } ist von der Art „scl“ oder „ctc“. Er enthält eine Zeichnung des Rätsels, aber nicht seine Regeln. Nimm einen Link mit „fpuzzles“ oder „?load=“.

format-many-variants = Diese Datei hat mehr als { $most } Varianten-Rätsel. Mehr können nicht gelesen werden, und ein sehr großes zählt mehrfach. Teile sie in kleinere Dateien auf.
format-write-rules = Dieses Format enthält nur Ziffern, die Regeln einer Variante gingen verloren. Wähle f-puzzles, link oder games.
export-f-puzzles = f-puzzles (.json)
export-link = Links zu f-puzzles (.txt)

ill-posed-prose = Dieses Rätsel hat mehr als eine Lösung. Wahrscheinlich steht eine Regel nur in seinem Text, wo Sudoku Steps sie nicht lesen kann.
ill-formed-many = Ein Rätsel kann höchstens { $most } Käfige, Linien und Zeichen haben.
ill-formed-regions = Jedes Gebiet muss so viele Felder haben wie eine Zeile.
ill-formed-rule = { $rule }: { $cause }
ill-formed-at = { $rule }, in Zeile { $row }, Spalte { $column }: { $cause }
ill-formed-outside = Ein Feld liegt außerhalb des Gitters.
ill-formed-short = Es sind zu wenige Felder. Das Minimum ist { $count }.
ill-formed-long = Es sind zu viele Felder. Das Maximum ist { $count }.
ill-formed-repeat = Ein Feld kommt zweimal vor.
ill-formed-shape = Die Felder haben nicht die richtige Form.
ill-formed-number = Keine Ziffern ergeben diese Zahl.
