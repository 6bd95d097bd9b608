## The switches

menu-sound = Sonido y voz
command-sound = Sonidos
command-speech = Leer en voz alta
command-say-again = Repetirlo
switch-silent = No disponible

## What is only spoken

speech-on = Voy a leer para ti.
spoken-time = Tu tiempo es { $time }.
spoken-by = por
spoken-hours = { $count ->
    [1] una hora
   *[other] { $count } horas
}
spoken-minutes = { $count ->
    [1] un minuto
   *[other] { $count } minutos
}
spoken-seconds = { $count ->
    [1] un segundo
   *[other] { $count } segundos
}

## Why nothing is heard

silence-title = Por qué no se oye
silence-sound-configured = Los sonidos están desactivados para todos en este ordenador: config.toml dice sound = false.
silence-speech-configured = La lectura en voz alta está desactivada para todos en este ordenador: config.toml dice speech = false.
silence-no-sound-server = No se ha encontrado un servidor de sonido, así que no se oye nada. El juego necesita PipeWire o PulseAudio.
silence-no-speech-server = No se ha encontrado ninguna voz, así que no se lee nada. Pide a un adulto que instale Speech Dispatcher y una voz, como eSpeak NG.
silence-sound-no-answer = El sonido de este ordenador no responde, así que el juego va sin sonidos. Revisa el altavoz en los ajustes del sistema.
silence-speech-no-answer = La voz de este ordenador no responde, así que no se lee nada. Revisa la voz en los ajustes del sistema.
silence-no-voice = Este ordenador no tiene una voz que funcione para { $language }, así que no se lee nada. Pide a un adulto que revise el sonido o instale una voz.
config-bad-switch = { $file }, línea { $line }: { $key } debe ser true o false, en minúsculas.
