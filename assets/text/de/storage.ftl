config-missing = Die Einstellungsdatei { $file } wurde nicht gefunden. Prüfe den Namen.
config-too-large = { $file } ist größer als { $most } KiB und kann darum keine Einstellungsdatei sein. Prüfe den Namen.
config-unreadable = Die Einstellungsdatei { $file } ließ sich nicht lesen: { $cause }.
config-syntax = { $file }, Zeile { $line }: Diese Zeile ist nicht lesbar ({ $cause }). Eine Einstellung sieht so aus: backend = "text"
config-bad-backend = { $file }, Zeile { $line }: backend muss "text" oder "sqlite" sein, in geraden Anführungszeichen.
config-bad-path = { $file }, Zeile { $line }: { $key } muss ein Pfad in geraden Anführungszeichen sein. Enthält er einen Backslash, nimm einfache: 'C:\Sudoku'
config-no-home = Es wurde kein persönlicher Ordner für deine Spiele gefunden. Gib mit data_dir in config.toml einen Ordner an.
config-unknown-key = { $file }, Zeile { $line }: „{ $key }“ ist keine Einstellung und wurde ignoriert. Die Einstellungen sind: { $keys }.
config-outside-table = { $file }, Zeile { $line }: „{ $key }“ steht nicht unter [sudoku] und wurde ignoriert.

store-missing = { $file } wurde nicht gefunden. Vielleicht wurde die Datei verschoben oder gelöscht.
store-folder = { $file } ist ein Ordner. Wähle stattdessen eine Datei.
store-not-a-file = { $file } ist ein Gerät oder eine Pipe und endet vielleicht nie. Wähle eine normale Datei bis { $most } MiB.
store-too-large = { $file } ist zu groß. Sudoku Steps liest Dateien bis { $most } MiB.
store-unreadable = { $file } ließ sich nicht lesen: { $cause }.
store-not-allowed = Für { $file } fehlt das Schreibrecht. Prüfe, ob die Datei oder ihr Ordner schreibgeschützt ist.
store-read-only-games = Die Spieledatei { $file } oder ihr Ordner ist schreibgeschützt, darum lässt sie sich nicht ändern.
store-disk-full = { $file } ließ sich nicht schreiben, weil der Datenträger voll ist. Bitte schaffe etwas Platz.
store-unwritable = { $file } ließ sich nicht schreiben: { $cause }.
store-busy = Ein anderes Fenster arbeitet noch mit { $file }. Schließe es, wenn das so bleibt.
store-in-use = { $file } ist in einem anderen Programm geöffnet. Bitte schließe die Datei dort.
store-reserved-name = Windows erlaubt keine Datei namens { $file }. Wähle einen anderen Namen: keinen wie CON oder NUL, und ohne < > : " | ? *
store-newer = { $file } stammt aus einer neueren Version von Sudoku Steps und blieb darum unverändert. Aktualisiere die App, um die Datei zu nutzen.
store-name-taken = Es gibt schon ein Profil namens { $name }. Bitte wähle einen anderen Spitznamen.
store-format = { $file }: { $reason }
store-only-the-mark = Dein Ergebnis steht sicher in deinem Verlauf, aber der Vermerk ließ sich nicht schreiben. { $reason }
store-mark-owed = Dein Ergebnis steht sicher in deinem Verlauf, und der Vermerk folgt, sobald es geht. { $reason }
store-page-missing = Ein Teil des gespeicherten Spiels { $file } fehlt oder ist beschädigt.

store-kept-aside = { $file } war beschädigt. Die Datei ist als { $aside } aufbewahrt, und du kannst weiterspielen.
store-torn-line = Die letzte Zeile des Verlaufs in { $file } ist abgeschnitten, vielleicht durch einen Absturz. Der Rest des Verlaufs ist in Ordnung.
store-damaged-lines = { $count ->
    [one] Zeile { $line } des Verlaufs in { $file } ist beschädigt. Sie wurde übersprungen und nicht verändert.
   *[other] Der Verlauf in { $file } hat { $count } beschädigte Zeilen, die erste ist Zeile { $line }. Sie wurden übersprungen und nicht verändert.
}
store-newer-lines = { $count ->
    [one] Eine Zeile des Verlaufs in { $file } stammt aus einer neueren Version von Sudoku Steps. Aktualisiere die App, um sie zu sehen.
   *[other] { $count } Zeilen des Verlaufs in { $file } stammen aus einer neueren Version von Sudoku Steps. Aktualisiere die App, um sie zu sehen.
}
store-marks-left = In einer Spieledatei stehen noch Vermerke unter dem alten Spitznamen. { $reason }
store-played-twice = Du hast zu diesem Rätsel noch ein angefangenes Spiel, vielleicht aus einem anderen Fenster. Beide bleiben erhalten.
store-brought-back = { $count ->
    [one] Im Verlauf in { $file } fehlte ein Ergebnis. Es wurde aus der Datenbank zurückgeholt.
   *[other] Im Verlauf in { $file } fehlten { $count } Ergebnisse. Sie wurden aus der Datenbank zurückgeholt.
}
store-database-built = Die Datenbank { $file } fehlte und wurde aus deinem Verlauf neu aufgebaut. Nichts ist verloren.
store-database-failed = Die Datenbank { $file } ließ sich nicht nutzen: { $cause }. Dein Verlauf ist sicher, und die Datenbank holt das später nach.

unread-title = Dein Spielstand ließ sich nicht öffnen
unread-afresh = Neu anfangen
played-twice = Du hast dieses Rätsel in mehreren Fenstern gespielt, und jedes Spiel bleibt erhalten.
played-twice-other = Das andere zeigen
renamed-elsewhere = { $before } heißt jetzt { $name }.
