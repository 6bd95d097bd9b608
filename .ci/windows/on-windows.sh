# shellcheck shell=bash
# What try-packages needs of its system, in Git Bash on Windows.
work=$(mktemp -d)
trap 'cd / && rm -rf "$work"' EXIT

everyones_menu=ProgramData

# Git Bash would take an option such as /S for a path.
windows() { MSYS2_ARG_CONV_EXCL='*' "$@"; }
local_path() { cygpath --unix "$1"; }
windows_path() { cygpath --windows "$1"; }

# play FOLDER: opens the window, and waits until it shows the games.
play() {
  rm -f controls
  SUDOKU_CONTROLS=controls "$1/Sudoku Steps.exe" --player Ada &
  local game=$!
  await grep -qs '^game-1' controls
  kill "$game"
  wait "$game" || true
}
