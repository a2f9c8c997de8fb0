# shellcheck shell=bash
# Makes the repository origin/ with a pull request, and defines `checkout`.
# The request adds new.cu. Since it began, main has gained later.cu. Each of
# those has a finding, and so has old.cu, which both sides have.

commit_launch() {
  printf 'static __global__ void k() {}\nvoid run_%s(int depth) { k<<<%s>>>(); }\n' \
    "$1" "$2" >"$1.cu"
  git add . && git commit -qm "$1"
}

# Like actions/checkout: checkout REF [FETCH_OPTION...]
checkout() {
  cd "$top" && rm -rf work && git init -q work && cd work &&
    git remote add origin "file://$top/origin" &&
    git fetch -q "${@:2}" origin "$1" && git checkout -q FETCH_HEAD
}

top=$PWD
export SERVER=$top/server
git init -q -b main origin && cd origin || exit
commit_launch old '1, 2048'
start=$(git rev-parse HEAD)
git checkout -q --detach
commit_launch new 'dim3(1, depth), 32'
commit_launch fine '1, 32'
# A fork's commits are on no branch of this repository.
git update-ref refs/pull/1/head HEAD
head=$(git rev-parse HEAD)
git checkout -q main
commit_launch later '1, 4096'
git checkout -q --detach && git merge -q --no-edit "$head"
git update-ref refs/pull/1/merge HEAD
git checkout -q main
cd "$top" || exit
export start head
export request="{\"pull_request\": {\"base\": {\"sha\": \"$start\"}, \"head\": {\"sha\": \"$head\"}}}"
