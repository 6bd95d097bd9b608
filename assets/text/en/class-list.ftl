## What was assumed in reading a class list. Headings that are quoted here must be among those that the reader knows.

names-only-sheet = Only sheet { $number } of the workbook was read.
names-first-column = Several columns have a heading like “{ $heading }”. The first was taken.
names-given-column = Column { $column } (“{ $example }”) was taken for the first names. If that is wrong, add a top row with the headings “First name” and “Last name”.
names-group-column = Column { $column } (“{ $example }”) was taken for the groups.
names-each-a-child = Each name along a line was taken for another child.
names-given-name = In “{ $whole }”, “{ $given }” was taken for the first name, and likewise in the others. If that is wrong, write “Last name, First name” with a comma.
# $lines and $names are a few of them, with commas between.
names-left-out = { $count ->
    [one] Line { $lines } was left out, as no first name was found there.
   *[other] Lines { $lines } were left out, as no first name was found there.
}
names-repeated = Listed more than once, and taken once: { $names }.
names-numbered = Children with the same name were given a number: { $names }.

## Why a list of names cannot be read

names-none = No name was found. Write one name on each line.
names-too-many = This list has more than { $most } names, which is the most that can be read.
names-not-text = Names cannot be read from this kind of file. Save them as plain text or CSV.
names-open-quote = Line { $line } has a quotation mark that is never closed. Take it out, or close it.
names-more-cells = Line { $line } has more cells than there are headings. Put quotation marks round a name that has a comma.
names-unclear-columns = { $count } columns could hold names. Add a top row with headings such as “First name”, “Last name” and “Group”, or write one name on each line.
# $cause is a whole sentence about the nickname.
names-bad-name = Line { $line }: { $cause }

## sudoku print --names

names-print-too-few = These names need { $needed } puzzles, but there are only { $found } different ones, so some names share theirs.
names-print-over-list = The worksheet would replace { $file }, which holds its names. Give --output another name.
names-print-two-streams = The puzzles and the names cannot both come from standard input. Put one of them in a file.
