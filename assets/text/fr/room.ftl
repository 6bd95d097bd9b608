command-room = Espace enseignant…
room-title = Espace enseignant
room-now = En direct
room-list = Élèves
room-tasks = Devoirs
room-sheets = Fiches
room-marks = Fichier
room-settings = Réglages
room-read-only = Lecture seule
room-whole-class = Toute la classe
room-group = Groupe
room-group-named = Groupe { $group }
room-export = Exporter…
room-previous = { $name } : précédent
room-next = { $name } : suivant

room-task = Devoir
room-latest-work = Le travail en cours de chacun
room-first-task = Donner un devoir
room-nobody-stuck = Personne n’est bloqué.
room-stuck = { $others ->
    [0] Qui a besoin de toi : { $names }
   *[other] Qui a besoin de toi : { $names } et { $others } de plus
}
room-minutes = { $count } min

room-start = Crée ta classe
room-start-text = Copie les noms, un par ligne, puis appuie sur « Coller les noms ». Ou ouvre une liste exportée par le logiciel de l’école. Tu vois ce qui a été compris avant tout ajout. Seuls un nom court et un groupe sont gardés pour chaque enfant.
room-paste = Coller les noms
room-open-list = Ouvrir…
room-choose-list = Ouvrir une liste d’élèves
room-list-files = Listes et tableurs
room-type-name = Un nom
room-add = Ajouter
room-nothing-copied = Rien n’a été copié. Copie d’abord les noms dans un autre programme, un par ligne.
room-look-over = Est-ce correct ?
room-add-these = { $count ->
    [0] Mettre les groupes à jour
    [one] Ajouter 1 enfant
   *[other] Ajouter { $count } enfants
}
room-known-already = { $count } de ces enfants sont déjà dans la classe et ne sont pas rajoutés. Ils passent dans le groupe indiqué par la liste.
room-groups = Groupes
room-groups-text = Tape le nom d’un groupe ou choisis-en un. Appuie ensuite sur chaque enfant qui en fait partie.
room-groups-done = Terminé
room-removed = Retirés de la classe
room-erase-text = Le nom, les étoiles, les scores et les parties de { $name } sont effacés ici, et sur chaque ordinateur de la classe dès qu’il atteint le dossier de la classe. Personne ne pourra les récupérer.

room-report = Bilan…
room-own-task = Donner un devoir
room-change = Modifier
room-certificate = Diplôme : { $land }
room-in-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
room-replays = Parties à revoir
room-newer = Plus récentes
room-older = Plus anciennes
room-same-picture = { $name } a aussi cette image.
room-remove-text = La carte de { $name } est masquée sur tous les ordinateurs, et rien n’est perdu. Tu peux faire revenir { $name } dans la liste des élèves.

room-for = Pour
room-sort-kind = Nouvelles grilles
room-sort-stage = Une étape
room-sort-file = Un fichier
room-stage = Étape
room-other-file = Choisir un autre fichier…
room-puzzle-count = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
room-same = Les mêmes pour tous
room-different = Différentes pour chacun
room-due = Date
room-no-date = Sans date
room-week-later = + 1 semaine
room-due-on = pour le { $date }
room-help = Aide
room-help-free = Autant que nécessaire
room-help-count = { $count ->
    [0] Sans aide
    [one] 1 aide par grille
   *[other] { $count } aides par grille
}
room-set-task = Donner ce devoir
room-tasks-set = Devoirs donnés
room-done-by = Fait par { $done } sur { $all }
room-withdraw = Retirer le devoir
room-withdraw-text = « { $task } » disparaît de l’écran des enfants et du tableau. Leurs parties et leurs étoiles restent.
room-sheets-text = Une page par enfant, avec son nom et ses propres grilles, à l’étape où il en est.

room-class-name = Nom de la classe
room-pin = Code PIN
room-pin-text = Un code PIN empêche les enfants d’entrer ici. Il n’arrête pas quelqu’un qui peut modifier les fichiers.
room-folder = Dossier de la classe
room-folder-text = Pour plusieurs ordinateurs, choisis un dossier accessible à tous, par exemple sur un lecteur partagé. Choisis-le d’abord sur l’ordinateur de l’enseignant.
room-folder-none = Sur cet ordinateur seulement
room-folder-waiting = En attente du dossier de la classe…
room-folder-made = À jour avec le dossier de la classe
room-folder-failed = Problème avec le dossier de la classe
room-folder-fixed = Le dossier est indiqué par class_dir dans config.toml, et se change là-bas.
room-folder-choose = Choisir un dossier…
room-folder-leave = Quitter le dossier
room-folder-leave-text = Cet ordinateur ne partage plus rien. Celui de l’enseignant garde la classe ; tout autre l’oublie et garde ce qui y a été joué. Rien n’est supprimé du dossier.
room-take-over = Reprendre la classe
room-take-over-text = Cet ordinateur devient celui de l’enseignant, et l’ancien ne peut plus modifier la classe. Fais-le si l’ancien est perdu ou remplacé.
room-join-title = Est-ce un ordinateur d’élève ?
room-join-text = Alors ne crée pas de classe ici. Choisis le dossier qu’utilise l’ordinateur de l’enseignant : les enfants et leurs devoirs arrivent tout seuls.
room-join = Rejoindre un dossier de classe…
room-years-end = Fin d’année
room-archive-text = Une archive est un seul fichier avec toute la classe et son travail. Une fois qu’elle est enregistrée, tu peux commencer une nouvelle année.
room-archive = Archiver l’année…
room-open-archive = Ouvrir une archive…
room-new-year = Commencer une nouvelle année
room-new-year-text = L’archive est enregistrée sous { $file }. Une nouvelle année efface tous les enfants et les devoirs de tous les ordinateurs de la classe ; seule l’archive les garde. Annuler laisse la classe telle quelle.
room-archived = Archive
room-close-archive = Fermer
room-restore = En faire la classe de cet ordinateur
room-restore-text = Une archive se lit, s’imprime et s’exporte, mais ne se modifie pas. Sur un ordinateur dont la classe est vide, elle peut redevenir la classe.
