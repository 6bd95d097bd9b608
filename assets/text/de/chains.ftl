hint-at-columns = in Zeile { $row }, Spalte { $columns }
hint-at-rows = in Zeile { $rows }, Spalte { $column }
hint-then = Dann
hint-by = Wegen { $labels }
hint-second-case = Im zweiten Fall
hint-link-digit = { $lead } verliert das Feld { $cell } { $lost } und wird { $digit }.
hint-link-place = { $lead } passt { $digit } { $house } nur noch { $cell }.
hint-link-no-digit = { $lead } bleibt nichts für das Feld { $cell }.
hint-link-no-place = { $lead } hat { $digit } { $house } keinen Platz mehr.
hint-link-not = { $lead } passt { $digit } nicht { $cell } ({ $reason }).
hint-clash-earlier = Doch wir haben { $digit } schon { $cell } gesetzt.
hint-chain-ends = Also steht { $digit } { $cell }, oder aber das gilt.
hint-every-case-removes = { $count ->
    [one] Jeder Fall schließt die gestrichene Notiz aus.
   *[other] Jeder Fall schließt die gestrichenen Notizen aus.
}
hint-every-case-places = In jedem Fall steht { $digit } { $cell }.
hint-part = { $holds ->
    [false] Nach { $count } Schritten passt { $digit } nicht { $cell }.
   *[true] Nach { $count } Schritten steht { $digit } { $cell }.
}
hint-open = Öffnen
hint-close = Schließen
hint-look-w-wing = Die zwei markierten Felder können nur { $all } sein. Können beide { $digit } sein?
hint-look-sets = Die markierten Felder haben eine Notiz mehr als nötig. Was, wenn sie eine verlören?
hint-either-place = Entweder steht { $digit } { $house } { $from }, oder { $to }.
hint-either-digit = Das Feld { $cell } ist entweder { $first } oder { $second }.
hint-either-set = Die Felder { $cells } bekommen entweder { $digits }, oder eines ist { $link }.
hint-link-set = { $lead } verlieren die Felder { $cells } { $lost } und bekommen { $digits }.
hint-loop = Das schließt den ersten Fall aus: Eine Schleife entsteht, die so oder andersherum läuft.
hint-fins = { $count ->
    [one] Das Feld { $cells } ist eine Flosse.
   *[other] Die Felder { $cells } sind Flossen.
} Jeder andere Platz für { $digit } { $lines } liegt { $crossing }.
hint-fin-or-fish = Entweder ist eine Flosse { $digit }, oder diese Plätze brauchen die Zahl dort auf.
hint-odd-fish = Jeder Platz für { $digit } { $lines } liegt { $crossing }. Diese Plätze brauchen die Zahl dort auf, also entfällt das Gestrichene.
hint-look-colouring = Wo hat { $digit } nur zwei Plätze? Färbe sie abwechselnd.
hint-teams = Je zwei Plätze hat { $digit } { $lines }. Die Zahl füllt also Team { $team } oder Team { $other }.
hint-team = Team { $team } steht { $cells }.
hint-team-wraps = Die Felder { $cells } können nicht beide { $digit } sein, also ist Team 1 falsch.
hint-teams-clash = Die Felder { $cells } können nicht beide { $digit } sein, also stimmt Team 2 oder Team 4.
hint-team-cornered = Team 3 und Team 4 schließen je ein Feld von Team 1 aus, also ist Team 1 falsch.
hint-look-crossing = Die markierten Felder liegen { $house } und { $cover }. Welche anderen Felder dort brauchen ihre Notizen?
hint-crossing = Die Felder { $cells } können { $all } sein, { $count } davon sind übrig.
hint-crossing-share = Davon { $count } oder mehr landen { $cells }, wo nur { $all } passt.
hint-crossing-end = Nichts bleibt übrig, also brauchen diese Felder { $digits } { $house } auf, und { $others } { $cover }.
hint-none-given = Keines der markierten Felder ist vorgegeben.
hint-escape-corner = Wäre das Feld { $cell } { $removed }, bräuchten seine Zeile und Spalte { $digit } in den Nachbarecken. Die letzte Ecke wäre auch { $removed }.
