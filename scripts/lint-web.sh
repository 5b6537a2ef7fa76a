#!/bin/sh
# Lints all JavaScript, and checks the types of the page's scripts.
set -eu
cd "$(dirname "$0")/.."
tests/web/install.sh --include=dev
tools=tests/web/node_modules/.bin

echo "eslint"
"$tools/eslint" --config tests/web/eslint.config.js --max-warnings 0 src/web tests/web
echo "tsc"
"$tools/tsc" --project tests/web/tsconfig.json
