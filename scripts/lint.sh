#!/bin/sh
# Usage: scripts/lint.sh [FOLDER]
# Runs every linter. FOLDER (build) is a build with the tests, for its compile commands.
set -eu
cd "$(dirname "$0")/.."
folder=${1:-build}

echo "clang-format"
git ls-files '*.c' '*.h' '*.cpp' | xargs clang-format --dry-run --Werror
echo "shellcheck"
git ls-files '*.sh' .ci/run | xargs shellcheck -x
echo "flake8 and mypy"
git ls-files '*.py' | xargs flake8 --config scripts/python.cfg
git ls-files '*.py' | xargs mypy --config-file scripts/python.cfg
echo "eslint and tsc"
scripts/lint-web.sh
echo "layers"
tests/project/layers.sh
echo "clang-tidy"
git ls-files '*.c' | xargs -P "$(nproc)" -n 4 clang-tidy --quiet -p "$folder" \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
