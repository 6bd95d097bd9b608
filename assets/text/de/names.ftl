app-name = Sudoku Steps
size = { $side } × { $side }
level = { $level ->
   *[easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Profi
    [master] Meister
}

# Immer im Nominativ: Kein Satz darf einen anderen Fall oder ein Pronomen dafür verlangen.
numeral = die { $digit }
picture = { $digit ->
   *[1] der Kreis
    [2] der Stern
    [3] das Dreieck
    [4] das Quadrat
    [5] das Herz
    [6] der Mond
}

ill-posed-none = Dieses Rätsel hat keine Lösung.
ill-posed-several = Dieses Rätsel hat mehr als eine Lösung.
ill-posed-gave-up = Die Suche hat aufgehört, bevor klar war, ob dieses Rätsel genau eine Lösung hat.

nickname-empty = Bitte gib einen Spitznamen ein.
nickname-too-long = Dieser Spitzname ist zu lang. Nimm höchstens { $most } Buchstaben.
nickname-control = Ein Spitzname darf keine Tabulatoren, Zeilenumbrüche oder unsichtbaren Steuerzeichen enthalten.
nickname-invisible = Diesen Spitznamen kann man nicht sehen. Bitte nimm ein paar Buchstaben.
nickname-accents = Dieser Spitzname hat zu viele Akzente auf einem Buchstaben.

line-words = zeile zeilen spalte spalten
date-in-words = { $day }. { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
