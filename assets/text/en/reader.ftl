## Only a screen reader gets these. They are heard very often, so keep them short.

# A cell, a house, a digit or a line of a table, and what it holds.
reader-entry = { $name }: { $content }
# $name is a switch.
reader-on = { $name }: on
reader-off = { $name }: off
reader-board = Board, { $size }

## Parts of what is said of a cell. $places is like "at row 1, column 2; at row 3, column 4".

reader-empty = empty
reader-given = given
reader-locked = checked
reader-notes = { $count ->
    [one] note { $digits }
   *[other] notes { $digits }
}
reader-clash = clashes with the same { $places }
reader-wrong = red sign
reader-target = question mark
reader-crossed = crossed out
reader-ringed = ringed
reader-marked = marked
reader-shaded = shaded
reader-notes-marked = highlighted: { $digits }
reader-notes-struck = ruled out: { $digits }

## Where the signs of a hint or a check are

reader-target-at = The question mark is { $places }.
reader-marked-at = Marked: { $places }.
reader-shaded-at = The shading is { $places }.
reader-ringed-at = Ringed: { $places }.
reader-crossed-at = Crossed out: { $places }.
reader-flagged-at = The red sign is { $places }.

## The keys that read the board. Each argument of the first is a letter.

reader-keys = { $row } reads the row, { $column } the column, { $square } the box. { $digit } and a number tells where it is.
reader-which-digit = Which number?
reader-no-digit = Nothing was looked for.
reader-nowhere = { $digit }: not on the board yet.
reader-full = No cell is empty.

## What the eye gets from pictures

reader-done = { $done } of { $count } done
reader-exercise = Exercise { $number } of { $count }
reader-pin = { $count ->
    [0] No digit typed
    [one] 1 digit typed
   *[other] { $count } digits typed
}

## In the list of keys

keys-next-empty-do = Jump to the next empty cell
keys-reader = With a screen reader
keys-houses-do = Read the row, the column, the box
keys-where = { $key }, then a number
keys-where-do = Tell where that number is
keys-page-do = Read the words on the screen
