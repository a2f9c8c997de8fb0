#!/usr/bin/env bash
# usage: PATH=RELEASE/bin:$PATH record.sh
# How release 0.1.0 wrote stored/ and the two other baselines. The one edit to
# its output is that the checkout's path becomes /project.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
stored=$here/stored
launchlint --version | grep -q '^launchlint 0\.1\.0 '

work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
export LAUNCHLINT_CACHE_DIR=$work/cache
bash "$here/checkout.sh" "$work/trees"
mkdir -p "$stored"

# record FILE STATUS COMMAND...
record() {
  local status=0
  "${@:3}" > "$work/output" || status=$?
  [[ $status == "$2" ]]
  sed "s|$PWD|/project|g" "$work/output" > "$stored/$1"
}

cd "$work/trees/project"
options=(--arch sm_90 --resource-usage ptxas.log --sm-count 132)
record report.json 1 launchlint "${options[@]}" --format json
record report.sarif 1 launchlint "${options[@]}" --format sarif
launchlint "${options[@]}" --write-baseline "$stored/baseline.json"
record optional.json 0 launchlint src/optional.cu --arch sm_90 --enable all --format json
printf '\377\376k\0' > wide.cu
record failure.json 2 launchlint wide.cu --format json

cc -shared -fPIC "$here/../../../Confirm/Inputs/FakeDriver.c" -o "$work/libcuda.so.1"
export LD_LIBRARY_PATH=$work
record confirm.json 1 launchlint-confirm --format json "$stored/report.json"
record confirm-optional.json 1 launchlint-confirm --format json "$stored/optional.json"

# The baseline dates from when baseline() was the only function.
cd "$work/trees/configured"
sed -i '/^baseline:/d' .launchlint.yaml
sed -i '/^void checkMacros/,/^}/d; /^void baseline/!{/^void /d}' src/keys.cu
launchlint --write-baseline "$here/configured/known.json"

cp -r "$here/forwarder" "$work"
cd "$work/forwarder"
mkdir .git
launchlint --write-baseline "$here/forwarder/baseline.json"

cd "$work"
bash "$here/checkout.sh" "$work/trees"
cd "$work/trees/configured"
record configured.json 1 launchlint --format json
