#!/bin/sh
# Builds the program under ThreadSanitizer, in build-threads, and draws frames on four threads.
set -eu
cd "$(dirname "$0")/../.."
scripts/build.sh build-threads -Dtests=disabled -Dweb=disabled -Dbuildtype=debugoptimized \
    -Db_sanitize=thread -Db_lundef=false >/dev/null
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# cairo and pango are not instrumented, so the sanitizer cannot see their own locks.
export TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1
draw() {
    build-threads/aimplot "$@" --size 640x400 --jobs 4 --quiet -o "$scratch/a.gif" \
        -o "$scratch/a.pdf" -o "$scratch/%d.png" -o "$scratch/%d.svg" -o "$scratch/%d.pdf"
}
draw plot --preset passing --shot 矢=3 --view paths,distance,map --vary shot=1:9:24
draw plot --preset head-on --animate --frames 24
draw chase plots/chase.aim --vary shot=6:9:12
echo "no data race"
