#!/bin/sh
# Si ves este texto, ciérralo. Haz clic derecho en el archivo y elige «Ejecutar como un programa».
# If you see this text, close it. Right-click the file and choose "Run as a Program".
cd "$(dirname "$(readlink -f "$0")")" || exit 1
launch=$PWD/tools/launch.sh
if [ ! -f "$launch" ]; then
  echo "Este archivo debe estar dentro de la carpeta de Tachos Edu, ya descomprimida."
  echo "This file must be inside the Tachos Edu folder, once it is unzipped."
  exit 1
fi
if [ -t 1 ] || [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then exec /bin/sh "$launch" "$@"; fi

# A file manager gives no window, and it is the window that shows a failure and stops the program.
for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "kgx --" "konsole -e" \
  "xfce4-terminal -x" "mate-terminal -x" "xterm -e"; do
  # shellcheck disable=SC2086
  if command -v "${terminal% *}" >/dev/null; then exec $terminal /bin/sh "$launch" "$@"; fi
done
said=$(mktemp --suffix=.txt)
if /bin/sh "$launch" "$@" >"$said" 2>&1; then rm "$said"; else xdg-open "$said"; exit 1; fi
