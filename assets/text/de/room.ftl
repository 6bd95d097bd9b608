command-room = Lehrerzimmer…
room-title = Lehrerzimmer
room-now = Jetzt
room-list = Klassenliste
room-tasks = Aufgaben
room-sheets = Blätter
room-marks = Spieledatei
room-settings = Optionen
room-read-only = Nur lesen
room-whole-class = Die ganze Klasse
room-group = Gruppe
room-group-named = Gruppe { $group }
room-export = Exportieren…
room-previous = { $name }: zurück
room-next = { $name }: weiter

room-task = Aufgabe
room-latest-work = Was jedes Kind gerade tut
room-first-task = Aufgabe stellen
room-nobody-stuck = Niemand steckt fest.
room-stuck = { $others ->
    [0] Wer dich jetzt braucht: { $names }
   *[other] Wer dich jetzt braucht: { $names } und { $others } mehr
}
room-minutes = { $count } Min.

room-start = Leg deine Klasse an
room-start-text = Kopiere die Namen, einen pro Zeile, und drück auf „Namen einfügen“. Oder öffne eine Liste aus der Schulverwaltung. Bevor jemand hinzukommt, siehst du, was verstanden wurde. Von jedem Kind werden nur ein kurzer Name und die Gruppe gespeichert.
room-paste = Namen einfügen
room-open-list = Liste öffnen…
room-choose-list = Klassenliste öffnen
room-list-files = Listen und Tabellen
room-type-name = Ein Name
room-add = Hinzufügen
room-nothing-copied = Es wurde nichts kopiert. Kopiere zuerst die Namen in einem anderen Programm, einen pro Zeile.
room-look-over = Stimmt das so?
room-add-these = { $count ->
    [0] Gruppen übernehmen
    [one] 1 Kind hinzufügen
   *[other] { $count } Kinder hinzufügen
}
room-known-already = { $count } dieser Kinder sind schon in der Klasse und kommen nicht noch einmal hinzu. Sie wechseln in die Gruppe, die in der Liste steht.
room-groups = Gruppen
room-groups-text = Tippe den Namen einer Gruppe oder wähle eine. Drück dann auf jedes Kind, das dazugehört.
room-groups-done = Fertig
room-removed = Aus der Klasse entfernt
room-erase-text = Name, Sterne, Ergebnisse und Aufzeichnungen von { $name } werden hier gelöscht, und auf jedem Computer der Klasse, sobald er den Klassenordner erreicht. Niemand kann sie zurückholen.

room-report = Bericht…
room-own-task = Aufgabe stellen
room-change = Ändern
room-certificate = Urkunde: { $land }
room-in-games = { $count ->
    [one] 1 Spiel
   *[other] { $count } Spiele
}
room-replays = Aufzeichnungen
room-newer = Neuere
room-older = Ältere
room-same-picture = { $name } hat dieses Bild auch.
room-remove-text = Die Karte von { $name } wird auf allen Computern ausgeblendet, und nichts geht verloren. In der Klassenliste kannst du { $name } zurückholen.

room-for = Für
room-sort-kind = Neue Rätsel
room-sort-stage = Eine Etappe
room-sort-file = Spieledatei
room-stage = Etappe
room-other-file = Andere Datei wählen…
room-puzzle-count = { $count ->
    [one] 1 Rätsel
   *[other] { $count } Rätsel
}
room-same = Für alle gleich
room-different = Für jedes Kind andere
room-due = Bis
room-no-date = Kein Datum
room-week-later = + 1 Woche
room-due-on = bis { $date }
room-help = Hilfe
room-help-free = So viel wie nötig
room-help-count = { $count ->
    [0] Keine Hilfe
    [one] Einmal Hilfe pro Rätsel
   *[other] { $count }-mal Hilfe pro Rätsel
}
room-set-task = Diese Aufgabe stellen
room-tasks-set = Gestellte Aufgaben
room-done-by = Fertig: { $done } von { $all }
room-withdraw = Aufgabe zurückziehen
room-withdraw-text = „{ $task }“ verschwindet bei den Kindern und aus der Tabelle. Ihre Spiele und Sterne bleiben.
room-sheets-text = Eine Seite für jedes Kind, mit seinem Namen und eigenen Rätseln von der Etappe, bei der es gerade ist.

room-class-name = Name der Klasse
room-pin = PIN
room-pin-text = Eine PIN hält Kinder aus diesem Zimmer fern. Wer die Dateien bearbeiten kann, wird davon nicht aufgehalten.
room-folder = Klassenordner
room-folder-text = Für mehrere Computer wähle einen Ordner, den alle erreichen, etwa auf einem gemeinsamen Laufwerk. Wähle ihn zuerst am Computer der Lehrkraft.
room-folder-none = Nur auf diesem Computer
room-folder-waiting = Warte auf den Klassenordner…
room-folder-made = Mit dem Klassenordner abgeglichen
room-folder-failed = Problem mit dem Klassenordner
room-folder-fixed = Der Ordner steht als class_dir in config.toml und wird dort geändert.
room-folder-choose = Ordner wählen…
room-folder-leave = Ordner verlassen
room-folder-leave-text = Dieser Computer teilt nichts mehr. Der Computer der Lehrkraft behält die Klasse; jeder andere vergisst sie und behält, was dort gespielt wurde. Im Ordner wird nichts gelöscht.
room-take-over = Klasse übernehmen
room-take-over-text = Dies wird der Computer der Lehrkraft, und der bisherige kann die Klasse nicht mehr ändern. Tu das, wenn er verloren ist oder ersetzt wurde.
room-join-title = Ist dies ein Computer der Kinder?
room-join-text = Dann leg hier keine Klasse an. Wähle den Klassenordner, den der Computer der Lehrkraft nutzt, und die Kinder und ihre Aufgaben kommen von selbst.
room-join = Klassenordner wählen…
room-years-end = Schuljahresende
room-archive-text = Ein Archiv ist eine Datei mit der ganzen Klasse und ihrer Arbeit. Ist es gespeichert, kannst du ein neues Schuljahr beginnen.
room-archive = Jahr archivieren…
room-open-archive = Archiv öffnen…
room-new-year = Neues Schuljahr beginnen
room-new-year-text = Das Archiv ist als { $file } gespeichert. Ein neues Schuljahr löscht alle Kinder und Aufgaben von allen Computern der Klasse; nur das Archiv hat sie dann noch. Mit Abbrechen bleibt die Klasse, wie sie ist.
room-archived = Archiv
room-close-archive = Schließen
room-restore = Zur Klasse dieses Computers machen
room-restore-text = Ein Archiv lässt sich lesen, drucken und exportieren, aber nicht ändern. Auf einem Computer ohne Kinder in der Klasse kann es wieder zur Klasse werden.
