classroom-bad-title = Il nome di una classe è una riga di al massimo { $most } caratteri.
classroom-no-such-child = Questo alunno non è più nella classe.
classroom-too-many-children = Una classe può avere al massimo { $most } alunni.
classroom-too-many-tasks = La classe ha troppi compiti o schemi. Ritira prima qualche vecchio compito.
classroom-too-many-puzzles = Un compito può avere al massimo { $most } schemi per alunno.
classroom-no-puzzles = Non c’è nessuno schema con una sola soluzione per questo compito.
classroom-cancelled = Il compito non è stato assegnato.
classroom-unsound = L’elenco della classe è danneggiato.
