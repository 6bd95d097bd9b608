rule-name = { $kind ->
   *[cage] Käfig
    [jigsaw] Freiform-Block
    [diagonal] Diagonale
    [extra-region] Zusatzbereich
    [disjoint-groups] Gleiche Plätze
    [anti-knight] Anti-Springer
    [anti-king] Anti-König
    [thermometer] Thermometer
    [arrow] Pfeil
    [odd] Ungerade
    [even] Gerade
    [difference] Weißer Punkt
    [ratio] Schwarzer Punkt
    [xv] X oder V
    [negative-xv] Alle X und V gegeben
    [negative-ratio] Alle schwarzen Punkte
    [nonconsecutive] Keine Nachbarzahlen
    [little-killer] Kleiner Killer
    [sandwich] Sandwich
    [whisper] Flüsterlinie
    [renban] Renban-Linie
    [palindrome] Palindrom
    [between] Zwischenlinie
    [region-sum] Blocksummen-Linie
    [quadruple] Vierer-Kreis
    [clone] Klon
    [maximum] Maximum
    [minimum] Minimum
}
rule-says = { $kind ->
   *[cage] Die Zahlen in einem gestrichelten Käfig ergeben zusammen seine kleine Zahl. Keine kommt darin doppelt vor.
    [jigsaw] Die Blöcke haben eigene Formen. Folge den dicken Linien.
    [diagonal] Auf einer Linie von Ecke zu Ecke kommt nichts doppelt vor.
    [extra-region] In einem grauen Bereich kommt nichts doppelt vor.
    [disjoint-groups] Felder am gleichen Platz in ihren Blöcken sind alle verschieden.
    [anti-knight] Felder, die ein Springerzug trennt, sind nie gleich.
    [anti-king] Felder, die sich berühren, auch nur an einer Ecke, sind nie gleich.
    [thermometer] Auf einem Thermometer werden die Zahlen vom runden Ende an größer.
    [arrow] Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis.
    [odd] In einem grauen Kreis steht eine ungerade Zahl, etwa 1 oder 3.
    [even] In einem grauen Quadrat steht eine gerade Zahl, etwa 2 oder 4.
    [difference] Die Zahlen an einem weißen Punkt unterscheiden sich um 1.
    [ratio] An einem schwarzen Punkt ist eine Zahl das Doppelte der anderen.
    [xv] Die Zahlen an einem X ergeben zusammen 10, an einem V 5.
    [negative-xv] Nachbarn ohne X oder V dazwischen ergeben nie 10 oder 5.
    [negative-ratio] Bei Nachbarn ohne Punkt dazwischen ist keiner das Doppelte des anderen.
    [nonconsecutive] Nachbarn ohne Punkt dazwischen unterscheiden sich nie um 1.
    [little-killer] Eine Zahl mit Pfeil am Rand ist die Summe dieser Diagonale. Zahlen dürfen sich darauf wiederholen.
    [sandwich] Eine Zahl vor einer Zeile oder Spalte ist die Summe der Zahlen zwischen ihrer 1 und ihrer { $last }.
    [whisper] Nachbarn auf einer gewellten Flüsterlinie unterscheiden sich um mindestens { $gap }.
    [renban] Auf einer glatten Renban-Linie stehen aufeinanderfolgende Zahlen, etwa 2, 3, 4, in beliebiger Reihenfolge.
    [palindrome] Eine Perlenlinie ist ein Palindrom: Sie liest sich von beiden Enden gleich.
    [between] Die Zahlen auf einer Linie mit zwei Kreisen liegen zwischen den Zahlen in den Kreisen.
    [region-sum] Blockgrenzen teilen eine dick gestrichelte Linie in Stücke mit gleicher Summe.
    [quadruple] Die Zahlen in einem Kreis auf einer Ecke stehen alle in den vier Feldern um ihn.
    [clone] Graue Felder mit gleichem Buchstaben sind Klone: Beide Formen werden gleich gefüllt.
    [maximum] Ein Feld mit Spitzen nach außen ist größer als die Nachbarn, auf die sie zeigen.
    [minimum] Ein Feld mit Spitzen nach innen ist kleiner als die Nachbarn an diesen Seiten.
}
rule-cage-bare = Ein Käfig ohne Zahl darf jede Summe haben.
rule-arrow-long = In einem langen Kreis steht eine Zahl, nach rechts oder unten gelesen.
rule-difference-other = Zeigt der Punkt eine Zahl, ist sie der Unterschied.
rule-ratio-other = Zeigt der Punkt eine Zahl, ist sie so viele Male so groß.
rule-whisper-other = Nachbarn auf einer gewellten Flüsterlinie unterscheiden sich mindestens um die Zahl darauf.
rule-letters = A zählt 10, B zählt 11 und so weiter.
rule-classic = In einer Zeile, einer Spalte oder einem Block kommt nichts doppelt vor.
rule-author = Von { $author }
rule-prose = Im Wortlaut des Rätsels: { $prose }
command-rules = Regeln dieses Rätsels
rules-short = Regeln

clash-repeat = { $place ->
   *[row] Diese Zeile hat { $digit } mehr als einmal.
    [column] Diese Spalte hat { $digit } mehr als einmal.
    [box] Dieser Block hat { $digit } mehr als einmal.
    [cage] Dieser Käfig hat { $digit } mehr als einmal. In einem Käfig kommt keine Zahl doppelt vor.
}
clash-sum = Dieser Käfig muss { $sum } ergeben. Mit diesen Zahlen geht das nicht.
clash-rule = Das verletzt eine Regel: { $rule }
cage-ways = So geht { $sum }: { $ways }.
cage-more-ways = { $ways } und noch { $count }
cage-no-way = In diesem Käfig geht { $sum } nicht mehr.

cell-place = Zeile { $row } Spalte { $column }
cell-rule-on = { $rule }: { $cells }
cell-arrow = Pfeil mit dem Kreis auf { $bulb }, über { $cells }
cell-thermometer = Thermometer, vom runden Ende an: { $cells }
cell-sandwich-row = Sandwich { $sum } in dieser Zeile
cell-sandwich-column = Sandwich { $sum } in dieser Spalte
rule-falling = Fallende Diagonale
rule-rising = Steigende Diagonale

command-set-rules = Variantenregeln
setter-choose = Wähle eine Regel zum Zeichnen, oder schalte eine für das ganze Gitter ein.
setter-digits = Zurück zu den Zahlen
setter-list = Alle Regeln
setter-add = Setzen
setter-remove = Entfernen
setter-keys = Klick oder Leertaste wählt ein Feld. Enter setzt, Entf entfernt.
setter-how = { $kind ->
   *[cells] Wähle die Felder.
    [cage] Wähle die Felder des Käfigs und gib seine Summe an, falls er eine hat.
    [jigsaw] Wähle die { $side } Felder eines Blocks. Andere Blöcke machen ihm Platz.
    [line] Wähle die Felder der Linie der Reihe nach.
    [thermometer] Wähle die Felder der Reihe nach, vom runden Ende an.
    [arrow] Wähle den Kreis und dann die Felder bis zur Spitze.
    [dot] Wähle zwei Felder mit gemeinsamer Seite.
    [xv] Wähle zwei Felder mit gemeinsamer Seite und gib 10 für X oder 5 für V an.
    [little-killer] Wähle ein Feld am Rand und das nächste auf seiner Diagonale, und gib die Summe an.
    [sandwich] Wähle zwei Felder der Zeile oder Spalte und gib die Summe an.
    [quadruple] Wähle die vier Felder um eine Ecke und gib bis zu vier Zahlen an.
    [clone] Wähle die Felder der einen Form, dann in gleicher Reihenfolge die der anderen.
}
setter-number = { $role ->
   *[sum] Summe
    [difference] Unterschied
    [times] Faktor
    [bulb] Felder im Kreis
    [digits] Zahlen
}
