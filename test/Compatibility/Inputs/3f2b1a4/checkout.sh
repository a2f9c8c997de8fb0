#!/usr/bin/env bash
# usage: checkout.sh DIR
# Makes DIR the top of a user's repository.
set -euo pipefail

rm -rf "$1"
cp -r "$(dirname "$0")/project" "$1"
mkdir "$1/.git"
mv "$1/launchlint.yaml" "$1/.launchlint.yaml"
