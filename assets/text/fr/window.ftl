ok = OK
cancel = Annuler
stop = Arrêter
try-again = Réessayer
show-more = Voir plus
working = Un instant…
nickname = Pseudo
mark-new = Nouveau
mark-tried = Essayé
mark-done = Réussi
game-number = Jeu { $number }
size-and-level = { $size } · { $level }
game-daily = { $date } · { $kind }
day = { $day } { $month ->
   *[1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
    [12] déc.
}

display-missing = Il n’y a pas d’écran où ouvrir la fenêtre : ni DISPLAY ni WAYLAND_DISPLAY n’est défini. Lance Sudoku Steps depuis un bureau, ou consulte sudoku --help pour les commandes sans fenêtre.
display-silent = L’écran { $display } ne répond pas, donc la fenêtre ne peut pas s’ouvrir. Vérifie DISPLAY et WAYLAND_DISPLAY, ou consulte sudoku --help pour les commandes sans fenêtre.
display-library = La fenêtre a besoin de la bibliothèque { $library }, qui n’a pas pu être chargée. Installe-la avec le gestionnaire de paquets de ton système, puis réessaie.
display-failed = Impossible d’ouvrir la fenêtre : { $cause }

menu-file = Fichier
menu-game = Jeu
menu-edit = Édition
menu-view = Affichage
menu-help = Aide
menu-letters = FJEAOI
menu-recent = Fichiers récents
menu-language = Langue
menu-theme = Couleurs

command-open = Ouvrir un fichier de jeux…
command-type-in = Saisir une grille…
command-export = Exporter…
command-print = Imprimer des fiches…
command-switch-player = Changer de profil
command-quit = Quitter
command-back = Retour
command-new-puzzle = Nouvelle grille…
command-today = Grille du jour
command-keep = Garder
command-pause = Pause
command-reset = À zéro
command-check = Vérifier
command-check-cell = Vérifier cette case
command-hint = Indice
command-solve = Résoudre
command-watch = Voir l’ordi résoudre
command-notes = Notes
command-erase = Effacer
command-undo = Annuler
command-redo = Rétablir
command-back-to-correct = Revenir là où tout était juste
command-fill-notes = Remplir les notes
command-clear-notes = Effacer les notes
command-copy = Copier la grille
command-paste = Coller une grille
command-numbers = Chiffres
command-pictures = Images
command-both = Images et chiffres
command-light = Clair
command-dark = Sombre
command-high-contrast = Contraste élevé
command-large-board = Grande grille
command-system-theme = Clair ou sombre comme mon ordi
command-show-clock = Afficher le chrono
command-show-clashes = Afficher les conflits
command-sweep-notes = Effacer les notes en jouant
command-larger = Plus grand
command-smaller = Plus petit
command-system-language = Comme mon ordi
command-how-to-play = Comment jouer
command-keys = Touches
command-about = À propos

key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Maj
key-enter = Entrée
keys-arrows = Flèches
keys-arrows-do = Changer de case ou de jeu
keys-digits = 1 à 9, A à G
keys-digits-do = Remplir la case
keys-notes-do = Activer ou couper les notes
keys-one-note = { $ctrl } ou Maj avec un chiffre
keys-one-note-do = Écrire ou enlever une note
keys-erase = 0, Suppr, Retour arrière
keys-enter-do = Vérifier la case ou lancer le jeu
keys-hint-do = Indice. Réappuie pour en savoir plus
keys-undo-do = Annuler, rétablir
keys-menu = F10, ou Alt avec une lettre
keys-menu-mac = Fn+F10, ou Cmd avec la virgule
keys-menu-do = Ouvrir les menus et voir d’autres touches
keys-tab = Tab
keys-tab-do = Aller au bouton suivant
keys-escape = Échap
keys-escape-do = Fermer, ou revenir en arrière

problem-title = Ça n’a pas marché
about-text =
    Version { $version }. Du 4 × 4 en images au 9 × 9 expert, avec une raison pour chaque étape.

    Tout marche hors ligne, sans publicité et sans compte. Tout reste sur cet ordinateur.

    Logiciel libre sous licence MIT. La police est Noto Sans (SIL Open Font License) et les icônes viennent de Lucide (licence ISC).
solve-title = Montrer toute la solution ?
solve-text = Toutes les cases seront remplies et le jeu s’arrêtera. Il ne comptera pas comme réussi, et tu pourras y rejouer plus tard.
solve-yes = Voir la solution
unsaved-notice = Pas encore enregistré. { $cause }
unsaved-title = Tout n’est pas encore enregistré
unsaved-quit = Quitter quand même
use-copy = Utiliser une copie
copy-made = Tes marques vont maintenant dans une copie : { $file }
choose-open = Ouvrir un fichier de jeux
choose-save = Enregistrer sous
path-why = Ce bureau n’a pas affiché de sélecteur de fichiers (sous Linux, il faut xdg-desktop-portal ou zenity). Écris le chemin du fichier.
path-no-dialog = Pas de sélecteur de fichiers en vue ? Tu peux aussi écrire le chemin du fichier.
path-type = Écrire le chemin
files-puzzles = Fichiers de sudoku et classeurs
files-all = Tous les fichiers
files-pdf = Document PDF (.pdf)
files-workbook = Classeur (.xlsx)
files-csv = CSV, si le nom finit par .csv
replace-title = Remplacer ce fichier ?
replace-text = Il y a déjà un fichier nommé { $file }.
replace-yes = Remplacer
saved-title = Enregistré
saved-text = Enregistré sous { $file }
saved-open = Ouvrir
launch-failed = Aucun programme n’a pu ouvrir { $file } : { $cause }
keep-title = Garder cette grille
keep-text = Dans quel fichier de jeux la ranger ?
keep-in = L’ajouter à { $file }
keep-in-other = L’ajouter à un autre fichier…
keep-in-new = Créer un fichier…
kept = Grille gardée : jeu { $number } dans { $file }.
export-title = Exporter
export-text = { $count ->
    [one] Enregistrer cette grille au format :
   *[other] Enregistrer ces { $count } grilles au format :
}
export-games = Fichier de jeux Sudoku Steps (.txt)
export-line = Une grille par ligne (.txt)
export-sdm = Recueil de grilles (.sdm)
export-sdk = SadMan Sudoku (.sdk)
export-opensudoku = OpenSudoku (.opensudoku)
paste-empty = Il n’y a pas de grille dans le presse-papiers. Copies-en une d’abord.
paste-unreadable = Le contenu du presse-papiers ne se lit pas comme une grille. { $cause }
paste-several = Le presse-papiers contient { $count } grilles. Voici la première.
config-title = Les réglages sont à revoir
config-advice = Corrige le fichier et réessaie, ou joue avec les réglages habituels. Rien n’a été modifié.
config-play-anyway = Réglages habituels

welcome-title = Qui joue ?
welcome-play = Jouer
welcome-pictures = Écris un pseudo, ou choisis juste une image.
welcome-players = Tu as déjà joué ici ?
welcome-change = Modifier un profil
welcome-change-whom = Choisis le profil à modifier
welcome-changed = Terminé
avatar = { $avatar ->
   *[star] Étoile
    [cat] Chat
    [dog] Chien
    [fish] Poisson
    [bird] Oiseau
    [rabbit] Lapin
    [turtle] Tortue
    [snail] Escargot
    [rocket] Fusée
    [flower] Fleur
    [sun] Soleil
    [boat] Bateau
    [panda] Panda
    [apple] Pomme
    [car] Voiture
    [tree] Sapin
    [moon] Lune
    [crown] Couronne
    [heart] Cœur
    [plane] Avion
    [squirrel] Écureuil
    [robot] Robot
    [umbrella] Parapluie
    [carrot] Carotte
    [train] Train
    [icecream] Glace
    [cloud] Nuage
    [beetle] Scarabée
    [castle] Château
    [bike] Vélo
    [snowflake] Flocon
    [guitar] Guitare
}
profile-title = Modifier { $name }
profile-save = Enregistrer
profile-remove = Supprimer
profile-taken = Quelqu’un ici s’appelle déjà { $name }. Choisis un autre pseudo.
remove-title = Supprimer { $name } ?
remove-text = Son profil et ses scores seront masqués, et rien ne sera perdu. Tu pourras les rétablir dans « Modifier un profil ».
remove-yes = Supprimer

tab-games = Jeux
tab-new-puzzle = Créer
tab-learn = Leçons
tab-scores = Mes scores
library-title = Choisis un jeu
library-loading = Ouverture des jeux…
library-empty = Il n’y a pas encore de jeu dans { $file }.
library-built-in = Jouer aux jeux inclus
library-progress = { $file } · { $done ->
    [one] { $done } réussi
   *[other] { $done } réussis
} sur { $count }
library-all = Tous
library-jump = Numéro
library-none-marked = Aucun jeu n’a cette marque.
library-continue = { $mark } · reprendre
library-started = Reprendre
library-broken = Injouable
library-ill-posed = Ligne { $line } : { $cause }
library-unplayable = Le jeu { $number } du fichier { $file } est injouable. { $cause }
library-read-as-rows = Lire en lignes
library-read-as-boxes = Lire en blocs
library-rows = Les lignes du fichier { $file } ont été lues comme des lignes de grille, pas comme des blocs : c’est la seule façon d’avoir une solution unique par jeu.
library-copied = { $original } reste tel quel. Ses grilles et tes marques sont dans un fichier de jeux à part : { $file }
library-read-only = { $file } ne peut pas être modifié, donc impossible d’y écrire des marques. Une copie peut les recevoir.

new-title = Une nouvelle grille
new-size = Taille
new-level = Niveau
new-start = Jouer
new-unfinished = Reprends une de ces grilles
discard-title = Abandonner ce jeu ?
discard-text = Ses chiffres, ses notes et son temps seront effacés pour de bon. Tes scores restent.
discard-yes = Abandonner
new-about-level = { $side ->
    [4] { $level ->
       *[easy] Seules quelques cases sont vides.
        [medium] Environ la moitié des cases sont vides.
        [hard] La plupart des cases sont vides.
    }
   *[other] { $level ->
       *[easy] Trouver la seule place de quelque chose suffit toujours.
        [medium] Il faut aussi trouver des cases où une seule chose peut aller.
        [hard] { $side ->
            [6] Un grand pas : il te faut des notes, et presque toujours un gratte-ciel.
            [9] Prends des notes : pour le pointage ou les paires, et souvent un gratte-ciel.
           *[other] Prends des notes : surtout pour pointage, réservation, paires et triplets.
        }
        [expert] Il faut des motifs plus durs, comme des wings, cerfs-volants ou rectangles.
        [master] Il faut des chaînes de raisonnement.
    }
}

pad-left = { $count ->
    [0] fini
   *[other] reste { $count }
}
paused = En pause
resume = Reprendre
show-wrong = Voir où
hint-why = Pourquoi ?
hint-step = { $step } sur { $steps }
hint-show-me = Montre-moi
strip-start = { $symbols ->
   *[numbers] Choisis une case vide, puis un chiffre. Il faut chaque chiffre une fois par ligne, colonne et bloc.
    [pictures] Choisis une case vide, puis une image. Il faut chaque image une fois par ligne, colonne et bloc.
}
strip-keys = Entrée vérifie une case. H donne un indice. N active les notes.
strip-notes = { $symbols ->
   *[numbers] Notes activées. Choisis les chiffres possibles ici.
    [pictures] Notes activées. Choisis les images possibles ici.
}
strip-held = Tu tiens { $digit }. Choisis ses cases, ou appuie encore dessus pour lâcher.
strip-full = Tout est rempli. Appuie sur « Vérifier » !
strip-fixed = Cette case ne change pas. Choisis-en une autre.
strip-resumed = Te revoilà ! Tout est comme tu l’as laissé.
strip-paused = Le chrono est arrêté et la grille est cachée.
strip-thinking = Je cherche un indice…
strip-reset = On repart de zéro. « Annuler » remet tout.
strip-nothing-to-check = Cette case est vide. Remplis-la, puis appuie sur Entrée pour la vérifier.
strip-locked = Oui, { $digit } va ici. La case est verrouillée.
strip-removed = Non, { $digit } ne va pas ici, alors je l’enlève. Essaie encore.
strip-unfinished = { $count ->
    [one] Il reste une case vide. Remplis-la, puis appuie sur « Vérifier ».
   *[other] Il reste { $count } cases vides. Remplis-les, puis appuie sur « Vérifier ».
}
strip-wrong = { $count ->
    [one] Tu y es presque ! Une case est à revoir.
   *[other] Bien essayé ! { $count } cases sont à revoir.
}
strip-wrong-shown = Regarde encore partout où tu vois le signe rouge.
strip-went-back = { $count ->
    [0] Tout ce que tu as rempli est juste : il n’y a rien à annuler.
    [one] Un coup est annulé. Ce qui reste est juste.
   *[other] { $count } coups sont annulés. Ce qui reste est juste.
}
strip-won = Tu as réussi ! Lignes, colonnes, blocs : tout est juste.
strip-revealed = L’ordinateur a trouvé cette solution en essayant, et en reculant à chaque impasse.
win-title = Bravo, { $name } !
win-first-best = C’est ton record.
win-new-best =
    Nouveau record !
    L’ancien était de { $before }.
win-best = Ton record est de { $time }.
win-best-of-kind = Ton record en { $kind } est de { $time }.
win-helped = Réussis une grille sans aide pour établir un record.
win-next = Jeu suivant
win-again = Rejouer
win-replay = Revoir
revealed-title = Voici la solution

editor-title = Saisir une grille
editor-start = Choisis une taille et recopie la grille. La saisie avance toute seule ; Espace ou 0 laisse une case vide.
editor-checking = Je compte les solutions…
editor-none = Pas de solution. Quelque chose ne va pas encore.
editor-several = Plusieurs solutions : la case au point d’interrogation accepte { $one } ou { $other }. Remplis d’autres cases.
editor-full = Tout est rempli. Efface des cases pour en faire un jeu.
editor-one = Une seule solution. La grille est prête.
editor-one-graded = Une seule solution. La grille est prête. Niveau : { $level }.

print-title = Imprimer des fiches
print-default-title = Sudoku
print-this = Cette grille
print-fresh = Nouvelles
print-file = Du fichier
print-count = Combien
print-first = Dès le jeu
print-heading = Titre
print-per-page = Par page
print-paper = Papier
print-letter = Lettre US
print-style = Afficher
print-both = Les deux
print-answers = Solutions
print-save = Créer le PDF…
print-label = { $number } · { $level }
print-nothing = Aucun de ces jeux n’est jouable. Choisis-en d’autres.
print-page = { $left ->
    [0] Page { $page } sur { $pages }
    [one] Page { $page } sur { $pages } ({ $left } jeu injouable omis)
   *[other] Page { $page } sur { $pages } ({ $left } jeux injouables omis)
}

learn-title = Apprends pas à pas
learn-progress = { $done ->
    [one] { $done } leçon réussie
   *[other] { $done } leçons réussies
} sur { $count }
practice-finding = Je prépare la grille…
practice-start = À moi !
practice-your-turn = Voilà comment ça marche. À toi d’essayer.
practice-wrong = Pas ça. { $task }
practice-other = C’est vrai, mais ce n’est pas cette leçon. { $task }
practice-more = Oui ! Continue, il y en a encore.
practice-aided = C’est le bon coup. Trouve le suivant sans aide pour valider la leçon.
practice-solved = Tu as trouvé sans aide !
practice-learnt = Leçon réussie
practice-another = Encore une
practice-next = Leçon suivante
practice-all = Les leçons

watch-start = L’ordinateur met dans la première case vide la première chose qui convient. Dans une impasse, il recule et essaie la suivante.
watch-try = Il essaie { $digit } ici : pour l’instant, ça va.
watch-dead-end = Une impasse : plus rien ne va dans cette case.
watch-back = Il recule et vide cette case.
watch-solved = Résolu, en essayant et en reculant.
watch-skipped = Voilà où il arriverait.
watch-steps = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
}
watch-speed = { $count ->
    [one] Vitesse : { $count } étape par seconde
   *[other] Vitesse : { $count } étapes par seconde
}
watch-step = Une étape
watch-skip = Passer

replay-title = Revoir : { $game }
replay-missing = Les coups de ce jeu n’ont pas été gardés : impossible de le revoir.
replay-move = Coup { $at } sur { $count }
replay-mistake = Première erreur
replay-no-mistake = Aucune erreur
replay-think = Réflexion max. : { $time }
replay-help = { $count ->
    [0] Sans aide
    [one] Aide prise une fois
   *[other] Aide prise { $count } fois
}
replay-lesson = Leçon : { $lesson }
replay-start = Fais glisser le curseur ou utilise les flèches pour revoir le jeu.
replay-at = Voici la grille à { $time }.
replay-at-mistake = La première erreur est arrivée ici, à { $time }.
replay-at-help = Tu as pris de l’aide ici, à { $time }.
replay-at-think = Tu as réfléchi pendant { $wait } avant ce coup, à { $time }.

scores-title = Scores
scores-own = Mes jeux
scores-ranking = Classement
scores-class = Pour la classe
scores-none = Termine un jeu, et tes temps s’afficheront ici.
scores-total = { $count ->
    [one] { $count } jeu gagné
   *[other] { $count } jeux gagnés
}
scores-won = Gagnés
scores-best = Record
scores-typical = Habituel
scores-weeks = Temps habituel par semaine : { $kind }
scores-recent = Derniers jeux
scores-helped = Réussi avec aide
scores-revealed = Solution vue
ranking-none = Personne n’a encore réussi une de ces grilles sans aide.
class-export-table = Tableau…
class-export-history = Historique…
sheet-class = Classe
sheet-history = Historique
sheet-finished = Date
sheet-outcome = Résultat
sheet-seconds = Secondes
sheet-help = Aides
sheet-origin = Origine
sheet-number = Jeu
sheet-puzzle = Grille
sheet-id = ID
sheet-typed = Saisie ou collée
sheet-too-large = Ce tableau a plus de lignes ou de colonnes qu’un classeur ne peut en contenir. Enregistre-le sous un nom qui finit par .csv.
sheet-failed = Le classeur n’a pas pu être créé : { $cause }

control-cell = Ligne { $row }, colonne { $column }
control-path = Chemin
control-step-back = Étape précédente
control-step-forward = Étape suivante
control-skip = Aller à la fin
control-move = Coup
control-speed = Vitesse
control-page-back = Page précédente
control-page-forward = Page suivante
