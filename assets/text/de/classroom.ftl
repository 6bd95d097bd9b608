classroom-bad-title = Der Name einer Klasse ist eine Zeile mit höchstens { $most } Zeichen.
classroom-no-such-child = Dieses Kind ist nicht mehr in der Klasse.
classroom-too-many-children = Eine Klasse kann höchstens { $most } Kinder haben.
classroom-too-many-tasks = Die Klasse hat zu viele Aufgaben oder Rätsel. Zieh zuerst alte Aufgaben zurück.
classroom-too-many-puzzles = Eine Aufgabe kann höchstens { $most } Rätsel pro Kind haben.
classroom-no-puzzles = Für diese Aufgabe gibt es kein Rätsel mit genau einer Lösung.
classroom-cancelled = Die Aufgabe wurde nicht gestellt.
classroom-unsound = Die Klassenliste ist beschädigt.
