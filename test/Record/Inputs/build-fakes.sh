#!/usr/bin/env bash
# build-fakes.sh COMPILER FOLDER: builds the fake libraries into a new folder.
set -euo pipefail
inputs=$(dirname "$0")
mkdir -p "$2"
compile=("$1" -std=c++17 -fPIC)
"${compile[@]}" -shared "$inputs/FakeDriver.cpp" -ldl \
  -Wl,-soname,libcuda.so.1 -o "$2/libcuda.so.1"
"${compile[@]}" -shared "$inputs/FakeCupti.cpp" "$2/libcuda.so.1" \
  -o "$2/libcupti.so.13"
"${compile[@]}" -c "$inputs/FakeRuntime.cpp" -o "$2/runtime.o"
"${compile[@]}" -shared "$2/runtime.o" "$2/libcuda.so.1" \
  -Wl,-soname,libcudart.so.13 -o "$2/libcudart.so.13"
