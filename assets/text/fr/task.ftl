choose-class-folder = Choisir le dossier de la classe
class-folder-why = Ce bureau n’a pas affiché de sélecteur de dossiers (sous Linux, il faut xdg-desktop-portal ou zenity). Écris le chemin du dossier.
welcome-guest = En visite
welcome-class-name = { $name } est un nom de la classe. Retourne aux cartes, ou choisis un autre pseudo.

tab-task = Mission
task-title = Ta mission
task-none = Tu n’as pas de mission pour le moment.
task-which = { $number } sur { $count }
task-previous = Mission précédente
task-next = Mission suivante
task-lesson = Leçon
task-carry-on = Continuer
task-all-done = Tu as terminé ta mission.
task-puzzle = Grille { $number } sur { $count }

task-for-today = Pour aujourd’hui
task-for-tomorrow = Pour demain
task-for-weekday = Pour { $weekday ->
   *[1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
    [7] dimanche
}
task-for-day = Pour le { $date }
task-still-open = Quand tu veux

task-help-limit = { $count ->
    [0] Tu peux y arriver sans aide
    [one] Tu as une aide par grille
   *[other] Tu as { $count } aides par grille
}
task-hint-left = { $hint } ({ $count })
task-own-work = La suite de cette grille est à toi. Prends ton temps, tu vas y arriver !
task-replay-later = Tu pourras revoir cette partie quand tu auras réussi la grille.

task-spoken = Voici ta mission. { $count ->
    [one] Une grille t’attend.
   *[other] { $count } grilles t’attendent.
}
task-spoken-play = Appuie sur le grand bouton pour jouer.
