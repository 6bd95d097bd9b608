## config.toml
## $file is a path, $line a line number, and $cause a few English words from the system or the TOML reader.
## [sudoku], backend, data_dir, "text" and "sqlite" are written so in the file: never translate them.

config-missing = The settings file { $file } was not found. Check its name.
# $most is a number of kibibytes.
config-too-large = { $file } is larger than { $most } KiB, so it cannot be a settings file. Check its name.
config-unreadable = The settings file { $file } could not be read: { $cause }.
config-syntax = { $file }, line { $line }: this line cannot be read ({ $cause }). A setting looks like this: backend = "text"
config-bad-backend = { $file }, line { $line }: backend must be "text" or "sqlite", in straight quotes.
# $key is games_file, data_dir or class_dir.
config-bad-path = { $file }, line { $line }: { $key } must be a path in straight quotes. If it holds a backslash, use single quotes: 'C:\Sudoku'
config-no-home = No home folder was found to keep your games in. Name a folder with data_dir in config.toml.
# $key is what was typed, and $keys a list such as "games_file, backend, data_dir".
config-unknown-key = { $file }, line { $line }: “{ $key }” is not a setting, so it was ignored. The settings are: { $keys }.
config-outside-table = { $file }, line { $line }: “{ $key }” is not under [sudoku], so it was ignored.

## Something could not be read or written.
## $file is a path, $cause a few English words from the system, and $reason one or two whole sentences.

store-missing = { $file } was not found. It may have been moved or deleted.
store-folder = { $file } is a folder. Choose a file instead.
# $most is a number of mebibytes.
store-not-a-file = { $file } is a device or a pipe, which may never end. Choose an ordinary file of up to { $most } MiB.
store-too-large = { $file } is too large. Sudoku Steps reads files of up to { $most } MiB.
store-unreadable = { $file } could not be read: { $cause }.
store-not-allowed = There is no permission to write { $file }. Check that neither it nor its folder is read-only.
store-read-only-games = The games file { $file } or its folder is read-only, so it cannot be changed.
store-disk-full = { $file } could not be written because the disk is full. Please make some room.
store-unwritable = { $file } could not be written: { $cause }.
store-busy = Another window is still busy with { $file }. Close that window if this goes on.
store-in-use = { $file } is open in another program. Please close it there.
store-reserved-name = Windows allows no file called { $file }. Choose another name: not one such as CON or NUL, and without < > : " | ? *
store-newer = { $file } comes from a newer version of Sudoku Steps, so it was left as it is. Update the app to use it.
# $name is a nickname.
store-name-taken = There is already a player called { $name }. Please choose another nickname.
store-format = { $file }: { $reason }
store-only-the-mark = Your result is safe in your history, but its mark could not be written. { $reason }
store-mark-owed = Your result is safe in your history, and its mark will be written as soon as it can be. { $reason }
store-page-missing = A part of the saved game { $file } is missing or damaged.

## Trouble that did not stop the game. The arguments are as above.

# $aside is the path that the damaged file has now.
store-kept-aside = { $file } was damaged. It has been kept as { $aside }, and you can play on.
store-torn-line = The last line of the history in { $file } was cut short, perhaps by a crash. The rest of the history is safe.
# $line is the number of the first such line.
store-damaged-lines = { $count ->
    [one] Line { $line } of the history in { $file } is damaged. It was skipped and left as it is.
   *[other] The history in { $file } has { $count } damaged lines, the first at line { $line }. They were skipped and left as they are.
}
store-newer-lines = { $count ->
    [one] One line of the history in { $file } comes from a newer version of Sudoku Steps. Update the app to see it.
   *[other] { $count } lines of the history in { $file } come from a newer version of Sudoku Steps. Update the app to see them.
}
# After a player was renamed or removed.
store-marks-left = One games file still has marks under the old nickname. { $reason }
store-played-twice = You have another unfinished game of this puzzle, perhaps from another window. Both are kept.
store-brought-back = { $count ->
    [one] One result was missing from the history in { $file }. It has been brought back from the database.
   *[other] { $count } results were missing from the history in { $file }. They have been brought back from the database.
}
store-database-built = The database { $file } was not there, so it has been built from your history. Nothing is lost.
store-database-failed = The database { $file } could not be used: { $cause }. Your history is safe, and the database will catch up later.

## The window, about saved games and players. $name and $before are nicknames.

unread-title = Your saved work did not open
unread-afresh = Start afresh
played-twice = You have played this puzzle in more than one window, and each game is kept.
played-twice-other = Show the other
renamed-elsewhere = { $before } is now called { $name }.
