order-not-classic = Kein klassisches Rätsel wird so gebaut, dass es { $technique } braucht.
order-never-needed = Bei dieser Größe erledigt immer ein leichterer Schritt, was { $technique } tut.
order-no-such-rating = Kein Rätsel kann alles Gewünschte haben: Die Bewertung passt nicht zu Größe, Stufe oder Technik.
order-out-of-time = In { $seconds } Sekunden wurde kein solches Rätsel gefunden. Verlange weniger oder versuche es noch einmal.
symmetry = { $symmetry ->
    [none] Keine Symmetrie
    [quarter-turn] Vierteldrehung
    [mirror] Links und rechts
    [flip] Oben und unten
    [diagonal] Fallende Diagonale
    [anti-diagonal] Steigende Diagonale
    [full] Volle Symmetrie
   *[rotational] Halbe Drehung
}
booklet-label = { $number } · { $level } · { $rating }
order-title = Rätsel nach Wunsch
order-any = Jede Technik
order-rating = Bewertung, etwa 4.2-4.5
order-symmetry = Symmetrie
order-minimal = Minimal
order-make = Erzeugen
practise-title = Eine Technik üben
print-booklet = Heft: leicht bis zu dieser Stufe
menu-tools = Extras
menu-marking = Markieren
menu-copy = Stellung kopieren
menu-symmetry = Symmetrisch eingeben
command-show-tools = Extras auf kleinen Feldern
command-automatic-notes = Automatische Notizen
command-labels = Zeilen und Spalten zählen
command-notation = Tipps in r5c3-Notation
tool-steps-now = Jetzt mögliche Schritte
tool-solution-path = Bewertung und Lösungsweg
tool-practise = Eine Technik üben…
tool-order = Rätsel nach Wunsch…
tool-pairs = Felder mit zwei Kandidaten
tool-select-all = Alle Felder wählen
tool-wipe-drawings = Farben und Linien löschen
tool-checkpoints = Merkpunkte…
mode-digits = Ziffern
mode-corner = Ecknotizen
mode-notes = Mittelnotizen
mode-cell-colour = Felder färben
mode-note-colour = Kandidaten färben
mode-link = Linien ziehen
mode-filter = Filter
copy-hodoku = Als HoDoKu-Zeile
copy-grid = Als Kandidatengitter
copy-sukaku = Als 729 Zeichen
copy-link = Als Link
copy-hint = Den Tipp als Text
copy-picture = Das Spielfeld als Bild
copy-failed = Das Bild ließ sich nicht kopieren: { $cause }
paste-givens-only = Nur die Vorgaben wurden übernommen. Einträge und Kandidaten brauchen ein Spiel mit genau einer Lösung.
carry-on-offer = Dieses Spiel wurde mittendrin gespeichert.
carry-on = Dort weitermachen
colour = { $colour ->
    [orange] orange
    [green] grün
    [purple] lila
    [yellow] gelb
    [red] rot
    [teal] türkis
    [brown] braun
    [grey] grau
   *[blue] blau
}
strip-selected = { $count } Felder sind gewählt. Was du tippst, kommt in alle.
strip-corner = Ecknotizen: Eine Ziffer kommt in die Ecken der gewählten Felder oder wieder weg.
strip-cell-colour = Felder färben: 1 bis 9 färben die gewählten Felder. Dieselbe Taste nimmt die Farbe weg.
strip-note-colour = Kandidaten färben: Drück eine Notiz oder tipp ihre Ziffer. Noch mal gibt die nächste Farbe.
strip-link-from = Linien ziehen: Drück die Notiz, an der eine beginnt, oder tipp ihre Ziffer.
strip-link-to = Nun die Notiz am Ende. Noch mal gezogen wird eine starke Linie schwach und verschwindet dann.
strip-filter = Filter: Eine Ziffer zeigt, wo sie hinkann, und 0 die Felder mit zwei Kandidaten.
strip-no-such-note = Eine Linie verbindet zwei Notizen, und diese Notiz hat das Feld nicht.
strip-checkpoint-set = Der Merkpunkt ist gesetzt. Mit K kommst du zurück.
strip-returned = Zurück am Merkpunkt. Rückgängig führt wieder dorthin, wo du warst.
checkpoint-title = Merkpunkte
checkpoint-about = Gib dem jetzigen Stand einen Namen, um später dorthin zurückzukehren.
checkpoint-name = Name
checkpoint-number = Merkpunkt { $number }
checkpoint-set = Hier setzen
checkpoint-return = Zurück zu { $name }
reader-corner = in den Ecken { $digits }
reader-note-colour = Notiz { $digit } { $colour }
reader-link = { $kind ->
    [weak] schwache Linie
   *[strong] starke Linie
} von { $from } zu { $to }, { $place }
keys-extend = { $ctrl } oder Umschalt mit Pfeil
keys-extend-do = Mehrere Felder wählen
keys-space = Leertaste
keys-space-do = Ziffern, Ecke, Mitte, Farbe
keys-corner = Alt mit Zahl
keys-colour = { $ctrl }, Umschalt und Zahl
keys-right-click = Rechtsklick
keys-part-do = Teil eines Beweises auf oder zu
analysis-path = Lösungsweg
analysis-now = Jetzt mögliche Schritte
analysis-rating = Bewertung { $rating } · { $level } · { $count } { $count ->
    [one] Schritt
   *[other] Schritte
}
analysis-is-there = Gibt es das hier?
analysis-advice = Drück eine Technik, um zu erfahren, ob sie hier geht. Drück noch mal, um zu sehen, wo.
analysis-ask = Fragen
analysis-found = { $count ->
    [0] Nein
   *[other] Ja: { $count }
}
analysis-all = Alle möglichen zeigen
analysis-take = Diesen Zug machen
analysis-play = Ab hier weiterspielen
editor-count = Mehrere Lösungen: { $count }. Sie unterscheiden sich in den { $cells } getönten Feldern.
editor-openings = In dieses Feld passt { $digits }.
editor-rating = Bewertung { $rating }: { $technique }.
editor-redundant = { $count ->
    [0] Jede Vorgabe ist nötig.
   *[other] Eine umkreiste Vorgabe kann weg.
}
editor-show-openings = Möglich
