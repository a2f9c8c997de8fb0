#!/usr/bin/env bash
# usage: checkout.sh DIR
# Makes DIR/project and DIR/configured, each the top of a user's repository.
set -euo pipefail
here=$(dirname "$0")

rm -rf "$1"
mkdir -p "$1"
cp -r "$here/project" "$here/configured" "$1"
cd "$1"
mkdir project/.git configured/.git

cd configured
sed -i "s|@ROOT@|$PWD|" out/compile_commands.json
# Only toolkit.test has a toolkit for cuda-path to name.
grep -v '^cuda-path:' launchlint.yaml > .launchlint.yaml
