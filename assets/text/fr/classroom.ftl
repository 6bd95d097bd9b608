classroom-bad-title = Le nom d’une classe tient sur une ligne de { $most } caractères au plus.
classroom-no-such-child = Cet enfant n’est plus dans la classe.
classroom-too-many-children = Une classe peut avoir { $most } enfants au plus.
classroom-too-many-tasks = La classe a trop de devoirs ou de grilles. Retire d’abord d’anciens devoirs.
classroom-too-many-puzzles = Un devoir peut avoir { $most } grilles au plus par enfant.
classroom-no-puzzles = Il n’y a aucune grille à solution unique pour ce devoir.
classroom-cancelled = Le devoir n’a pas été donné.
classroom-unsound = La liste de la classe est abîmée.
