flaw-unknown-rule = El sudoku de la línea { $line } tiene una regla que Sudoku Steps no conoce ({ $name }), así que no se puede jugar.
flaw-ill-formed = El sudoku de la línea { $line } no se puede jugar. { $cause }
flaw-damaged = El sudoku de la línea { $line } está dañado o incompleto ({ $detail }). Vuelve a copiarlo de su origen.
flaw-too-large = El sudoku de la línea { $line } ocupa más de { $most } MiB sin comprimir, que es lo máximo que se puede leer.
flaw-broken-link = El enlace de la línea { $line } está dañado o incompleto. Vuelve a copiarlo entero, en una sola línea.
flaw-short-link = El enlace de la línea { $line } es un enlace corto: no contiene el sudoku, y no se descarga nada de internet. Usa el enlace largo, con «fpuzzles» o «?load=».
flaw-drawing-link = El enlace de SudokuPad de la línea { $line } es del tipo «scl» o «ctc», que contiene un dibujo del sudoku y no sus reglas. Usa un enlace con «fpuzzles» o «?load=».

format-many-variants = Este archivo tiene más de { $most } variantes, que es lo máximo que se puede leer. Una muy grande cuenta como varias. Divídelo en archivos más pequeños.
format-write-rules = Este formato solo guarda cifras, así que se perderían las reglas de una variante. Elige f-puzzles, link o games.
export-f-puzzles = f-puzzles (.json)
export-link = Enlaces a f-puzzles (.txt)

ill-posed-prose = Este sudoku tiene más de una solución. Lo más probable es que una regla esté solo en su texto, donde Sudoku Steps no puede leerla.
ill-formed-many = Un sudoku puede tener como mucho { $most } jaulas, líneas y marcas.
ill-formed-regions = Cada región debe tener tantas casillas como una fila.
ill-formed-rule = { $rule }: { $cause }
ill-formed-at = { $rule }, en la fila { $row }, columna { $column }: { $cause }
ill-formed-outside = una casilla queda fuera de la cuadrícula.
ill-formed-short = hay muy pocas casillas. El mínimo es { $count }.
ill-formed-long = hay demasiadas casillas. El máximo es { $count }.
ill-formed-repeat = una casilla aparece dos veces.
ill-formed-shape = las casillas no tienen la forma correcta.
ill-formed-number = ninguna combinación de cifras da ese número.
