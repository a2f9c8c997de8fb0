# shellcheck shell=bash
# Sourced by the scripts beside it: installs what is missing, and builds.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${LAUNCHLINT_BUILD_DIR:-$source_dir/build}
# Without root, packages are unpacked here and nothing else is touched.
private_root=$build_dir/packages

die() {
  echo "error: $*" >&2
  exit 2
}

command -v apt-get >/dev/null ||
  die "this script is for Debian and Ubuntu; see docs/install.md"

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_present() {
  is_installed "$1" || [[ -e $private_root/usr/share/doc/$1 ]]
}

# Chooses how to run apt, and fetches its lists once.
prepare_apt() {
  [[ ! -v apt ]] || return 0
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  apt=(-qq)
  if ((EUID != 0)); then
    if [[ ! -d $private_root ]] && command -v sudo >/dev/null &&
      { sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }; }; then
      as_root=(sudo "${as_root[@]}")
    else
      mkdir -p "$private_root"/apt/{lists,archives}/partial
      apt+=(-o Debug::NoLocking=1 -o "Dir::Cache=$private_root/apt"
        -o "Dir::State::Lists=$private_root/apt/lists")
    fi
  fi
  # One broken source must not stop us if the others have what we need.
  "${as_root[@]}" apt-get "${apt[@]}" update || true
}

# Mends what, in unpacked packages, assumes that they lie in /.
relocate_private_root() {
  local link target
  while IFS= read -r -d '' link; do
    target=$(realpath -m "$link")
    target=${target#"$private_root"}
    if [[ -e $private_root$target ]]; then
      ln -sfn "$private_root$target" "$link"
    elif [[ -e $target ]]; then
      ln -sfn "$target" "$link"
    fi
  done < <(find "$private_root" -xtype l -print0)

  # Linker scripts may name libraries bare; the search path then finds them.
  for link in "$private_root"/usr/lib/*/lib[cm].so; do
    [[ ! -f $link ]] || sed -i -E 's,/usr/lib/[^ ]*/,,g' "$link"
  done
  for link in "$private_root"/usr/lib/llvm-*/bin/lit; do
    [[ ! -f $link ]] || sed -i -e '1c #!/usr/bin/env python3' \
      -e "s,\"/usr/lib/llvm,\"$private_root/usr/lib/llvm," "$link"
  done
}

enter_private_root() {
  local usr=$private_root/usr arch folder
  arch=$(uname -m)-linux-gnu
  export PATH=$usr/bin:$PATH CMAKE_PREFIX_PATH=$usr
  export LIBRARY_PATH=$usr/lib/$arch
  export LD_LIBRARY_PATH=$usr/lib/$arch:$private_root/lib/$arch
  export PYTHONPATH=$usr/lib/python3/dist-packages
  if [[ -d $usr/include/c++ ]]; then
    export CXXFLAGS=--gcc-toolchain=$usr CFLAGS=--gcc-toolchain=$usr
    export LDFLAGS=-B$usr/lib/$arch CPLUS_INCLUDE_PATH=
    export C_INCLUDE_PATH=$usr/include/$arch:$usr/include
    for folder in "$usr"/include/{,"$arch"/}c++/*; do
      CPLUS_INCLUDE_PATH+=$folder:
    done
    CPLUS_INCLUDE_PATH+=$C_INCLUDE_PATH
  fi
}

# require_packages PACKAGE...
require_packages() {
  local package missing=()
  for package; do
    is_present "$package" || missing+=("$package")
  done
  if ((${#missing[@]})); then
    echo "Installing ${missing[*]}"
    prepare_apt
    if ((EUID != 0)) && [[ -d $private_root ]]; then
      echo "Without root, they are unpacked in $private_root"
      apt-get "${apt[@]}" install -y --no-install-recommends --download-only \
        "${missing[@]}"
      for package in "$private_root"/apt/archives/*.deb; do
        dpkg-deb -x "$package" "$private_root"
        rm "$package"
      done
      relocate_private_root
    else
      "${as_root[@]}" apt-get "${apt[@]}" install -y --no-install-recommends \
        "${missing[@]}" >/dev/null
    fi
  fi
  [[ ! -d $private_root ]] || enter_private_root
}

# Sets `llvm` to the newest supported version that the distribution has.
choose_llvm() {
  for llvm in ${LAUNCHLINT_LLVM_VERSION:-22 19}; do
    is_present "libclang-$llvm-dev" && return
    prepare_apt
    apt-cache "${apt[@]}" show "libclang-$llvm-dev" &>/dev/null && return
    echo "This distribution has no LLVM $llvm." >&2
  done
  die "add a source of LLVM's packages to apt, or see docs/install.md"
}

# configure CMAKE_OPTION...
configure() {
  choose_llvm
  require_packages cmake ninja-build libz3-dev nlohmann-json3-dev \
    "clang-$llvm" "clang-tidy-$llvm" "libclang-$llvm-dev" "llvm-$llvm-dev" \
    "llvm-$llvm-tools"

  local options=("-DLAUNCHLINT_LLVM_VERSION=$llvm" "$@")
  if [[ -d $private_root/usr/lib/llvm-$llvm ]]; then
    # LLVM's archives name their dependencies by their place under /.
    options+=("-DLAUNCHLINT_LLVM_PREFIX=$private_root/usr/lib/llvm-$llvm"
      -DLAUNCHLINT_STATIC_LLVM=OFF)
  fi
  # A build directory keeps the generator that it was made with.
  CMAKE_GENERATOR=Ninja cmake -S "$source_dir" -B "$build_dir" \
    --log-level=WARNING "${options[@]}"
}

require_test_packages() {
  require_packages git libgmock-dev pre-commit python3 python3-venv python3-yaml
}

build() {
  cmake --build "$build_dir" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}
