"""Runs the output of gpu_fix_report.py on this machine's GPU.

A fix must leave every bit of an ordinary output as it was, be right where the
original fails, and pass compute-sanitizer. A check must stop with its message
instead. This half needs what gpu_run.py needs.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from gpu_fix_report import LISTING, FixedCopy, Program
from gpu_program import BuildError, nvcc
from gpu_run import MISMATCH, SKIPPED, Result, must_skip, tally

_DRIVER = Path(__file__).with_name("FixDriver.cpp")

# A barrier in the wrong place may hang.
_SECONDS = 60
_TIMED_OUT = 124


@dataclass(frozen=True)
class _Run:
    # The driver's lines, without their `@`.
    lines: list[str]
    status: int
    output: str

    def is_right(self, inputs: int) -> bool:
        verdicts = [line.split()[0] for line in self.lines]
        return self.status == 0 and verdicts == ["right"] * inputs

    def is_wrong_or_refused(self) -> bool:
        # A launcher that checks its launch ends the program with the error.
        refusal = r"@wrong|Invalid(Value|Configuration)|invalid (argument|config)"
        return "@broken" not in self.output and bool(re.search(refusal, self.output))


def _run(*command: str | Path) -> _Run:
    # Unlike subprocess's own limit, this also ends what compute-sanitizer starts.
    limited = ["timeout", str(_SECONDS), *command]
    done = subprocess.run(limited, capture_output=True, text=True, check=False)
    lines = re.findall(r"^@(.*)", done.stdout, re.MULTILINE)
    return _Run(lines, done.returncode, done.stdout + done.stderr)


def _judge(holds: bool, claim: str, executable: Path, run: _Run) -> Result:
    if holds:
        return claim, ""
    end = "no end" if run.status == _TIMED_OUT else f"status {run.status}"
    got = f"{end}, {run.output[-400:]!r}"
    return MISMATCH, f"{executable.name} is not among the {claim}: {got}"


def _sanitize(executable: Path, tool: str, *inputs: str) -> Result:
    options = [f"--tool={tool}", "--error-exitcode=1", "--print-limit=1"]
    run = _run("compute-sanitizer", *options, executable, *inputs)
    return _judge(run.is_right(len(inputs)), f"fixes that pass {tool}", executable, run)


def _ordinary_inputs(program: Program) -> list[str]:
    return [*program["ordinary"], program["large"]]


def _check_original(program: Program, executable: Path, usual: _Run) -> list[Result]:
    is_right = usual.is_right(len(_ordinary_inputs(program)))
    run = _run(executable, program["witness"])
    fails = run.is_wrong_or_refused()
    return [
        _judge(is_right, "originals right on ordinary inputs", executable, usual),
        _judge(fails, "originals wrong or refused at the witness", executable, run),
    ]


def _check_fix(
    program: Program, fix: FixedCopy, executable: Path, original: _Run
) -> Iterator[Result]:
    run = _run(executable, *_ordinary_inputs(program))
    is_same = run.status == 0 and run.lines == original.lines
    yield _judge(is_same, "fixes bit-identical on ordinary inputs", executable, run)

    small = program["ordinary"][:2]
    if fix["message"]:
        run = _run(executable, program["witness"])
        stops = bool(run.status) and not run.lines and fix["message"] in run.output
        yield _judge(stops, "checks that stop with their message", executable, run)
        yield _sanitize(executable, "memcheck", *small)
        return
    run = _run(executable, program["witness"], program["beyond"])
    claim = "fixes right at the witness and beyond"
    yield _judge(run.is_right(2), claim, executable, run)
    if not run.is_right(2):
        return
    others = ["racecheck", "synccheck"] if program["cooperates"] else []
    for tool in ["memcheck", *others]:
        yield _sanitize(executable, tool, *small, program["beyond"])


def _build(program: Program, source: Path, driver: Path) -> Path:
    executable = driver.with_name(source.name)
    nvcc("-O2", *program["arguments"], driver, "-o", executable, directory=source)
    return executable


def _check_program(program: Program, folder: Path, driver: Path) -> list[Result]:
    name = program["name"]
    try:
        executable = _build(program, folder / name, driver)
    except BuildError as error:
        return [(MISMATCH, f"{name} does not build: {error}")]
    original = _run(executable, *_ordinary_inputs(program))
    results = _check_original(program, executable, original)
    if not program["fixes"]:
        results.append((MISMATCH, f"{name} has no fix"))
    for fix in program["fixes"]:
        try:
            executable = _build(program, folder / fix["folder"], driver)
        except BuildError as error:
            results.append((MISMATCH, f"{fix['folder']} does not build: {error}"))
        else:
            results += _check_fix(program, fix, executable, original)
    return results


def _microseconds(executable: Path, sizes: str) -> float | None:
    output = _run(executable, "--time", sizes).output if executable.exists() else ""
    match = re.search(r"@time (\S+)", output)
    return float(match[1]) if match else None


def _print_times(programs: list[Program], built: Path) -> None:
    """Runs one program at a time, so that each has the GPU to itself."""
    ratios: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for program in programs:
        before = _microseconds(built / program["name"], program["large"])
        line = f"{program['name']} on {program['large']}: {before} us"
        for fix in program["fixes"]:
            after = _microseconds(built / fix["folder"], program["large"])
            line += f", {fix['kind']} {after}"
            if before and after:
                ratios[fix["kind"]].append((after / before, program["name"]))
        print(line, flush=True)
    for kind, some in sorted(ratios.items()):
        median = statistics.median(ratio for ratio, _ in some)
        worst, name = max(some)
        print(
            f"{kind}: {len(some)} fixes, time after / before: median {median:.2f},"
            f" best {min(some)[0]:.2f}, worst {worst:.2f} ({name})"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="run only these programs")
    options = parser.parse_args()
    folder = options.folder.resolve()
    programs: list[Program] = json.loads((folder / LISTING).read_text())
    if unknown := set(options.names) - {program["name"] for program in programs}:
        parser.error(f"no program is named {min(unknown)}")
    if options.names:
        programs = [each for each in programs if each["name"] in options.names]
    if must_skip():
        return SKIPPED

    with tempfile.TemporaryDirectory() as directory:
        driver = Path(directory) / "driver.o"
        nvcc("-O2", "-c", _DRIVER, "-o", driver)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(lambda p: _check_program(p, folder, driver), programs)
            mismatches = tally(chain.from_iterable(results))
        _print_times(programs, driver.parent)
    return int(bool(mismatches))


if __name__ == "__main__":
    sys.exit(main())
