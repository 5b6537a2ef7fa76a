#!/bin/sh
# Usage: tests/web/install.sh [NPM OPTION...]
# Installs the locked npm packages into node_modules here, unless they are there already.
set -eu
cd "$(dirname "$0")"
# Tests run side by side, and npm does not expect company.
exec 9<package.json
flock 9
npm ls "$@" >/dev/null 2>&1 || npm ci --ignore-scripts --no-audit --no-fund "$@" >&2
