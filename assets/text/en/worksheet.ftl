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
