## The teacher's room

command-room = Teacher’s room…
room-title = Teacher’s room
room-now = Now
room-list = Class list
room-tasks = Tasks
room-sheets = Worksheets
room-marks = Games file
room-settings = Settings
room-read-only = Read-only
room-whole-class = The whole class
room-group = Group
room-group-named = Group { $group }
room-export = Export…
# The arrows beside a choice, which $name names.
room-previous = { $name }: previous
room-next = { $name }: next

## Who needs me now

room-task = Task
room-latest-work = Each child’s latest work
room-first-task = Set a task
room-nobody-stuck = Nobody is stuck.
# $names are a few of the children who are stuck, and $others is how many more there are.
room-stuck = { $others ->
    [0] Who needs you now: { $names }
   *[other] Who needs you now: { $names } and { $others } more
}
room-minutes = { $count } min

## The class list

room-start = Make your class
room-start-text = Copy the names, one on each line, and press Paste names. Or open a list as your school’s system exports it. You see what was understood before anyone is added. Only a short name and a group are kept for each child.
room-paste = Paste names
room-open-list = Open a list…
room-choose-list = Open a class list
room-list-files = Lists and spreadsheets
room-type-name = One name
room-add = Add
room-nothing-copied = Nothing has been copied. Copy the names in another program first, one on each line.
room-look-over = Is this right?
room-add-these = { $count ->
    [0] Update the groups
    [one] Add 1 child
   *[other] Add { $count } children
}
room-known-already = { $count } of these children are in the class already, and are not added again. They move to the group that the list gives.
room-groups = Groups
room-groups-text = Type a group’s name or choose one. Then press each child who belongs in it.
room-groups-done = Done
room-removed = Removed from the class
room-erase-text = { $name }’s name, stars, scores and replays are erased here, and on each of the class’s computers when it next reaches the class folder. Nobody can bring them back.

## A child's page

room-report = Report…
room-own-task = Set a task
room-change = Change
room-certificate = Certificate: { $land }
room-in-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
room-replays = Replays
room-newer = Newer
room-older = Older
room-same-picture = { $name } has this picture too.
room-remove-text = { $name }’s card is hidden on every computer, and nothing is lost. You can bring { $name } back in the class list.

## Tasks and worksheets

room-for = For
room-sort-kind = New puzzles
room-sort-stage = A stage
room-sort-file = Games file
room-stage = Stage
room-other-file = Choose another file…
room-puzzle-count = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
room-same = The same for all
room-different = Different for each
room-due = Due
room-no-date = No date
room-week-later = + 1 week
room-due-on = by { $date }
room-help = Help
room-help-free = As much as they need
room-help-count = { $count ->
    [0] No help
    [one] Help once in each puzzle
   *[other] Help { $count } times in each puzzle
}
room-set-task = Set this task
room-tasks-set = Tasks that are set
room-done-by = Done by { $done } of { $all }
room-withdraw = Withdraw the task
room-withdraw-text = “{ $task }” goes from the children’s screens and from the table. Their games and stars stay.
room-sheets-text = A page for each child, with their name and puzzles of their own, at the stage that they have come to.

## Settings

room-class-name = Name of the class
room-pin = PIN
room-pin-text = A PIN keeps children out of this room. It does not stop someone who can edit the files.
room-folder = Class folder
room-folder-text = For more than one computer, choose a folder that they all reach, such as one on a shared drive. Choose it on the teacher’s computer first.
room-folder-none = On this computer only
room-folder-waiting = Waiting for the class folder…
room-folder-made = In step with the class folder
room-folder-failed = Trouble with the class folder
room-folder-fixed = The folder is named by class_dir in config.toml, and is changed there.
room-folder-choose = Choose a folder…
room-folder-leave = Leave the folder
room-folder-leave-text = This computer stops sharing. The teacher’s computer keeps the class; any other forgets it, and keeps what was played there. Nothing in the folder is deleted.
room-take-over = Take the class over
room-take-over-text = This becomes the teacher’s computer, and the old one can no longer change the class. Do this when that computer is lost or replaced.
room-join-title = Is this a pupil’s computer?
room-join-text = Then make no class here. Choose the class folder that the teacher’s computer uses, and the children and their tasks come by themselves.
room-join = Join a class folder…
room-years-end = The year’s end
room-archive-text = An archive is one file with the whole class and its work. Once it is saved, you can start a new year.
room-archive = Archive the year…
room-open-archive = Open an archive…
room-new-year = Start a new year
room-new-year-text = The archive is saved as { $file }. A new year erases every child and task from all of the class’s computers, so that only the archive has them. Cancel keeps the class as it is.
room-archived = Archive
room-close-archive = Close
room-restore = Make it this computer’s class
room-restore-text = An archive can be read, printed and exported, but not changed. On a computer with no children in its class, it can become the class again.
