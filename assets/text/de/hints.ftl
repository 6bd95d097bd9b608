technique = { $technique ->
    [last-cell] Letztes Feld
    [hidden-single] Versteckter Einer
    [direct-pointing] Direktes Zeigen
    [direct-claiming] Direktes Beanspruchen
    [direct-hidden-pair] Direktes verstecktes Paar
    [naked-single] Nackter Einer
    [direct-hidden-triple] Direkter versteckter Dreier
    [pointing] Zeigen
    [claiming] Beanspruchen
    [naked-pair] Nacktes Paar
    [x-wing] X-Wing
    [hidden-pair] Verstecktes Paar
    [naked-triple] Nackter Dreier
    [swordfish] Schwertfisch
    [hidden-triple] Versteckter Dreier
    [skyscraper] Wolkenkratzer
    [two-string-kite] Drachen
    [turbot-fish] Steinbutt
    [xy-wing] XY-Wing
    [empty-rectangle] Leeres Rechteck
    [xyz-wing] XYZ-Wing
    [unique-rectangle] Eindeutiges Rechteck
    [unique-loop] Eindeutige Schleife
    [naked-quad] Nackter Vierer
    [jellyfish] Qualle
    [hidden-quad] Versteckter Vierer
    [three-strong-links] Drei starke Verbindungen
    [wxyz-wing] WXYZ-Wing
    [bug] BUG
    [four-strong-links] Vier starke Verbindungen
    [vwxyz-wing] VWXYZ-Wing
    [aligned-pair-exclusion] Paarausschluss
    [x-chain] X-Kette
    [xy-chain] XY-Kette
    [alternating-chain] Wechselkette
    [nishio] Nishio
    [cell-forcing-chain] Feld-Zwangskette
    [region-forcing-chain] Bereichs-Zwangskette
    [dynamic-forcing-chain] Dynamische Zwangskette
    [sum-remainder] Letztes Feld der Summe
    [parity-single] Paritäts-Einer
    [squeeze] Einklemmen
    [cage-combination] Käfigkombination
    [thermo-bounds] Thermometer-Grenzen
    [sum-bounds] Summengrenzen
    [dots] Punkte und Zeichen
    [rule-of-45] 45er-Regel
    [struck-combination] Gestrichene Kombination
    [innies-and-outies] Innies und Outies
    [leftovers] Gesetz der Reste
    [lines] Linien und Klone
    [common-peer] Gemeinsamer Nachbar
    [needed-digit] Pflichtzahl
    [sandwich] Sandwich-Summe
    [blocked-combination] Gesperrte Kombination
    [finned-x-wing] X-Wing mit Flosse
    [sashimi-x-wing] Sashimi-X-Wing
    [w-wing] W-Wing
    [hidden-rectangle] Verstecktes Rechteck
    [avoidable-rectangle] Vermeidbares Rechteck
    [simple-colouring] Einfaches Färben
    [finned-swordfish] Flossen-Schwertfisch
    [sashimi-swordfish] Sashimi-Schwertfisch
    [multi-colouring] Mehrfaches Färben
    [finned-jellyfish] Qualle mit Flosse
    [sashimi-jellyfish] Sashimi-Qualle
    [sue-de-coq] Sue de Coq
    [franken-fish] Franken-Fisch
    [als-xz] ALS-XZ
    [mutant-fish] Mutantenfisch
    [als-xy-wing] ALS-XY-Wing
    [death-blossom] Todesblüte
    [grouped-chain] Gruppenkette
    [als-chain] ALS-Kette
    [dynamic-forcing-chain-plus] Dynamische Kette plus
    [nested-forcing-chain] Verschachtelte Kette
   *[trial] Probieren
}
technique-plain = { $technique ->
    [last-cell] Die letzte Lücke
    [hidden-single] Der einzige Platz
    [naked-single] Nur eins passt
    [direct-pointing] Ein Schritt voraus
    [direct-claiming] Ein Schritt voraus
    [direct-hidden-pair] Zwei besetzte Plätze
    [direct-hidden-triple] Drei besetzte Plätze
    [pointing] Alle in einer Reihe
    [claiming] Alle in einem Block
    [naked-pair] Zwillinge
    [hidden-pair] Zwillinge im Versteck
    [naked-triple] Drei Freunde
    [hidden-triple] Drei im Versteck
    [naked-quad] Vier Freunde
    [hidden-quad] Vier im Versteck
    [x-wing] Vier Ecken
    [swordfish] Ein Dreiernetz
    [jellyfish] Ein Vierernetz
    [skyscraper] Zwei Türme
    [two-string-kite] Zwei Schnüre
    [turbot-fish] Hier oder dort
    [empty-rectangle] Um die Ecke
    [xy-wing] So oder so
    [xyz-wing] Drei Wege
    [wxyz-wing] Große Flügel
    [vwxyz-wing] Riesenflügel
    [unique-rectangle] Tauschen verboten
    [unique-loop] Tauschen verboten
    [bug] Der Ausreißer
    [x-chain] Trittsteine
    [xy-chain] Dominosteine
    [alternating-chain] An und aus
    [sum-remainder] Rechne nach
    [parity-single] Gerade oder ungerade
    [squeeze] Passt genau
    [cage-combination] Wege zur Summe
    [thermo-bounds] Platz zum Wachsen
    [sum-bounds] Zu groß, zu klein
    [dots] Nachbarn
    [rule-of-45] Eins bleibt übrig
    [struck-combination] Kein Partner
    [innies-and-outies] Drinnen und draußen
    [leftovers] Übrige Teile
    [lines] Folge der Linie
    [common-peer] Alle im Blick
    [needed-digit] Muss dabei sein
    [sandwich] Der Belag
    [blocked-combination] Lass etwas übrig
    [death-blossom] Blütenblätter
   *[other] { $usual }
}
hint-named = { $technique }: { $text }
hint-both-names = { $plain } ({ $usual })

hint-list-and = { $first } und { $last }
hint-list-or = { $first } oder { $last }
hint-at-cell = in Zeile { $row }, Spalte { $column }
hint-in-row = in Zeile { $number }
hint-in-column = in Spalte { $number }
hint-in-rows = in Zeile { $numbers }
hint-in-columns = in Spalte { $numbers }
hint-in-numbered-box = in Block { $number }
hint-in-box = { $place ->
   *[1] im Block oben links
    [2] im Block oben in der Mitte
    [3] im Block oben rechts
    [4] im Block links in der Mitte
    [5] im mittleren Block
    [6] im Block rechts in der Mitte
    [7] im Block unten links
    [8] im Block unten in der Mitte
    [9] im Block unten rechts
}

hint-marked = { $count ->
    [one] Das markierte Feld liegt { $cells }.
   *[other] Die markierten Felder liegen { $cells }.
}
hint-outcome-place = Damit kommt { $digit } { $cell }.
hint-outcome-remove = Gestrichen wird { $digit } { $cells }.

hint-look-wrong = Im gefärbten Block stimmt etwas nicht. Findest du es?
hint-wrong-clash = Hier passt { $digit } nicht. In Zeile, Spalte oder Block steht { $digit } schon.
hint-wrong = Hier passt { $digit } nicht. Noch ist keine Regel verletzt, aber so geht das Rätsel nicht auf.
hint-look-lost-note = Prüfe deine Notizen im markierten Feld. Die richtige ist nicht dabei.
hint-lost-note = Laut Zeile, Spalte und Block passt hier noch { $digits }.
hint-complete = Alle Felder sind voll. Drück auf „Prüfen“!

hint-look-last-cell = Nur ein Feld ist { $house } noch leer. Was fehlt?
hint-last-cell = Nur { $digit } fehlt { $house } und gehört also ins leere Feld.
hint-look-place = Wo kann { $digit } { $house } stehen?
hint-hidden-single = Nur in einem Feld { $house } kann { $digit } stehen. { $others ->
    [0] Alle anderen sind voll.
    [one] Beim anderen leeren Feld steht { $digit } schon in Zeile, Spalte oder Block.
   *[other] Bei allen anderen leeren Feldern steht { $digit } schon in Zeile, Spalte oder Block.
}
hint-hidden-single-later = Nur in einem Feld { $house } kann { $digit } noch stehen. Mit den früheren Schritten fallen alle anderen weg.
hint-look-cell = Was passt noch ins Feld { $cell }? Schau in seine Zeile, seine Spalte und seinen Block.
hint-naked-single = Ins Feld { $cell } passt nur { $digit }. Alles andere steht schon in Zeile, Spalte oder Block.
hint-naked-single-later = Ins Feld { $cell } passt nur { $digit }. Zuvor ausgeschlossen: { $digits }. Alles andere steht schon in Zeile, Spalte oder Block.
hint-look-direct = Wo kann { $digit } { $house } stehen? Welcher Platz bleibt dann { $other }?
hint-direct-single = So hat { $digit } { $house } nur noch einen Platz: das Feld { $cell }.
hint-look-trial = Keine meiner Techniken hilft hier, also heißt es raten. Ins Feld { $cell } passt { $digits }.
hint-trial = Das ist geraten, nicht gefolgert. Ich habe in die Lösung geschaut: Dort steht { $digit } { $cell }.

hint-look-locked = Wo kann { $digit } { $house } stehen? Was haben diese Felder gemeinsam?
hint-locked = Nur in den markierten Feldern hat { $digit } { $house } Platz. Sie liegen alle { $cover }, also passt { $digit } dort in kein anderes Feld.
hint-look-naked-set = Suche { $house } { $count ->
    [2] zwei Felder mit denselben zwei Notizen und keiner weiteren.
    [3] drei Felder, die zusammen nur drei verschiedene Notizen haben.
   *[4] vier Felder, die zusammen nur vier verschiedene Notizen haben.
}
hint-naked-set = { $count ->
    [2] In die zwei markierten Felder passt nur { $digits }. Damit sind beide vergeben und fallen { $house } sonst überall weg.
    [3] In die drei markierten Felder passt nur { $digits }. Damit sind alle drei vergeben und fallen { $house } sonst überall weg.
   *[4] In die vier markierten Felder passt nur { $digits }. Damit sind alle vier vergeben und fallen { $house } sonst überall weg.
}
hint-look-hidden-set = Überlege, was { $house } fehlt. { $count ->
    [2] Zwei davon passen nur in dieselben zwei Felder.
    [3] Drei davon passen nur in dieselben drei Felder.
   *[4] Vier davon passen nur in dieselben vier Felder.
}
hint-hidden-set = Nur in den { $count ->
    [2] zwei
    [3] drei
   *[4] vier
} markierten Feldern haben { $digits } { $house } Platz. Sie brauchen je eins, also passt dort nichts anderes.
hint-look-fish = Wo kann { $digit } { $lines } stehen? Wie liegen diese Felder zueinander?
hint-fish = Platz hat { $digit } { $lines } nur { $crossing }. Dort steht { $digit } also je in einem markierten Feld und fällt { $crossing } sonst überall weg.
hint-look-strong-links = Wo kann { $digit } in jedem gefärbten Bereich stehen? Wenn nicht am einen Ende, dann am anderen.
hint-strong-link-first = Angenommen, { $digit } steht nicht { $from }. Dann bleibt { $house } nur das Feld { $to }.
hint-strong-link-next = Nun passt { $digit } nicht { $from }. Also bleibt { $house } nur das Feld { $to }.
hint-strong-link-ends = Also steht { $digit } { $from } oder { $to }. Teilt ein Feld mit beiden Zeile, Spalte oder Block, fällt { $digit } dort weg.
hint-strong-link-returns = Das widerspricht unserer Annahme. Also steht { $digit } { $from } und sonst nirgends in derselben Zeile, derselben Spalte oder demselben Block.

hint-look-around = Ins Feld { $cell } passt { $digits }. Was folgt jeweils für die Felder ringsum?
hint-wing = Steht { $cell } { $first }, gehört { $digit } { $here }. Steht dort { $second }, gehört { $digit } { $there }.{ $count ->
    [3] {" "}Sonst steht { $digit } im ersten Feld selbst.
   *[2] {""}
}
hint-set-wing = Ins Feld { $cell } gehört { $digit } oder { $link }. Ist es { $link }, bleiben für die markierten Felder { $house } nur { $digits }.
hint-wing-end = In jedem Fall steht { $digit } in einem markierten Feld. Teilt ein Feld Zeile, Spalte oder Block mit allen markierten, in die { $digit } passt, fällt { $digit } dort weg.
hint-closed-wing = In die { $count ->
    [5] fünf
   *[4] vier
} markierten Felder passt nur { $digits }, und nichts davon doppelt. Also kommt alles genau einmal vor.
hint-closed-wing-end = Teilt ein Feld Zeile, Spalte oder Block mit allen markierten, die dieselbe Notiz haben, fällt sie dort weg: { $digits }.
hint-aligned-pair = Angenommen, { $digit } steht { $cell }. { $count ->
    [one] Für das markierte Feld
   *[other] Für die markierten Felder
} bleibt dann nur: { $digits }.
hint-aligned-pair-end = Dann bliebe nichts für das Feld { $other }. Also passt { $digit } nicht { $cell }.

hint-look-ring = Was wäre, wenn in den markierten Feldern nur { $digits } stünden?
hint-ring = Stünden in den markierten Feldern nur { $digits }, könnten sie tauschen, und es gäbe zwei Lösungen. Es gibt nur eine, also gehört in eins der Felder etwas anderes.
hint-look-grave = Fast jedes leere Feld hat genau zwei Notizen. Finde die, die mehr haben.
hint-grave = { $count ->
    [one] Das markierte Feld braucht seine Zusatznotiz ({ $digits }).
   *[other] Ein markiertes Feld braucht seine Zusatznotiz ({ $digits }).
} Sonst hat jedes Feld zwei Notizen, jede zweimal in Zeile, Spalte und Block. Das ergibt nie genau eine Lösung.
hint-escape-cell = Nur das Feld { $cell } kann das verhindern. Also passt dort nicht { $removed }.
hint-escape-digit = Also steht { $digit } in einem markierten Feld. Teilt ein Feld Zeile, Spalte oder Block mit allen markierten, in die { $digit } passt, fällt { $digit } dort weg.
hint-escape-tied = In einem der zwei markierten Felder { $house } steht also { $spare }. Nur im anderen hat { $digit } dort dann Platz. In keins passt { $removed }.
hint-escape-diagonal = Nur in markierte Felder passt { $digit } { $lines }. Stünde { $digit } in einer Ecke mit Zusatznotizen, dann auch gegenüber, und keine Zusatznotiz käme dran. Also scheiden beide aus.
hint-escape-naked = In einem markierten Feld { $house } steht also { $spare }. { $count ->
    [one] In ein weiteres Feld dort passt nur { $digits }.
   *[other] In { $count } weitere Felder dort passt nur { $digits }.
} Damit sind diese vergeben und fallen in den übrigen Feldern dort weg.
hint-escape-hidden = In höchstens einem markierten Feld { $house } steht also { $digits }. { $count ->
    [one] Der Rest passt dort nur in ein anderes Feld, also darf nichts anderes hinein.
   *[other] Der Rest passt dort nur in { $count } andere Felder, also darf nichts anderes hinein.
}

hint-look-chain = { $holds ->
   *[true] Was folgt, wenn { $digit } { $cell } steht?
    [false] Was folgt, wenn { $digit } nicht { $cell } steht?
}
hint-suppose = { $holds ->
   *[true] Angenommen, { $digit } steht { $cell }.
    [false] Angenommen, { $digit } steht nicht { $cell }.
}
hint-forced-digit = Für das Feld { $cell } bleibt nur { $digit }.
hint-forced-place = So passt { $digit } { $house } nur noch ins Feld { $cell }.
hint-chain-returns = Das widerspricht unserer Annahme. Also gehört { $digit } { $cell }.
hint-clash-in-cell = Doch nun müssten { $digit } und { $other } zugleich { $cell } stehen.
hint-clash-in-house = Doch nun stünde { $digit } zweimal { $house }: { $cell } und { $there }.
hint-supposed-wrongly = { $holds ->
    [false] Das geht nicht, also passt { $digit } nicht { $cell }.
   *[true] Das geht nicht, also steht { $digit } { $cell }.
}
hint-look-cases-cell = Ins Feld { $cell } gehört { $digits }. Verfolge jeden Fall: Was kommt immer heraus?
hint-look-cases-house = An { $count } Plätzen kann { $digit } { $house } stehen. Verfolge jeden Fall: Was kommt immer heraus?
hint-look-cases-candidate = Entweder steht { $digit } { $cell } oder nicht. Verfolge beide Fälle: Was kommt immer heraus?
hint-suppose-case = Fall { $case } von { $count }. { $holds ->
   *[true] Angenommen, { $digit } steht { $cell }.
    [false] Angenommen, { $digit } steht nicht { $cell }.
}
