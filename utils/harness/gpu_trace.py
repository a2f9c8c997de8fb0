"""Compares each launch that a GPU saw with its formula and its status.

`record` runs the project's cases, and needs nvcc and an sm_90 GPU. `compare`
needs launchlint, and takes the traces of any programs.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from cases import GROUPS, OPT_IN_RULES, PROFILE, Case
from gpu_program import nvcc
from gpu_run import MISMATCH, SKIPPED, Result, must_skip, tally
from linter import ROOT

_MAIN = ROOT / "test/GPU/Inputs/record/main.cpp"
_USUAL_INPUTS = (1, 1000, 100_000)


def _record(recorder: Path, case: Case) -> dict[str, Any]:
    traces = []
    with tempfile.TemporaryDirectory() as folder:
        program, trace = Path(folder, "program"), Path(folder, "trace.json")
        nvcc(ROOT / case.path, _MAIN, "--extended-lambda", "-lcuda", "-o", program)
        for n in case.inputs or _USUAL_INPUTS:
            command = [str(recorder), "-o", str(trace), "--", str(program), str(n)]
            subprocess.run(command, capture_output=True, check=False)
            traces.append(json.loads(trace.read_text()))
    return {"path": str(case.path), "traces": traces}


def _count(holders: list[dict[str, Any]]) -> int:
    kinds = ("accepted", "refused")
    return sum(x[kind]["count"] for x in holders for kind in kinds if kind in x)


def _judge(
    path: str, plain: dict[str, Any], joined: dict[str, Any]
) -> Iterator[Result]:
    for notice in joined["notices"]:
        text = (
            f"{notice.get('file', path)}:{notice.get('line', 0)}: {notice['message']}"
        )
        if "other source" in text or "no rule" in text:
            yield MISMATCH, text
    # A trace gives the registers, without which a launch may seem to be valid.
    for before, after in zip(plain["launches"], joined["launches"]):
        if "seen" not in after:
            continue
        status, place = before["status"], "{file}:{line}".format_map(before)
        is_refused = "refused" in after["seen"]
        yield f"launches that are {status} and {'failed' if is_refused else 'ran'}", ""
        if status == "unreachable":
            yield MISMATCH, f"{place}: it is unreachable, and ran"
        needs_registers = any("registers" in x for x in before.get("restsOn", []))
        if status == "ok" and is_refused and not needs_registers:
            yield MISMATCH, f"{place}: it is ok, and was refused"


def _compare(launchlint: Path, root: Path, program: dict[str, Any]) -> list[Result]:
    def lint(*options: str) -> Any:
        command = [str(launchlint), program["path"], "--format=json", "--arch", PROFILE]
        done = subprocess.run(
            [*command, *options], cwd=root, stdout=subprocess.PIPE, check=False
        )
        return json.loads(done.stdout)

    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{i}.json") for i in range(len(program["traces"]))]
        for file, trace in zip(files, program["traces"]):
            file.write_text(json.dumps(trace))
        joined = lint(*(f"--trace={file}" for file in files))
    plain = lint("--enable", ",".join(OPT_IN_RULES))
    results = [("programs", ""), *_judge(program["path"], plain, joined)]
    recorded = _count([site for t in program["traces"] for site in t["sites"]])
    placed = _count([each["seen"] for each in joined["launches"] if "seen" in each])
    if placed != recorded:
        text = f"{program['path']}: {placed} of {recorded} launches have a place"
        results.append(("programs with launches that have no place", text))
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["record", "compare"])
    parser.add_argument("program", type=Path, help="launchlint-record, or launchlint")
    parser.add_argument("file", type=Path, help="holds the traces")
    parser.add_argument("--root", type=Path, default=ROOT, help="of their sources")
    args = parser.parse_args()
    program = args.program.resolve()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if args.step == "compare":
            compare = partial(_compare, program, args.root)
            results = pool.map(compare, json.loads(args.file.read_text()))
            return int(bool(tally(chain.from_iterable(results))))
        if must_skip():
            return SKIPPED
        groups = ("h100", "basics", "language", "reports")
        cases = [c for g in groups for c in GROUPS[g]() if c.profile == PROFILE]
        args.file.write_text(
            json.dumps(list(pool.map(partial(_record, program), cases)))
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
