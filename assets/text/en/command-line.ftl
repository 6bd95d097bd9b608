## Help. Words that a user types (options, values, none, several) stay in English.

cli-help-command = { $name ->
   *[sudoku] Sudoku Steps, a Sudoku that explains every step. Without a command, it opens the window
    [list] Print each game’s number and one player’s mark
    [history] Print the finished attempts as CSV
    [class] Print the class’s table as CSV, a child a row
    [solve] Print each puzzle’s solution, or none, or several
    [generate] Print fresh puzzles that have one solution each
    [stages] Print each stage of the path: its number, size, hardest technique and title
    [grade] Print each puzzle with its rating, its level and its hardest technique
    [explain] Print the steps that solve each puzzle
    [convert] Print the puzzles of a file in another format
    [print] Make a PDF worksheet from a file, or from fresh puzzles
    [completions] Print a script that completes these commands in a shell
    [manpage] Print the manual page
}
cli-help-argument = { $name ->
   *[file] A games file or another app’s puzzles. After a command, a puzzle itself will do, and - is standard input
    [player] The player’s nickname
    [config] The settings file to use
    [layout] What each line of a plain four-line 4 × 4 game holds
    [threads] How many threads to use. The default is one for each core
    [json] Print a line of JSON for each puzzle
    [to] The format to write
    [size] The number of cells in a row
    [level] How hard the puzzles are. The default is easy, or any level with --empty
    [variant] Make puzzles of this variant, at size 4, 6 or 9
    [empty] Exactly how many cells are empty
    [stage] Make the puzzles of this stage of the path
    [count] How many puzzles to make. The default is 1, or enough to fill --per-page
    [seed] A whole number. The same seed always gives the same puzzles
    [daily] Make the puzzle of a date such as 2030-01-31, or of today
    [output] The PDF file to write, or - for standard output
    [per_page] How many puzzles go on a page
    [answers] Add an answer key
    [pictures] Draw pictures in place of numbers, up to 6 × 6
    [no_pictures] Print numbers even for a stage with pictures
    [numerals] Put the numeral on each picture
    [paper] The size of the paper
    [title] The heading of every page
    [names] Give each name in this file (one a line; - is standard input) a page with puzzles of its own. --count is then for each name
    [cut_outs] Draw pictures, and add the missing ones to cut out and glue in
    [shell] The shell to write the script for
    [solutions] Print the number of solutions, up to 100000
    [as_json] Print a line of JSON for each puzzle
    [notation] Write the steps in sentences, or in r5c3 and Eureka notation
    [technique] Make puzzles whose solution uses this technique and nothing rated higher
    [rating] Make puzzles of this rating, or within a range such as 4.2-4.5
    [symmetry] The symmetry of the givens
    [minimal] Make puzzles that need every given
    [booklet] Put the puzzles in order of rating, and show it. New ones run from easy up to the level
}
cli-help-exit = Exit status: 0 if all went well; 1 if some puzzle was unreadable or ill posed; 2 for a wrong call, or a file that cannot be used.

## Results

# $puzzle and $solution are long lines of digits.
cli-explain-puzzle = Puzzle { $number }: { $puzzle }
cli-explain-solution = Solution: { $solution }
# Above a grid on a worksheet. $level is a level's name, such as Easy, or cli-print-stage, or stage-gaps.
cli-print-game = Game { $number }
cli-print-puzzle = Puzzle { $number } · { $level }
cli-print-stage = Stage { $number }

## Messages. $detail is the system's own remark.

cli-command-first = Put the command first, then its file and its options. For example: sudoku list games.txt --player Ada
cli-read-as-rows = Each line was read as a row, not a box, since only then does every game have one solution.
# $level and $levels are the English words that a user types.
cli-no-level = There are no { $level } puzzles at { $side } × { $side }. The levels of that size are: { $levels }.
cli-no-more = There are only { $count } different { $level } puzzles to make at { $side } × { $side }, and these are all of them.
cli-no-more-of-kind = There are only { $count } different puzzles of this kind, and these are all of them.
cli-no-more-found = Only { $count } different puzzles of this kind were found, and then nothing but repeats.
cli-no-variant-size = No variants are made at { $side } × { $side }. With --variant, --size takes 4, 6 or 9.
cli-no-gaps = At { $side } × { $side }, --empty takes 0 to { $most }. With more gaps, puzzles with one solution are too rare to find, or do not exist.
cli-no-gaps-at-level = For { $level } puzzles at { $side } × { $side }, --empty takes { $least } to { $most }. Change the number or the level, or leave out --level.
cli-print-no-pictures = Pictures go up to 6 × 6, so the larger puzzles have numbers.
cli-print-too-many = A worksheet holds up to { $most } puzzles. Make several smaller ones.
cli-print-over-input = The worksheet would replace { $file }, which holds its puzzles. Give --output another name.
cli-cannot-write = The output could not be written: { $detail }
cli-no-threads = The threads could not be started: { $detail }. Try again with --threads 1.
cli-bad-date = Give a real date as year, month and day, such as 2030-01-31.
cli-bad-gaps = Give the number of empty cells as a whole number, such as 6.
cli-bad-stage = Give a whole number from 1 to { $last }. The command sudoku stages lists the stages.
cli-bad-threads = Give a whole number from 1 to 65535.
cli-bad-rating = Give a rating such as 4.2, or a range such as 4.2-4.5, from 1.0 to 11.9.
cli-unsound-position = The entry or the candidates in row { $row }, column { $column } go against the solution.
