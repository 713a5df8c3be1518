#!/bin/sh
# Haz doble clic para abrir Tachos Edu. / Double-click to open Tachos Edu.
cd "$(dirname "$0")" || exit 1
if [ ! -f tools/launch.sh ]; then
  echo "Este archivo debe estar dentro de la carpeta de Tachos Edu, ya descomprimida."
  echo "This file must be inside the Tachos Edu folder, once it is unzipped."
  exit 1
fi
exec /bin/sh tools/launch.sh "$@"
