"""Builds a test program with nvcc, runs it, and says what each launch returned."""

from __future__ import annotations

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from cases import PROFILE
from linter import ROOT

Line = tuple[str, int]

_RECORDER = Path(__file__).with_name("GPURecorder.cpp")

# Any other error comes from a kernel that crashed, or from a made-up handle.
_REFUSALS = {
    "cudaErrorInvalidValue",
    "cudaErrorInvalidConfiguration",
    "cudaErrorLaunchOutOfResources",
    "cudaErrorCooperativeLaunchTooLarge",
    "cudaErrorInvalidClusterSize",
}


class BuildError(Exception):
    """nvcc rejects the program."""


@dataclass(frozen=True)
class Event:
    """A launch, or a request for an attribute, that was accepted or refused."""

    is_request: bool
    refused: bool
    # The project's own lines in the call stack, innermost first.
    stack: tuple[Line, ...]


def nvcc(*arguments: str | Path, directory: Path | None = None) -> None:
    command = ["nvcc", "-std=c++17", f"-arch={PROFILE}", "-w", "-g", *arguments]
    done = subprocess.run(
        command, cwd=directory, capture_output=True, text=True, check=False
    )
    if done.returncode:
        lines = (done.stderr + done.stdout).splitlines()
        raise BuildError(next((x for x in lines if re.search("error|undef", x)), ""))


def build_recorder(directory: Path) -> Path:
    output = directory / "recorder.o"
    nvcc("-c", _RECORDER, "-o", output)
    return output


def build(file: str, recorder: Path) -> Path:
    wrapped = re.findall(r"^WRAP\w*\((\w+)", _RECORDER.read_text(), re.MULTILINE)
    wrapped.append("__cudaPushCallConfiguration")
    output = recorder.with_name(file.replace("/", "-") + ".out")
    nvcc(
        *(ROOT / file, recorder, "-o", output, "--extended-lambda", "-lcuda"),
        # Addresses are then the same in the file and in the process.
        "-Xcompiler=-no-pie",
        # With DWARF 5, addr2line puts templates in nvcc's temporary file.
        "-Xcompiler=-gdwarf-4",
        *(f"-Xlinker=--wrap={name}" for name in wrapped),
    )
    return output


def _source_lines(program: Path, addresses: list[str]) -> dict[str, Line]:
    """Of those addresses that lie in a test's source."""
    answers = subprocess.run(
        ["addr2line", "-e", program],
        input="\n".join(addresses),
        capture_output=True,
        text=True,
        check=True,
    ).stdout.splitlines()
    pattern = re.escape(str(ROOT)) + r"/(test/.*):(\d+)"
    return {
        address: (os.path.normpath(match[1]), int(match[2]))
        for address, answer in zip(addresses, answers)
        if (match := re.match(pattern, answer))
    }


def run(program: Path, n: int) -> set[Event]:
    """What happened until the program ended, which it may do by aborting."""
    output = subprocess.run(
        [program, str(n)], capture_output=True, text=True, errors="replace", check=False
    ).stdout.splitlines()
    if "@ready" not in output:
        raise RuntimeError(f"{program} could not use the GPU")
    records = [line.split()[1:] for line in set(output) if line.startswith("@launch ")]
    lines = _source_lines(program, sorted({a for r in records for a in r[2:]}))
    return {
        Event(
            is_request=function == "cudaFuncSetAttribute",
            refused=result in _REFUSALS,
            stack=tuple(lines[address] for address in stack if address in lines),
        )
        for function, result, *stack in records
        if result == "cudaSuccess" or result in _REFUSALS
    }
