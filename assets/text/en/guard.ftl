# Removing and erasing players, the PIN, and archives. $name is a nickname, and $file a path.

removed-players = Removed players…
removed-title = Removed players
removed-text = A player who is brought back has all their scores, stars and games again.
removed-bring-back = Bring back
removed-notice = { $name } has been removed.
removed-undo = Undo
removed-is-back = { $name } is back.
removed-name-taken = { $name } was removed. Pick another nickname, or have { $name } brought back.
erase-for-good = Erase for good
erase-title = Erase { $name } for good?
erase-text = Their name, scores, stars, replays, unfinished games and marks are erased from this computer. Nobody can bring them back.
erased-notice = { $name } has been erased for good.
pin-settings = PIN…
pin-settings-title = A PIN is set
pin-change = Change the PIN
pin-remove = Remove the PIN
pin-limits = A PIN stops children, but not someone who can edit the files. If you forget it, delete this file:
    { $file }
pin-give-title = Enter the PIN
pin-give-text = This is for a teacher or a parent.
pin-forgotten = Forgotten it? Delete pin.json in the data folder of the computer where it was set.
pin-choose-title = Choose a PIN
pin-repeat-title = Enter the PIN once more
pin-choose-text = Use { $least } to { $most } digits. The PIN guards the teacher’s room, and renaming and removing players.
pin-wrong = That is not the PIN.
pin-too-short = A PIN needs at least { $least } digits.
pin-not-the-same = The two were not the same. Start again.
pin-backspace = Take back a digit
pin-is-set = The PIN is set.
pin-is-removed = The PIN has been removed.

archive-files = Class archives
archive-choose = Open a class’s archive
archive-is-none = { $file } is not the archive of a class. Choose the .zip file that Sudoku Steps saved.
archive-damaged = The archive { $file } is damaged, or was not copied to its end. Try another copy of it.
archive-newer = The archive { $file } is from a newer version of Sudoku Steps. Open it with that version.
archive-too-large = The archive { $file } is too large. An archive may have { $most } MiB, and { $unpacked } MiB when it is unpacked.
