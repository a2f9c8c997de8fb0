"""What a launch's verdict promises of the launches that a program really made."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence

from host import Record, Run, Server
from linter import Finding, Launch, Sample
from program import MAX_INPUT, Program
from sequences import Calls, Recipe, describe, random_sequences

# Each size that is invalid, by its index in `Record.sizes`, and its value.
Faults = set[tuple[int, int]]
_TOO_MANY_THREADS = (-1, 0)
_ALL_CALLERS = "the callers in the repository are all that there are"
_RULED_OUT = "every caller in the repository rules it out"
_SUPPOSES = "it supposes"


def _faults(
    sizes: Sequence[int], opt_in: int = 0, max_grid_x: int = MAX_INPUT
) -> Faults:
    """On sm_90. The limits are written again here, as a second opinion."""
    limits = (max_grid_x, 65535, 65535, 1024, 1024, 64, opt_in or 49152)
    least = (1, 1, 1, 1, 1, 1, 0)
    faults = {
        (index, size)
        for index, size in enumerate(sizes)
        if not least[index] <= size <= limits[index]
    }
    return faults | ({_TOO_MANY_THREADS} if math.prod(sizes[3:6]) > 1024 else set())


def _claimed(sample: Sample) -> Faults:
    sizes = (*sample["grid"], *sample["block"], sample["sharedBytes"])
    return _faults([size % 2**32 for size in sizes])


def _axes(faults: Faults) -> set[int]:
    return {index for index, _ in faults}


def _directions(faults: Faults) -> set[tuple[int, bool]]:
    """Each axis, and whether it is too small. A negative size looks like a huge one."""
    small = {index for index, size in faults if index >= 0 and not 0 < size < 2**31}
    if small & {3, 4, 5}:
        faults = faults - {_TOO_MANY_THREADS}
    return {(index, index in small) for index in _axes(faults)}


def is_valid(record: Record) -> bool:
    return not _faults(record.sizes, record.opt_in)


def _breaks_ok(record: Record) -> bool:
    # A huge grid.x counts as an overflow, unless it is a negative number.
    negative = record.negative_became_unsigned and record.sizes[0] > 2**32 - 2**16
    return negative or bool(_faults(record.sizes, record.opt_in, max_grid_x=2**32))


def _constant_axes(launch: Launch) -> dict[int, int]:
    """Those axes of "(4, min(n, 8), 1)" that are numbers, by index in `sizes`."""
    constants = {}
    for first, text in ((0, launch.get("grid", "")), (3, launch.get("block", ""))):
        # A long formula is cut short, which leaves its parentheses open.
        text, nested = text[1:-1].partition("...")[0], 1
        while nested:
            text, nested = re.subn(r"\([^()]*\)", "?", text)
        for index, axis in enumerate(text.partition("(")[0].split(", "), first):
            if re.fullmatch(r"-?[\d,]+", axis):
                constants[index] = int(axis.replace(",", "")) % 2**32
    return constants


class Oracle:
    """Judges the verdicts on one program, and runs it as far as they need."""

    def __init__(self, program: Program, server: Server) -> None:
        self._program = program
        self._server = server
        sequences = list(dict.fromkeys(random_sequences(program)))
        self._runs = dict(zip(sequences, server.run_all(program, sequences)))

    def check_launch(self, launch: Launch) -> Iterator[str]:
        if self._program.is_certain and launch["status"] not in ("ok", "fails"):
            yield f"{launch['status']}, though its sizes are constants in sight"
        constants = _constant_axes(launch).items()
        for record in self._records_at(launch["line"]):
            if not self._is_in_range(record):
                continue
            entries = [self._program.entries[call.entry] for call in record.calls]
            is_outsider = any(entry.is_outsider for entry in entries)
            if launch["status"] == "unreachable":
                yield f"wrong unreachable: {self._describe(record)}"
            elif launch["status"] == "ok" and _breaks_ok(record):
                is_supposed = is_outsider and _ALL_CALLERS in launch.get("restsOn", [])
                if not is_supposed and not any(entry.aliases for entry in entries):
                    yield f"wrong ok: {self._describe(record)}"
            # The report shows one path's sizes, so a launch with several is left out.
            elif (
                self._has_one_path(record)
                and not is_outsider
                and any(record.sizes[index] != size for index, size in constants)
            ):
                shown = f"{launch['grid']}, {launch['block']}"
                yield f"wrong size: {shown}, but {self._describe(record)}"

    def check_finding(self, finding: Finding) -> Iterator[str]:
        # Its witness gives values to hidden code, which a run cannot be made to take.
        if finding.get("likelihoodReason", "").startswith(_SUPPOSES):
            return
        line, witness = finding["launch"]["line"], finding["witness"]
        complaints = list(self._check_sample(witness, False, line))
        control = witness.get("control")
        if control and control["inputs"]:
            complaints += self._check_sample(control, True, line)
        # Last, since the runs of the witness may be the only ones that get there.
        if finding["severity"] == "error":
            yield from self._check_error(witness, line)
        if finding.get("likelihoodReason") == _RULED_OUT:
            yield from self._check_ruled_out(finding)
        yield from complaints

    def was_launched(self, sample: Sample, valid: bool, line: int) -> bool:
        recipe = Recipe(self._program, sample["inputs"])
        return any(
            is_valid(record) if valid else self._has_fault_of(sample, record)
            for calls in itertools.chain(recipe.plain(), recipe.varied())
            for record in self._run(calls).records
            if record.line == line and recipe.is_followed(record.calls)
        )

    def _run(self, calls: Calls) -> Run:
        if calls not in self._runs:
            self._runs[calls] = self._server.run(self._program, calls)
        return self._runs[calls]

    def _records_at(self, line: int) -> list[Record]:
        return [r for run in self._runs.values() for r in run.records if r.line == line]

    def _describe(self, record: Record) -> str:
        calls = describe(self._program, record.calls) or "a static initialiser"
        return f"{calls} gives {record.sizes}"

    def _is_in_range(self, record: Record) -> bool:
        """Whether the verdicts speak of this launch at all."""
        return not record.overflowed and all(
            each.allows(value)
            for call in set(record.calls)
            for each, value in zip(
                self._program.entries[call.entry].inputs, call.values
            )
        )

    def _has_one_path(self, record: Record) -> bool:
        """Each state, and each side of a test for 0, may count as a path."""
        inputs = (each for entry in self._program.entries for each in entry.inputs)
        has_cases = self._program.has_state or any(each.tested for each in inputs)
        return not record.steps and not has_cases

    def _has_fault_of(self, sample: Sample, record: Record) -> bool:
        """Only the fault is compared: a size that the analysis lost is a guess."""
        claimed, real = _claimed(sample), _faults(record.sizes, record.opt_in)
        # Earlier calls that leave exactly the same state can seldom be found, and
        # what hidden code returns is a guess too.
        if self._program.has_state or self._program.is_blinded:
            return bool(_axes(claimed) & _axes(real))
        return bool(claimed & real)

    def _is_conclusive(self, sample: Sample, line: int) -> bool:
        """Whether it counts against a sample that its launch was not seen."""
        plain = Recipe(self._program, sample["inputs"]).plain()
        runs = [self._run(calls) for calls in plain]
        if not self._program.has_dead_end and not all(run.complete for run in runs):
            return False
        # Hidden code is taken to return, and its results may lead either way. So it
        # may keep a run from the path that is meant, unless there is only one.
        return not self._program.is_blinded or any(
            record.line == line and not record.steps
            for run in runs
            for record in run.records
        )

    def _check_sample(self, sample: Sample, valid: bool, line: int) -> Iterator[str]:
        if self._is_conclusive(sample, line) and not self.was_launched(
            sample, valid, line
        ):
            plain = Recipe(self._program, sample["inputs"]).plain()
            records = (record for calls in plain for record in self._run(calls).records)
            made = sorted({record.sizes for record in records if record.line == line})
            yield (
                f"wrong {'control' if valid else 'witness'}: {sample['inputs']} gives "
                f"{made[:4]}, not {sample['grid']}, {sample['block']}"
            )

    def _check_ruled_out(self, finding: Finding) -> Iterator[str]:
        """A run that calls the function itself is no caller in the repository."""
        name = re.findall(r"\w+", finding["function"].partition("<")[0])[-1]
        claimed = _directions(_claimed(finding["witness"]))
        for record in self._records_at(finding["launch"]["line"]):
            entries = [self._program.entries[call.entry] for call in record.calls]
            if (
                self._is_in_range(record)
                and claimed & _directions(_faults(record.sizes, record.opt_in))
                and not any(
                    entry.is_outsider or entry.aliases or name in entry.function
                    for entry in entries
                )
            ):
                yield f"wrongly ruled out by its callers: {self._describe(record)}"

    def _is_only_path(self, record: Record) -> bool:
        """What an outsider calls directly has callers in the program too."""
        entries = (self._program.entries[call.entry] for call in record.calls[-1:])
        return not record.steps and not any(each.is_outsider for each in entries)

    def _check_error(self, witness: Sample, line: int) -> Iterator[str]:
        failed = set()
        passed: dict[object, Record] = {}
        for record in self._records_at(line):
            entries = [
                self._program.entries[c.entry].function for c in record.calls[-1:]
            ]
            path = (*entries, record.steps, record.turn)
            if not is_valid(record):
                failed.add(path)
            elif self._is_in_range(record):
                passed.setdefault(path, record)
        if not failed <= set(passed):
            return
        # Where several paths lead to the launch, the runs may have missed the one
        # that is meant.
        saw_every_path = any(map(self._is_only_path, passed.values())) or (
            not self._program.is_blinded and self._is_conclusive(witness, line)
        )
        if saw_every_path and passed:
            example = self._describe(next(iter(passed.values())))
            yield f"false error: no path always fails; {example}"
        elif saw_every_path:
            yield "false error: no run gets there"
