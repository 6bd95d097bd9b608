source-text = Rätseltext
source-workbook = Tabelle

flaw-length = Das Rätsel in Zeile { $line } hat { $found ->
    [one] ein Feld
   *[other] { $found } Felder
}. Es braucht 16, 36, 81, 144 oder 256.
flaw-row-length = Zeile { $line } hat { $found ->
    [one] ein Feld
   *[other] { $found } Felder
}. Jede Zeile dieses Rätsels braucht { $side }.
flaw-row-count = Das Rätsel ab Zeile { $line } hat { $found ->
    [one] eine Zeile
   *[other] { $found } Zeilen
}. Es braucht { $side }.
flaw-side = Das Rätsel in Zeile { $line } hat die Breite { $side }. Spielbar sind nur 4, 6, 9, 12 und 16.
flaw-out-of-step = In der Nähe von Zeile { $line } ist eine Zeile zu viel oder zu wenig. Setze Leerzeilen zwischen die Rätsel, um die Stelle zu finden.
flaw-rule-or-row = Beim Rätsel in Zeile { $line } kann eine Punktreihe eine Trennlinie oder eine leere Zeile sein. Entferne die Trennlinien oder zeichne sie mit Strichen.
flaw-symbol = In Zeile { $line } steht „{ $symbol }“. Das gehört nicht in ein Rätsel der Größe { $side } × { $side }.
flaw-unknown = In Zeile { $line } steht etwas, das weder eine Zahl noch ein leeres Feld ist. Schreibe für ein leeres Feld 0 oder einen Punkt.
flaw-alphabet = Beim Rätsel in Zeile { $line } ist unklar, ob 0 eine Zahl oder ein leeres Feld ist. Schreibe es mit 1 bis 9, dann Buchstaben ab A, und einem Punkt für jedes leere Feld.
flaw-pencil-marks = Das Gitter in Zeile { $line } enthält Notizen, darum sind die Vorgaben nicht zu erkennen. Kopiere das Rätsel ohne Notizen.
flaw-bad-marks = Die Vermerke in Zeile { $line } sind nicht lesbar. Schreibe sie so: done: Ada, Ben; tried: Cy
flaw-stray-marks = Zeile { $line } hat Vermerke, ist aber nicht die erste Zeile ihres Spiels. Verschiebe sie in die erste Zeile.
flaw-variant = Das Rätsel in Zeile { $line } ist eine andere Spielart ({ $name }), in einer Form, die nicht gelesen werden kann.
flaw-code = Das Rätsel in Zeile { $line } ist abgeschnitten oder unlesbar verpackt. Kopiere es noch einmal ganz, bei einem klassischen Rätsel auch nur die Ziffern.

format-too-large = Diese Datei ist größer als { $most } MiB. Mehr lässt sich nicht lesen.
format-many-lines = Diese Datei hat mehr als { $most } Zeilen. Mehr lässt sich nicht lesen. Teile sie in kleinere Dateien auf.
format-long-line = Diese Datei hat eine Zeile, die länger als { $most } MiB ist. Mehr lässt sich nicht lesen.
format-large-markup = Diese XML- oder JSON-Datei ist größer als { $most } MiB. Mehr lässt sich nicht lesen.
format-many-puzzles = Diese Datei hat mehr als { $most } Rätsel. Mehr lässt sich nicht lesen. Teile sie in kleinere Dateien auf.
format-many-cells = Die Rätsel dieser Datei haben zusammen mehr als { $most } Felder. Mehr lässt sich nicht lesen. Teile sie in kleinere Dateien auf.
format-many-marks = Diese Datei hat mehr als { $most } Vermerke. Mehr lässt sich nicht lesen. Teile sie in kleinere Dateien auf.
format-not-text = Das ist weder eine Textdatei noch eine .xlsx- oder .ods-Tabelle. Speichere die Rätsel als reinen Text oder CSV und öffne dann diese Datei.
format-no-puzzles = Es wurde kein Rätsel gefunden. Schreibe jedes Rätsel als Ziffernzeilen oder in eine einzige Zeile, mit 0 oder einem Punkt für ein leeres Feld.
format-too-deep = Diese Datei ist mehr als { $most } Ebenen tief verschachtelt. Mehr lässt sich nicht lesen.
format-bad-workbook = Diese Tabelle oder dieses Archiv ist beschädigt oder mit einem Passwort geschützt. Speichere die Datei noch einmal oder als CSV.
format-large-workbook = Diese Tabelle ist zu groß. Lesbar sind höchstens { $sheets } Blätter, { $cells } Zellen ab A1 und entpackt { $most } MiB. Lösche weit entfernte Zellen oder speichere sie als CSV.
format-damaged = Diese Datei ist in Zeile { $line } beschädigt ({ $detail }). Speichere sie noch einmal mit der App, aus der sie stammt.

caveat-solved-cells = Das Gitter in Zeile { $line } enthält Notizen. Jedes Feld mit nur einer Ziffer gilt als Vorgabe, auch wenn es erst später gelöst wurde.
caveat-later-state = Das Gitter in Zeile { $line } zeigt dasselbe Rätsel noch einmal und wurde wie jede Wiederholung ausgelassen.
caveat-undecoded-name = Ein Name in Zeile { $line } hat unlesbare Buchstaben, darum bleibt die Zeile unverändert. Tippe den Namen in der Datei neu.

layout-took-boxes = Jede Zeile wurde als Block gelesen. Es geht auch als Rätselzeile: „{ $button }“ ändert das.
layout-took-rows = Jede Zeile wurde als Rätselzeile gelesen. Es geht auch als Block: „{ $button }“ ändert das.
layout-cli-boxes = Jede Zeile wurde als Block gelesen, aber es geht auch als Rätselzeile. Gib dafür --layout rows an.
layout-cli-rows = Jede Zeile wurde als Rätselzeile gelesen, aber es geht auch als Block. Gib dafür --layout boxes an.

format-edit-not-games-file = Das ist keine Spieledatei, darum blieb sie unverändert.
format-edit-gone = Dieses Spiel steht nicht mehr in der Datei.
format-edit-would-garble = Die Änderung hätte andere Spiele verändert, darum blieb die Datei, wie sie ist. Setze Leerzeilen zwischen die Spiele und versuch es noch einmal.
format-write-size = OpenSudoku-Dateien fassen nur Rätsel der Größe 9 × 9, nicht { $side } × { $side }. Wähle ein anderes Format.
