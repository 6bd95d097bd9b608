names-only-sheet = Seule la feuille { $number } du classeur a été lue.
names-first-column = Plusieurs colonnes ont un en-tête comme « { $heading } ». La première a été prise.
names-given-column = La colonne { $column } (« { $example } ») a été prise pour les prénoms. Sinon, ajoute une première ligne avec les en-têtes « Prénom » et « Nom ».
names-group-column = La colonne { $column } (« { $example } ») a été prise pour les groupes.
names-each-a-child = Chaque nom d’une ligne a été pris pour un autre enfant.
names-given-name = Dans « { $whole } », « { $given } » a été pris pour le prénom, et de même pour les autres. Sinon, écris « Nom, Prénom » avec une virgule.
names-left-out = { $count ->
    [one] La ligne { $lines } a été ignorée, faute de prénom.
   *[other] Les lignes { $lines } ont été ignorées, faute de prénom.
}
names-repeated = Plusieurs fois dans la liste, et pris une seule fois : { $names }.
names-numbered = Les enfants du même nom ont reçu un numéro : { $names }.
names-none = Aucun nom n’a été trouvé. Il faut un nom par ligne.
names-too-many = Cette liste compte plus de { $most } noms, le maximum qui puisse être lu.
names-not-text = Les noms ne peuvent pas être lus dans ce type de fichier. Il faut les enregistrer en texte brut ou en CSV.
names-open-quote = La ligne { $line } a un guillemet qui n’est jamais fermé. Il faut l’enlever ou le fermer.
names-more-cells = La ligne { $line } a plus de cellules qu’il n’y a d’en-têtes. Un nom avec une virgule se met entre guillemets.
names-unclear-columns = { $count } colonnes pourraient contenir des noms. Ajoute une première ligne avec des en-têtes comme « Prénom », « Nom » et « Groupe », ou écris un nom par ligne.
names-bad-name = Ligne { $line } : { $cause }
names-print-too-few = Il faut { $needed } grilles pour ces noms, mais il n’y en a que { $found } différentes : certains noms ont donc les mêmes.
names-print-over-list = La fiche remplacerait { $file }, qui contient ses noms. Donne un autre nom à --output.
names-print-two-streams = Les grilles et les noms ne peuvent pas venir tous deux de l’entrée standard. Mets les uns ou les autres dans un fichier.
