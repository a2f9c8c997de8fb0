# ruff: noqa: F821
# mypy: ignore-errors
"""The lit suite. lit itself defines `config`."""

import os
import shlex
import shutil
import subprocess

import lit.formats

config.name = "launchlint"
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_root, "test")
config.test_exec_root = os.path.join(config.build_root, "test")

# Each test has a cache of its own, which starts empty.
config.test_format = lit.formats.ShTest(
    execute_external=True,
    preamble_commands=[
        "rm -rf %t.cache",
        "export LAUNCHLINT_CACHE_DIR=%t.cache",
    ],
)

# Our tools, then FileCheck, split-file, not, count and clang-tidy.
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_root, "bin"),
        config.llvm_tools,
        config.environment["PATH"],
    ],
)

plugin = os.path.join(config.build_root, "lib", "launchlint-tidy.so")
llvm_includes = [f"-isystem{path}" for path in config.llvm_includes.split(";") if path]
config.substitutions += [
    ("%plugin", shlex.quote(plugin)),
    ("%python", shlex.quote(config.python)),
    ("%cxx", shlex.quote(config.cxx)),
    ("%llvm_includes", shlex.join(llvm_includes)),
    ("%root", shlex.quote(config.source_root)),
    ("%build", shlex.quote(config.build_root)),
    ("%lint", f"bash {shlex.quote(config.test_source_root)}/Inputs/lint.sh"),
    # `%exits 2 COMMAND` passes if the command exits with just that status.
    ("%exits", """sh -c '"$@"; test $? -eq "$0"'"""),
]


def has_gpu():
    if not shutil.which("nvidia-smi"):
        return False
    listing = subprocess.run(["nvidia-smi", "-L"], capture_output=True, check=False)
    return listing.returncode == 0 and b"GPU" in listing.stdout


config.available_features.add(f"llvm-{config.llvm_major}")
for program in ["nvcc", "git"]:
    if shutil.which(program):
        config.available_features.add(program)
if "-fsanitize=" in config.cxx_flags:
    config.available_features.add("sanitizer")
if has_gpu():
    config.available_features.add("gpu")
# Debian installs Selenium for its own Python alone.
if shutil.which("chromedriver") and os.path.isdir(
    "/usr/lib/python3/dist-packages/selenium"
):
    config.available_features.add("browser")

# The libraries that the models are compared with. Each that is found is a feature, and
# `%NAME` is the folder of its headers.
nvcc = shutil.which("nvcc")
toolkit = nvcc and os.path.dirname(os.path.dirname(os.path.realpath(nvcc)))
for name, prefix, folder in [
    ("cccl", toolkit, "include/cccl"),
    ("opencv", "/usr", "include/opencv4"),
    ("cutlass", os.environ.get("CUTLASS_PATH"), "include"),
    ("torch", os.environ.get("TORCH_INSTALL_PREFIX"), "include"),
]:
    if prefix and os.path.isdir(os.path.join(prefix, folder)):
        config.available_features.add(name)
        config.substitutions.append(
            (f"%{name}", shlex.quote(os.path.join(prefix, folder)))
        )
