#!/usr/bin/env bash
# usage: PATH=RELEASE/bin:$PATH record.sh
# How the release at commit 3f2b1a4 wrote stored/.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
bash "$here/checkout.sh" "$work/project"
cd "$work/project"

launchlint --no-cache --write-baseline "$here/stored/baseline.json"
launchlint --no-cache --format json > "$here/stored/report.json" || test $? = 1
