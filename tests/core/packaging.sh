#!/bin/sh
# Builds the library alone and uses it as a game would.
# Usage: packaging.sh installed|subproject SOURCE_DIR VERSION
set -eu
source=$2
version=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C
unset CFLAGS LDFLAGS DESTDIR

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# Prints the first block of a Markdown file that is in the given language.
first_block() {
    awk -v fence="\`\`\`$1" '$0 == fence { on = 1; next } on && /^```/ { exit } on' "$2"
}

# Prints the sorted names, without versions, from the output of nm.
names() {
    awk 'NF > 1 { sub(/@.*/, "", $NF); print $NF }' | sort -u
}

check_symbols() {
    nm -D --defined-only lib/libaimplot.so | names | diff "$source/tests/core/exports.txt" - ||
        fail "the exports differ from exports.txt"
    nm -g --defined-only lib/libaimplot.a | names | grep -Ev '^aimi?_' &&
        fail "the static library has a name without the prefix"
    readelf -d lib/libaimplot.so >dynamic
    grep -qF "[libaimplot.so.${version%%.*}]" dynamic || fail "the soname is wrong"
    grep NEEDED dynamic | grep -Ev '\[lib[mc]\.so' && fail "it needs another library"

    # From libc it may take only what the compiler itself calls: no allocation, no I/O.
    nm -D --defined-only "$(cc -print-file-name=libm.so.6)" | names >libm
    nm -D --undefined-only lib/libaimplot.so | grep ' U ' | names | comm -23 - libm |
        grep -Ev '^(memcpy|memmove|memset|__stack_chk_fail)$' && fail "it calls more than libm"
    size -A lib/libaimplot.a >sections
    awk '$1 ~ /^\.t?(data|bss)/ && $1 !~ /\.rel\.ro/ && $2 > 0' sections | grep . &&
        fail "it has writable global data"
    return 0
}

# Builds example.c with a compiler command, against the shared library, and runs it.
run_example() {
    # shellcheck disable=SC2046 # the flags are separate words
    "$@" -Wall -Wextra -Wpedantic -Werror example.c $(pkg-config --cflags --libs aimplot) -o example
    LD_LIBRARY_PATH=$scratch/lib ./example
}

installed() {
    meson setup build "$source" --prefix "$scratch" --libdir lib -Dprogram=disabled -Dtests=disabled
    meson install -C build
    rm -r build
    check_symbols

    export PKG_CONFIG_PATH="$scratch/lib/pkgconfig"
    [ "$(pkg-config --modversion aimplot)" = "$version" ] || fail "pkg-config has another version"
    run_example cc -std=c99 | diff expected -
    run_example c++ -std=c++11 -x c++ | diff expected -
    # shellcheck disable=SC2046 # the flags are separate words
    cc -static example.c $(pkg-config --static --cflags --libs aimplot) -o example
    ./example | diff expected -

    if [ -f "$source/README.md" ]; then
        first_block c "$source/README.md" >example.c
        run_example cc -std=c99 | grep '[0-9]' || fail "the README's example prints no aim"
    fi
}

# The game turns fast-math on, as games do.
subproject() {
    mkdir subprojects
    ln -s "$source" subprojects/aimplot
    cat >meson.build <<EOF
project('game', 'c')
by_name = dependency('aimplot', version: '$version', fallback: 'aimplot')
executable('by_name', 'example.c', dependencies: by_name)
by_variable = subproject('aimplot').get_variable('aimplot_dep')
executable('by_variable', 'example.c', dependencies: by_variable)
EOF
    meson setup build --force-fallback-for aimplot -Dc_args=-ffast-math
    meson compile -C build
    build/by_name | diff expected -
    build/by_variable | diff expected -
}

first_block c "$source/docs/library.md" >example.c
first_block text "$source/docs/library.md" >expected
[ -s expected ] || fail "docs/library.md shows no output for its example"
case $1 in
installed) installed ;;
subproject) subproject ;;
*) fail "unknown check: $1" ;;
esac
