# shellcheck shell=sh
# What the launchers for macOS and Linux do, once they have a window.
cd "$(dirname "$0")/.." || exit 1

is_new_enough() {
  path=$(command -v "$1") || return 1
  # On a Mac this one is too old or, with no developer tools, only offers to install them.
  if [ "$path" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ]; then return 1; fi
  "$path" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

start() {
  # A double click does not always get the PATH that a terminal has.
  PATH=$PATH:/usr/local/bin:/opt/homebrew/bin:/Library/Frameworks/Python.framework/Versions/Current/bin
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if is_new_enough "$python"; then
      "$python" run.py open "$@"
      return
    fi
  done
  echo "Falta Python 3.11 o posterior. Instálalo y vuelve a abrir Tachos Edu."
  echo "Python 3.11 or later is missing. Install it and open Tachos Edu again."
  echo "https://www.python.org/downloads/"
  return 1
}

# Ctrl-C is for Python, which ends in good order.
trap : INT
start "$@"
status=$?
if [ "$status" != 0 ] && [ "$status" != 130 ] && [ -t 0 ]; then
  printf '\nPulsa Enter para cerrar. / Press Enter to close. '
  read -r _
fi
exit "$status"
