reader-entry = { $name }: { $content }
reader-on = { $name }: activado
reader-off = { $name }: desactivado
reader-board = Tablero, { $size }
reader-empty = vacía
reader-given = de inicio
reader-locked = comprobada
reader-notes = { $count ->
    [one] nota { $digits }
   *[other] notas { $digits }
}
reader-clash = se repite { $places }
reader-wrong = señal roja
reader-target = interrogación
reader-crossed = tachada
reader-ringed = con un aro
reader-marked = marcada
reader-shaded = sombreada
reader-notes-marked = se destaca: { $digits }
reader-notes-struck = se descarta: { $digits }
reader-target-at = La interrogación está { $places }.
reader-marked-at = Con marca: { $places }.
reader-shaded-at = El sombreado está { $places }.
reader-ringed-at = Con aro: { $places }.
reader-crossed-at = Con cruz: { $places }.
reader-flagged-at = La señal roja está { $places }.
reader-keys = { $row } lee la fila, { $column } la columna y { $square } la caja. { $digit } y un número dice dónde está.
reader-which-digit = ¿Qué número?
reader-no-digit = No se ha buscado nada.
reader-nowhere = { $digit }: aún no está en el tablero.
reader-full = No hay casillas vacías.
reader-done = Hechos: { $done } de { $count }
reader-exercise = Ejercicio { $number } de { $count }
reader-pin = { $count ->
    [0] Ninguna cifra escrita
    [one] Una cifra escrita
   *[other] { $count } cifras escritas
}
keys-next-empty-do = Ir a la siguiente casilla vacía
keys-reader = Con un lector de pantalla
keys-houses-do = Leer la fila, la columna, la caja
keys-where = { $key } y luego un número
keys-where-do = Decir dónde está ese número
keys-page-do = Leer el texto de la pantalla
