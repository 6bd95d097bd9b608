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
worksheet-rules-cut-outs = Schneide die Bilder aus. Klebe sie so ein, dass jedes einmal in jeder Zeile, jeder Spalte und jedem Block ist.
worksheet-of-page = Seite { $page }
worksheet-unprinted-names = Von Hand einzutragen: { $names }. Gedruckt werden nur Namen in lateinischer, griechischer oder kyrillischer Schrift, die in ihre Zeile passen.
print-stage = Eine Etappe
print-stage-earlier = Frühere Etappe
print-stage-later = Spätere Etappe
print-cut-outs = Zum Kleben
certificate-title = Urkunde
certificate-deed = hat sich bis ans Ziel gerätselt: { $land ->
   *[meadow] über die Wiese
    [beach] den Strand entlang
    [forest] durch den Wald
    [mountains] über die Berge
    [clouds] durch die Wolken
    [space] durch das Weltall
    [sweets] über die Zuckerinsel
    [treasure] über die Schatzinsel
    [farm] über den Bauernhof
    [volcano] auf den Vulkan
    [zoo] durch den Zoo
    [reef] über das Riff
    [garden] durch den Nachtgarten
}.
certificate-signature = Unterschrift
certificate-none = Noch hat niemand ein Land geschafft.
report-standing = { $standing ->
   *[not-started] Nicht begonnen
    [playing] Spielt
    [stuck] Steckt fest
    [done-alone] Allein gelöst
    [done-with-help] Mit Hilfe gelöst
}
report-title = Sudoku-Bericht
report-path = Auf dem Pfad
report-tasks = Aufgaben
report-task = Aufgabe
report-due = Bis
report-puzzles = Rätsel
report-now = Stand
report-group = Gruppe
report-stage = Etappe
report-stars = Sterne
report-attempts = Versuche
report-time = Zeit
report-hard = Was schwerfällt
report-technique = Technik
report-games = Spiele mit Mühe
report-no-tasks = Es wurde keine Aufgabe gestellt.
report-nothing-hard = In den letzten Spielen fällt nichts auf.
report-no-games = Es wurde noch kein Spiel beendet.
report-some-of = { $heading } ({ $shown } von { $all })
