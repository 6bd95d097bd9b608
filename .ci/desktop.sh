# shellcheck shell=bash
# A private desktop with a file dialog, for scripts that drive the real window. Source it first:
# it runs the script again inside Xvfb and a session bus, with an empty home folder in $scratch.
# It has no sound server, and no voice can be started in it, unless sound-servers.sh is sourced too.
set -euo pipefail

if [ -z "${SUDOKU_SCRATCH:-}" ]; then
  SUDOKU_SCRATCH=$(mktemp -d)
  # The portal may not yet have unmounted its folder, which is no fault of the program's.
  trap 'rm -rf "$SUDOKU_SCRATCH" || true' EXIT
  mkdir -m 700 "$SUDOKU_SCRATCH/run"
  exec 3>&2
  # The bus and the portal chatter on standard error, so the script gets the real one as descriptor 3.
  env -u WAYLAND_DISPLAY -u XDG_DATA_HOME -u XDG_CONFIG_HOME -u XDG_CACHE_HOME -u LANGUAGE \
    -u PULSE_SERVER -u PULSE_RUNTIME_PATH -u PULSE_COOKIE -u SPEECHD_ADDRESS SPEECHD_CMD=false \
    SUDOKU_SCRATCH="$SUDOKU_SCRATCH" HOME="$SUDOKU_SCRATCH" XDG_RUNTIME_DIR="$SUDOKU_SCRATCH/run" \
    XDG_CURRENT_DESKTOP=GNOME LC_ALL=C.UTF-8 NO_AT_BRIDGE=1 WINIT_X11_SCALE_FACTOR=1 \
    xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' \
    dbus-run-session -- bash "$0" "$@" 2>"$SUDOKU_SCRATCH/desktop.log" </dev/null
  exit
fi

exec 2>&3
scratch=$SUDOKU_SCRATCH
repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
program=
# Where the program's page begins in $window.
left=0 top=0
openbox --startup "touch $scratch/ready" >/dev/null 2>&1 &
manager=$!
close_desktop() { kill $manager $program 2>/dev/null || true; }
trap close_desktop EXIT

# await WHAT COMMAND...: tries the command for up to 30 seconds.
await() {
  local what=$1 deadline=$((SECONDS + 30))
  shift
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      echo "Gave up waiting for: $what (the window is called '$(title)')" >&2
      exit 1
    fi
    sleep 0.05
  done
}
await "the window manager" test -e "$scratch/ready"

title() { xdotool getwindowname "${window:-0}" 2>/dev/null; }
has_title() { [ "$(title)" = "$1" ]; }
size() { xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p'; }
has_ended() { ! kill -0 "$program"; }

# The window lists its controls here, a line each: id, role, name, value, states, x and y.
controls=$scratch/controls
control() { awk -F '\t' -v id="$1" -v field="$2" '$1 == id { print $field; found = 1 } END { exit !found }' "$controls"; }
has_control() { control "$1" 1 >/dev/null; }
has_value() { [[ $(control "$1" 4) == "$2"* ]]; }
is_empty() { [ -z "$(control "$1" 4)" ]; }
has_state() { [[ $(control "$1" 5) == *"$2"* ]]; }

# launch COMMAND...: starts the program and waits until its window has the keyboard.
launch() {
  rm -f "$scratch/controls"
  env ${controls:+"SUDOKU_CONTROLS=$controls"} "$@" &
  program=$!
  await "a window" xdotool search --onlyvisible --pid "$program"
  window=$(xdotool search --onlyvisible --pid "$program" | tail -n 1)
  xdotool windowactivate --sync "$window"
  [ -z "$controls" ] || await "the first frame" has_control menu-file
}

# Waits for the program to end, and fails unless it ended well.
ended() {
  await "the program to end" has_ended
  wait "$program"
  program=
}

keys() { xdotool key --delay 30 "$@"; }
write() { xdotool type --delay 30 "$1"; }
# press ID...: presses each control with the mouse, as soon as it is there.
press() {
  local id
  for id; do
    await "the control $id" has_control "$id"
    point_at "$id" && xdotool click 1 sleep 0.1
  done
}
point() { xdotool mousemove --window "$window" -- $((left + $1)) $((top + $2)) sleep 0.1; }
point_at() { point "$(control "$1" 6)" "$(control "$1" 7)"; }
toggle_maximised() { point 300 -10 && xdotool sleep 0.1 click --repeat 2 --delay 60 1; }
double_press() { point_at "$1" && xdotool click --repeat 2 --delay 150 1; }
drag() { point_at "$1" && xdotool mousedown 1 && point_at "$2" && xdotool mouseup 1; }
shows() { await "the title '$1'" has_title "$1"; }

in_dialog() {
  await "the file dialog" xdotool search --onlyvisible --name "^$1\$"
  dialog=$(xdotool search --onlyvisible --name "^$1\$" | tail -n 1)
  xdotool windowactivate --sync "$dialog" sleep 1
}
has_the_keyboard() { [ "$(xdotool getactivewindow)" = "$window" ]; }
dialog_closed() { await "the file dialog to close" has_the_keyboard; }

# Solves the board on show, of up to 9x9, with the program named by $sudoku.
fill_by_mouse() {
  local digits solution side index
  await "a board" has_control cell-1-1
  digits=$(awk -F '\t' '$2 == "Cell" { printf "%s", $4 == "" ? "." : $4 }' "$controls")
  solution=$("$sudoku" solve - <<<"$digits")
  side=$(awk "BEGIN { print sqrt(${#digits}) }")
  for ((index = 0; index < ${#digits}; index++)); do
    [ "${digits:index:1}" != . ] || press "cell-$((index / side + 1))-$((index % side + 1))" "digit-${solution:index:1}"
  done
}

# type_grid LINE: types a whole 4x4 from the top left cell, row by row. Givens ignore it.
type_grid() {
  local index presses=()
  for index in {0..15}; do
    presses+=("${1:index:1}")
    if ((index % 4 < 3)); then presses+=(Right); else presses+=(Down Left Left Left); fi
  done
  keys "${presses[@]}"
}
