"""Shows the faults that leave a launch running: missed elements and stray accesses."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator
from pathlib import Path

from cases import CASES
from gpu_report import Program

_MISSED = "missed elements"
_OVERRUN = "an overrun of shared memory"
_STRAY = "a stray access to global memory"
_COMPLETE = "a complete result"
_FAULTS = {
    "grid-coverage": {_MISSED},
    "shared-overrun": {_OVERRUN},
    "missing-bounds-check": {_STRAY},
    "index-overflow": {_STRAY, _MISSED},
    "default-stream": {_MISSED},
}


def has_kernel_checks(program: Program) -> bool:
    return Path(program["file"]).parent == CASES / "kernels"


def _outcome(executable: Path, n: int) -> str:
    output = subprocess.run(
        ["compute-sanitizer", "--print-limit=1", executable, str(n)],
        capture_output=True,
        text=True,
        check=False,
    ).stdout
    if "Invalid __shared__" in output:
        return _OVERRUN
    if "Invalid __global__" in output:
        return _STRAY
    if "ERROR SUMMARY: 0 errors" not in output:
        return f"another failure: {output[-300:]!r}"
    if "@missed" in output:
        return _MISSED
    return _COMPLETE if "@complete" in output else "no launch"


def _claims(program: Program, faulty: Program) -> Iterator[tuple[str, int, set[str]]]:
    """What to count, an input, and the outcomes that it may have."""
    for finding in faulty["report"]["findings"]:
        witness = finding.get("witness")
        failing = (witness["inputs"] if witness else {}).get("n", faulty["inputs"][0])
        if program is not faulty:
            for n in {failing, *program["inputs"]}:
                yield "runs of fixed kernels that were right", n, {_COMPLETE}
            continue
        yield "kernel faults shown", failing, _FAULTS[finding["rule"]]
        control = witness.get("control") if witness else None
        if control and "n" in control["inputs"]:
            yield "kernel controls that were right", control["inputs"]["n"], {_COMPLETE}


def check_kernel(
    program: Program, programs: list[Program], executable: Path
) -> Iterator[tuple[str, str]]:
    """Yields what to count, with a line if that went wrong.

    A fixed program is run with the witness of its faulty twin.
    """
    twin = program["file"].replace(".good.", ".bad.")
    faulty = next(other for other in programs if other["file"] == twin)
    for kind, n, expected in _claims(program, faulty):
        found = _outcome(executable, n)
        wrong = f"{program['file']} with n = {n}: expected {expected}, got {found}"
        yield kind, "" if found in expected else wrong
