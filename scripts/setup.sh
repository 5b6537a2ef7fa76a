#!/bin/sh
# Usage: scripts/setup.sh SET...
# Installs what the named sets of scripts/packages.txt need, on Debian or Ubuntu, as root or
# through sudo. Elsewhere it lists what is missing.
set -eu
table=$(dirname "$0")/packages.txt

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_present() {
    name=${2#*:}
    if has_apt && dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; then
        return 0
    fi
    case $2 in
    command:*) command -v "$name" ;;
    module:*) pkg-config --exists "$name" ;;
    header:*) echo "#include <$name>" | cc -E - ;;
    font:*) fc-list -q "$name" ;;
    *) ! has_apt ;;
    esac >/dev/null 2>&1
}

missing_from() {
    grep "^$1 " "$table" | while read -r _ package probe; do
        is_present "$package" "$probe" || printf ' %s' "$package"
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

can_install() {
    has_apt && { [ "$(id -u)" -eq 0 ] || command -v sudo >/dev/null; }
}

# An older release may lack an extra; the build then goes without it.
offered_among() {
    for package in "$@"; do
        if LC_ALL=C apt-cache policy "$package" | grep -q 'Candidate: [0-9]'; then
            printf ' %s' "$package"
        fi
    done
}

needed=
extras=
for set in "$@"; do
    if [ "$set" = extra ]; then
        extras=$(missing_from extra)
    else
        needed=$needed$(missing_from "$set")
    fi
done
[ -n "$needed$extras" ] || exit 0

if ! can_install; then
    [ -z "$extras" ] || echo "Optional and missing (by their Debian names):$extras" >&2
    [ -n "$needed" ] || exit 0
    echo "Missing (by their Debian names):$needed" >&2
    echo "Install them with your system's package manager, then run this again." >&2
    exit 1
fi

echo "Installing with apt-get:$needed$extras"
as_root apt-get update -qq
# shellcheck disable=SC2046,SC2086 # the lists are meant to split into words
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    $needed $(offered_among $extras)
