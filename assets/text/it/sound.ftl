## The switches

menu-sound = Suoni e voce
command-sound = Suoni
command-speech = Leggi ad alta voce
command-say-again = Ripeti
switch-silent = Non disponibile

## What is only spoken

speech-on = Leggerò per te.
spoken-time = Il tuo tempo è { $time }.
spoken-by = per
spoken-hours = { $count ->
    [1] un’ora
   *[other] { $count } ore
}
spoken-minutes = { $count ->
    [1] un minuto
   *[other] { $count } minuti
}
spoken-seconds = { $count ->
    [1] un secondo
   *[other] { $count } secondi
}

## Why nothing is heard

silence-title = Perché non si sente
silence-sound-configured = I suoni sono spenti per tutti su questo computer: config.toml dice sound = false.
silence-speech-configured = La lettura ad alta voce è spenta per tutti su questo computer: config.toml dice speech = false.
silence-no-sound-server = Non è stato trovato un server audio, quindi non si sente nulla. Al gioco serve PipeWire o PulseAudio.
silence-no-speech-server = Non è stata trovata una voce, quindi non viene letto nulla. Chiedi a un adulto di installare Speech Dispatcher e una voce, come eSpeak NG.
silence-sound-no-answer = L’audio di questo computer non risponde, quindi il gioco è senza suoni. Controlla l’altoparlante nelle impostazioni del sistema.
silence-speech-no-answer = La voce di questo computer non risponde, quindi non viene letto nulla. Controlla la sintesi vocale nelle impostazioni del sistema.
silence-no-voice = Questo computer non ha una voce funzionante per la lingua { $language }, quindi non viene letto nulla. Chiedi a un adulto di controllare l’audio o di installare una voce.
config-bad-switch = { $file }, riga { $line }: { $key } deve essere true o false, in minuscolo.
