"""Puts `launchlint reproduce` to a GPU, for each likely finding of some code.

`write` needs launchlint and no GPU. `run` needs nvcc, an sm_90 GPU and
launchlint-record on the path, and no LLVM.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypedDict

from cases import PROFILE, SM_COUNT
from gpu_run import MISMATCH, SKIPPED, Result, must_skip, tally

_SECONDS_TO_RUN = 60
# The buffers of this many programs fit the GPU.
_RUNNING = threading.Semaphore(3)


class Reproducer(TypedDict):
    place: str
    rule: str
    kernel: str
    # What launchlint printed: the program, or else why there is none.
    text: str
    isWritten: bool


def _write(command: list[str], root: Path, finding: dict[str, Any]) -> Reproducer:
    place = "{file}:{line}:{column}".format_map(finding)
    alone = ["--disable", "all", "--enable", finding["rule"]]
    # Another rule may have a more urgent finding at the same place.
    for options in ([], alone):
        done = subprocess.run(
            [command[0], "reproduce", place, *command[1:], *options],
            cwd=root,
            capture_output=True,
            text=True,
            check=False,
        )
        if f"[{finding['rule']}]\n" in done.stdout + done.stderr:
            break
    kernel = finding.get("witness", {}).get("kernel", {}).get("name", "")
    return {
        "place": place,
        "rule": finding["rule"],
        "kernel": kernel.split("<")[0].split(":")[-1],
        "text": done.stderr if done.returncode else done.stdout,
        "isWritten": done.returncode == 0,
    }


def write(
    launchlint: Path, root: Path, paths: list[str], ranks: list[str]
) -> list[Reproducer]:
    command = [str(launchlint), "--arch", PROFILE, "--sm-count", str(SM_COUNT)]
    done = subprocess.run(
        [*command, "--format", "json", *paths],
        cwd=root,
        stdout=subprocess.PIPE,
        check=False,
    )
    findings = [
        finding
        for finding in json.loads(done.stdout)["findings"]
        if finding["likelihood"] in ranks
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(partial(_write, command, root), findings))


def _shell(command: str, folder: Path, seconds: int = 0) -> tuple[int, str]:
    done = subprocess.run(
        ["timeout", str(seconds), "sh", "-c", command],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    return done.returncode, done.stdout


def _steps(text: str, folder: Path) -> tuple[str, str]:
    """Saves a reproducer. Returns the commands that build it and that run it."""
    if text.startswith("//"):
        (folder / "reproduce.cu").write_text(text)
        build, _, run = text[3 : text.index("\n")].rpartition(" && ")
        if "needsSanitizer = true" in text:
            return build, run
        # The recorder tells which kernel was refused.
        return (
            build,
            f"{run}; status=$?; launchlint-record -- {run} witness; exit $status",
        )
    if text.startswith("#!"):
        build, _, run = text.partition(" || exit 2\n")
        return build, run
    (folder / "test_reproduce.py").write_text(text)
    run = "python3 -m pytest -q test_reproduce.py > log; cat log; "
    run += "! grep -q 'FAILED.*control' log || exit 2; ! grep -q FAILED log"
    return "python3 test_reproduce.py control || ls extensions/*/*.so", run


def _excerpt(output: str, pattern: str) -> str:
    lines = [line for line in output.splitlines() if re.search(pattern, line)]
    return " | ".join(lines[:4])[:400]


def _run(root: Path, case: Reproducer) -> Result:
    name = f"{case['place']} [{case['rule']}]"
    if not case["isWritten"]:
        return (
            "not written",
            f"{name}: {case['text'].split('reproducer: ')[-1].strip()}",
        )
    with tempfile.TemporaryDirectory() as directory:
        folder = Path(directory)
        for entry in root.iterdir():
            (folder / entry.name).symlink_to(entry)
        build, run = _steps(case["text"], folder)
        setup = "export TORCH_EXTENSIONS_DIR=$PWD/extensions\n"
        status, output = _shell(setup + build, folder)
        if status:
            return "not compiled", f"{name}: {_excerpt(output, 'error|undefined')}"
        with _RUNNING:
            status, output = _shell(setup + run, folder, _SECONDS_TO_RUN)
    if status == 0:
        return MISMATCH, f"{name}: the witness works"
    refused = re.search(f"the launch of '[^']*{case['kernel']}.*refused", output)
    overran = re.search(f"Invalid __.*\n.* at .*{case['kernel']}", output)
    if status == 1 and (refused or overran):
        return "failed at the witness alone", ""
    kind = "failed in another way" if status == 1 else "could not tell"
    said = _excerpt(output, "(?i)error|cannot|invalid|  at |did not")
    return kind, f"{name}: {kind}: {said}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["write", "run"])
    parser.add_argument("file", type=Path, help="holds the reproducers")
    parser.add_argument("root", type=Path, help="where launchlint is run")
    parser.add_argument("paths", nargs="*", help="under the root, to check")
    parser.add_argument("--launchlint", type=Path, default="build/bin/launchlint")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--possible", action="store_true", help="take those too")
    args = parser.parse_args()
    root = args.root.resolve()
    if args.step == "write":
        ranks = ["certain", "likely"] + ["possible"] * args.possible
        cases = write(args.launchlint.resolve(), root, args.paths, ranks)
        args.file.write_text(json.dumps(cases, indent=1))
        return 0
    if must_skip():
        return SKIPPED
    with ThreadPoolExecutor(args.jobs) as pool:
        cases = json.loads(args.file.read_text())
        return int(bool(tally(pool.map(partial(_run, root), cases))))


if __name__ == "__main__":
    sys.exit(main())
