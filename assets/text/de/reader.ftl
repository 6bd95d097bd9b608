reader-entry = { $name }: { $content }
reader-on = { $name }: an
reader-off = { $name }: aus
reader-board = Spielfeld, { $size }
reader-empty = leer
reader-given = vorgegeben
reader-locked = geprüft
reader-notes = { $count ->
    [one] Notiz { $digits }
   *[other] Notizen { $digits }
}
reader-clash = Konflikt, steht auch { $places }
reader-wrong = rotes Zeichen
reader-target = Fragezeichen
reader-crossed = durchgestrichen
reader-ringed = eingekreist
reader-marked = markiert
reader-shaded = gefärbt
reader-notes-marked = hervorgehoben: { $digits }
reader-notes-struck = ausgeschlossen: { $digits }
reader-target-at = Das Fragezeichen steht { $places }.
reader-marked-at = Markiert: { $places }.
reader-shaded-at = Gefärbt ist es { $places }.
reader-ringed-at = Eingekreist: { $places }.
reader-crossed-at = Durchgestrichen: { $places }.
reader-flagged-at = Das rote Zeichen steht { $places }.
reader-keys = { $row } liest die Zeile, { $column } die Spalte, { $square } den Block. { $digit } und eine Zahl sagt, wo sie steht.
reader-which-digit = Welche Zahl?
reader-no-digit = Es wurde nichts gesucht.
reader-nowhere = { $digit }: noch nicht auf dem Spielfeld.
reader-full = Kein Feld ist leer.
reader-done = { $done } von { $count } geschafft
reader-exercise = Übung { $number } von { $count }
reader-pin = { $count ->
    [0] Keine Ziffer eingegeben
    [one] Eine Ziffer eingegeben
   *[other] { $count } Ziffern eingegeben
}
keys-next-empty-do = Zum nächsten leeren Feld
keys-reader = Mit einem Screenreader
keys-houses-do = Zeile, Spalte, Block vorlesen
keys-where = { $key }, dann eine Zahl
keys-where-do = Sagen, wo diese Zahl steht
keys-page-do = Den Text auf dem Bildschirm vorlesen
