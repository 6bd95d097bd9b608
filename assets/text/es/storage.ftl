config-missing = No se encontró el archivo de ajustes { $file }. Revisa su nombre.
config-too-large = { $file } ocupa más de { $most } KiB, así que no puede ser un archivo de ajustes. Revisa su nombre.
config-unreadable = No se pudo leer el archivo de ajustes { $file }: { $cause }.
config-syntax = { $file }, línea { $line }: esta línea no se puede leer ({ $cause }). Un ajuste se escribe así: backend = "text"
config-bad-backend = { $file }, línea { $line }: backend debe ser "text" o "sqlite", entre comillas rectas.
config-bad-path = { $file }, línea { $line }: { $key } debe ser una ruta entre comillas rectas. Si tiene una barra invertida, usa comillas simples: 'C:\Sudoku'
config-no-home = No se encontró una carpeta personal donde guardar tus juegos. Indica una carpeta con data_dir en config.toml.
config-unknown-key = { $file }, línea { $line }: «{ $key }» no es un ajuste, así que se ignoró. Los ajustes son: { $keys }.
config-outside-table = { $file }, línea { $line }: «{ $key }» no está bajo [sudoku], así que se ignoró.

store-missing = No se encontró { $file }. Puede que se haya movido o borrado.
store-folder = { $file } es una carpeta. Elige un archivo.
store-not-a-file = { $file } es un dispositivo o una tubería, que podría no acabar nunca. Elige un archivo normal de hasta { $most } MiB.
store-too-large = { $file } es demasiado grande. Sudoku Steps lee archivos de hasta { $most } MiB.
store-unreadable = No se pudo leer { $file }: { $cause }.
store-not-allowed = No hay permiso para escribir { $file }. Comprueba que ni el archivo ni su carpeta sean de solo lectura.
store-read-only-games = El archivo de juegos { $file } o su carpeta es de solo lectura, así que no se puede modificar.
store-disk-full = No se pudo escribir { $file } porque el disco está lleno. Libera algo de espacio.
store-unwritable = No se pudo escribir { $file }: { $cause }.
store-busy = Otra ventana sigue usando { $file }. Ciérrala si esto continúa.
store-in-use = { $file } está abierto en otro programa. Ciérralo allí, por favor.
store-reserved-name = Windows no permite un archivo llamado { $file }. Elige otro nombre: que no sea como CON o NUL, y sin < > : " | ? *
store-newer = { $file } es de una versión más nueva de Sudoku Steps, así que se dejó como estaba. Actualiza la aplicación para usarlo.
store-name-taken = Ya hay alguien que se llama { $name }. Elige otro apodo.
store-format = { $file }: { $reason }
store-only-the-mark = Tu resultado está a salvo en tu historial, pero no se pudo escribir su marca. { $reason }
store-mark-owed = Tu resultado está a salvo en tu historial, y su marca se escribirá en cuanto se pueda. { $reason }
store-page-missing = Falta una parte del juego guardado { $file }, o está dañada.

store-kept-aside = { $file } estaba dañado. Se ha conservado como { $aside } y puedes seguir jugando.
store-torn-line = La última línea del historial de { $file } quedó cortada, quizá por un cierre inesperado. El resto del historial está a salvo.
store-damaged-lines = { $count ->
    [one] La línea { $line } del historial de { $file } está dañada. Se omitió y se dejó como estaba.
   *[other] El historial de { $file } tiene { $count } líneas dañadas; la primera es la { $line }. Se omitieron y se dejaron como estaban.
}
store-newer-lines = { $count ->
    [one] Una línea del historial de { $file } es de una versión más nueva de Sudoku Steps. Actualiza la aplicación para verla.
   *[other] { $count } líneas del historial de { $file } son de una versión más nueva de Sudoku Steps. Actualiza la aplicación para verlas.
}
store-marks-left = Un archivo de juegos aún tiene marcas con el apodo anterior. { $reason }
store-played-twice = Tienes otro juego sin terminar de este sudoku, quizá de otra ventana. Se guardan los dos.
store-brought-back = { $count ->
    [one] Faltaba un resultado en el historial de { $file }. Se ha recuperado de la base de datos.
   *[other] Faltaban { $count } resultados en el historial de { $file }. Se han recuperado de la base de datos.
}
store-database-built = Faltaba la base de datos { $file }, así que se ha creado a partir de tu historial. No se ha perdido nada.
store-database-failed = No se pudo usar la base de datos { $file }: { $cause }. Tu historial está a salvo, y la base de datos se pondrá al día más tarde.

unread-title = No se pudo abrir lo que guardaste
unread-afresh = Empezar de cero
played-twice = Has jugado este sudoku en más de una ventana, y se guarda cada juego.
played-twice-other = Ver el otro
renamed-elsewhere = { $before } ahora se llama { $name }.
