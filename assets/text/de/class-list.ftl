names-only-sheet = Nur Blatt { $number } der Tabelle wurde gelesen.
names-first-column = Mehrere Spalten haben eine Überschrift wie „{ $heading }“. Die erste wurde genommen.
names-given-column = Spalte { $column } („{ $example }“) wurde als Vorname gelesen. Falls das nicht stimmt, hilft eine erste Zeile mit den Überschriften „Vorname“ und „Nachname“.
names-group-column = Spalte { $column } („{ $example }“) wurde als Gruppe gelesen.
names-each-a-child = Jeder Name in einer Zeile wurde als eigenes Kind gelesen.
names-given-name = In „{ $whole }“ wurde „{ $given }“ als Vorname gelesen, ebenso bei den anderen. Falls das nicht stimmt, hilft die Schreibweise „Nachname, Vorname“ mit Komma.
names-left-out = { $count ->
    [one] Zeile { $lines } wurde ausgelassen, weil dort kein Vorname steht.
   *[other] Die Zeilen { $lines } wurden ausgelassen, weil dort kein Vorname steht.
}
names-repeated = Mehrmals in der Liste und nur einmal übernommen: { $names }.
names-numbered = Kinder mit gleichem Namen haben eine Nummer bekommen: { $names }.
names-none = Es wurde kein Name gefunden. In jede Zeile gehört ein Name.
names-too-many = Diese Liste hat mehr als { $most } Namen. Mehr können nicht gelesen werden.
names-not-text = Aus dieser Art von Datei können keine Namen gelesen werden. Als Text oder CSV gespeichert geht es.
names-open-quote = In Zeile { $line } wird ein Anführungszeichen nicht geschlossen. Bitte entfernen oder schließen.
names-more-cells = Zeile { $line } hat mehr Zellen, als es Überschriften gibt. Ein Name mit Komma gehört in Anführungszeichen.
names-unclear-columns = { $count } Spalten könnten Namen enthalten. Es hilft eine erste Zeile mit Überschriften wie „Vorname“, „Nachname“ und „Gruppe“, oder ein Name je Zeile.
names-bad-name = Zeile { $line }: { $cause }
names-print-too-few = Für diese Namen braucht es { $needed } Rätsel, aber es gibt nur { $found } verschiedene. Manche Namen teilen sich deshalb ihre Rätsel.
names-print-over-list = Das Arbeitsblatt würde die Datei { $file } ersetzen, aus der seine Namen stammen. Gib bei --output einen anderen Namen an.
names-print-two-streams = Rätsel und Namen können nicht beide aus der Standardeingabe kommen. Gib eines davon als Datei an.
