hint-at-columns = in riga { $row }, colonne { $columns }
hint-at-rows = in righe { $rows }, colonna { $column }
hint-then = Allora
hint-by = Per { $labels },
hint-second-case = Nel secondo caso
hint-link-digit = { $lead } la casella { $cell } perde { $lost } e deve essere { $digit }.
hint-link-place = { $lead } { $digit } { $house } può stare solo { $cell }.
hint-link-no-digit = { $lead } non resta nulla per la casella { $cell }.
hint-link-no-place = { $lead } non c’è più posto per { $digit } { $house }.
hint-link-not = { $lead } { $digit } non può andare { $cell } ({ $reason }).
hint-clash-earlier = Ma abbiamo già messo { $digit } { $cell }.
hint-chain-ends = Quindi { $digit } va { $cell }, oppure vale questo.
hint-every-case-removes = { $count ->
    [one] Ogni caso esclude la nota barrata.
   *[other] Ogni caso esclude le note barrate.
}
hint-every-case-places = In ogni caso, { $digit } va { $cell }.
hint-part = { $holds ->
    [false] { $count } passi mostrano che { $digit } non va { $cell }.
   *[true] { $count } passi mostrano che { $digit } va { $cell }.
}
hint-open = Apri
hint-close = Chiudi
hint-look-w-wing = Le due caselle segnate possono essere solo { $all }. Potrebbero essere entrambe { $digit }?
hint-look-sets = Le caselle segnate hanno una nota in più del necessario. E se ne perdessero una?
hint-either-place = O { $digit } { $house } va { $from }, o va { $to }.
hint-either-digit = La casella { $cell } è { $first } oppure { $second }.
hint-either-set = Le caselle { $cells } o prendono { $digits }, o una è { $link }.
hint-link-set = { $lead } le caselle { $cells } perdono { $lost } e prendono { $digits }.
hint-loop = Questo esclude il primo caso e chiude un anello, che gira in un verso o nell’altro.
hint-fins = { $count ->
    [one] La casella { $cells } è una pinna.
   *[other] Le caselle { $cells } sono pinne.
} Ogni altro posto per { $digit } { $lines } è { $crossing }.
hint-fin-or-fish = O una pinna è { $digit }, o quei posti lo esauriscono lì.
hint-odd-fish = Ogni posto per { $digit } { $lines } è { $crossing }. Quei posti lo esauriscono lì, il che esclude ciò che è barrato.
hint-look-colouring = Dove ha { $digit } solo due posti? Colorali a turno.
hint-teams = Ci sono due posti per { $digit } { $lines }. Quindi riempie la squadra { $team } o la squadra { $other }.
hint-team = La squadra { $team } è { $cells }.
hint-team-wraps = Le caselle { $cells } non possono essere entrambe { $digit }, quindi la squadra 1 è sbagliata.
hint-teams-clash = Le caselle { $cells } non possono essere entrambe { $digit }, quindi è giusta la squadra 2 o la 4.
hint-team-cornered = Le squadre 3 e 4 escludono ciascuna una casella della 1, che quindi è sbagliata.
hint-look-crossing = Le caselle segnate sono { $house } e { $cover }. Quali altre caselle lì hanno bisogno delle loro note?
hint-crossing = Le caselle { $cells } possono essere { $all }, e ne avanzano { $count }.
hint-crossing-share = Di questi, { $count } o più vanno { $cells }, dove sta solo { $all }.
hint-crossing-end = Non ne avanza nessuno, quindi queste caselle esauriscono { $digits } { $house }, e { $others } { $cover }.
hint-none-given = Nessuna casella segnata è data in partenza.
hint-escape-corner = Se la casella { $cell } fosse { $removed }, la sua riga e la sua colonna avrebbero { $digit } negli angoli vicini. L’ultimo sarebbe anch’esso { $removed }.
