#!/bin/sh
# Checks the format of all JavaScript and CSS, lints the JavaScript, and checks the page's types.
set -eu
cd "$(dirname "$0")/.."
tests/web/install.sh --include=dev
tools=tests/web/node_modules/.bin

echo "prettier"
"$tools/prettier" --print-width 100 --log-level warn --check src/web/page/*.css src/web/page/*.[jt]s \
    tests/web/*.js
echo "eslint"
"$tools/eslint" --config tests/web/eslint.config.js --max-warnings 0 src/web tests/web
echo "tsc"
"$tools/tsc" --project tests/web/tsconfig.json
