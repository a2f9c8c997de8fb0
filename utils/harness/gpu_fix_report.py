"""Writes the programs of test/Fix/Inputs/kernels with each fix, for gpu_fix_run.py.

The output is a folder with `programs.json` and a folder for each copy. It prints
each program's fixes, the best first. This half needs no GPU.
"""

from __future__ import annotations

import argparse
import csv
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import TypedDict

from cases import OPT_IN_RULES, PROFILE
from linter import ROOT, Finding, Fix, Sample, lint

KERNELS = ROOT / "test/Fix/Inputs/kernels"
LISTING = "programs.json"


class FixedCopy(TypedDict):
    folder: str
    # The first word of the fix's title.
    kind: str
    # What a check prints as it stops the program. Other fixes have none.
    message: str


class Program(TypedDict):
    """Sources that define `run_program`. An input is its two sizes, as `37x300`."""

    # The folder of the original.
    name: str
    # For nvcc, in the folder of a copy.
    arguments: list[str]
    ordinary: list[str]
    # An ordinary input that is worth timing.
    large: str
    witness: str
    # Another input that fails. A stride loop takes three turns on it.
    beyond: str
    # Whether threads share memory or wait for each other.
    cooperates: bool
    fixes: list[FixedCopy]


def _write_copy(sources: list[Path], folder: Path, fix: Fix | None = None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for source in sources:
        shutil.copy(source, folder)
    edits = sorted(fix["replacements"] if fix else [], key=lambda edit: edit["offset"])
    for edit in reversed(edits):
        path, start = folder / edit["file"], edit["offset"]
        old = path.read_bytes()
        new = old[:start] + edit["text"].encode() + old[start + edit["length"] :]
        path.write_bytes(new)


def _finding(sources: list[Path], rule: str, launchlint: str) -> Finding:
    arguments = [".", "--arch", PROFILE, "--show-fixes", "--fail-on", "warning"]
    if rule in OPT_IN_RULES:
        arguments += ["--enable", rule]
    # Alone, a program takes no habit and no namesake from the others.
    with tempfile.TemporaryDirectory() as directory:
        _write_copy(sources, Path(directory))
        findings = lint(launchlint, arguments, Path(directory))["findings"]
    for finding in findings:
        if finding["rule"] == rule:
            return finding
    raise SystemExit(f"{sources[0]} has no finding of {rule}")


def _input_of(sample: Sample, text: str, beyond: str) -> str:
    """A size that `sample` does not name is taken from `beyond`."""
    names = re.findall(r"void run_program\(int (\w+), int ?(\w*)\)", text)[0]
    if not set(names) & set(sample["inputs"]):
        raise SystemExit(f"run_program has none of the inputs {sample['inputs']}")
    sizes = zip(names, beyond.split("x"))
    return "x".join(str(sample["inputs"].get(name, size)) for name, size in sizes)


def _fixed_copy(sources: list[Path], folder: Path, fix: Fix) -> FixedCopy:
    _write_copy(sources, folder, fix)
    kind = fix["title"].split()[0]
    added = "".join(edit["text"] for edit in fix["replacements"])
    message = re.findall(r'"(.+?)(?:\\n)?"', added)[0] if kind == "check" else ""
    return {"folder": folder.name, "kind": kind, "message": message}


def _program(row: dict[str, str], launchlint: str, output: Path) -> Program:
    name, beyond = row["name"], row["beyond"]
    sources = [*sorted(KERNELS.glob(f"{name}.*")), KERNELS / "program.h"]
    text = "".join(source.read_text() for source in sources)
    finding = _finding(sources, row["rule"], launchlint)
    fixes = [finding["fix"]] if "fix" in finding else []
    fixes += finding.get("alternativeFixes", [])
    titles = (f"{fix['title']} [{fix['safety']}]" for fix in fixes)
    print(f"{name}: {'; '.join(titles) or 'no fix'}")

    _write_copy(sources, output / name)
    ordinary = row["ordinary"].split()
    if control := finding["witness"].get("control"):
        ordinary.append(_input_of(control, text, beyond))
    return {
        "name": name,
        "arguments": [source.name for source in sources if source.suffix == ".cu"],
        "ordinary": ordinary,
        "large": row["large"],
        "witness": _input_of(finding["witness"], text, beyond),
        "beyond": beyond,
        "cooperates": bool(re.search("__shared__|__sync|shfl", text)),
        "fixes": [
            _fixed_copy(sources, output / f"{name}.{number}", fix)
            for number, fix in enumerate(fixes, 1)
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("launchlint", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    launchlint = str(options.launchlint.resolve())

    with (KERNELS / "index.csv").open(newline="") as index:
        rows = list(csv.DictReader(index))
    programs = [_program(row, launchlint, options.output) for row in rows]
    (options.output / LISTING).write_text(json.dumps(programs, indent=1))
    fixes = sum(len(program["fixes"]) for program in programs)
    print(f"{len(programs)} programs and {fixes} fixes")


if __name__ == "__main__":
    main()
