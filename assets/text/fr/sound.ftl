## The switches

menu-sound = Sons et voix
command-sound = Sons
command-speech = Lire à voix haute
command-say-again = Répéter
switch-silent = Indisponible

## What is only spoken

speech-on = Je vais lire pour toi.
spoken-time = Ton temps est de { $time }.
spoken-by = sur
spoken-hours = { $count ->
    [1] une heure
   *[other] { $count } heures
}
spoken-minutes = { $count ->
    [1] une minute
   *[other] { $count } minutes
}
spoken-seconds = { $count ->
    [1] une seconde
   *[other] { $count } secondes
}

## Why nothing is heard

silence-title = Pourquoi ce silence
silence-sound-configured = Les sons sont coupés pour tout le monde sur cet ordinateur : config.toml indique sound = false.
silence-speech-configured = La lecture à voix haute est coupée pour tout le monde sur cet ordinateur : config.toml indique speech = false.
silence-no-sound-server = Aucun serveur de son n’a été trouvé, on n’entend donc rien. Le jeu a besoin de PipeWire ou PulseAudio.
silence-no-speech-server = Aucune voix n’a été trouvée, rien n’est donc lu. Demande à un adulte d’installer Speech Dispatcher et une voix, comme eSpeak NG.
silence-sound-no-answer = Le son de cet ordinateur ne répond pas, le jeu reste donc sans sons. Vérifie le haut-parleur dans les réglages du système.
silence-speech-no-answer = La voix de cet ordinateur ne répond pas, rien n’est donc lu. Vérifie la synthèse vocale dans les réglages du système.
silence-no-voice = Cet ordinateur n’a pas de voix en état de marche pour la langue { $language }, rien n’est donc lu. Demande à un adulte de vérifier le son ou d’installer une voix.
config-bad-switch = { $file }, ligne { $line } : { $key } doit valoir true ou false, en minuscules.
