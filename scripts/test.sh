#!/bin/sh
# Usage: scripts/test.sh [FOLDER [MESON OPTION...]]
# Installs what the tests need, builds in FOLDER (build), and runs every test.
set -eu
cd "$(dirname "$0")/.."
folder=${1:-build}
[ $# -eq 0 ] || shift
scripts/setup.sh build extra test
scripts/build.sh "$folder" -Dtests=enabled "$@"

report=$folder/meson-logs/testlog.junit.xml
rm -f "$report"
status=0
meson test -C "$folder" --print-errorlogs || status=$?

cases=$(grep -o '<testcase ' "$report" | wc -l)
failed=$(grep -oE '<(failure|error)[ />]' "$report" | wc -l)
# A test program that crashes between two cases leaves no failed case behind.
[ "$status" -eq 0 ] || [ "$failed" -gt 0 ] || failed=1
echo "$((cases - failed)) passed, $((failed)) failed"
exit "$status"
