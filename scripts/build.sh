#!/bin/sh
# Usage: scripts/build.sh FOLDER [MESON OPTION...]
# Configures FOLDER afresh, so that newly installed packages are noticed, and builds in it.
set -eu
cd "$(dirname "$0")/.."
folder=$1
shift
if [ -f "$folder/build.ninja" ]; then
    meson configure "$folder" --clearcache >/dev/null
    set -- --reconfigure "$@"
fi
if ! report=$(meson setup "$folder" "$@"); then
    echo "$report" >&2
    exit 1
fi
ninja -C "$folder"
