"""Checks the output of gpu_report.py against this machine's GPU.

This half needs the CUDA Toolkit and an sm_90 GPU with 132 SMs, and no LLVM.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

from cases import PROFILE, SM_COUNT
from gpu_kernels import check_kernel, has_kernel_checks
from gpu_program import BuildError, Event, build, build_recorder, run
from gpu_report import Program
from linter import ROOT, Finding, Launch, Sample, describe
from spelling import expanded_lines

# Something to count, and a line to print unless it is empty.
Result = tuple[str, str]
Runs = dict[int, set[Event]]

MISMATCH = "mismatches"
SKIPPED = 77


def _input_of(sample: Sample | None, program: Program) -> int | None:
    """The `n` with which run_case gets to `sample`, unless it takes other inputs."""
    if sample is None or not set(sample["inputs"]) <= {"n"}:
        return None
    return sample["inputs"].get("n", 1) if program["inputs"] else 1


def _findings(program: Program) -> list[Finding]:
    return program["report"]["findings"] + program["report"]["suppressed"]


def _inputs(program: Program) -> list[int]:
    inputs: set[int | None] = set(program["inputs"] or [1])
    for finding in _findings(program):
        if witness := finding.get("witness"):
            inputs.add(_input_of(witness, program))
            inputs.add(_input_of(witness.get("control"), program))
    return sorted(n for n in inputs if n is not None)


def _entries(event: Event, launches: list[Launch]) -> list[Launch]:
    """The entries that `event` may be: one, unless they share a line or macro."""
    if event.is_request or not event.stack:
        return []
    file, line = event.stack[0]
    spelled = expanded_lines(file, line)
    near = [e for e in launches if e["file"] == file and e["line"] in spelled]
    return [entry for entry in near if entry["line"] == line] or near


def _check_statuses(program: Program, runs: Runs) -> Iterator[Result]:
    ran = set()
    for n, events in runs.items():
        for event in events:
            entries = _entries(event, program["report"]["launches"])
            statuses = {entry["status"] for entry in entries}
            where = f"{program['file']} with n = {n}: {event.stack[:1]}"
            if not entries and not event.is_request:
                yield MISMATCH, f"{where} has no entry in the report"
            elif statuses == {"unreachable"}:
                yield MISMATCH, f"{where} is called unreachable and was reached"
            elif statuses - {"unreachable"} == {"ok"}:
                ran.add(entries[0]["line"])
                if event.refused:
                    yield MISMATCH, f"{where} is called ok and was refused"
    yield from [("ok launches that ran", "")] * len(ran)


def _refusals(finding: Finding, events: set[Event]) -> set[bool]:
    return {
        event.refused
        for event in events
        for file, line in event.stack
        if event.is_request == ("launch" not in finding)
        and file == finding["file"]
        and finding["line"] in expanded_lines(file, line)
    }


def _check_finding(finding: Finding, program: Program, runs: Runs) -> Iterator[Result]:
    witness = finding.get("witness")
    if not witness or not witness["refused"]:
        return
    n = _input_of(witness, program)
    refusals = set() if n is None else _refusals(finding, runs[n])
    if not refusals:
        kind = MISMATCH if program["mustBuild"] else "findings out of run_case's reach"
        yield kind, f"not reached: {describe(finding)}"
    elif True not in refusals:
        yield MISMATCH, f"accepted with n = {n}: {describe(finding)}"
    else:
        yield "findings whose launch was refused", ""

    control = witness.get("control")
    if refusals and control and set(control["inputs"]) == {"n"}:
        n = control["inputs"]["n"]
        if False in _refusals(finding, runs[_input_of(control, program) or n]):
            yield "controls that ran", ""
        else:
            yield MISMATCH, f"no launch with the control n = {n}: {describe(finding)}"


def _check_program(
    program: Program, programs: list[Program], recorder: Path
) -> list[Result]:
    try:
        executable = build(program["file"], recorder)
    except BuildError as error:
        kind = MISMATCH if program["mustBuild"] else "programs that nvcc rejects"
        return [(kind, f"{program['file']} does not build: {error}")]
    runs = {n: run(executable, n) for n in _inputs(program)}
    results = [("programs", "")] + [("runs", "")] * len(runs)
    results += _check_statuses(program, runs)
    for finding in _findings(program):
        results += _check_finding(finding, program, runs)
    if has_kernel_checks(program):
        for kind, wrong in check_kernel(program, programs, executable):
            results.append((MISMATCH if wrong else kind, wrong))
    return results


def _confirm(*arguments: str, report: bytes) -> subprocess.CompletedProcess[bytes]:
    main = "from launchlint_confirm.cli import main; main()"
    return subprocess.run(
        [sys.executable, "-B", "-c", main, "-", *arguments],
        cwd=ROOT / "tools" / "launchlint-confirm",
        input=report,
        stdout=subprocess.PIPE,
        check=False,
    )


def _what_is_missing() -> str | None:
    for tool in ("nvcc", "compute-sanitizer"):
        if not shutil.which(tool):
            return tool
    probe = _confirm("--format=json", report=b'{"version": 1, "findings": []}')
    device = {} if probe.returncode else json.loads(probe.stdout)["device"]
    if (device.get("profile"), device.get("smCount")) != (PROFILE, SM_COUNT):
        return f"an {PROFILE} GPU with {SM_COUNT} SMs"
    return None


def must_skip() -> bool:
    """Whether this machine cannot run the GPU tests. If so, it prints why."""
    if missing := _what_is_missing():
        print(f"skipped: the GPU tests need {missing}")
    return bool(missing)


def tally(results: Iterable[Result]) -> int:
    """Prints the lines as they come, and then the counts. Returns the mismatches."""
    counts: Counter[str] = Counter({MISMATCH: 0})
    for kind, line in results:
        counts[kind] += 1
        if line:
            print(f"{'MISMATCH' if kind == MISMATCH else 'note'}: {line}", flush=True)
    for kind, count in sorted(counts.items()):
        print(f"{kind}: {count}")
    return counts[MISMATCH]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    report = parser.parse_args().report.read_bytes()
    if must_skip():
        return SKIPPED

    confirmed = _confirm(report=report)
    for line in confirmed.stdout.decode().splitlines():
        if ": confirmed: " not in line:
            print(line, flush=True)

    programs: list[Program] = json.loads(report)["programs"]
    with tempfile.TemporaryDirectory() as directory:
        recorder = build_recorder(Path(directory))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            check = partial(_check_program, programs=programs, recorder=recorder)
            mismatches = tally(chain.from_iterable(pool.map(check, programs)))
    return int(bool(confirmed.returncode or mismatches))


if __name__ == "__main__":
    sys.exit(main())
