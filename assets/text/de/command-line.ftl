cli-help-command = { $name ->
   *[sudoku] Sudoku Steps, ein Sudoku, das jeden Schritt erklärt. Ohne Befehl öffnet es das Fenster
    [list] Die Nummer jedes Spiels und den Vermerk eines Profils ausgeben
    [history] Die beendeten Versuche als CSV ausgeben
    [class] Die Tabelle der Klasse als CSV ausgeben, ein Kind pro Zeile
    [solve] Zu jedem Rätsel die Lösung ausgeben, oder none (keine) oder several (mehrere)
    [generate] Neue Rätsel mit je genau einer Lösung ausgeben
    [stages] Jede Etappe des Weges ausgeben: Nummer, Größe, schwerste Technik und Titel
    [grade] Jedes Rätsel mit Bewertung, Stufe und schwerster Technik ausgeben
    [explain] Die Lösungsschritte jedes Rätsels ausgeben
    [convert] Die Rätsel einer Datei in einem anderen Format ausgeben
    [print] Ein PDF-Arbeitsblatt aus einer Datei oder aus neuen Rätseln erstellen
    [completions] Ein Skript ausgeben, das diese Befehle in einer Shell vervollständigt
    [manpage] Die Handbuchseite ausgeben
}
cli-help-argument = { $name ->
   *[file] Eine Spieledatei oder Rätsel einer anderen App. Nach einem Befehl geht auch ein Rätsel selbst, und - steht für die Standardeingabe
    [player] Der Spitzname des Profils
    [config] Die zu verwendende Einstellungsdatei
    [layout] Was jede Zeile eines einfachen vierzeiligen 4 × 4-Spiels enthält
    [threads] Die Zahl der Threads. Standard ist einer pro Kern
    [json] Für jedes Rätsel eine Zeile JSON ausgeben
    [to] Das Format der Ausgabe
    [size] Die Zahl der Felder in einer Zeile
    [level] Wie schwer die Rätsel sind. Ohne Angabe easy, mit --empty jede Stufe
    [variant] Rätsel dieser Variante erzeugen, in Größe 4, 6 oder 9
    [empty] Wie viele Felder genau leer sind
    [stage] Die Rätsel dieser Etappe des Weges erzeugen
    [count] Die Zahl der Rätsel. Standard ist 1 oder so viele, wie --per-page verlangt
    [seed] Eine ganze Zahl. Derselbe Startwert ergibt immer dieselben Rätsel
    [daily] Das Rätsel eines Datums wie 2030-01-31 oder das von heute erstellen
    [output] Die zu schreibende PDF-Datei, oder - für die Standardausgabe
    [per_page] Wie viele Rätsel auf eine Seite kommen
    [answers] Die Lösungen anhängen
    [pictures] Bilder statt Zahlen zeichnen, bis 6 × 6
    [no_pictures] Zahlen drucken, auch bei einer Etappe mit Bildern
    [numerals] Auf jedes Bild seine Zahl setzen
    [paper] Das Papierformat
    [title] Die Überschrift jeder Seite
    [names] Jeder Name in dieser Datei (einer je Zeile; - ist die Standardeingabe) bekommt eine Seite mit eigenen Rätseln. --count gilt dann je Name
    [cut_outs] Zeichnet Bilder und dazu die fehlenden zum Ausschneiden und Einkleben
    [shell] Die Shell, für die das Skript bestimmt ist
    [solutions] Die Zahl der Lösungen ausgeben, bis 100000
    [as_json] Eine Zeile JSON je Rätsel ausgeben
    [notation] Die Schritte in Sätzen oder in r5c3- und Eureka-Notation schreiben
    [technique] Rätsel erzeugen, deren Lösung diese Technik und nichts Schwereres braucht
    [rating] Rätsel mit dieser Bewertung oder in einem Bereich wie 4.2-4.5 erzeugen
    [symmetry] Die Symmetrie der Vorgaben
    [minimal] Rätsel erzeugen, die jede Vorgabe brauchen
    [booklet] Die Rätsel nach Bewertung ordnen und diese zeigen. Neue reichen von leicht bis zur Stufe
}
cli-help-exit = Exit-Status: 0, wenn alles geklappt hat; 1, wenn ein Rätsel unlesbar oder nicht eindeutig lösbar war; 2 bei einem falschen Aufruf oder einer unbrauchbaren Datei.

cli-explain-puzzle = Rätsel { $number }: { $puzzle }
cli-explain-solution = Lösung: { $solution }
cli-print-game = Spiel { $number }
cli-print-puzzle = Rätsel { $number } · { $level }
cli-print-stage = Etappe { $number }

cli-command-first = Zuerst kommt der Befehl, dann seine Datei und seine Optionen. Zum Beispiel: sudoku list games.txt --player Ada
cli-read-as-rows = Jede Zeile wurde als Rätselzeile gelesen, nicht als Block, denn nur so hat jedes Spiel genau eine Lösung.
cli-no-level = In { $side } × { $side } gibt es keine Rätsel der Stufe { $level }. Die Stufen dieser Größe sind: { $levels }.
cli-no-more = In { $side } × { $side } lassen sich nur { $count } verschiedene Rätsel der Stufe { $level } erzeugen, und das sind sie alle.
cli-no-more-of-kind = Es gibt nur { $count } verschiedene Rätsel dieser Art, und das sind sie alle.
cli-no-more-found = Es wurden nur { $count } verschiedene Rätsel dieser Art gefunden, danach nur noch Wiederholungen.
cli-no-variant-size = In { $side } × { $side } werden keine Varianten erzeugt. Mit --variant nimmt --size 4, 6 oder 9.
cli-no-gaps = In { $side } × { $side } nimmt --empty 0 bis { $most }. Mit mehr Lücken sind Rätsel mit genau einer Lösung zu selten, oder es gibt keine.
cli-no-gaps-at-level = Für Rätsel der Stufe { $level } in { $side } × { $side } nimmt --empty { $least } bis { $most }. Ändere die Zahl oder die Stufe, oder lass --level weg.
cli-print-no-pictures = Bilder gibt es bis 6 × 6, darum haben die größeren Rätsel Zahlen.
cli-print-too-many = Ein Arbeitsblatt fasst bis zu { $most } Rätsel. Erstelle mehrere kleinere.
cli-print-over-input = Das Arbeitsblatt würde die Datei { $file } ersetzen, aus der seine Rätsel stammen. Gib bei --output einen anderen Namen an.
cli-cannot-write = Die Ausgabe ließ sich nicht schreiben: { $detail }
cli-no-threads = Die Threads ließen sich nicht starten: { $detail }. Versuch es mit --threads 1.
cli-bad-date = Gib ein gültiges Datum als Jahr, Monat und Tag an, etwa 2030-01-31.
cli-bad-gaps = Gib die Zahl der leeren Felder als ganze Zahl an, etwa 6.
cli-bad-stage = Gib eine ganze Zahl von 1 bis { $last } an. Der Befehl sudoku stages listet die Etappen auf.
cli-bad-threads = Gib eine ganze Zahl von 1 bis 65535 an.
cli-bad-rating = Gib eine Bewertung wie 4.2 oder einen Bereich wie 4.2-4.5 an, von 1.0 bis 11.9.
cli-unsound-position = Der Eintrag oder die Kandidaten in Zeile { $row }, Spalte { $column } widersprechen der Lösung.
