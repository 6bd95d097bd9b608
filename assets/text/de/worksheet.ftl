worksheet-title = Sudoku
worksheet-name = Name
worksheet-date = Datum
worksheet-answers = Lösungen
worksheet-page = Seite { $page } von { $pages }
worksheet-rules-numbers = Schreibe die Zahlen 1 bis { $last } je einmal in jede Zeile, jede Spalte und jeden Block.
worksheet-rules-letters = Schreibe 1 bis 9 und A bis { $last } je einmal in jede Zeile, jede Spalte und jeden Block.
worksheet-rules-pictures = Male jedes Bild einmal in jede Zeile, jede Spalte und jeden Block.
worksheet-rules-mixed = Schreibe jede Zahl einmal in jede Zeile, jede Spalte und jeden Block.
worksheet-rules-mixed-pictures = Setze jedes Bild oder jede Zahl einmal in jede Zeile, jede Spalte und jeden Block.

worksheet-no-puzzles = Es gibt kein Rätsel zum Drucken.
worksheet-unprintable = Die Schrift des Arbeitsblatts kann diese Zeichen nicht drucken: { $characters }. Schreibe den Titel mit lateinischen, griechischen oder kyrillischen Buchstaben.
worksheet-long-title = Dieser Titel passt nicht in zwei Zeilen. Bitte kürze ihn.
worksheet-failed = Das PDF ließ sich nicht erstellen ({ $detail }).
