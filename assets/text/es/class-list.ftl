names-only-sheet = Solo se ha leído la hoja { $number } del libro.
names-first-column = Varias columnas tienen un encabezado como «{ $heading }». Se ha tomado la primera.
names-given-column = La columna { $column } («{ $example }») se ha tomado como nombre. Si no es así, añade una primera fila con los encabezados «Nombre» y «Apellidos».
names-group-column = La columna { $column } («{ $example }») se ha tomado como grupo.
names-each-a-child = Cada nombre de una línea se ha tomado como un alumno distinto.
names-given-name = En «{ $whole }» se ha tomado «{ $given }» como nombre, y así en los demás. Si no es así, escribe «Apellidos, Nombre» con coma.
names-left-out = { $count ->
    [one] Se ha omitido la línea { $lines }, porque no tiene ningún nombre.
   *[other] Se han omitido las líneas { $lines }, porque no tienen ningún nombre.
}
names-repeated = Aparecen más de una vez y se han tomado una sola: { $names }.
names-numbered = Quienes se llaman igual han recibido un número: { $names }.
names-none = No se ha encontrado ningún nombre. Escribe un nombre en cada línea.
names-too-many = Esta lista tiene más de { $most } nombres, que es lo máximo que se puede leer.
names-not-text = No se pueden leer nombres de este tipo de archivo. Guárdalos como texto o CSV.
names-open-quote = La línea { $line } tiene unas comillas que no se cierran. Quítalas o ciérralas.
names-more-cells = La línea { $line } tiene más celdas que encabezados. Pon entre comillas los nombres que lleven coma.
names-unclear-columns = { $count } columnas podrían contener nombres. Añade una primera fila con encabezados como «Nombre», «Apellidos» y «Grupo», o escribe un nombre en cada línea.
names-bad-name = Línea { $line }: { $cause }
names-print-too-few = Estos nombres necesitan { $needed } sudokus, pero solo hay { $found } distintos, así que algunos nombres los comparten.
names-print-over-list = La ficha reemplazaría { $file }, que contiene sus nombres. Da otro nombre a --output.
names-print-two-streams = Los sudokus y los nombres no pueden venir ambos de la entrada estándar. Pon unos de ellos en un archivo.
