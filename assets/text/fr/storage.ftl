config-missing = Le fichier de réglages { $file } est introuvable. Vérifie son nom.
config-too-large = { $file } dépasse { $most } Kio, donc ce n’est pas un fichier de réglages. Vérifie son nom.
config-unreadable = Impossible de lire le fichier de réglages { $file } : { $cause }.
config-syntax = { $file }, ligne { $line } : cette ligne est illisible ({ $cause }). Un réglage s’écrit ainsi : backend = "text"
config-bad-backend = { $file }, ligne { $line } : backend doit valoir "text" ou "sqlite", entre guillemets droits.
config-bad-path = { $file }, ligne { $line } : { $key } doit être un chemin entre guillemets droits. S’il contient une barre oblique inverse, utilise des guillemets simples : 'C:\Sudoku'
config-no-home = Aucun dossier personnel n’a été trouvé pour garder tes jeux. Indique un dossier avec data_dir dans config.toml.
config-unknown-key = { $file }, ligne { $line } : « { $key } » n’est pas un réglage et a été ignoré. Les réglages sont : { $keys }.
config-outside-table = { $file }, ligne { $line } : « { $key } » n’est pas sous [sudoku] et a été ignoré.

store-missing = { $file } est introuvable. Il a peut-être été déplacé ou supprimé.
store-folder = { $file } est un dossier. Choisis plutôt un fichier.
store-not-a-file = { $file } est un périphérique ou un tube, qui peut ne jamais finir. Choisis un fichier ordinaire de { $most } Mio au plus.
store-too-large = { $file } est trop gros. Sudoku Steps lit les fichiers jusqu’à { $most } Mio.
store-unreadable = Impossible de lire { $file } : { $cause }.
store-not-allowed = Il manque l’autorisation d’écrire { $file }. Vérifie que ni ce fichier ni son dossier ne sont en lecture seule.
store-read-only-games = Le fichier de jeux { $file } ou son dossier est en lecture seule : impossible de le modifier.
store-disk-full = Impossible d’écrire { $file } : le disque est plein. Fais un peu de place.
store-unwritable = Impossible d’écrire { $file } : { $cause }.
store-busy = Une autre fenêtre utilise encore { $file }. Ferme-la si cela continue.
store-in-use = { $file } est ouvert dans un autre programme. Ferme-le là-bas, s’il te plaît.
store-reserved-name = Windows n’accepte pas de fichier nommé { $file }. Choisis un autre nom, qui ne soit pas comme CON ou NUL, et sans <>:"|?*
store-newer = { $file } vient d’une version plus récente de Sudoku Steps, donc il est resté tel quel. Mets l’application à jour pour l’utiliser.
store-name-taken = Il y a déjà un profil nommé { $name }. Choisis un autre pseudo.
store-format = { $file } : { $reason }
store-only-the-mark = Ton résultat est bien dans ton historique, mais sa marque n’a pas pu être écrite. { $reason }
store-mark-owed = Ton résultat est bien dans ton historique, et sa marque sera écrite dès que possible. { $reason }
store-page-missing = Une partie du jeu enregistré { $file } manque ou est abîmée.

store-kept-aside = { $file } était abîmé. Il a été gardé sous le nom { $aside }, et tu peux continuer à jouer.
store-torn-line = La dernière ligne de l’historique dans { $file } est tronquée, peut-être après un plantage. Le reste de l’historique est intact.
store-damaged-lines = { $count ->
    [one] La ligne { $line } de l’historique dans { $file } est abîmée. Elle a été ignorée et laissée telle quelle.
   *[other] L’historique dans { $file } a { $count } lignes abîmées, à partir de la ligne { $line }. Elles ont été ignorées et laissées telles quelles.
}
store-newer-lines = { $count ->
    [one] Une ligne de l’historique dans { $file } vient d’une version plus récente de Sudoku Steps. Mets l’application à jour pour la voir.
   *[other] { $count } lignes de l’historique dans { $file } viennent d’une version plus récente de Sudoku Steps. Mets l’application à jour pour les voir.
}
store-marks-left = Un fichier de jeux a encore des marques sous l’ancien pseudo. { $reason }
store-played-twice = Tu as un autre jeu en cours sur cette grille, peut-être dans une autre fenêtre. Les deux sont gardés.
store-brought-back = { $count ->
    [one] Il manquait un résultat dans l’historique de { $file }. Il a été récupéré dans la base de données.
   *[other] Il manquait { $count } résultats dans l’historique de { $file }. Ils ont été récupérés dans la base de données.
}
store-database-built = La base de données { $file } manquait, donc elle a été reconstruite à partir de ton historique. Rien n’est perdu.
store-database-failed = Impossible d’utiliser la base de données { $file } : { $cause }. Ton historique est intact, et la base se mettra à jour plus tard.

unread-title = Ta sauvegarde ne s’est pas ouverte
unread-afresh = Repartir de zéro
played-twice = Tu as joué cette grille dans plusieurs fenêtres, et chaque jeu est gardé.
played-twice-other = Voir l’autre
renamed-elsewhere = { $before } s’appelle maintenant { $name }.
