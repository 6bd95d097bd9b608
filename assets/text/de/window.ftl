ok = OK
cancel = Abbrechen
stop = Stopp
try-again = Neuer Versuch
show-more = Mehr zeigen
working = Moment…
nickname = Spitzname
mark-new = Neu
mark-tried = Probiert
mark-done = Gelöst
game-number = Spiel { $number }
size-and-level = { $size } · { $level }
game-daily = { $date } · { $kind }
day = { $day }. { $month ->
   *[1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
    [12] Dez.
}

display-missing = Es gibt keine Anzeige für das Fenster: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt. Starte Sudoku Steps auf einem Desktop. Befehle, die kein Fenster brauchen, zeigt sudoku --help.
display-silent = Die Anzeige { $display } antwortet nicht, darum geht das Fenster nicht auf. Prüfe DISPLAY und WAYLAND_DISPLAY. Befehle, die kein Fenster brauchen, zeigt sudoku --help.
display-library = Das Fenster braucht die Bibliothek { $library }, die sich nicht laden ließ. Installiere sie mit der Paketverwaltung deines Systems und versuch es noch einmal.
display-failed = Das Fenster ließ sich nicht öffnen: { $cause }

menu-file = Datei
menu-game = Spiel
menu-edit = Bearbeiten
menu-view = Ansicht
menu-help = Hilfe
menu-letters = DSBAEH
menu-recent = Zuletzt geöffnet
menu-language = Sprache
menu-theme = Farben

command-open = Spieledatei öffnen…
command-type-in = Rätsel eingeben…
command-export = Exportieren…
command-print = Arbeitsblätter drucken…
command-switch-player = Profil wechseln
command-quit = Beenden
command-back = Zurück
command-new-puzzle = Neues Rätsel…
command-today = Rätsel des Tages
command-keep = Behalten
command-pause = Pause
command-reset = Neustart
command-check = Prüfen
command-check-cell = Dieses Feld prüfen
command-hint = Tipp
command-solve = Lösen
command-watch = Beim Lösen zusehen
command-notes = Notizen
command-erase = Radieren
command-undo = Rückgängig
command-redo = Wiederholen
command-back-to-correct = Zum letzten richtigen Stand
command-fill-notes = Notizen ausfüllen
command-clear-notes = Notizen löschen
command-copy = Rätsel kopieren
command-paste = Rätsel einfügen
command-numbers = Zahlen
command-pictures = Bilder
command-both = Bilder mit Zahlen
command-light = Hell
command-dark = Dunkel
command-high-contrast = Hoher Kontrast
command-large-board = Großes Spielfeld
command-system-theme = Hell oder dunkel wie mein Computer
command-show-clock = Uhr zeigen
command-show-clashes = Konflikte zeigen
command-sweep-notes = Notizen von selbst löschen
command-larger = Größer
command-smaller = Kleiner
command-system-language = Wie mein Computer
command-how-to-play = So geht’s
command-keys = Tasten
command-about = Info

key-ctrl = Strg
key-cmd = Cmd
key-shift = Umschalt
key-enter = Enter
keys-arrows = Pfeiltasten
keys-arrows-do = Zu einem anderen Feld oder Spiel
keys-digits = 1 bis 9, A bis G
keys-digits-do = Ins Feld eintragen
keys-notes-do = Notizen an oder aus
keys-one-note = { $ctrl } oder Umschalt mit Zahl
keys-one-note-do = Eine Notiz setzen oder löschen
keys-erase = 0, Entf, Rücktaste
keys-enter-do = Feld prüfen oder Spiel starten
keys-hint-do = Tipp. Noch mal drücken verrät mehr
keys-undo-do = Rückgängig, wiederholen
keys-menu = F10 oder Alt mit Buchstabe
keys-menu-mac = Fn+F10 oder Cmd mit Komma
keys-menu-do = Menüs öffnen. Dort stehen mehr Tasten
keys-tab = Tab
keys-tab-do = Zum nächsten Knopf
keys-escape = Esc
keys-escape-do = Schließen oder zurückgehen

problem-title = Das hat nicht geklappt
about-text =
    Version { $version }. Vom 4 × 4 mit Bildern bis zum 9 × 9 für Profis, mit einem Grund für jeden Schritt.

    Es läuft ohne Internet, ohne Werbung und ohne Konto. Alles bleibt auf diesem Computer.

    Freie Software unter der MIT-Lizenz. Die Schrift ist Noto Sans (SIL Open Font License), die Symbole sind von Lucide (ISC-Lizenz).
solve-title = Die ganze Lösung zeigen?
solve-text = Das füllt alle Felder aus und beendet das Spiel. Es zählt nicht als gelöst, und du kannst es später noch einmal spielen.
solve-yes = Lösung zeigen
unsaved-notice = Noch nicht gespeichert. { $cause }
unsaved-title = Es ist noch nicht alles gespeichert
unsaved-quit = Trotzdem beenden
use-copy = Kopie nutzen
copy-made = Deine Vermerke kommen jetzt in eine Kopie: { $file }
choose-open = Spieledatei öffnen
choose-save = Speichern unter
path-why = Dieser Desktop hat keinen Dateidialog gezeigt (unter Linux braucht es dafür xdg-desktop-portal oder zenity). Bitte gib den Pfad der Datei ein.
path-no-dialog = Kein Dateidialog zu sehen? Du kannst den Pfad der Datei auch eingeben.
path-type = Pfad eingeben
files-puzzles = Sudoku-Dateien und Tabellen
files-all = Alle Dateien
files-pdf = PDF-Dokument (.pdf)
files-workbook = Tabelle (.xlsx)
files-csv = CSV, wenn der Name auf .csv endet
replace-title = Diese Datei ersetzen?
replace-text = Es gibt schon eine Datei namens { $file }.
replace-yes = Ersetzen
saved-title = Gespeichert
saved-text = Gespeichert als { $file }
saved-open = Öffnen
launch-failed = Kein Programm konnte { $file } öffnen: { $cause }
keep-title = Dieses Rätsel behalten
keep-text = In welche Spieledatei soll es?
keep-in = In { $file }
keep-in-other = In eine andere Datei…
keep-in-new = In eine neue Datei…
kept = Als Spiel { $number } in { $file } gespeichert.
export-title = Exportieren
export-text = { $count ->
    [one] Dieses Rätsel speichern als:
   *[other] Diese { $count } Rätsel speichern als:
}
export-games = Spieledatei von Sudoku Steps (.txt)
export-line = Ein Rätsel pro Zeile (.txt)
export-sdm = Rätselsammlung (.sdm)
export-sdk = SadMan Sudoku (.sdk)
export-opensudoku = OpenSudoku (.opensudoku)
paste-empty = In der Zwischenablage ist kein Rätsel. Kopiere zuerst eins.
paste-unreadable = Der Inhalt der Zwischenablage ließ sich nicht als Rätsel lesen. { $cause }
paste-several = In der Zwischenablage sind { $count } Rätsel. Das hier ist das erste.
config-title = In den Einstellungen stimmt etwas nicht
config-advice = Korrigiere die Datei und versuch es noch einmal, oder spiel mit den Standardeinstellungen. Es wurde nichts geändert.
config-play-anyway = Standard verwenden

welcome-title = Wer spielt?
welcome-play = Spielen
welcome-pictures = Gib einen Spitznamen ein oder wähle ein Bild.
welcome-players = Schon mal hier gespielt?
welcome-change = Profil ändern
welcome-change-whom = Welches Profil willst du ändern?
welcome-changed = Fertig
avatar = { $avatar ->
   *[star] Stern
    [cat] Katze
    [dog] Hund
    [fish] Fisch
    [bird] Vogel
    [rabbit] Hase
    [turtle] Schildkröte
    [snail] Schnecke
    [rocket] Rakete
    [flower] Blume
    [sun] Sonne
    [boat] Boot
    [panda] Panda
    [apple] Apfel
    [car] Auto
    [tree] Baum
    [moon] Mond
    [crown] Krone
    [heart] Herz
    [plane] Flugzeug
    [squirrel] Eichhörnchen
    [robot] Roboter
    [umbrella] Schirm
    [carrot] Karotte
    [train] Zug
    [icecream] Eis
    [cloud] Wolke
    [beetle] Käfer
    [castle] Burg
    [bike] Fahrrad
    [snowflake] Schneeflocke
    [guitar] Gitarre
}
profile-title = Profil von { $name }
profile-save = Speichern
profile-remove = Entfernen
profile-taken = Hier heißt schon jemand { $name }. Wähle einen anderen Spitznamen.
remove-title = { $name } entfernen?
remove-text = Profil und Ergebnisse werden ausgeblendet, nichts geht verloren. Unter „Profil ändern“ kannst du sie zurückholen.
remove-yes = Entfernen

tab-games = Spiele
tab-new-puzzle = Neues Rätsel
tab-learn = Lernen
tab-scores = Ergebnisse
library-title = Wähle ein Spiel
library-loading = Die Spiele werden geöffnet…
library-empty = In { $file } gibt es noch keine Spiele.
library-built-in = Mitgelieferte Spiele öffnen
library-progress = { $file } · { $done } von { $count } gelöst
library-all = Alle
library-jump = Nummer
library-none-marked = Kein Spiel hat diesen Vermerk.
library-continue = { $mark } · weiter
library-started = Weiterspielen
library-broken = Unspielbar
library-ill-posed = Zeile { $line }: { $cause }
library-unplayable = Spiel { $number } aus { $file } lässt sich nicht spielen. { $cause }
library-read-as-rows = Als Zeilen lesen
library-read-as-boxes = Als Blöcke lesen
library-rows = Die Zeilen von { $file } wurden als Rätselzeilen gelesen, nicht als Blöcke, denn nur so hat jedes Spiel genau eine Lösung.
library-copied = { $original } bleibt unverändert. Die Rätsel und deine Vermerke stehen in einer eigenen Spieledatei: { $file }
library-read-only = { $file } lässt sich nicht ändern und kann keine Vermerke aufnehmen. Mit einer Kopie geht es.

new-title = Ein neues Rätsel
new-size = Größe
new-level = Stufe
new-start = Los
new-unfinished = Hier kannst du weiterspielen
discard-title = Dieses Spiel verwerfen?
discard-text = Seine Zahlen, Notizen und die Zeit sind dann weg. Deine Ergebnisse bleiben.
discard-yes = Verwerfen
new-about-level = { $side ->
    [4] { $level ->
       *[easy] Nur wenige Felder sind leer.
        [medium] Etwa die Hälfte der Felder ist leer.
        [hard] Die meisten Felder sind leer.
    }
   *[other] { $level ->
       *[easy] Es reicht immer, den einzigen Platz für etwas zu finden.
        [medium] Du musst auch Felder finden, in die nur eins passt.
        [hard] { $side ->
            [6] Ein großer Sprung: Du brauchst Notizen und fast immer einen Wolkenkratzer.
            [9] Du brauchst Notizen: zum Zeigen, für Paare und oft für einen Wolkenkratzer.
           *[other] Du brauchst Notizen: meist für Zeigen, Beanspruchen, Paare und Dreier.
        }
        [expert] Du brauchst schwerere Muster, etwa Wings, Drachen oder Rechtecke.
        [master] Du brauchst ganze Gedankenketten.
    }
}

pad-left = { $count ->
    [0] fertig
   *[other] noch { $count }
}
paused = Pause
resume = Weiter
show-wrong = Zeig wo
hint-why = Warum?
hint-step = { $step } von { $steps }
hint-show-me = Zeig’s mir
strip-start = { $symbols ->
   *[numbers] Wähle ein leeres Feld, dann eine Zahl. Jede gehört einmal in jede Zeile, jede Spalte und jeden Block.
    [pictures] Wähle ein leeres Feld, dann ein Bild. Jedes gehört einmal in jede Zeile, jede Spalte und jeden Block.
}
strip-keys = Enter prüft ein Feld. H gibt einen Tipp. N schaltet Notizen um.
strip-notes = { $symbols ->
   *[numbers] Notizen sind an. Wähle die Zahlen, die hier passen könnten.
    [pictures] Notizen sind an. Wähle die Bilder, die hier passen könnten.
}
strip-held = In deiner Hand ist { $digit }. Wähle die passenden Felder. Zum Weglegen drück noch mal darauf.
strip-full = Alle Felder sind voll. Drück auf „Prüfen“!
strip-fixed = Dieses Feld bleibt, wie es ist. Wähle ein anderes.
strip-resumed = Willkommen zurück! Alles ist wie vorher.
strip-paused = Die Uhr steht, und das Rätsel ist verdeckt.
strip-thinking = Ich suche einen Tipp…
strip-reset = Alles von vorn. „Rückgängig“ holt alles zurück.
strip-nothing-to-check = Dieses Feld ist leer. Füll es erst aus und prüf es dann mit Enter.
strip-locked = Ja, { $digit } gehört hierher und bleibt jetzt fest.
strip-removed = Nein, { $digit } gehört nicht hierher und ist weg. Probier weiter.
strip-unfinished = { $count ->
    [one] Ein Feld ist noch leer. Füll es aus und drück auf „Prüfen“.
   *[other] { $count } Felder sind noch leer. Füll sie aus und drück auf „Prüfen“.
}
strip-wrong = { $count ->
    [one] Fast geschafft! Schau dir ein Feld noch mal an.
   *[other] Guter Versuch! Schau dir { $count } Felder noch mal an.
}
strip-wrong-shown = Schau noch mal hin, wo du das rote Zeichen siehst.
strip-went-back = { $count ->
    [0] Alles, was du eingetragen hast, stimmt. Es gibt nichts zurückzunehmen.
    [one] Ein Zug ist zurückgenommen. Was jetzt dasteht, stimmt.
   *[other] { $count } Züge sind zurückgenommen. Was jetzt dasteht, stimmt.
}
strip-won = Geschafft! Alle Zeilen, Spalten und Blöcke stimmen.
strip-revealed = Der Computer fand diese Lösung durch Probieren. In jeder Sackgasse kehrte er um.
win-title = Gut gemacht, { $name }!
win-first-best = Das ist deine Bestzeit.
win-new-best =
    Neue Bestzeit!
    Vorher war sie { $before }.
win-best = Deine Bestzeit ist { $time }.
win-best-of-kind = Deine Bestzeit bei { $kind } ist { $time }.
win-helped = Löse eins ganz allein, dann gibt es eine Bestzeit.
win-next = Nächstes Spiel
win-again = Noch mal
win-replay = Rückblick
revealed-title = Hier ist die Lösung

editor-title = Rätsel eingeben
editor-start = Wähle eine Größe und tipp das Rätsel ab. Es geht von selbst weiter; Leertaste oder 0 lässt ein Feld leer.
editor-checking = Ich zähle die Lösungen…
editor-none = Keine Lösung. Hier stimmt noch etwas nicht.
editor-several = Mehrere Lösungen: Ins Feld mit dem Fragezeichen passt { $one } oder { $other }. Füll mehr Felder aus.
editor-full = Alle Felder sind voll. Radiere einige aus, dann wird es ein Rätsel.
editor-one = Genau eine Lösung. Das Rätsel ist spielbereit.
editor-one-graded = Genau eine Lösung. Das Rätsel ist spielbereit. Stufe: { $level }.

print-title = Arbeitsblätter drucken
print-default-title = Sudoku
print-this = Dieses Rätsel
print-fresh = Neue Rätsel
print-file = Spieledatei
print-count = Anzahl
print-first = Ab Spiel
print-heading = Titel
print-per-page = Pro Seite
print-paper = Papier
print-letter = Letter
print-style = Zeigen
print-both = Beides
print-answers = Lösungen
print-save = Als PDF speichern…
print-label = { $number } · { $level }
print-nothing = Keins dieser Spiele ist spielbar. Wähle andere.
print-page = { $left ->
    [0] Seite { $page } von { $pages }
    [one] Seite { $page } von { $pages } (ohne 1 unspielbares)
   *[other] Seite { $page } von { $pages } (ohne { $left } unspielbare)
}

learn-title = Lerne Schritt für Schritt
learn-progress = { $done } von { $count } Lektionen geschafft
practice-finding = Ich baue das Rätsel auf…
practice-start = Jetzt ich
practice-your-turn = So geht das. Jetzt probier es selbst.
practice-wrong = Das nicht. { $task }
practice-other = Stimmt, aber hier üben wir etwas anderes. { $task }
practice-more = Ja! Mach weiter, da ist noch mehr.
practice-aided = Das ist der Zug. Finde den nächsten ganz allein, dann ist die Lektion geschafft.
practice-solved = Das hast du ganz allein gefunden!
practice-learnt = Lektion geschafft
practice-another = Noch eins
practice-next = Nächste Lektion
practice-all = Alle Lektionen

watch-start = Der Computer setzt ins erste leere Feld das Erste, was passt. In einer Sackgasse kehrt er um und probiert das Nächste.
watch-try = Nächster Versuch: Bisher passt { $digit } hier.
watch-dead-end = Sackgasse: In dieses Feld passt nichts mehr.
watch-back = Er kehrt um und leert dieses Feld wieder.
watch-solved = Gelöst, durch Probieren und Umkehren.
watch-skipped = Hier käme er am Ende an.
watch-steps = { $count ->
    [one] 1 Schritt
   *[other] { $count } Schritte
}
watch-speed = { $count ->
    [one] Tempo: 1 Schritt pro Sekunde
   *[other] Tempo: { $count } Schritte pro Sekunde
}
watch-step = Ein Schritt
watch-skip = Zum Ende

replay-title = Rückblick: { $game }
replay-missing = Die Züge dieses Spiels wurden nicht gespeichert, darum gibt es keinen Rückblick.
replay-move = Zug { $at } von { $count }
replay-mistake = Erster Fehler
replay-no-mistake = Keine Fehler
replay-think = Längste Denkzeit: { $time }
replay-help = { $count ->
    [0] Ohne Hilfe
    [one] Einmal Hilfe geholt
   *[other] { $count }-mal Hilfe geholt
}
replay-lesson = Lernen: { $lesson }
replay-start = Mit dem Regler oder den Pfeiltasten siehst du das Spiel noch mal.
replay-at = So sah das Rätsel bei { $time } aus.
replay-at-mistake = Hier kam der erste Fehler, bei { $time }.
replay-at-help = Hier hast du Hilfe geholt, bei { $time }.
replay-at-think = Vor diesem Zug bei { $time } hast du { $wait } lang überlegt.

scores-title = Ergebnisse
scores-own = Meine Spiele
scores-ranking = Bestenliste
scores-class = Für Lehrkräfte
scores-none = Löse ein Spiel, dann stehen hier deine Zeiten.
scores-total = { $count ->
    [one] 1 Spiel gelöst
   *[other] { $count } Spiele gelöst
}
scores-won = Gelöst
scores-best = Bestzeit
scores-typical = Typisch
scores-weeks = Typische Zeit je Woche: { $kind }
scores-recent = Letzte Spiele
scores-helped = Mit Hilfe gelöst
scores-revealed = Lösung gezeigt
ranking-none = So eins hat noch niemand ohne Hilfe gelöst.
class-export-table = Tabelle…
class-export-history = Verlauf…
sheet-class = Klasse
sheet-history = Verlauf
sheet-finished = Datum
sheet-outcome = Ergebnis
sheet-seconds = Sekunden
sheet-help = Hilfen
sheet-origin = Herkunft
sheet-number = Spiel
sheet-puzzle = Rätsel
sheet-id = ID
sheet-typed = Eingegeben oder eingefügt
sheet-too-large = Diese Tabelle hat mehr Zeilen oder Spalten, als eine Tabellenkalkulation fasst. Speichere sie unter einem Namen, der auf .csv endet.
sheet-failed = Die Tabelle konnte nicht erstellt werden: { $cause }

control-cell = Zeile { $row }, Spalte { $column }
control-path = Pfad
control-step-back = Schritt zurück
control-step-forward = Schritt vor
control-skip = Zum Schluss springen
control-move = Zug
control-speed = Tempo
control-page-back = Vorige Seite
control-page-forward = Nächste Seite
