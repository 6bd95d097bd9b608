variant = { $variant ->
   *[classic] Klassisch
    [diagonal] Diagonal
    [jigsaw] Puzzleteile
    [killer] Killer
    [thermo] Thermo
    [odd-even] Gerade und ungerade
}
variant-other = Andere Regeln
variant-and-kind = { $variant } · { $kind }
kind-of-sudoku = Sudoku-Art
more-kinds = Mehr Arten
variant-gist = { $variant ->
   *[classic] Nur Zeilen, Spalten und Blöcke.
    [diagonal] Auch jede Diagonale braucht alle Zahlen.
    [jigsaw] Die Blöcke haben lustige Formen.
    [killer] Die Zahlen im Käfig ergeben seine kleine Zahl.
    [thermo] Im Thermometer werden die Zahlen größer.
    [odd-even] Ungerade Zahlen in Kreise, gerade in Quadrate.
}

path-islands = Zu den Inseln
path-mainland = Zurück zum Festland
path-first-finish = Schaffe zuerst { $land ->
   *[beach] den Strand
    [forest] den Wald
    [mountains] die Berge
}

variant-lesson-title = { $lesson ->
   *[odd-and-even] Kreise und Quadrate
    [diagonals] Die zwei Diagonalen
    [common-peers] Von überall gesehen
    [regions] Lustige Formen
    [leftovers] Überstände
    [thermometers] Immer wärmer
    [thermo-bounds] Zu hoch, zu tief
    [cage-sums] Zusammenzählen
    [no-repeats] Nichts doppelt
    [rule-of-45] Die 45er-Regel
    [combinations] Kombinationen
    [struck-combinations] Gestrichene Kombinationen
    [innies-and-outies] Innies und Outies
    [cage-neighbours] Nachbarn eines Käfigs
}
variant-lesson-intro = { $lesson ->
   *[odd-and-even] In einen Kreis gehört eine ungerade Zahl: 1, 3, 5 und so weiter. In ein Quadrat eine gerade: 2, 4, 6.
    [diagonals] Auf jeder der zwei Diagonalen steht alles einmal, wie in einer Zeile.
    [common-peers] Teilt ein Feld mit jedem Platz für etwas eine Zeile, Spalte, Diagonale oder einen Block, passt es dort nicht.
    [regions] Die Blöcke haben lustige Formen. In jedem steht trotzdem alles einmal.
    [leftovers] Einige Zeilen enthalten dasselbe wie gleich viele Formen. Was auf der einen Seite übersteht, steht auch auf der anderen über.
    [thermometers] Beginne am runden Ende des Thermometers. Jede Zahl ist größer als die davor.
    [thermo-bounds] Jedes Feld eines Thermometers muss Platz für die Zahlen darunter und darüber lassen.
    [cage-sums] Die Zahlen in einem Käfig ergeben zusammen die kleine Zahl in seiner Ecke.
    [no-repeats] In einem Käfig steht keine Zahl doppelt, auch wenn er um die Ecke geht.
    [rule-of-45] Zeilen, Spalten und Blöcke haben dieselbe Summe: 10, 21 oder 45, je nach Größe. Zieh die Käfige ab und schau, was bleibt.
    [combinations] Nur wenige Zahlengruppen ergeben die Summe eines Käfigs. Eine Zahl, die in keiner vorkommt, fällt weg.
    [struck-combinations] Eine Zahl bleibt nur im Käfig, wenn die anderen Felder die Summe noch ergänzen können.
    [innies-and-outies] Füllen Käfige eine Zeile, Spalte oder einen Block fast aus, bleiben ein paar Felder übrig. Ihre Summe ist bekannt, wie bei einem Käfig.
    [cage-neighbours] Braucht ein Käfig eine Zahl, verlieren sie die Felder, die all ihre Plätze sehen. Und kein Käfig darf nehmen, was ein Nachbar braucht.
}
dilemma-question = Hier passt vielleicht { $digits }. { $rule ->
   *[odd-even] Schau auf das Zeichen im Feld. Was stimmt?
    [diagonal] Schau die Diagonale entlang. Was stimmt?
    [region] Schau dich in der Form um. Was stimmt?
    [rising] Schau auf das Thermometer. Was stimmt?
    [sum] Womit stimmt die Summe des Käfigs?
    [no-repeats] Schau in den Käfig. Was stimmt?
}
dilemma-odd = In einen Kreis gehört eine ungerade Zahl, also { $digit }.
dilemma-even = In ein Quadrat gehört eine gerade Zahl, also { $digit }.
dilemma-repeat = { $rule ->
   *[diagonal] Auf der Diagonale
    [region] In dieser Form
    [no-repeats] Im Käfig
} steht schon { $decoy }, also bleibt { $digit }.
dilemma-order = Die Zahl muss { $way ->
   *[bigger] größer
    [smaller] kleiner
} sein als { $bound }, also bleibt { $digit }.
dilemma-sum = { $terms } = { $sum }, also fehlt { $digit }.
