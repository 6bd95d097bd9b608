# shellcheck shell=bash
# A sound server that plays into a null sink, and leave for the program to start a voice. Source it after desktop.sh.
# Their sockets are in $scratch, and both end with the script.

sound_server=
start_sound_server() {
  pulseaudio -n --daemonize=no --exit-idle-time=-1 --disable-shm --log-target="file:$scratch/pulseaudio.log" \
    --load=module-native-protocol-unix --load='module-null-sink sink_name=room norewinds=1' 2>/dev/null &
  sound_server=$!
  await "the sound server" pactl info
}

mkdir -p "$scratch/.config/pulse" "$scratch/.config/speech-dispatcher"
echo 'autospawn = no' >"$scratch/.config/pulse/client.conf"
cat >"$scratch/.config/speech-dispatcher/speechd.conf" <<END
LogLevel 5
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
END
unset SPEECHD_CMD
speech_server() { cat "$XDG_RUNTIME_DIR/speech-dispatcher/pid/speech-dispatcher.pid" 2>/dev/null; }

stop_servers() {
  local server
  for server in $(speech_server) $sound_server; do
    kill -CONT "$server" && kill "$server" || true
  done 2>/dev/null
}
trap 'stop_servers; close_desktop' EXIT
