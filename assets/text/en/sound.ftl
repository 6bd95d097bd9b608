## The switches

menu-sound = Sound and speech
command-sound = Sounds
command-speech = Read aloud
command-say-again = Say it again
# The state of a switch that can do nothing.
switch-silent = Not available

## What is only spoken

speech-on = I will read to you.
spoken-time = Your time is { $time }.
# For the sign in 4 × 4.
spoken-by = by
# One is a word, since a voice would not give the numeral its gender.
spoken-hours = { $count ->
    [1] one hour
   *[other] { $count } hours
}
spoken-minutes = { $count ->
    [1] one minute
   *[other] { $count } minutes
}
spoken-seconds = { $count ->
    [1] one second
   *[other] { $count } seconds
}

## Why nothing is heard

silence-title = Why it is quiet
silence-sound-configured = Sounds are switched off for everyone on this computer: config.toml says sound = false.
silence-speech-configured = Reading aloud is switched off for everyone on this computer: config.toml says speech = false.
silence-no-sound-server = No sound server was found, so nothing can be heard. The game needs PipeWire or PulseAudio to be running.
silence-no-speech-server = No voice was found, so nothing is read aloud. Ask a grown-up to install Speech Dispatcher and a voice, such as eSpeak NG.
silence-sound-no-answer = This computer’s sound does not answer, so the game plays without sounds. Check the loudspeaker in the system’s settings.
silence-speech-no-answer = This computer’s voice does not answer, so nothing is read aloud. Check speech in the system’s settings.
# $language is the language’s name for itself.
silence-no-voice = This computer has no working voice for { $language }, so nothing is read aloud. Ask a grown-up to check the sound, or to install a voice.
config-bad-switch = { $file }, line { $line }: { $key } must be true or false, in small letters.
