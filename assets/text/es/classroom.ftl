classroom-bad-title = El nombre de una clase es una línea de { $most } caracteres como máximo.
classroom-no-such-child = Ese alumno ya no está en la clase.
classroom-too-many-children = Una clase puede tener { $most } alumnos como máximo.
classroom-too-many-tasks = La clase tiene demasiadas tareas o sudokus. Retira antes algunas tareas antiguas.
classroom-too-many-puzzles = Una tarea puede tener { $most } sudokus por alumno como máximo.
classroom-no-puzzles = No hay ningún sudoku con una sola solución para esta tarea.
classroom-cancelled = La tarea no se ha asignado.
classroom-unsound = La lista de la clase está dañada.
