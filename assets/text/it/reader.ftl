reader-entry = { $name }: { $content }
reader-on = { $name }: attivo
reader-off = { $name }: non attivo
reader-board = Griglia, { $size }
reader-empty = vuota
reader-given = di partenza
reader-locked = controllata
reader-notes = { $count ->
    [one] nota { $digits }
   *[other] note { $digits }
}
reader-clash = doppione, c’è anche { $places }
reader-wrong = segnale rosso
reader-target = punto interrogativo
reader-crossed = sbarrata
reader-ringed = cerchiata
reader-marked = segnata
reader-shaded = colorata
reader-notes-marked = in evidenza: { $digits }
reader-notes-struck = si esclude: { $digits }
reader-target-at = Il punto interrogativo è { $places }.
reader-marked-at = Caselle segnate: { $places }.
reader-shaded-at = Il colore è { $places }.
reader-ringed-at = Anello: { $places }.
reader-crossed-at = Croce: { $places }.
reader-flagged-at = Il segnale rosso è { $places }.
reader-keys = { $row } legge la riga, { $column } la colonna, { $square } il riquadro. { $digit } e un numero dice dov’è.
reader-which-digit = Quale numero?
reader-no-digit = Non è stato cercato nulla.
reader-nowhere = { $digit }: non è ancora nella griglia.
reader-full = Nessuna casella è vuota.
reader-done = Fatti: { $done } su { $count }
reader-exercise = Esercizio { $number } di { $count }
reader-pin = { $count ->
    [0] Nessuna cifra scritta
    [one] Una cifra scritta
   *[other] { $count } cifre scritte
}
keys-next-empty-do = Vai alla prossima casella vuota
keys-reader = Con un lettore di schermo
keys-houses-do = Leggi la riga, la colonna, il riquadro
keys-where = { $key }, poi un numero
keys-where-do = Senti dov’è quel numero
keys-page-do = Leggi il testo sullo schermo
