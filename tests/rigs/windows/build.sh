#!/usr/bin/env bash
# Builds the Windows rig in the folder given: a Wine prefix, Windows Python with the game's
# dependencies, and the NVDA stand-in. Needs Wine, MinGW-w64 with widl, micromamba and uv.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1" && cd "$1"
export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

if [ ! -d prefix ]; then
  /usr/lib/wine/wine64 wineboot --init </dev/null &>/dev/null
  /usr/lib/wine/wine64 winecfg -v win10 </dev/null &>/dev/null
  /usr/lib/wine/wineserver --wait
fi
if [ ! -f python/python.exe ]; then
  micromamba create --yes --quiet --root-prefix "$PWD/mamba" --prefix "$PWD/python" \
    --platform win-64 --override-channels --channel conda-forge python=3.12
  rm -rf python/lib python/bin # Wine cannot tell lib from Lib
fi
uv pip install --quiet --python-platform windows --python-version 3.12 \
  --target python/Lib/site-packages --requirements "$here/../../../pyproject.toml"
cp "$here/sitecustomize.py" python/Lib/site-packages/

x86_64-w64-mingw32-widl --win64 -Oif -h -o nvda.h "$here/nvda.idl"
x86_64-w64-mingw32-widl --win64 -Oif -s -o nvda_server.c "$here/nvda.idl"
x86_64-w64-mingw32-gcc -I. -o nvda.exe "$here/nvda.c" nvda_server.c -lrpcrt4
