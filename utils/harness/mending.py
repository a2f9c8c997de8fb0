"""Applies launchlint's safe fixes, and compares the runs before and after."""

from __future__ import annotations

import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from host import HostError, Record, Run, Server
from layout import Layout
from linter import apply_fixes
from oracle import is_valid
from program import Program
from result import Result
from sequences import describe, random_sequences, thin_sequences
from translation import Texts, serve_texts

_FIX = "fix: "
# The fixes that end a run on purpose, where it would have failed.
_STOPPING = (f"{_FIX}check", f"{_FIX}opt in")


def _worked(run: Run) -> bool:
    return run.complete and all(map(is_valid, run.records))


def _shows_intent(run: Run) -> bool:
    """Whether every launch was run, with a block that a fix has no cause to change."""
    return run.complete and all(
        each.work and each.sizes[3] <= 1024 for each in run.records
    )


def _work(run: Run) -> list[tuple[int, int]]:
    """The launches of one line count as one, which a fix may make in chunks."""
    ran = (each for each in run.records if all(each.sizes[:6]))
    # The digest of each launch starts at 1.
    return [
        (line, sum(each.work - 1 for each in same) % 2**64)
        for line, same in groupby(ran, lambda each: each.line)
    ]


def _shape(record: Record) -> tuple[int, ...]:
    """Within the limits, no fix does more to a launch than to exchange grid axes."""
    return (record.line, *sorted(record.sizes[:3]), *record.sizes[3:])


def _changes(before: Run, after: Run, may_stop: bool) -> Iterator[str]:
    if not after.complete:
        if _worked(before) or not may_stop:
            yield "stops"
        return
    if _worked(before):
        if not _worked(after):
            yield "makes an invalid launch"
        if list(map(_shape, before.records)) != list(map(_shape, after.records)):
            yield "makes other launches"
    if _work(before) != _work(after):
        yield "does other work"


def _compare(program: Program, original: Server, fixed: Server, result: Result) -> None:
    sequences = list(thin_sequences(program))
    if not program.has_bodies:
        sequences += random_sequences(program)
    sequences = list(dict.fromkeys(sequences))
    runs = {
        calls: run
        for calls, run in zip(sequences, original.run_all(program, sequences))
        if _worked(run) or _shows_intent(run)
    }
    may_stop = any(key.startswith(_STOPPING) for key in result.counts)
    # The first run that shows each change.
    complaints: dict[str, str] = {}
    for (calls, before), after in zip(runs.items(), fixed.run_all(program, list(runs))):
        result.counts["worked" if _worked(before) else "lifted"] += _worked(after)
        for change in _changes(before, after, may_stop):
            subject = "a run that worked" if _worked(before) else "a run past a limit"
            complaints.setdefault(f"{subject} {change}", describe(program, calls))
    result.mismatches += (f"{what}: {calls}" for what, calls in complaints.items())


def _fix(
    layouts: Sequence[Layout], launchlint: str, results: dict[int, Result]
) -> dict[int, Texts]:
    """The new texts of the programs that changed, by seed."""
    with tempfile.TemporaryDirectory() as name:
        parent = Path(name)
        options = ["-j", "1", "--arch", "sm_90", "--enable", "empty-input"]
        paths = {layout: layout.write(parent) for layout in layouts}
        made = apply_fixes(launchlint, [*paths.values(), *options], parent)
        once = {
            each: new for each in layouts if (new := each.read(parent)) != each.texts
        }
        if once:
            apply_fixes(launchlint, [*(paths[each] for each in once), *options], parent)
        for layout, texts in once.items():
            result = results[layout.program.seed]
            result.counts.update(_FIX + title for at, title in made if layout.holds(at))
            if layout.read(parent) != texts:
                result.mismatches.append("a second --fix changes it again")
            if not layout.keeps_namesakes(parent):
                result.mismatches.append("--fix changes the program beside it")
    return {layout.program.seed: texts for layout, texts in once.items()}


def _errors(output: str) -> dict[int, str]:
    """By seed, since an error names its program's folder or namespace."""
    return {
        int(seed[1]): line
        for line in reversed(output.splitlines())
        if re.search("error: |undefined", line)
        and (seed := re.search(r"\bp(\d+)\b", line))
    }


def mend(layouts: Sequence[Layout], launchlint: str, compiler: str) -> list[Result]:
    results = {each.program.seed: Result(each.program.seed) for each in layouts}
    old = {each.program.seed: each.texts for each in layouts}
    new = _fix(layouts, launchlint, results)
    while programs := [each.program for each in layouts if each.program.seed in new]:
        with ExitStack() as stack:
            original = stack.enter_context(serve_texts(programs, old, compiler))
            try:
                fixed = stack.enter_context(serve_texts(programs, new, compiler))
            except HostError as error:
                if not (errors := _errors(str(error))):
                    raise
                for seed, line in errors.items():
                    results[seed].mismatches.append(f"does not compile: {line}")
                    del new[seed]
                continue
            for program in programs:
                _compare(program, original, fixed, results[program.seed])
            break
    return list(results.values())


def summarize_fixes(counts: Counter[str]) -> None:
    fixes = {key: n for key, n in sorted(counts.items()) if key.startswith(_FIX)}
    print(f"{sum(fixes.values())} fixes")
    for key, count in fixes.items():
        print(f"{count:6} {key.removeprefix(_FIX)}")
    print(f"{counts['worked']} runs compared that worked before")
    print(f"{counts['lifted']} runs compared that work only now")
