#!/bin/sh
# Installs the last commit from a `meson dist` tarball and from a git clone, removes the sources,
# and uses what was installed. It builds twice, so CI runs it and `meson test` does not.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone -q "file://$root" clone
meson setup clone/build clone -Dtests=disabled >/dev/null
meson dist -C clone/build --no-tests >/dev/null
mkdir tarball
tar -xf clone/build/meson-dist/aimplot-*.tar.xz -C tarball --strip-components=1

for source in clone tarball; do
    prefix=$scratch/from-$source
    meson setup "$source/out" "$source" --prefix "$prefix" --libdir lib \
        -Dtests=disabled -Dweb=enabled >/dev/null
    meson install -C "$source/out" >/dev/null
    rm -rf "$source"
    (
        cd "$prefix"
        ls lib/libaimplot.so lib/libaimplot.a include/aimplot.h lib/pkgconfig/aimplot.pc \
            share/bash-completion/completions/aimplot share/zsh/site-functions/_aimplot \
            share/fish/vendor_completions.d/aimplot.fish >/dev/null
        grep -q 'velocity' share/man/man1/aimplot.1
        bin/aimplot plot --preset head-on --quiet -o head-on.png
        bin/aimplot plot share/aimplot/examples/passing.aim --quiet -o passing.png -o page.html
        grep -q IEND head-on.png
        grep -q IEND passing.png
        grep -q WebAssembly page.html
    )
    echo "installed and ran from the $source"
done
