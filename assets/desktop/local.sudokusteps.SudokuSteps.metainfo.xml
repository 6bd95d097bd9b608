<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.sudokusteps.SudokuSteps</id>
  <name>Sudoku Steps</name>
  <summary>Sudoku with a reason for every step</summary>
  <summary xml:lang="de">Sudoku mit einem Grund für jeden Schritt</summary>
  <summary xml:lang="es">Sudoku con una razón para cada paso</summary>
  <summary xml:lang="fr">Le sudoku, avec une raison à chaque étape</summary>
  <summary xml:lang="it">Sudoku con un perché per ogni passo</summary>
  <developer_name>The Sudoku Steps maintainers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Sudoku Steps leads from picture puzzles for children who cannot read yet to expert puzzles. Its hints show where to look and why. Teachers can set tasks for a class and print worksheets. It works offline, with no adverts or accounts.</p>
    <p xml:lang="de">Sudoku Steps führt von Bilderrätseln für Kinder, die noch nicht lesen können, bis zu Rätseln für Profis. Die Tipps zeigen, wo man suchen muss und warum. Lehrkräfte können einer Klasse Aufgaben stellen und Arbeitsblätter drucken. Es läuft offline, ohne Werbung und ohne Konto.</p>
    <p xml:lang="es">Sudoku Steps lleva desde sudokus con dibujos, para niños que aún no saben leer, hasta el nivel experto. Sus pistas muestran dónde mirar y por qué. Los docentes pueden poner tareas a una clase e imprimir fichas. Funciona sin conexión, sin anuncios ni cuentas.</p>
    <p xml:lang="fr">Sudoku Steps mène des grilles en images, pour les enfants qui ne savent pas encore lire, aux grilles pour experts. Ses indices montrent où regarder et pourquoi. Les enseignants peuvent donner des exercices à une classe et imprimer des fiches. Il fonctionne hors ligne, sans publicité ni compte.</p>
    <p xml:lang="it">Sudoku Steps porta dai sudoku con le figure, per bambini che non sanno ancora leggere, a quelli per esperti. I suoi aiuti mostrano dove guardare e perché. Gli insegnanti possono assegnare compiti a una classe e stampare schede. Funziona offline, senza pubblicità né account.</p>
  </description>
  <launchable type="desktop-id">sudoku-steps.desktop</launchable>
  <provides>
    <binary>sudoku</binary>
  </provides>
  <requires>
    <display_length compare="ge">480</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
