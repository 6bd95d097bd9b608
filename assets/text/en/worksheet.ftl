## On paper

# The title when none is given.
worksheet-title = Sudoku
# Each is followed by a line to write on.
worksheet-name = Name
worksheet-date = Date
worksheet-answers = Answers
worksheet-page = Page { $page } of { $pages }
# $last is 4, 6 or 9.
worksheet-rules-numbers = Write the numbers 1 to { $last } once in every row, every column and every box.
# $last is the letter C or G.
worksheet-rules-letters = Write 1 to 9 and A to { $last } once in every row, every column and every box.
worksheet-rules-pictures = Draw each picture once in every row, every column and every box.
# For a page with puzzles of several sizes.
worksheet-rules-mixed = Write each number once in every row, every column and every box.
worksheet-rules-mixed-pictures = Put each picture or number once in every row, every column and every box.

## Why a worksheet cannot be made

worksheet-no-puzzles = There is no puzzle to print.
# $characters is a few characters with spaces between them.
worksheet-unprintable = The worksheet’s font cannot print these characters: { $characters }. Write the title in Latin, Greek or Cyrillic letters.
worksheet-long-title = That title does not fit on two lines. Please shorten it.
# $detail is a technical remark in English.
worksheet-failed = The PDF could not be made ({ $detail }).

## Sheets for a class, and pictures to glue in

worksheet-rules-cut-outs = Cut and glue. Put each picture once in every row, every column and every box.
# In the answer key, in place of a name that cannot be printed.
worksheet-of-page = Page { $page }
worksheet-unprinted-names = To write in by hand: { $names }. Only names in Latin, Greek or Cyrillic letters that fit their line are printed.
print-stage = A stage
print-stage-earlier = Earlier stage
print-stage-later = Later stage
print-cut-outs = Cut and glue

## A certificate for a finished land

certificate-title = Certificate
# Follows the child’s name.
certificate-deed = has puzzled all the way { $land ->
   *[meadow] across the Meadow
    [beach] along the Beach
    [forest] through the Forest
    [mountains] over the Mountains
    [clouds] through the Clouds
    [space] across Space
    [sweets] around Sweet Island
    [treasure] around Treasure Island
    [farm] across the Farm
    [volcano] up the Volcano
    [zoo] through the Zoo
    [reef] across the Reef
    [garden] through the Night Garden
}.
certificate-signature = Signature
certificate-none = Nobody has finished a land yet.

## The report on a child, and the same for a spreadsheet. A sheet’s name has up to 31 characters.

report-standing = { $standing ->
   *[not-started] Not started
    [playing] Playing
    [stuck] Stuck
    [done-alone] Done alone
    [done-with-help] Done with help
}
report-title = Sudoku report
report-path = On the path
report-tasks = Tasks
report-task = Task
report-due = Due
report-puzzles = Puzzles
report-now = Standing
report-group = Group
report-stage = Stage
report-stars = Stars
report-attempts = Attempts
report-time = Time
report-hard = What is hard
report-technique = Technique
# Above a count of the games in which a child went wrong, took help or thought for long at a technique.
report-games = Games with trouble
report-no-tasks = No task has been set.
report-nothing-hard = Nothing stands out in the latest games.
report-no-games = No game has been finished yet.
# A heading, when the page has room for only some of the rows.
report-some-of = { $heading } ({ $shown } of { $all })
