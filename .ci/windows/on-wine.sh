# shellcheck shell=bash
# What try-packages needs of its system, under Wine.
# shellcheck source=wine.sh
source "$(dirname "${BASH_SOURCE[0]}")/wine.sh"

# Wine's Windows Installer puts everyone's shortcuts into the user's own Start menu.
everyones_menu=APPDATA

windows() { "$wine" "$@"; }
local_path() { "$wine" winepath --unix "$1"; }
windows_path() { "$wine" winepath --windows "$1"; }

# play FOLDER: has the commands print to a terminal, and plays the ten games in the windowed program.
play() {
  printf '#!/usr/bin/env bash\ncase $1 in --*) exec %q %q "$@" ;; *) exec %q %q "$@" ;; esac\n' \
    "$wine" "$1/Sudoku Steps.exe" "$wine" "$1/sudoku.exe" >"$work/sudoku"
  chmod +x "$work/sudoku"
  script --quiet --return --command "$work/sudoku solve puzzle.txt" "$work/terminal" >/dev/null </dev/null
  grep -q 1423324141322314 "$work/terminal"
  stop_wine
  bash "$(dirname "${BASH_SOURCE[0]}")/../ten-games" "$work/sudoku"
  stop_wine
  start_wine
}
