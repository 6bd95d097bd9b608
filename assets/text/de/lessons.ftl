lesson-title = { $lesson ->
   *[rules] Die Regeln
    [notes] Notizen
    [hidden-singles] Versteckte Einer
    [naked-singles] Nackte Einer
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
}

lesson-intro = { $lesson ->
   *[rules] { $style ->
       *[numbers] In jede Zeile, jede Spalte und jeden Block gehört jede Zahl einmal. Ist nur noch ein Feld leer, weißt du, was hineinkommt.
        [pictures] In jede Zeile, jede Spalte und jeden Block gehört jedes Bild einmal. Ist nur noch ein Feld leer, weißt du, was hineinkommt.
    }
    [notes] { $style ->
       *[numbers] Notizen sind kleine Zahlen. Mit ihnen merkst du dir, was in ein Feld passen könnte. Lass weg, was schon in Zeile, Spalte oder Block steht.
        [pictures] Notizen sind kleine Bilder. Mit ihnen merkst du dir, was in ein Feld passen könnte. Lass weg, was schon in Zeile, Spalte oder Block steht.
    }
    [hidden-singles] { $style ->
       *[numbers] Wähle eine Zahl, die in Block, Zeile oder Spalte noch fehlt. Streiche die Felder, in die sie nicht passt. Bleibt eins übrig, gehört sie dorthin.
        [pictures] Wähle ein Bild, das in Block, Zeile oder Spalte noch fehlt. Streiche die Felder, in die es nicht passt. Bleibt eins übrig, gehört es dorthin.
    }
    [naked-singles] Wähle ein leeres Feld. Schau in seine Zeile, seine Spalte und seinen Block. Stehen dort alle Zahlen bis auf eine, gehört diese ins Feld.
    [looking-ahead] Manchmal weißt du ungefähr, wohin eine Zahl gehört: in eine Linie eines Blocks oder mit einer anderen Zahl in zwei Felder. Dann bleibt anderswo vielleicht nur noch ein Platz.
    [locked-digits] Liegen alle Plätze einer Zahl in einem Block auf einer Linie, fällt sie im Rest der Linie weg. Liegen alle ihre Plätze auf einer Linie in einem Block, fällt sie im Rest des Blocks weg.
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
}

lesson-task = { $lesson ->
    [rules] Wo ist in Zeile, Spalte oder Block nur ein Feld leer? Füll es aus.
    [notes] Notiere alles, was noch ins markierte Feld passen könnte.
    [hidden-singles] { $style ->
       *[numbers] Finde eine Zahl, die in Block, Zeile oder Spalte nur einen Platz hat, und trag sie ein.
        [pictures] Finde ein Bild, das in Block, Zeile oder Spalte nur einen Platz hat, und setz es ein.
    }
    [naked-singles] Finde ein Feld, in das nur eine Zahl passt, und trag sie ein.
    [looking-ahead] Denk einen Schritt voraus, finde so den Platz einer Zahl und trag sie ein.
    [locked-digits] Finde eine Zahl, die auf eine Linie eines Blocks festgelegt ist. Streiche die Notizen, die so wegfallen.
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
