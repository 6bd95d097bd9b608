## The class in the window

choose-class-folder = Choose the class folder
class-folder-why = This desktop did not show a folder dialog (on Linux that needs xdg-desktop-portal or zenity). Please type the folder’s path.
welcome-guest = Guest
# $name is a child's of the class.
welcome-class-name = { $name } is a name in the class. Go back to the cards, or pick another nickname.

## A child's task

tab-task = Task
task-title = Your task
task-none = You have no task just now.
# Which of several open tasks is on show.
task-which = { $number } of { $count }
task-previous = Previous task
task-next = Next task
task-lesson = Lesson
task-carry-on = Carry on
task-all-done = You have finished your task.
task-puzzle = Puzzle { $number } of { $count }

## The task's date, which must never sound like a threat

task-for-today = For today
task-for-tomorrow = For tomorrow
# $weekday counts from 1 for Monday.
task-for-weekday = For { $weekday ->
   *[1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
    [7] Sunday
}
task-for-day = For { $date }
# The date has passed.
task-still-open = Ready when you are

## The limit on help

task-help-limit = { $count ->
    [0] You can do these all by yourself
    [one] You can get help once in each puzzle
   *[other] You can get help { $count } times in each puzzle
}
# $hint is the Hint button's word, and $count how much help is left.
task-hint-left = { $hint } ({ $count })
task-own-work = The rest of this puzzle is all yours. Take your time, you can do it!
task-replay-later = You can watch this replay once you have solved the puzzle.

## Read aloud on arriving. $count puzzles are left.

task-spoken = Here is your task. { $count ->
    [one] One puzzle is waiting for you.
   *[other] { $count } puzzles are waiting for you.
}
task-spoken-play = Press the big button to play.
