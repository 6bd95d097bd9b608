classroom-bad-title = A class's name is one line of at most { $most } characters.
classroom-no-such-child = That child is no longer in the class.
classroom-too-many-children = A class can have at most { $most } children.
classroom-too-many-tasks = The class has too many tasks or puzzles. Withdraw some old tasks first.
classroom-too-many-puzzles = A task can have at most { $most } puzzles for each child.
classroom-no-puzzles = There is no puzzle with exactly one solution for this task.
classroom-cancelled = The task was not set.
classroom-unsound = The class list is damaged.
