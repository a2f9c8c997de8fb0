"""Checks launchlint-record on this machine's GPU, or times it.

It needs the CUDA Toolkit and an sm_90 GPU with 132 SMs, and no LLVM.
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
from typing import Any

from cases import GROUPS, PROFILE, Case, Mark
from gpu_program import nvcc
from gpu_run import MISMATCH, SKIPPED, Result, must_skip, tally
from linter import ROOT
from spelling import expanded_lines

Site = dict[str, Any]

_INPUTS = ROOT / "test/GPU/Inputs/record"

_BUILDS = [
    ["-O0"],
    ["-O3"],
    ["-O3", "-cudart=shared", "-Xcompiler=-fPIC"],
    ["-O0", "-cudart=shared", "--default-stream=per-thread"],
]

# What the limit of a refused launch says, for the rule that predicts it.
_LIMITS = {
    "block-size": r"(block\.. is|the block has) .* limit is [\d,]+$",
    "cluster-size": r"cluster",
    "cooperative-size": r"cooperative",
    "grid-size": r"grid\.. is .* limit",
    "launch-bounds": r"launch bounds|__block_size__",
    "registers": r"registers",
    "shared-memory": r"shared memory is .* limit",
}
_ANY_LIMIT = r"limit is|must be|requires"

# The input that breaks every limit of the cases that have no index.
_LARGE_INPUT = 1024


@dataclass(frozen=True)
class Recording:
    status: int
    stderr: str
    problems: list[str]
    sites: list[Site]


def record(recorder: Path, *command: str | Path) -> Recording:
    with tempfile.NamedTemporaryFile() as output:
        done = subprocess.run(
            [recorder, "-o", output.name, "--", *command],
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        trace = json.loads(Path(output.name).read_bytes())
    return Recording(done.returncode, done.stderr, trace["problems"], trace["sites"])


def _build(folder: str, *arguments: str | Path) -> Path:
    program = Path(folder) / "program"
    nvcc(*arguments, "--extended-lambda", "-lcuda", "-o", program)
    return program


def _refused_marks(case: Case) -> list[Mark]:
    """Without the faults that leave a launch running, and refused opt-ins."""
    if case.rule == "swapped-dimensions" and case.severity == "warning":
        return []
    return [
        mark
        for mark in case.marks()
        if "SET(" not in (ROOT / mark.file).read_text().splitlines()[mark.line - 1]
    ]


def _input_of(case: Case) -> int:
    if case.inputs:
        return case.inputs[case.faulty]
    if case.severity == "warning":
        return case.number or _LARGE_INPUT
    return 1


def _is_at(site: Site, mark: Mark) -> bool:
    return any(
        frame["file"] == str(ROOT / mark.file)
        and mark.line in expanded_lines(mark.file, frame["line"])
        for frame in site["stack"]
    )


def _is_named(site: Site, stderr: str) -> bool:
    frame, refused = site["stack"][0], site["refused"]
    return (
        f"{frame['file']}:{frame['line']}: error: the launch of '{site['name']}' was "
        f"refused: {refused['limit']}\n"
        f"  grid {tuple(refused['grid'])}, block {tuple(refused['block'])}, "
    ) in stderr


def _check_refusals(case: Case, run: Recording) -> Iterator[Result]:
    marks = _refused_marks(case)
    refused = [site for site in run.sites if "refused" in site]
    if run.problems or run.status != bool(marks):
        yield MISMATCH, f"{case.path}: status {run.status}: {run.stderr}"
    for site in refused:
        if not any(_is_at(site, mark) for mark in marks):
            yield MISMATCH, f"{case.path}: an unmarked line is blamed: {site}"
    for mark in marks:
        sites = [site for site in refused if _is_at(site, mark)]
        limit = _LIMITS.get(mark.rule or "", _ANY_LIMIT)
        if any(
            re.search(limit, site["refused"]["limit"]) and _is_named(site, run.stderr)
            for site in sites
        ):
            yield "refused launches diagnosed", ""
        else:
            yield MISMATCH, f"{mark.file}:{mark.line}: not {mark.rule}: {sites}"
    yield "failing programs" if marks else "working programs", ""


def _check_case(recorder: Path, case: Case) -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        program = _build(folder, ROOT / case.path, _INPUTS / "main.cpp")
        run = record(recorder, program, str(_input_of(case)))
    return list(_check_refusals(case, run))


def _check_counts(recorder: Path, flags: list[str]) -> list[Result]:
    source = _INPUTS / "counts.cu"
    expected = {
        (number, match[1], int(match[2]), int(match[3]))
        for number, text in enumerate(source.read_text().splitlines(), 1)
        if (match := re.search(r"// (\w+) (\d+) (\d+)$", text))
    }
    with tempfile.TemporaryDirectory() as folder:
        run = record(recorder, _build(folder, source, *flags))
    seen = {
        (
            site["stack"][0]["line"] if site["stack"] else 0,
            next((name for _, name, _, _ in expected if name in site["name"]), ""),
            site.get("accepted", {}).get("count", 0),
            site.get("refused", {}).get("count", 0),
        )
        for site in run.sites
        if site["profile"] == PROFILE and site.get("registers")
    }
    if seen != expected or len(run.sites) != len(expected) or run.problems:
        wrong = f"missing {expected - seen}, besides {seen - expected}"
        return [(MISMATCH, f"{source.name} with {flags}: {wrong} {run.problems}")]
    return [("builds in which every form was counted", "")]


def _cases() -> list[Case]:
    """Those about launches that this GPU refuses or accepts."""
    return [
        case
        for group in ("h100", "basics", "language", "reports")
        for case in GROUPS[group]()
        if case.profile == PROFILE
    ]


def _time(recorder: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = _build(folder, _INPUTS / "timing.cu", "-O2")
        tools: dict[str, list[str | Path]] = {
            "alone": [],
            "recorded": [recorder, "-o", os.devnull],
            "under compute-sanitizer": ["compute-sanitizer", "--log-file", os.devnull],
        }
        times: dict[tuple[str, str], list[float]] = defaultdict(list)
        for _ in range(5):
            for name, tool in tools.items():
                done = subprocess.run([*tool, program], capture_output=True, check=True)
                for span, time in zip(("to return", "to finish"), done.stdout.split()):
                    times[span, name].append(float(time))
    for (span, name), each in sorted(times.items()):
        spread = f"{min(each):.2f} to {max(each):.2f}"
        print(f"{span}, {name}: {statistics.median(each):.2f} us ({spread})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recorder", type=Path)
    parser.add_argument("--time", action="store_true", help="time an empty launch")
    options = parser.parse_args()
    if must_skip():
        return SKIPPED
    if options.time:
        _time(options.recorder)
        return 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(_check_counts, options.recorder, x) for x in _BUILDS]
        jobs += [pool.submit(_check_case, options.recorder, x) for x in _cases()]
        return int(bool(tally(chain.from_iterable(job.result() for job in jobs))))


if __name__ == "__main__":
    sys.exit(main())
