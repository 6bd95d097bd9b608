## Shared words

ok = OK
cancel = Cancel
stop = Stop
try-again = Try again
show-more = Show more
working = Working…
nickname = Nickname
mark-new = New
mark-tried = Tried
mark-done = Done
game-number = Game { $number }
# $size is like "9 × 9", $level like "Hard".
size-and-level = { $size } · { $level }
# $date is a `day`, $kind a `size-and-level`.
game-daily = { $date } · { $kind }
# Keep it short: it stands under the bars of a plot.
day = { $day } { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
}

## When there can be no window

display-missing = There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. Start Sudoku Steps from a desktop, or see sudoku --help for the commands that need no window.
display-silent = The display { $display } does not answer, so the window cannot open. Check DISPLAY and WAYLAND_DISPLAY, or see sudoku --help for the commands that need no window.
display-library = The window needs the library { $library }, which could not be loaded. Install it with your system’s package manager and try again.
display-failed = The window could not be opened: { $cause }

## Menus

menu-file = File
menu-game = Game
menu-edit = Edit
menu-view = View
menu-help = Help
# Five different letters from A to Z. With Alt, they open the five menus above.
menu-letters = FGEVTH
menu-recent = Open recent
menu-language = Language
menu-theme = Colours

command-open = Open games file…
command-type-in = Type in a puzzle…
command-export = Export…
command-print = Print worksheets…
command-switch-player = Switch player
command-quit = Quit
command-back = Back
command-new-puzzle = New puzzle…
command-today = Today’s puzzle
# Adds the puzzle to a games file.
command-keep = Keep
command-pause = Pause
# Notes, Erase, Undo, Redo, Hint and Reset also stand on small buttons: one short word each.
command-reset = Reset
command-check = Check it
command-check-cell = Check this cell
command-hint = Hint
command-solve = Solve
command-watch = Watch it solve
command-notes = Notes
command-erase = Erase
command-undo = Undo
command-redo = Redo
command-back-to-correct = Back to my last correct position
command-fill-notes = Fill notes
command-clear-notes = Clear notes
command-copy = Copy puzzle
command-paste = Paste puzzle
command-numbers = Numbers
command-pictures = Pictures
command-both = Pictures with numbers
command-light = Light
command-dark = Dark
command-high-contrast = High contrast
command-large-board = Large board
command-system-theme = Light or dark like my computer
command-show-clock = Show clock
command-show-clashes = Show clashes
command-sweep-notes = Clear notes as I play
command-larger = Larger
command-smaller = Smaller
command-system-language = Like my computer
command-how-to-play = How to play
command-keys = Keys
command-about = About

## Keys

key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Shift
key-enter = Enter
keys-arrows = Arrow keys
keys-arrows-do = Move to another cell or game
keys-digits = 1 to 9, A to G
keys-digits-do = Put that in the cell
keys-notes-do = Switch notes on or off
keys-one-note = { $ctrl } or Shift with a number
keys-one-note-do = Write or remove one note
keys-erase = 0, Delete, Backspace
keys-enter-do = Check this cell, or play this game
keys-hint-do = Hint. Press again to go deeper
keys-undo-do = Undo, redo
keys-menu = F10, or Alt with a letter
keys-menu-mac = Fn+F10, or Cmd with a comma
keys-menu-do = Open the menus, which show more keys
keys-tab = Tab
keys-tab-do = Go to the next button
keys-escape = Esc
keys-escape-do = Close what is open, or go back

## Dialogs and notices

problem-title = That did not work
about-text =
    Version { $version }. From a picture 4 × 4 to an expert 9 × 9, with a reason for every step.

    It works offline, with no adverts and no accounts. Everything stays on this computer.

    Free software under the MIT licence. The letters are Noto Sans (SIL Open Font License) and the icons are Lucide (ISC licence).
solve-title = Show the whole answer?
solve-text = This fills in every cell and ends the game. It will not count as done, and you can play it again later.
solve-yes = Show the answer
# $cause is one or two whole sentences.
unsaved-notice = Not saved yet. { $cause }
unsaved-title = Some of your play is not saved
unsaved-quit = Quit anyway
use-copy = Use a copy
copy-made = Your marks now go into a copy: { $file }
choose-open = Open games file
choose-save = Save as
path-why = This desktop did not show a file dialog (on Linux that needs xdg-desktop-portal or zenity). Please type the file’s path.
path-no-dialog = No file dialog to be seen? You can type the file’s path instead.
path-type = Type the path
files-puzzles = Sudoku files and spreadsheets
files-all = All files
files-pdf = PDF document (.pdf)
files-workbook = Spreadsheet (.xlsx)
files-csv = CSV, if the name ends in .csv
replace-title = Replace this file?
replace-text = There is already a file called { $file }.
replace-yes = Replace it
saved-title = Saved
saved-text = Saved as { $file }
saved-open = Open it
launch-failed = No program could open { $file }: { $cause }
keep-title = Keep this puzzle
keep-text = Which games file should it go into?
keep-in = Add it to { $file }
keep-in-other = Add it to another file…
keep-in-new = Start a new file…
kept = Kept as game { $number } in { $file }.
export-title = Export
export-text = { $count ->
    [one] Save this puzzle as:
   *[other] Save these { $count } puzzles as:
}
export-games = Sudoku Steps games file (.txt)
export-line = One puzzle a line (.txt)
export-sdm = Puzzle collection (.sdm)
export-sdk = SadMan Sudoku (.sdk)
export-opensudoku = OpenSudoku (.opensudoku)
paste-empty = There is no puzzle on the clipboard. Copy one first.
paste-unreadable = What is on the clipboard could not be read as a puzzle. { $cause }
paste-several = The clipboard holds { $count } puzzles. This is the first one.
config-title = The settings need a look
config-advice = Mend the file and try again, or play with the usual settings. Nothing has been changed.
config-play-anyway = Use the usual settings

## Players

welcome-title = Who is playing?
welcome-play = Play
welcome-pictures = Type a nickname, or just pick a picture.
welcome-players = Played here before?
welcome-change = Change a player
welcome-change-whom = Pick the player to change
welcome-changed = Finished
# The nickname of a child who picks only a picture.
avatar = { $avatar ->
   *[star] Star
    [cat] Cat
    [dog] Dog
    [fish] Fish
    [bird] Bird
    [rabbit] Rabbit
    [turtle] Turtle
    [snail] Snail
    [rocket] Rocket
    [flower] Flower
    [sun] Sun
    [boat] Boat
    [panda] Panda
    [apple] Apple
    [car] Car
    [tree] Tree
    [moon] Moon
    [crown] Crown
    [heart] Heart
    [plane] Plane
    [squirrel] Squirrel
    [robot] Robot
    [umbrella] Umbrella
    [carrot] Carrot
    [train] Train
    [icecream] Ice cream
    [cloud] Cloud
    [beetle] Beetle
    [castle] Castle
    [bike] Bike
    [snowflake] Snowflake
    [guitar] Guitar
}
profile-title = Change { $name }
profile-save = Save
profile-remove = Remove
profile-taken = Someone here is already called { $name }. Pick another nickname.
remove-title = Remove { $name }?
remove-text = Their card and scores are hidden, and nothing is lost. You can bring them back under Change a player.
remove-yes = Remove

## The library

# The four tabs share one narrow row: keep them short.
tab-games = Games
tab-new-puzzle = New puzzle
tab-learn = Learn
tab-scores = My scores
library-title = Pick a game
library-loading = Opening the games…
library-empty = There are no games in { $file } yet.
library-built-in = Play the built-in games
library-progress = { $file } · { $done } of { $count } done
library-all = All
# In a small field where a game's number is typed.
library-jump = Number
library-none-marked = No game has this mark.
# $mark is Tried or Done. It stands on a small badge.
library-continue = { $mark } · continue
# On the badge of a game that is begun, but was never checked.
library-started = Continue
library-broken = Cannot play
library-ill-posed = Line { $line }: { $cause }
library-unplayable = Game { $number } of { $file } cannot be played. { $cause }
# Two buttons.
library-read-as-rows = Read as rows
library-read-as-boxes = Read as boxes
library-rows = The lines of { $file } were read as rows, not boxes, because only that gives every game one solution.
library-copied = { $original } stays as it is. Its puzzles and your marks are in a games file of their own: { $file }
library-read-only = { $file } cannot be changed, so marks cannot be written into it. A copy can take them.

## New puzzle

new-title = A new puzzle
new-size = Size
new-level = Level
new-start = Start
new-unfinished = Carry on with one of these
discard-title = Throw this game away?
discard-text = Its numbers, notes and time go for good. Your scores stay.
discard-yes = Throw away
new-about-level = { $side ->
    [4] { $level ->
       *[easy] Only a few cells are empty.
        [medium] About half the cells are empty.
        [hard] Most of the cells are empty.
    }
   *[other] { $level ->
       *[easy] Finding the only place for something is always enough.
        [medium] You will also need to find cells where only one thing fits.
        [hard] { $side ->
            [6] A big step up: you will want notes, and nearly always a skyscraper.
            [9] You will want notes: for pointing or pairs, and often for a skyscraper.
           *[other] You will want notes: mostly for pointing, claiming, pairs and triples.
        }
        [expert] It takes harder patterns, such as wings, kites or rectangles.
        [master] It takes chains of reasoning.
    }
}

## Playing. $digit is like "3" or "the star", so it cannot start a sentence. $symbols is numbers or pictures.

pad-left = { $count ->
    [0] all in
   *[other] { $count } left
}
paused = Paused
resume = Resume
show-wrong = Show which
hint-why = Why?
hint-step = { $step } of { $steps }
hint-show-me = Show me
strip-start = { $symbols ->
   *[numbers] Pick an empty cell, then a number. Every row, column and box needs each number once.
    [pictures] Pick an empty cell, then a picture. Every row, column and box needs each picture once.
}
strip-keys = Enter checks one cell. H gives a hint. N switches notes.
strip-notes = { $symbols ->
   *[numbers] Notes are on. Pick the numbers that could go here.
    [pictures] Notes are on. Pick the pictures that could go here.
}
strip-held = You are holding { $digit }. Pick the cells where it goes, or press it again to put it down.
strip-full = Every cell is filled. Press Check it!
strip-fixed = This cell stays as it is. Pick another one.
strip-resumed = Welcome back! Everything is as you left it.
strip-paused = The clock has stopped, and the board is hidden.
strip-thinking = Looking for a hint…
strip-reset = A fresh start. Undo brings everything back.
strip-nothing-to-check = This cell is empty. Fill it first, then press Enter to check it.
strip-locked = Yes, { $digit } goes here. It is locked now.
strip-removed = No, { $digit } does not go here, so it is gone. Try another.
strip-unfinished = { $count ->
    [one] One cell is still empty. Fill it, then press Check it.
   *[other] { $count } cells are still empty. Fill them, then press Check it.
}
strip-wrong = { $count ->
    [one] Nearly there! One cell needs another look.
   *[other] Good try! { $count } cells need another look.
}
strip-wrong-shown = Take another look wherever you see the red sign.
strip-went-back = { $count ->
    [0] Everything you have filled in is right, so there is nothing to take back.
    [one] One move is taken back. What is filled in now is right.
   *[other] { $count } moves are taken back. What is filled in now is right.
}
strip-won = You solved it! Every row, column and box is right.
strip-revealed = The computer found this answer by trying, and stepping back at each dead end.
win-title = Well done, { $name }!
win-first-best = That is your best time.
# On two lines: "! It" is easily read as one word.
win-new-best =
    A new best time!
    Before, it was { $before }.
win-best = Your best time is { $time }.
win-best-of-kind = Your best at { $kind } is { $time }.
win-helped = Solve one all by yourself to set a best time.
win-next = Next game
win-again = Again
# Plays back the player's moves.
win-replay = Replay
revealed-title = Here is the answer

## Typing in a puzzle

editor-title = Type in a puzzle
editor-start = Pick a size and copy the puzzle in. Typing moves on by itself; Space or 0 leaves a cell empty.
editor-checking = Counting the solutions…
editor-none = No solution. Something here is not right yet.
editor-several = Several solutions: the cell with the question mark could take { $one } or { $other }. Fill in more cells.
editor-full = Every cell is filled. Erase some to make a puzzle.
editor-one = One solution. This puzzle is ready to play.
editor-one-graded = One solution. This puzzle is ready to play. Level: { $level }.

## Worksheets

print-title = Print worksheets
print-default-title = Sudoku
print-this = This puzzle
print-fresh = New puzzles
print-file = Games file
print-count = How many
print-first = From game
print-heading = Title
print-per-page = On a page
print-paper = Paper
print-letter = Letter
print-style = Show
print-both = Both
print-answers = Answer key
print-save = Save as PDF…
print-label = { $number } · { $level }
print-nothing = There is no playable game among these. Pick others.
# $left counts games that were left out because they cannot be played.
print-page = { $left ->
    [0] Page { $page } of { $pages }
   *[other] Page { $page } of { $pages } ({ $left } unplayable left out)
}

## Lessons

learn-title = Learn step by step
learn-progress = { $done } of { $count } lessons done
practice-finding = Setting up the board…
practice-start = Let me try
practice-your-turn = That is how it works. Now try one yourself.
# $task repeats what the player is to do.
practice-wrong = Not that one. { $task }
practice-other = True, but not the move for this lesson. { $task }
practice-more = Yes! Keep going, there is more.
practice-aided = That is the move. Find the next one all by yourself to tick this lesson.
practice-solved = You found it all by yourself!
practice-learnt = Lesson done
practice-another = Another one
practice-next = Next lesson
practice-all = All lessons

## Watching the computer

watch-start = The computer fills the first empty cell with the first thing that fits. At a dead end it steps back and tries the next.
watch-try = It tries { $digit } here, which fits so far.
watch-dead-end = A dead end: nothing more fits in this cell.
watch-back = It steps back and takes this one out again.
watch-solved = Solved, by trying and stepping back.
watch-skipped = This is where it would end up.
watch-steps = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
watch-speed = { $count ->
    [one] Speed: 1 step a second
   *[other] Speed: { $count } steps a second
}
watch-step = One step
watch-skip = Skip

## Replays. $time and $wait are like 1:05.

replay-title = Replay: { $game }
replay-missing = The moves of this game were not kept, so it cannot be replayed.
replay-move = Move { $at } of { $count }
replay-mistake = First mistake
replay-no-mistake = No mistakes
replay-think = Longest think: { $time }
replay-help = { $count ->
    [0] No help taken
    [one] Help taken once
   *[other] Help taken { $count } times
}
replay-lesson = Learn: { $lesson }
replay-start = Slide along, or use the arrow keys, to see the game again.
replay-at = This is how the board looked at { $time }.
replay-at-mistake = The first mistake came here, at { $time }.
replay-at-help = You took help here, at { $time }.
replay-at-think = You thought for { $wait } before this move, at { $time }.

## Scores

scores-title = Scores
scores-own = My games
scores-ranking = Scoreboard
scores-class = For teachers
scores-none = Finish a game, and your times will show here.
scores-total = { $count ->
    [one] 1 game won
   *[other] { $count } games won
}
scores-won = Won
scores-best = Best
scores-typical = Typical
scores-weeks = Typical time by week: { $kind }
scores-recent = Latest games
scores-helped = Done with help
scores-revealed = Answer shown
ranking-none = Nobody has solved one of these without help yet.
# Two buttons that each save a spreadsheet.
class-export-table = Table…
class-export-history = History…
# The names of a saved spreadsheet's sheets, and its headings.
sheet-class = Class
sheet-history = History
sheet-finished = Date
sheet-outcome = Result
sheet-seconds = Seconds
sheet-help = Help taken
sheet-origin = From
sheet-number = Game
sheet-puzzle = Puzzle
sheet-id = ID
sheet-typed = Typed or pasted
sheet-too-large = This table has more rows or columns than a spreadsheet can hold. Save it under a name that ends in .csv.
sheet-failed = The spreadsheet could not be made: { $cause }

## Names of the controls that show no words of their own.

control-cell = Row { $row }, column { $column }
control-path = Path
control-step-back = Step back
control-step-forward = Step forward
control-skip = Skip to the end
control-move = Move
control-speed = Speed
control-page-back = Previous page
control-page-forward = Next page
