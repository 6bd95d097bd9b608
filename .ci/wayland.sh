# shellcheck shell=bash disable=SC2154
# Source it after desktop.sh, and the program runs under Weston, with no X display of its own. Weston is one window of
# the private desktop, so xdotool still works the keys and the pointer. What X would tell of the program's window is
# read from the program's own log of the Wayland protocol.

protocol=$scratch/protocol
# Wherever Weston places the window, it covers this point.
middle_x=690 middle_y=470
compositor=
close_desktop() { kill $manager $program $compositor 2>/dev/null || true; }

cat >"$scratch/weston.ini" <<END
[core]
idle-time=0
[shell]
panel-position=none
startup-animation=none
close-animation=none
background-color=0xff808080
[input-method]
path=
# A program repeats a key by itself here, and a busy machine would make it think that one is held.
[keyboard]
repeat-rate=0
END

# Weston takes the keyboard's layout from X when it starts, so each run of the program has a new one.
start_compositor() {
  [ -z "$compositor" ] || { kill "$compositor" && wait "$compositor"; } || true
  weston --backend=x11-backend.so --width=1380 --height=940 --socket=weston \
    --config="$scratch/weston.ini" >"$scratch/weston.log" 2>&1 &
  compositor=$!
  await "Weston" test -S "$XDG_RUNTIME_DIR/weston"
  await "Weston's window" xdotool search --onlyvisible --class '^Weston Compositor'
  window=$(xdotool search --onlyvisible --class '^Weston Compositor' | tail -n 1)
  xdotool windowactivate --sync "$window" mousemove --window "$window" $middle_x $middle_y
}

# last_told MESSAGE: the arguments of the latest such message. An object is written as name@7, or as name#7.
last_told() { sed -nE "s/.* ${1/./[@#][0-9]+\\.}\((.*)\)\$/\1/p" "$protocol" | tail -n 1; }
has_told() { [ -n "$(last_told "$1")" ]; }
title() { last_told xdg_toplevel.set_title | tr -d '"'; }

launch() {
  start_compositor
  rm -f "$controls"
  env -u DISPLAY WAYLAND_DISPLAY=weston WAYLAND_DEBUG=client SUDOKU_CONTROLS="$controls" "$@" 2>"$protocol" &
  program=$!
  await "the first frame" has_control menu-file
  await "the pointer" feels_the_pointer
  local x y
  IFS=', ' read -r _ x y <<<"$(last_told wl_pointer.motion)"
  left=$((middle_x - ${x%.*})) top=$((middle_y - ${y%.*}))
  await "the keyboard" has_the_keyboard
}

# Weston sometimes misses that X has given it the keyboard. A press of the right button, which the game ignores, mends that.
has_the_keyboard() {
  [ "$(xdotool getactivewindow)" = "$window" ] || return
  [[ $(grep -oE 'wl_keyboard[@#][0-9]+\.(enter|leave)' "$protocol" | tail -n 1) != *enter ]] || return 0
  xdotool mousemove --window "$window" $middle_x $middle_y click 3 sleep 0.2
  false
}

# Weston learns where the pointer is only as it comes in, and may have missed that while it started.
feels_the_pointer() {
  xdotool mousemove 0 0
  xdotool mousemove --window "$window" $((middle_x + 1)) $middle_y mousemove --window "$window" $middle_x $middle_y
  sleep 0.2 && has_told wl_pointer.motion
}

# The program draws its own title bar, above the top of its page.
size() { last_told xdg_surface.set_window_geometry | awk -F ', ' '{ print $3 "x" $4 + $2 }'; }
# By Weston's own key, since it may place the title bar above the screen.
toggle_maximised() { keys super+shift+m; }
