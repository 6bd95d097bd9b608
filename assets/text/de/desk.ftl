order-not-classic = Kein klassisches Rätsel wird so gebaut, dass es { $technique } braucht.
order-never-needed = Bei dieser Größe erledigt immer ein leichterer Schritt, was { $technique } tut.
order-no-such-rating = Kein Rätsel kann alles Gewünschte haben: Die Wertung passt nicht zu Größe, Stufe oder Technik.
order-out-of-time = In { $seconds } Sekunden wurde kein solches Rätsel gefunden. Verlange weniger oder versuche es noch einmal.
symmetry = { $symmetry ->
    [none] Keine Symmetrie
    [quarter-turn] Vierteldrehung
    [mirror] Links und rechts
    [flip] Oben und unten
    [diagonal] Fallende Diagonale
    [anti-diagonal] Steigende Diagonale
    [full] Volle Symmetrie
   *[rotational] Halbe Drehung
}
booklet-label = { $number } · { $level } · { $rating }
