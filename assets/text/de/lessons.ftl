lesson-title = { $lesson ->
   *[rules] Die Regeln
    [notes] Notizen
    [hidden-singles] Der einzige Platz
    [naked-singles] Nur eins passt
    [looking-ahead] Vorausdenken
    [locked-digits] Zeigen und Beanspruchen
    [naked-sets] Nackte Paare und Dreier
    [fish] X-Wing und Schwertfisch
    [hidden-sets] Versteckte Paare und Dreier
    [strong-links] Wolkenkratzer und Drachen
    [wings] XY-Wing und XYZ-Wing
    [unique-rectangles] Eindeutige Rechtecke
    [large-wings] Größere Wings
    [bug] BUG
    [chains] Ketten
    [forcing-chains] Zwangsketten
    [finned-fish] Fische mit Flossen
    [w-wings] W-Wing
    [more-rectangles] Mehr Rechtecke
    [colouring] Färben
    [sue-de-coq] Sue de Coq
    [odd-fish] Franken und Mutanten
    [almost-locked-sets] Fast gesperrte Mengen
    [grouped-chains] Gruppenketten
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] In jede Zeile, jede Spalte und jeden Block gehört jede Zahl einmal.
        [pictures] In jede Zeile, jede Spalte und jeden Block gehört jedes Bild einmal.
    }
    [notes] Mit Notizen merkst du dir, was noch in ein Feld passen könnte.
    [hidden-singles] Hat etwas in Zeile, Spalte oder Block nur noch einen Platz, gehört es dorthin.
    [naked-singles] Passt nur noch eins in ein Feld, gehört es hinein.
    [looking-ahead] Weißt du ungefähr, wohin etwas gehört, bleibt ihm anderswo vielleicht nur ein Platz.
    [locked-digits] Muss etwas dorthin, wo eine Linie einen Block kreuzt, fällt es im Rest von beiden weg.
    [naked-sets] Haben zwei Felder in Zeile, Spalte oder Block nur dieselben zwei Notizen, sind beide Zahlen vergeben. In den anderen Feldern dort fallen sie weg. Das geht auch mit drei oder vier Feldern und Zahlen.
    [fish] Passt eine Zahl in zwei Zeilen nur in dieselben zwei Spalten, ist sie für beide Spalten vergeben. Das gilt auch umgekehrt. Drei Linien bilden einen Schwertfisch, vier eine Qualle.
    [hidden-sets] Passen zwei Zahlen in Zeile, Spalte oder Block nur in dieselben zwei Felder, gehören sie dorthin. Alle anderen Notizen dort fallen weg. Das geht auch mit drei oder vier Zahlen und Feldern.
    [strong-links] Hat eine Zahl in Zeile, Spalte oder Block nur zwei Plätze, ist das eine starke Verbindung. Schließt ein Ende davon ein Ende einer zweiten aus, steht die Zahl an einem der äußeren Enden.
    [wings] Beginne bei einem Feld mit zwei oder drei Notizen. Bringt jede dieselbe Zahl in eins von wenigen Feldern, fällt die Zahl in jedem Feld weg, das mit all diesen Zeile, Spalte oder Block teilt.
    [unique-rectangles] Nimm vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken. Stünden dort nur zwei Zahlen, könnten sie tauschen. Es gibt nur eine Lösung, also gehört in eins der vier etwas anderes.
    [large-wings] Drei Felder in Zeile, Spalte oder Block mit zusammen vier Notizen können nur eine entbehren. Ein nahes Feld mit zwei dieser Notizen kann sie wegnehmen. Verwandt ist der seltene Paarausschluss.
    [bug] BUG heißt „Bivalue Universal Grave“: zwei Notizen in jedem Feld, jede zweimal in Zeile, Spalte und Block. Das ergibt nie genau eine Lösung, also muss eine Notiz stimmen, die das Muster stört.
    [chains] Nimm an, eine Notiz ist falsch, und verfolge Glied für Glied, was daraus folgt. Muss dann eine andere stimmen, ist eine der beiden richtig. Was beide ausschließen, fällt weg.
    [forcing-chains] Verfolge jede Notiz eines Felds oder jeden Platz einer Zahl: Was immer herauskommt, stimmt. Oder verfolge eine Notiz, bis sie eine Regel verletzt. Dann ist sie falsch.
    [finned-fish] Ein Fisch kann in einem Block weitere Plätze haben: seine Flossen. Entweder stimmt eine Flosse oder der Fisch. Was beide Fälle ausschließen, fällt weg.
    [w-wings] Zwei Felder haben dieselben zwei Notizen. Nähmen beide die eine, hätte diese irgendwo keinen Platz mehr. Also nimmt eines der Felder die andere.
    [more-rectangles] Ein Rechteck, dessen zwei Zahlen tauschen könnten, kann sich hinter Notizen oder in selbst gefüllten Feldern verstecken. Nur eine Vorgabe macht es sicher.
    [colouring] Hat eine Zahl zwei Plätze in Zeile, Spalte oder Block, färbe sie verschieden und mache von dort weiter. Eine Farbe stimmt überall, die andere nirgends.
    [sue-de-coq] Wo eine Linie einen Block kreuzt, haben Felder Notizen übrig. Brauchen andere Felder der Linie und des Blocks genau diese, ist jede Zahl aufgebraucht.
    [odd-fish] Ein Fisch braucht keine parallelen Linien. Liegen die Plätze einer Zahl aus einigen Zeilen, Spalten oder Blöcken in ebenso vielen anderen, ist sie dort aufgebraucht.
    [almost-locked-sets] Felder einer Zeile, Spalte oder eines Blocks mit nur einer Notiz zu viel sind fast gesperrt. Verlieren sie eine Zahl, nehmen sie alle anderen und sperren so die nächsten.
    [grouped-chains] Ein Kettenglied muss kein einzelnes Feld sein. Es genügt, dass eine Zahl in einem von wenigen Feldern steht, wenn jedes davon das nächste Glied ausschließt.
}

lesson-task = { $lesson ->
    [naked-sets] Finde ein nacktes Paar, einen Dreier oder Vierer. Streiche seine Zahlen im Rest von Zeile, Spalte oder Block.
    [fish] Finde einen X-Wing, einen Schwertfisch oder eine Qualle. Streiche, was so wegfällt.
    [hidden-sets] Finde ein verstecktes Paar, einen Dreier oder Vierer. Streiche dort die anderen Notizen.
    [strong-links] Finde starke Verbindungen einer Zahl, die aneinanderhängen. Streiche, was beide äußeren Enden ausschließen.
    [wings] Finde einen XY-Wing oder XYZ-Wing. Streiche die Notizen, die so wegfallen.
    [unique-rectangles] Finde ein Rechteck oder eine Schleife, wo am Ende zwei Zahlen tauschen könnten. Streiche die Notizen, die das zulassen.
    [large-wings] Finde einen Wing aus vier oder fünf Feldern. Streiche die Notizen, die so wegfallen.
    [bug] Finde die Felder mit mehr als zwei Notizen. Streiche die Notizen, mit denen überall zwei blieben.
   *[chains] { $action ->
       *[remove] Finde eine Kette und streiche die Notizen, die so wegfallen.
        [place] Finde eine Kette, die eine Zahl beweist, und trag die Zahl ein.
    }
}

lesson-then-where = { $look } Wohin gehört dann { $digit }?
lesson-then = { $action ->
   *[remove] { $look } Streiche die Notizen, die so wegfallen.
    [place] { $look } Trag die Zahl ein, die so bewiesen ist.
}
lesson-right = Ja, genau so!
lesson-all-done = Gut gemacht! Das kannst du jetzt.
lesson-on = Weiter
lesson-play = Spielen
lesson-skip = Überspringen

lesson-notes-task = Wähle alles, was noch in das markierte Feld passt.
lesson-notes-look = Schau in die Zeile, die Spalte und den Block des markierten Felds. Was steht da schon?
lesson-notes-why = Schon in Zeile, Spalte und Block: { $taken }. Für die Notizen bleibt also: { $left }.

rule = { $style ->
   *[numbers] { $house ->
       *[row] In jeder Zeile steht jede Zahl einmal.
        [column] In jeder Spalte steht jede Zahl einmal.
        [box] In jedem Block steht jede Zahl einmal.
    }
    [pictures] { $house ->
       *[row] In jeder Zeile steht jedes Bild einmal.
        [column] In jeder Spalte steht jedes Bild einmal.
        [box] In jedem Block steht jedes Bild einmal.
    }
}
demo-move = Drück auf das leere Feld. Hinein kommt { $digit }.
demo-your-turn = Jetzt du! Fang mit diesem leeren Feld an.
