## The switches

menu-sound = Töne und Vorlesen
command-sound = Töne
command-speech = Vorlesen
command-say-again = Noch einmal vorlesen
switch-silent = Nicht verfügbar

## What is only spoken

speech-on = Ich lese dir vor.
spoken-time = Deine Zeit: { $time }.
spoken-by = mal
spoken-hours = { $count ->
    [1] eine Stunde
   *[other] { $count } Stunden
}
spoken-minutes = { $count ->
    [1] eine Minute
   *[other] { $count } Minuten
}
spoken-seconds = { $count ->
    [1] eine Sekunde
   *[other] { $count } Sekunden
}

## Why nothing is heard

silence-title = Warum es still ist
silence-sound-configured = Die Töne sind an diesem Computer für alle ausgeschaltet: In config.toml steht sound = false.
silence-speech-configured = Das Vorlesen ist an diesem Computer für alle ausgeschaltet: In config.toml steht speech = false.
silence-no-sound-server = Es wurde kein Soundserver gefunden, darum ist nichts zu hören. Das Spiel braucht PipeWire oder PulseAudio.
silence-no-speech-server = Es wurde keine Stimme gefunden, darum wird nichts vorgelesen. Bitte einen Erwachsenen, Speech Dispatcher und eine Stimme wie eSpeak NG zu installieren.
silence-sound-no-answer = Die Tonausgabe dieses Computers antwortet nicht, darum läuft das Spiel ohne Töne. Prüfe den Lautsprecher in den Systemeinstellungen.
silence-speech-no-answer = Die Stimme dieses Computers antwortet nicht, darum wird nichts vorgelesen. Prüfe die Sprachausgabe in den Systemeinstellungen.
silence-no-voice = Dieser Computer hat keine funktionierende Stimme für { $language }, darum wird nichts vorgelesen. Bitte einen Erwachsenen, den Ton zu prüfen oder eine Stimme zu installieren.
config-bad-switch = { $file }, Zeile { $line }: { $key } muss true oder false sein, in Kleinbuchstaben.
