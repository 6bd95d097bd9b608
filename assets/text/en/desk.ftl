### The tools for strong players: marking, asking, sharing and setting.

## Puzzles made to order

order-not-classic = No classic puzzle is made to need { $technique }.
order-never-needed = At this size an easier step always does the work of { $technique }.
order-no-such-rating = No puzzle can have all that was asked for: the rating does not go with the size, level or technique.
order-out-of-time = No such puzzle was found in { $seconds } seconds. Ask for less, or try again.
symmetry = { $symmetry ->
    [none] No symmetry
    [quarter-turn] Quarter turn
    [mirror] Left and right
    [flip] Top and bottom
    [diagonal] Falling diagonal
    [anti-diagonal] Rising diagonal
    [full] Full symmetry
   *[rotational] Half turn
}
booklet-label = { $number } · { $level } · { $rating }
order-title = A puzzle to order
order-any = Any technique
order-rating = Rating, such as 4.2-4.5
order-symmetry = Symmetry
order-minimal = Minimal
order-make = Make it
practise-title = Practise a technique
print-booklet = Booklet: easy up to this level

## The Tools menu

menu-tools = Tools
menu-marking = Marking
menu-copy = Copy the position
menu-symmetry = Symmetric entry
command-show-tools = Tools on small boards
command-automatic-notes = Automatic notes
command-labels = Number rows and columns
command-notation = Hints in r5c3 notation
tool-steps-now = Steps available now
tool-solution-path = Rating and solution path
tool-practise = Practise a technique…
tool-order = A puzzle to order…
tool-pairs = Cells with two candidates
tool-select-all = Select every cell
tool-wipe-drawings = Clear colours and links
tool-checkpoints = Checkpoints…
mode-digits = Digits
mode-corner = Corner marks
mode-notes = Centre marks
mode-cell-colour = Colour cells
mode-note-colour = Colour candidates
mode-link = Draw links
mode-filter = Filter
copy-hodoku = As a HoDoKu line
copy-grid = As a candidate grid
copy-sukaku = As 729 characters
copy-link = As a link
copy-hint = The hint, as text
copy-picture = The board, as a picture
copy-failed = The picture could not be copied: { $cause }
paste-givens-only = Only the givens were taken. Entries and candidates need a game with one solution.
carry-on-offer = This game was saved part of the way through.
carry-on = Carry on from there

## Marking

colour = { $colour ->
    [orange] orange
    [green] green
    [purple] purple
    [yellow] yellow
    [red] red
    [teal] teal
    [brown] brown
    [grey] grey
   *[blue] blue
}
strip-selected = { $count } cells are selected. What you type goes into all of them.
strip-corner = Corner marks: a digit marks the selected cells, or takes its mark away.
strip-cell-colour = Colour cells: 1 to 9 colour the selected cells. The same key takes the colour off.
strip-note-colour = Colour candidates: press a note, or type its digit. Again gives the next colour.
strip-link-from = Draw links: press the note where one starts, or type its digit.
strip-link-to = Now the note where it ends. Drawn again, a strong link turns weak, and then goes.
strip-filter = Filter: a digit shows where it can go, and 0 the cells with two candidates.
strip-no-such-note = A link joins two notes, and this cell has no such note.
strip-checkpoint-set = The checkpoint is set. K brings you back to it.
strip-returned = Back at the checkpoint. Undo returns to where you were.
checkpoint-title = Checkpoints
checkpoint-about = Name the board as it stands, to return to it later.
checkpoint-name = Name
checkpoint-number = Checkpoint { $number }
checkpoint-set = Set one here
checkpoint-return = Return to { $name }
reader-corner = in the corners { $digits }
reader-note-colour = note { $digit } { $colour }
reader-link = { $kind ->
    [weak] weak link
   *[strong] strong link
} from { $from } to { $to }, { $place }
keys-extend = { $ctrl } or Shift with an arrow
keys-extend-do = Select several cells
keys-space = Space
keys-space-do = Digits, corner, centre, colour
keys-corner = Alt with a number
keys-colour = { $ctrl }, Shift and a number
keys-right-click = Right-click
keys-part-do = Open or close a part of a proof

## Asking

analysis-path = Solution path
analysis-now = Steps available now
analysis-rating = Rating { $rating } · { $level } · { $count } { $count ->
    [one] step
   *[other] steps
}
analysis-is-there = Is there one here?
analysis-advice = Press a technique to learn whether it applies. Press it again to see where.
analysis-ask = Ask
analysis-found = { $count ->
    [0] No
   *[other] Yes: { $count }
}
analysis-all = List all that apply
analysis-take = Make this move
analysis-play = Play on from here

## Setting

editor-count = Several solutions: { $count }. They differ in the { $cells } shaded cells.
editor-openings = This cell can take { $digits }.
editor-rating = Rating { $rating }: { $technique }.
editor-redundant = { $count ->
    [0] Every given is needed.
   *[other] Any one ringed given could go.
}
editor-show-openings = Possible
