ok = OK
cancel = Annulla
stop = Ferma
try-again = Riprova
show-more = Mostra altro
working = Un momento…
nickname = Soprannome
mark-new = Nuovo
mark-tried = Provato
mark-done = Fatto
game-number = Gioco { $number }
size-and-level = { $size } · { $level }
game-daily = { $date } · { $kind }
day = { $day } { $month ->
   *[1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
    [12] dic
}

display-missing = Non c’è uno schermo su cui aprire la finestra: né DISPLAY né WAYLAND_DISPLAY sono impostate. Avvia Sudoku Steps da un desktop, oppure cerca in sudoku --help i comandi che non usano la finestra.
display-silent = Lo schermo { $display } non risponde, quindi la finestra non si può aprire. Controlla DISPLAY e WAYLAND_DISPLAY, oppure cerca in sudoku --help i comandi che non usano la finestra.
display-library = La finestra ha bisogno della libreria { $library }, che non è stato possibile caricare. Installala con il gestore di pacchetti del sistema e riprova.
display-failed = Impossibile aprire la finestra: { $cause }

menu-file = File
menu-game = Gioco
menu-edit = Modifica
menu-view = Vista
menu-help = Guida
menu-letters = FGMVSU
menu-recent = Apri recenti
menu-language = Lingua
menu-theme = Colori

command-open = Apri file di giochi…
command-type-in = Scrivi un sudoku…
command-export = Esporta…
command-print = Stampa schede…
command-switch-player = Cambia profilo
command-quit = Esci
command-back = Indietro
command-new-puzzle = Nuovo sudoku…
command-today = Sudoku di oggi
command-keep = Salva
command-pause = Pausa
command-reset = Da capo
command-check = Controlla
command-check-cell = Controlla questa casella
command-hint = Aiuto
command-solve = Risolvi
command-watch = Guarda come si risolve
command-notes = Note
command-erase = Cancella
command-undo = Annulla
command-redo = Ripeti
command-back-to-correct = Torna a quando era tutto giusto
command-fill-notes = Riempi le note
command-clear-notes = Togli le note
command-copy = Copia sudoku
command-paste = Incolla sudoku
command-numbers = Numeri
command-pictures = Figure
command-both = Figure con numeri
command-light = Chiaro
command-dark = Scuro
command-high-contrast = Contrasto elevato
command-large-board = Griglia grande
command-system-theme = Chiaro o scuro come il computer
command-show-clock = Mostra orologio
command-show-clashes = Mostra doppioni
command-sweep-notes = Togli le note mentre gioco
command-larger = Più grande
command-smaller = Più piccolo
command-system-language = Come il computer
command-how-to-play = Come si gioca
command-keys = Tasti
command-about = Informazioni

key-ctrl = Ctrl
key-cmd = Cmd
key-shift = Maiusc
key-enter = Invio
keys-arrows = Frecce
keys-arrows-do = Cambia casella o gioco
keys-digits = Da 1 a 9, da A a G
keys-digits-do = Mettilo nella casella
keys-notes-do = Attiva o disattiva le note
keys-one-note = { $ctrl } o Maiusc con un numero
keys-one-note-do = Scrivi o togli una nota
keys-erase = 0, Canc, Backspace
keys-enter-do = Controlla la casella o apri il gioco
keys-hint-do = Aiuto. Premi ancora per saperne di più
keys-undo-do = Annulla, ripeti
keys-menu = F10, o Alt con una lettera
keys-menu-mac = Fn+F10, o Cmd con la virgola
keys-menu-do = Apri i menu, che mostrano altri tasti
keys-tab = Tab
keys-tab-do = Vai al pulsante successivo
keys-escape = Esc
keys-escape-do = Chiudi o torna indietro

problem-title = Non ha funzionato
about-text =
    Versione { $version }. Dal 4 × 4 con le figure al 9 × 9 di livello esperto, con un perché per ogni passo.

    Funziona senza internet, senza pubblicità e senza account. Tutto resta su questo computer.

    Software libero con licenza MIT. I caratteri sono Noto Sans (SIL Open Font License) e le icone sono Lucide (licenza ISC).
solve-title = Vuoi vedere tutta la soluzione?
solve-text = Tutte le caselle si riempiono e il gioco finisce. Non conterà come fatto, e potrai rigiocarlo più tardi.
solve-yes = Mostra la soluzione
unsaved-notice = Non ancora salvato. { $cause }
unsaved-title = Una parte del gioco non è salvata
unsaved-quit = Esci comunque
use-copy = Usa una copia
copy-made = Ora i tuoi segni vanno in una copia: { $file }
choose-open = Apri file di giochi
choose-save = Salva con nome
path-why = Questo desktop non ha mostrato la finestra per scegliere i file (su Linux serve xdg-desktop-portal o zenity). Scrivi il percorso del file.
path-no-dialog = Non vedi la finestra per scegliere i file? Puoi anche scrivere il percorso del file.
path-type = Scrivi il percorso
files-puzzles = File di sudoku e fogli di calcolo
files-all = Tutti i file
files-pdf = Documento PDF (.pdf)
files-workbook = Foglio di calcolo (.xlsx)
files-csv = CSV, se il nome finisce in .csv
replace-title = Sostituire questo file?
replace-text = C’è già un file chiamato { $file }.
replace-yes = Sostituisci
saved-title = Salvato
saved-text = Salvato come { $file }
saved-open = Aprilo
launch-failed = Nessun programma è riuscito ad aprire { $file }: { $cause }
keep-title = Salva questo sudoku
keep-text = In quale file di giochi lo mettiamo?
keep-in = Aggiungilo a { $file }
keep-in-other = Aggiungilo a un altro file…
keep-in-new = Crea un nuovo file…
kept = Salvato come gioco { $number } in { $file }.
export-title = Esporta
export-text = { $count ->
    [one] Salva questo sudoku come:
   *[other] Salva questi { $count } sudoku come:
}
export-games = File di giochi Sudoku Steps (.txt)
export-line = Un sudoku per riga (.txt)
export-sdm = Raccolta di sudoku (.sdm)
export-sdk = SadMan Sudoku (.sdk)
export-opensudoku = OpenSudoku (.opensudoku)
paste-empty = Negli appunti non c’è nessun sudoku. Prima copiane uno.
paste-unreadable = Il contenuto degli appunti non si legge come un sudoku. { $cause }
paste-several = Negli appunti ci sono { $count } sudoku. Questo è il primo.
config-title = Controlla le impostazioni
config-advice = Correggi il file e riprova, oppure gioca con le impostazioni di base. Non è stato cambiato nulla.
config-play-anyway = Usa quelle di base

welcome-title = Chi gioca?
welcome-play = Gioca
welcome-pictures = Scrivi un soprannome o scegli una figura.
welcome-players = Hai già giocato qui?
welcome-change = Modifica profilo
welcome-change-whom = Scegli il profilo da modificare
welcome-changed = Fine
avatar = { $avatar ->
   *[star] Stella
    [cat] Gatto
    [dog] Cane
    [fish] Pesce
    [bird] Passerotto
    [rabbit] Coniglio
    [turtle] Tartaruga
    [snail] Lumaca
    [rocket] Razzo
    [flower] Fiore
    [sun] Sole
    [boat] Barca
    [panda] Panda
    [apple] Mela
    [car] Auto
    [tree] Albero
    [moon] Luna
    [crown] Corona
    [heart] Cuore
    [plane] Aereo
    [squirrel] Scoiattolo
    [robot] Robot
    [umbrella] Ombrello
    [carrot] Carota
    [train] Treno
    [icecream] Gelato
    [cloud] Nuvola
    [beetle] Coccinella
    [castle] Castello
    [bike] Bici
    [snowflake] Fiocco
    [guitar] Chitarra
}
profile-title = Profilo di { $name }
profile-save = Salva
profile-remove = Elimina
profile-taken = Qui c’è già chi si chiama { $name }. Scegli un altro soprannome.
remove-title = Eliminare il profilo di { $name }?
remove-text = Il profilo e i risultati vengono nascosti e non si perde nulla. Puoi ripristinarli in «Modifica profilo».
remove-yes = Elimina

tab-games = Giochi
tab-new-puzzle = Crea nuovo
tab-learn = Impara
tab-scores = Risultati
library-title = Scegli un gioco
library-loading = Apro i giochi…
library-empty = In { $file } non ci sono ancora giochi.
library-built-in = Usa i giochi inclusi
library-progress = { $file } · fatti: { $done } su { $count }
library-all = Tutti
library-jump = Numero
library-none-marked = Nessun gioco ha questo segno.
library-continue = { $mark } · continua
library-started = Continua
library-broken = Non valido
library-ill-posed = Riga { $line }: { $cause }
library-unplayable = Il gioco { $number } di { $file } non è giocabile. { $cause }
library-read-as-rows = Leggi per righe
library-read-as-boxes = Leggi per riquadri
library-rows = Ogni riga di { $file } è stata letta come riga del sudoku, non come riquadro, perché solo così ogni gioco ha una sola soluzione.
library-copied = { $original } resta com’è. I suoi sudoku e i tuoi segni sono in un file di giochi a parte: { $file }
library-read-only = { $file } non si può modificare, quindi non ci si possono scrivere i segni. Possono andare in una copia.

new-title = Un nuovo sudoku
new-size = Griglia
new-level = Livello
new-start = Inizia
new-unfinished = Continua uno di questi
discard-title = Scartare questo gioco?
discard-text = I suoi numeri, le note e il tempo spariranno per sempre. I tuoi risultati restano.
discard-yes = Scarta
new-about-level = { $side ->
    [4] { $level ->
       *[easy] Solo poche caselle sono vuote.
        [medium] Circa metà delle caselle è vuota.
        [hard] La maggior parte delle caselle è vuota.
    }
   *[other] { $level ->
       *[easy] Basta sempre trovare l’unico posto per qualcosa.
        [medium] Dovrai anche trovare caselle dove ci sta una cosa sola.
        [hard] { $side ->
            [6] Un bel salto: ti serviranno le note e quasi sempre un grattacielo.
            [9] Ti serviranno le note: per puntare, per le coppie e spesso per un grattacielo.
           *[other] Ti serviranno le note: soprattutto per puntare, prenotare, coppie e terne.
        }
        [expert] Servono schemi più difficili, come wing, aquiloni o rettangoli.
        [master] Servono catene di ragionamenti.
    }
}

pad-left = { $count ->
    [0] fatto
   *[other] ancora { $count }
}
paused = In pausa
resume = Riprendi
show-wrong = Mostra dove
hint-why = Perché?
hint-step = { $step } di { $steps }
hint-show-me = Mostrami
strip-start = { $symbols ->
   *[numbers] Scegli una casella vuota, poi un numero. Ogni numero va una volta in ogni riga, colonna e riquadro.
    [pictures] Scegli una casella vuota, poi una figura. Ogni figura va una volta in ogni riga, colonna e riquadro.
}
strip-keys = Invio controlla una casella. H dà un aiuto. N attiva le note.
strip-notes = { $symbols ->
   *[numbers] Note attive. Scegli i numeri che potrebbero andare qui.
    [pictures] Note attive. Scegli le figure che potrebbero andare qui.
}
strip-held = Hai in mano { $digit }. Scegli le caselle dove va, o premi ancora il suo pulsante per smettere.
strip-full = Le caselle sono tutte piene. Premi Controlla!
strip-fixed = Questa casella resta così. Scegline un’altra.
strip-resumed = Rieccoti! È tutto come l’avevi lasciato.
strip-paused = L’orologio è fermo e la griglia è nascosta.
strip-thinking = Cerco un aiuto…
strip-reset = Si ricomincia. Con Annulla torna tutto.
strip-nothing-to-check = Questa casella è vuota. Riempila, poi premi Invio per controllarla.
strip-locked = Sì, qui va { $digit }. Ora la casella è bloccata.
strip-removed = No, qui non va { $digit }, quindi sparisce. Riprova.
strip-unfinished = { $count ->
    [one] Resta una casella vuota. Riempila, poi premi Controlla.
   *[other] Restano { $count } caselle vuote. Riempile, poi premi Controlla.
}
strip-wrong = { $count ->
    [one] Ci sei quasi! C’è una casella da rivedere.
   *[other] Bel tentativo! Ci sono { $count } caselle da rivedere.
}
strip-wrong-shown = Guarda meglio dove vedi il segnale rosso.
strip-went-back = { $count ->
    [0] Tutto quello che hai messo è giusto: non c’è niente da annullare.
    [one] Ho annullato una mossa. Quello che resta è giusto.
   *[other] Ho annullato { $count } mosse. Quello che resta è giusto.
}
strip-won = Ce l’hai fatta! Righe, colonne e riquadri sono giusti.
strip-revealed = Il computer ha trovato la soluzione provando, e tornando indietro a ogni vicolo cieco.
win-title = Complimenti, { $name }!
win-first-best = È il tuo tempo migliore.
win-new-best =
    Nuovo record!
    Prima era { $before }.
win-best = Il tuo record è { $time }.
win-best-of-kind = Il tuo record per { $kind } è { $time }.
win-helped = Risolvine uno senza aiuti per fare un record.
win-next = Prossimo
win-again = Ancora
win-replay = Rivedi
revealed-title = Ecco la soluzione

editor-title = Scrivi un sudoku
editor-start = Scegli la griglia e ricopia il sudoku. Scrivendo si va avanti; Spazio o 0 lascia vuota la casella.
editor-checking = Conto le soluzioni…
editor-none = Nessuna soluzione. Qualcosa ancora non va.
editor-several = Più soluzioni: nella casella con il punto di domanda può andare { $one } o { $other }. Riempi altre caselle.
editor-full = Le caselle sono tutte piene. Cancellane alcune per fare un sudoku.
editor-one = Una soluzione. Questo sudoku è pronto.
editor-one-graded = Una soluzione. Questo sudoku è pronto. Livello: { $level }.

print-title = Stampa schede
print-default-title = Sudoku
print-this = Questo
print-fresh = Nuovi sudoku
print-file = Dal file
print-count = Quanti
print-first = Dal gioco
print-heading = Titolo
print-per-page = Per pagina
print-paper = Carta
print-letter = Letter
print-style = Mostra
print-both = Entrambi
print-answers = Soluzioni
print-save = Salva in PDF…
print-label = { $number } · { $level }
print-nothing = Nessuno di questi è giocabile. Scegline altri.
print-page = { $left ->
    [0] Pagina { $page } di { $pages }
   *[other] Pagina { $page } di { $pages } (non giocabili esclusi: { $left })
}

learn-title = Impara passo passo
learn-progress = Lezioni fatte: { $done } su { $count }
practice-finding = Preparo la griglia…
practice-start = Provo io
practice-your-turn = Funziona così. Ora prova tu.
practice-wrong = Non proprio. { $task }
practice-other = Vero, ma non è la mossa di questa lezione. { $task }
practice-more = Sì! Continua, c’è dell’altro.
practice-aided = La mossa è questa. Trova la prossima senza aiuti per finire la lezione.
practice-solved = Ce l’hai fatta senza aiuti!
practice-learnt = Lezione fatta
practice-another = Un altro
practice-next = Prossima
practice-all = Lezioni

watch-start = Il computer mette nella prima casella vuota la prima cosa che ci sta. In un vicolo cieco torna indietro e prova la successiva.
watch-try = Qui prova { $digit }, che per ora ci sta.
watch-dead-end = Vicolo cieco: in questa casella non sta più niente.
watch-back = Torna indietro e svuota questa casella.
watch-solved = Risolto, provando e tornando indietro.
watch-skipped = Ecco come andrebbe a finire.
watch-steps = { $count ->
    [one] 1 passo
   *[other] { $count } passi
}
watch-speed = { $count ->
    [one] Ritmo: 1 passo al secondo
   *[other] Ritmo: { $count } passi al secondo
}
watch-step = Un passo
watch-skip = Salta

replay-title = Rivedi: { $game }
replay-missing = Le mosse di questo gioco non sono state salvate, quindi non si può rivedere.
replay-move = Mossa { $at } di { $count }
replay-mistake = Primo errore
replay-no-mistake = Nessun errore
replay-think = Sosta più lunga: { $time }
replay-help = { $count ->
    [0] Nessun aiuto
    [one] Un aiuto usato
   *[other] { $count } aiuti usati
}
replay-lesson = Impara: { $lesson }
replay-start = Scorri o usa le frecce per rivedere il gioco.
replay-at = Ecco com’era la griglia al minuto { $time }.
replay-at-mistake = Il primo errore è stato qui, al minuto { $time }.
replay-at-help = Qui hai chiesto aiuto, al minuto { $time }.
replay-at-think = Hai pensato per { $wait } prima di questa mossa, al minuto { $time }.

scores-title = Risultati
scores-own = I miei giochi
scores-ranking = Classifica
scores-class = Insegnanti
scores-none = Finisci un gioco e qui vedrai i tuoi tempi.
scores-total = { $count ->
    [one] 1 gioco vinto
   *[other] { $count } giochi vinti
}
scores-won = Vinti
scores-best = Record
scores-typical = Tipico
scores-weeks = Tempo tipico per settimana: { $kind }
scores-recent = Ultimi giochi
scores-helped = Fatto con aiuto
scores-revealed = Soluzione vista
ranking-none = Nessuno ne ha ancora risolto uno senza aiuti.
class-export-table = Tabella…
class-export-history = Cronologia…
sheet-class = Classe
sheet-history = Cronologia
sheet-finished = Data
sheet-outcome = Risultato
sheet-seconds = Secondi
sheet-help = Aiuti
sheet-origin = Origine
sheet-number = Gioco
sheet-puzzle = Sudoku
sheet-id = ID
sheet-typed = Scritto o incollato
sheet-too-large = Questa tabella ha più righe o colonne di quante ne stiano in un foglio di calcolo. Salvala con un nome che finisce in .csv.
sheet-failed = Non è stato possibile creare il foglio di calcolo: { $cause }

control-cell = Riga { $row }, colonna { $column }
control-path = Percorso
control-step-back = Passo indietro
control-step-forward = Passo avanti
control-skip = Salta alla fine
control-move = Mossa
control-speed = Velocità
control-page-back = Pagina precedente
control-page-forward = Pagina successiva
