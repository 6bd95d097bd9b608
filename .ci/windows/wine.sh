# shellcheck shell=bash
# A private Windows with no display, which ends with the script. Source it. $work is an empty folder.
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
wine=/usr/lib/wine/wine64

# Ends this prefix's programs and no others. Wine keeps to the display with which it started, so a new one needs this.
stop_wine() { /usr/lib/wine/wineserver64 -k || true; /usr/lib/wine/wineserver64 -w; }
# Wine's services would otherwise start with the first program, and keep its pipes open.
start_wine() { /usr/lib/wine/wineserver64 -p && "$wine" wineboot; } >/dev/null 2>&1 </dev/null
trap 'stop_wine; rm -rf "$work"' EXIT

mkdir "$WINEPREFIX"
start_wine
"$wine" winecfg -v win10
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
  "$(dirname "${BASH_SOURCE[0]}")/process-prng.c"
ln -s /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "$WINEPREFIX/drive_c/windows/Fonts"
