"""Runs launchlint and gives the parts of its JSON report their types."""

from __future__ import annotations

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypedDict, cast

ROOT = Path(__file__).resolve().parents[2]


class Place(TypedDict):
    file: str
    line: int


class Sample(TypedDict):
    inputs: dict[str, int]
    grid: list[int]
    block: list[int]
    sharedBytes: int


class Witness(Sample, total=False):
    control: Sample
    refused: bool


class Replacement(Place):
    # In bytes.
    offset: int
    length: int
    text: str


class Fix(TypedDict):
    title: str
    safety: str
    replacements: list[Replacement]


class _Finding(Place):
    rule: str
    severity: str
    message: str
    notes: list[Place]


class Finding(_Finding, total=False):
    launch: Place
    witness: Witness
    function: str
    likelihoodReason: str
    fix: Fix
    alternativeFixes: list[Fix]


class Launch(Place, total=False):
    status: str
    reason: str
    grid: str
    block: str
    restsOn: list[str]


class Report(TypedDict):
    findings: list[Finding]
    suppressed: list[Finding]
    launches: list[Launch]


class LintError(Exception):
    """launchlint could not do its job."""


@cache
def _cache() -> tempfile.TemporaryDirectory[str]:
    """Shares precompiled headers among our runs, and no result with earlier ones."""
    return tempfile.TemporaryDirectory()


def _run(command: list[str], directory: Path) -> subprocess.CompletedProcess[str]:
    env = {**os.environ, "LAUNCHLINT_CACHE_DIR": _cache().name}
    done = subprocess.run(
        command, cwd=directory, env=env, capture_output=True, text=True, check=False
    )
    if done.returncode not in (0, 1):
        raise LintError(f"{' '.join(command)}: status {done.returncode}\n{done.stderr}")
    return done


def lint(program: str, arguments: Sequence[str], directory: Path = ROOT) -> Report:
    """Paths, here and in the report, are relative to `directory`."""
    done = _run([program, "--format", "json", *arguments], directory)
    return cast(Report, json.loads(done.stdout))


def apply_fixes(
    program: str, arguments: Sequence[str], directory: Path
) -> list[tuple[Place, str]]:
    """Makes the safe fix of every finding. Returns their places and titles."""
    done = _run([program, "--fix", "--fail-on", "warning", *arguments], directory)
    made = re.findall(r"fixed: (.+?):(\d+): (.+)", done.stderr)
    return [(Place(file=file, line=int(line)), title) for file, line, title in made]


def describe(finding: Finding) -> str:
    return "{file}:{line}: {severity}: {message} [{rule}]".format_map(finding)
