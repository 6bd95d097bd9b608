## A variant cannot be read. $line is a line of the file, from 1. $name and $detail are as the file has them, or in English.

flaw-unknown-rule = The puzzle on line { $line } has a rule that Sudoku Steps does not know ({ $name }), so it cannot be played.
flaw-ill-formed = The puzzle on line { $line } cannot be played. { $cause }
flaw-damaged = The puzzle on line { $line } is damaged or cut short ({ $detail }). Copy it again from where it came.
flaw-too-large = The puzzle on line { $line } is larger than { $most } MiB when it is written out, which is the most that can be read.
flaw-broken-link = The link on line { $line } is damaged or cut short. Copy all of it again, on one line.
flaw-short-link = The link on line { $line } is a short link, which holds no puzzle, and nothing is fetched from the internet. Use the long link, with “fpuzzles” or “?load=” in it.
flaw-drawing-link = The SudokuPad link on line { $line } is of the kind “scl” or “ctc”, which holds a drawing of the puzzle and not its rules. Use a link with “fpuzzles” or “?load=” in it.

## Whole files. The names of formats are what a user types, and stay in English.

format-many-variants = This file has more than { $most } variant puzzles, which is the most that can be read. A very large one counts as several. Split it into smaller files.
format-write-rules = This format holds only digits, so the rules of a variant would be lost. Choose f-puzzles, link or games.
export-f-puzzles = f-puzzles (.json)
export-link = Links to f-puzzles (.txt)

## Rules that make no puzzle. $rule is the name of one, and $cause is one of the last six sentences.

ill-posed-prose = This puzzle has more than one solution. The likely cause is a rule that stands only in its text, where Sudoku Steps cannot read it.
ill-formed-many = A puzzle can have at most { $most } cages, lines and marks.
ill-formed-regions = Each region must have as many cells as a row.
ill-formed-rule = { $rule }: { $cause }
ill-formed-at = { $rule }, at row { $row }, column { $column }: { $cause }
ill-formed-outside = a cell lies outside the grid.
ill-formed-short = there are too few cells. The fewest is { $count }.
ill-formed-long = there are too many cells. The most is { $count }.
ill-formed-repeat = a cell comes twice.
ill-formed-shape = the cells do not have the right shape.
ill-formed-number = no digits can make that number.
