hint-in-shaped-box = im Block { $cell }
hint-in-boxes = in den Blöcken { $numbers }
hint-on-diagonal = { $number ->
   *[1] auf der fallenden Diagonale
    [2] auf der steigenden Diagonale
}
hint-in-group = an Platz { $number } der Blöcke
hint-in-extra-region = im Zusatzbereich { $cell }
hint-way = { $way ->
   *[row] in derselben Zeile
    [column] in derselben Spalte
    [box] im selben Block
    [diagonal] auf derselben Diagonale
    [extra-region] im selben Zusatzbereich
    [disjoint-groups] am selben Platz eines anderen Blocks
    [cage] im selben Käfig
    [renban] auf derselben Renban-Linie
    [anti-knight] einen Springerzug entfernt
    [anti-king] einen Königszug entfernt
}
hint-sight = Hier darf sich eine Zahl auch nicht { $ways } wiederholen. Das zählt wie Zeile, Spalte oder Block.

hint-wrong-rule = Hier passt { $digit } nicht. Das verletzt eine Regel: { $rule }.
hint-lost-note-ruled = Laut den Regeln passt hier noch { $digits }.

hint-only-place = Nur in einem Feld { $house } kann { $digit } stehen.
hint-mark-bars = { $kind ->
   *[odd] Ungerade Felder fallen weg.
    [even] Gerade Felder fallen weg.
}
hint-rest-see = Bei den übrigen steht { $digit } schon { $ways }.
hint-look-cell-ruled = Was passt noch ins Feld { $cell }? Denk an die besondere Regel.
hint-only-digit = Ins Feld { $cell } passt nur { $digits }.
hint-ruled-out-earlier = Zuvor ausgeschlossen: { $digits }.
hint-rest-stand = Der Rest steht schon { $ways }.
hint-parity = { $kind ->
   *[odd] Das Feld { $cell } muss ungerade sein.
    [even] Das Feld { $cell } muss gerade sein.
}
hint-look-parity = Welche solche Zahl fehlt { $house }?
hint-parity-single = { $kind ->
   *[odd] Als einzige ungerade Zahl fehlt { $house } noch { $digit }. Sie gehört hierher.
    [even] Als einzige gerade Zahl fehlt { $house } noch { $digit }. Sie gehört hierher.
}
hint-look-remainder = Was fehlt noch?
hint-remainder = Ins leere Feld gehört { $digit }, denn { $sum }.
hint-look-squeeze = Was passt zum Fragezeichen?
hint-squeeze = Damit bleibt { $cell } nur Platz für { $digits }.
hint-squeeze-end = Davon ist dort nur noch { $digit } frei.

hint-clue = { $kind ->
   *[cage] Der Käfig { $cell } ergibt { $number }, ohne Wiederholung.
    [thermometer] Auf dem Thermometer steigen die Zahlen von der Kugel { $cell } an.
    [arrow] Die Zahlen auf dem Pfeil ergeben die im Kreis { $cell }.
    [difference] Die Zahlen an diesem weißen Punkt unterscheiden sich um { $number }.
    [ratio] An diesem schwarzen Punkt ist eine Zahl { $number }-mal die andere.
    [xv] Die zwei Zahlen an diesem X oder V ergeben { $number }.
    [negative-xv] Nachbarn ohne X oder V ergeben weder 10 noch 5.
    [negative-ratio] Ohne Punkt dazwischen ist keine Zahl das Doppelte ihres Nachbarn.
    [nonconsecutive] Nachbarn ohne Punkt unterscheiden sich nie um genau 1.
    [little-killer] Die Diagonale des kleinen Killers, die { $cell } beginnt, ergibt { $number }.
    [sandwich] Im Sandwich ergeben die Zahlen zwischen der 1 und der höchsten { $number }.
    [whisper] Nachbarn auf der Flüsterlinie unterscheiden sich um mindestens { $number }.
    [renban] Die Renban-Linie trägt eine lückenlose Folge, beliebig geordnet.
    [palindrome] Das Palindrom ist von beiden Enden gleich, also auch diese zwei Felder.
    [between] Die Zahlen der Zwischenlinie liegen zwischen denen an ihren Enden.
    [region-sum] Die Blocksummen-Linie hat in jedem Block dieselbe Summe.
    [quadruple] Die vier Felder um den Vierer-Kreis müssen { $number } enthalten.
    [clone] Diese zwei Felder liegen in ihren Klonen gleich, also stimmen sie überein.
    [maximum] Das Maximum { $cell } ist größer als sein Nachbar.
    [minimum] Das Minimum { $cell } ist kleiner als sein Nachbar.
}
hint-in-cage = im Käfig { $cell }
hint-no-repeat = Jedes Feld { $house } braucht eine eigene Zahl.

hint-look-clue = Was fällt damit weg?
hint-combinations = Die { $count } leeren Felder müssen { $total } ergeben, also { $sets }.
hint-many-combinations = Überlege, wie die { $count } leeren Felder { $total } ergeben können.
hint-in-no-combination = Für { $digits } ist kein Platz.
hint-fitting-sets = Die Notizen lassen für die leeren Felder nur { $sets } zu.
hint-cannot-make = Mit { $digit } { $cell } kämen die anderen leeren Felder nicht auf { $total }.
hint-cannot-fill = Mit { $digit } { $cell } passte keine Wahl der Notizen in den anderen markierten Feldern.
hint-likewise = Ebenso die anderen gestrichenen Notizen.
hint-needs-room = Jedes Feld muss denen davor und danach Platz lassen.
hint-so-only = Also passt ins Feld { $cell } nur { $digits }.
hint-other-side = Die andere Seite der Summe ergibt mindestens { $least } und höchstens { $most }.
hint-other-cells = Ohne das Feld { $cell } ergibt seine Seite mindestens { $least } und höchstens { $most }.
hint-filling = Dafür liegen mindestens { $least } und höchstens { $most } Felder dazwischen.
hint-blocked-by-cell = Mit { $sets } bliebe nichts für das Feld { $cell }.
hint-blocked-by-cage = Mit { $sets } käme der Käfig { $cell } nicht auf seine Summe.
hint-blocked-by-digit = Mit { $sets } hätte { $digit } { $house } keinen Platz.
hint-blocked-end = In den anderen Kombinationen ist für { $digits } kein Platz.
hint-look-needed = Welche Zahl muss dabei sein?
hint-needed = Ohne { $digit } lassen sich die markierten Felder nicht füllen.
hint-common-peer = Nur in den markierten Feldern hat { $digit } { $house } Platz.

hint-house-total = Alle Zahlen { $house } ergeben zusammen { $total }.
hint-look-balance = Vergleiche das mit den Summen dort.
hint-innies = Die bekannten Summen und Zahlen dort ergeben { $known }. Für das Markierte bleibt { $total }.
hint-outies = Mit dem markierten Überstand ergeben die bekannten Summen und Zahlen { $known }. Der Überstand ergibt also { $total }.
hint-balance = Verrechne damit die bekannten Summen und Zahlen. Dann ergibt das Markierte { $total }.
hint-difference-first = Verrechne damit die bekannten Summen und Zahlen. Zwei Teile bleiben übrig. Der erste ist markiert.
hint-difference-second = { $total ->
    [0] Der zweite Teil, jetzt markiert, hat dieselbe Summe.
   *[other] Der zweite Teil, jetzt markiert, ergibt { $total } weniger.
}
hint-same-numbers = Es stehen { $lines } dieselben Zahlen wie { $house }.
hint-look-leftovers = Welche Felder bleiben übrig?
hint-leftovers-first = Lass die gemeinsamen Felder weg. Der markierte Teil bleibt { $lines } übrig.
hint-leftovers-second = Der Überstand, jetzt markiert, muss dieselben Zahlen enthalten.
hint-leftovers-end = In den einen Teil passt { $digits } nicht, also auch nicht in den anderen.

hint-so-not = Also passt { $digit } nicht { $cells }.
hint-suppose-too = Nimm dabei zusätzlich an, { $digit } steht { $cell }.
hint-no-digit-left = Doch nun bleibt nichts für das Feld { $cell }.
hint-no-place-left = Doch nun hat { $digit } { $house } keinen Platz.
hint-cannot-be-met = Doch mit den übrigen Notizen geht das nicht.
