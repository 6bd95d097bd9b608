hint-at-columns = en ligne { $row }, colonnes { $columns }
hint-at-rows = en lignes { $rows }, colonne { $column }
hint-then = Alors
hint-by = D’après { $labels },
hint-second-case = Dans le second cas,
hint-link-digit = { $lead } la case { $cell } perd { $lost } et reçoit { $digit }.
hint-link-place = { $lead } { $digit } { $house } ne peut aller qu’{ $cell }.
hint-link-no-digit = { $lead } il ne reste rien pour la case { $cell }.
hint-link-no-place = { $lead } il n’y a plus de place pour { $digit } { $house }.
hint-link-not = { $lead } { $digit } ne peut pas aller { $cell } ({ $reason }).
hint-clash-earlier = Mais nous avons déjà mis { $digit } { $cell }.
hint-chain-ends = Donc { $digit } va { $cell }, ou alors cela est vrai.
hint-every-case-removes = { $count ->
    [one] Chaque cas exclut la note barrée.
   *[other] Chaque cas exclut les notes barrées.
}
hint-every-case-places = Dans chaque cas, { $digit } va { $cell }.
hint-part = { $holds ->
    [false] { $count } étapes montrent que { $digit } ne va pas { $cell }.
   *[true] { $count } étapes montrent que { $digit } va { $cell }.
}
hint-open = Ouvrir
hint-close = Fermer
hint-look-w-wing = Les deux cases marquées ne peuvent être que { $all }. Peuvent-elles recevoir toutes deux { $digit } ?
hint-look-sets = Les cases marquées ont une note de trop. Et si elles en perdaient une ?
hint-either-place = Soit { $digit } { $house } va { $from }, soit { $to }.
hint-either-digit = La case { $cell } reçoit soit { $first }, soit { $second }.
hint-either-set = Les cases { $cells } reçoivent soit { $digits }, soit, pour l’une, { $link }.
hint-link-set = { $lead } les cases { $cells } perdent { $lost } et reçoivent { $digits }.
hint-loop = Cela exclut le premier cas et ferme une boucle, qui tourne dans un sens ou dans l’autre.
hint-fins = { $count ->
    [one] La case { $cells } est une nageoire.
   *[other] Les cases { $cells } sont des nageoires.
} Toute autre place pour { $digit } { $lines } est { $crossing }.
hint-fin-or-fish = Soit une nageoire reçoit { $digit }, soit ces places l’y épuisent.
hint-odd-fish = Toute place pour { $digit } { $lines } est { $crossing }. Ces places l’y épuisent, ce qui exclut ce qui est barré.
hint-look-colouring = Où { $digit } n’a-t-il que deux places ? Colorie-les en alternance.
hint-teams = Il y a chaque fois deux places pour { $digit } { $lines }. Il remplit donc l’équipe { $team } ou l’équipe { $other }.
hint-team = L’équipe { $team } est { $cells }.
hint-team-wraps = Les cases { $cells } ne peuvent pas recevoir toutes deux { $digit }, donc l’équipe 1 a tort.
hint-teams-clash = Les cases { $cells } ne peuvent pas recevoir toutes deux { $digit }, donc l’équipe 2 ou l’équipe 4 a raison.
hint-team-cornered = Les équipes 3 et 4 excluent chacune une case de l’équipe 1, qui a donc tort.
hint-look-crossing = Les cases marquées sont { $house } et { $cover }. Quelles autres cases y ont besoin de leurs notes ?
hint-crossing = Les cases { $cells } peuvent recevoir { $all } : il y en a { $count } de trop.
hint-crossing-share = Parmi eux, { $count } ou plus vont { $cells }, où seul { $all } convient.
hint-crossing-end = Il n’en reste aucun : ces cases épuisent { $digits } { $house }, et { $others } { $cover }.
hint-none-given = Aucune case marquée n’est donnée au départ.
hint-escape-corner = Avec { $removed } { $cell }, sa ligne et sa colonne auraient { $digit } aux coins voisins. Le dernier coin recevrait aussi { $removed }.
