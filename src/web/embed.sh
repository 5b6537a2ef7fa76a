#!/bin/sh
# Usage: embed.sh PAGE.html STYLE.css MODULE.wasm SCRIPT.js...
# Puts the other files into the page, and prints the result as the C array `page_template`.
set -eu
page=$1 style=$2 module=$3
shift 3

assemble() {
    while IFS= read -r line; do
        case $line in
        *@@style@@*) cat "$style" ;;
        *@@module@@*) gzip -9n <"$module" | base64 ;;
        # A page on disk cannot import files, so the scripts are joined into one module.
        *@@scripts@@*) sed '/^import .*;$/d' "$@" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$page"
}

text=$(assemble "$@")
echo 'const unsigned char page_template[] = {'
printf '%s\n' "$text" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
echo '0};'
