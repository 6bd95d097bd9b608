## Where a file comes from. Other sources are the names of apps, which are not translated.

source-text = Puzzle text
source-workbook = Spreadsheet

## One puzzle cannot be read. $line is a line of the file, from 1; $side is the number of cells in a row.

flaw-length = The puzzle on line { $line } has { $found } cells. It needs 16, 36, 81, 144 or 256.
flaw-row-length = Line { $line } has { $found ->
    [one] one cell
   *[other] { $found } cells
}. Each line of this puzzle needs { $side }.
flaw-row-count = The puzzle that starts on line { $line } has { $found ->
    [one] one line
   *[other] { $found } lines
}. It needs { $side }.
flaw-side = The puzzle on line { $line } is { $side } cells wide. Only 4, 6, 9, 12 and 16 can be played.
flaw-out-of-step = A line is missing or extra near line { $line }. Put a blank line between the puzzles to find it.
flaw-rule-or-row = In the puzzle on line { $line }, a line of dots could be a rule or an empty row. Take the rules out, or draw them with dashes.
# $symbol is what stands in the file, such as 7 or q.
flaw-symbol = Line { $line } has “{ $symbol }”, which does not belong in a { $side } × { $side } puzzle.
flaw-unknown = Line { $line } has something that is neither a number nor an empty cell. Write 0 or a dot for an empty cell.
flaw-alphabet = In the puzzle on line { $line }, it is not clear whether 0 is a number or an empty cell. Write it with 1 to 9, then letters from A, and a dot for each empty cell.
flaw-pencil-marks = The grid on line { $line } holds notes, so its givens cannot be told apart. Copy the puzzle without its notes.
# Keep “done:” and “tried:” in English: files use them in every language.
flaw-bad-marks = The marks on line { $line } cannot be read. Write them like this: done: Ada, Ben; tried: Cy
flaw-stray-marks = Line { $line } has marks, but it is not the first line of its game. Move them to the end of the first line.
# $name is the name of another game, such as Killer Sudoku.
flaw-variant = The puzzle on line { $line } is another kind of game ({ $name }), in a form that cannot be read.
flaw-code = The puzzle on line { $line } is cut short, or packed in a way that cannot be read. Copy all of it again or, if it is a classic puzzle, just its digits.

## A whole file cannot be read. Its name is shown beside these.

format-too-large = This file is larger than { $most } MiB, which is the most that can be read.
format-many-lines = This file has more than { $most } lines, which is the most that can be read. Split it into smaller files.
format-long-line = This file has a line longer than { $most } MiB, which is the most that can be read.
format-large-markup = This XML or JSON file is larger than { $most } MiB, which is the most that can be read.
format-many-puzzles = This file has more than { $most } puzzles, which is the most that can be read. Split it into smaller files.
format-many-cells = The puzzles of this file have more than { $most } cells in all, which is the most that can be read. Split it into smaller files.
format-many-marks = This file has more than { $most } marks, which is the most that can be read. Split it into smaller files.
format-not-text = This is neither a text file nor an .xlsx or .ods spreadsheet. Save the puzzles as plain text or CSV, and open that.
format-no-puzzles = No puzzle was found. Write each puzzle as rows of digits, or on one line, with 0 or a dot for an empty cell.
format-too-deep = This file is nested more than { $most } levels deep, which is the most that can be read.
format-bad-workbook = This spreadsheet or archive is damaged, or locked with a password. Save it again, or save it as CSV.
format-large-workbook = This spreadsheet is too large. The most that can be read is { $sheets } sheets, { $cells } cells counted from A1, and { $most } MiB unpacked. Delete far-away cells, or save it as CSV.
# $detail is a technical remark in English.
format-damaged = This file is damaged at line { $line } ({ $detail }). Save it again from the app that made it.

## A file was read, but there is something to know about it.

caveat-solved-cells = The grid on line { $line } holds notes. Every cell with a single digit was taken as a given, even if it was solved later.
caveat-later-state = The grid on line { $line } shows the same puzzle again, so it was left out, like any other repeat.
caveat-undecoded-name = A name on line { $line } has letters that cannot be read, so that line is left as it is. Type the name again in the file.

## The four lines of a 4x4 game work both as boxes and as rows. $button is the label of the button for the other way.

layout-took-boxes = Each line was read as a box. They also work as rows: “{ $button }” changes that.
layout-took-rows = Each line was read as a row. They also work as boxes: “{ $button }” changes that.
layout-cli-boxes = Each line was read as a box, but they also work as rows. Add --layout rows to read them so.
layout-cli-rows = Each line was read as a row, but they also work as boxes. Add --layout boxes to read them so.

## Writing

format-edit-not-games-file = This is not a games file, so it was left as it is.
format-edit-gone = This game is no longer in the file.
format-edit-would-garble = The change would have altered other games, so the file was left as it is. Put a blank line between its games and try again.
format-write-size = OpenSudoku files hold only 9 × 9 puzzles, not { $side } × { $side }. Choose another format.
