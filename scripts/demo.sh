#!/bin/sh
# Installs what the build needs, builds aimplot, and draws the two classic graphs into build/.
set -eu
cd "$(dirname "$0")/.."
scripts/setup.sh build extra
scripts/build.sh build -Dtests=disabled
for preset in head-on passing; do
    echo
    echo "\$ build/aimplot plot --preset $preset -o build/$preset.png"
    build/aimplot plot --preset "$preset" -o "build/$preset.png"
done
echo
echo "Drew build/head-on.png and build/passing.png."
