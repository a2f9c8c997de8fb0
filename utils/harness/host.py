"""Compiles generated programs with HostRecorder.h, and runs them on request."""

from __future__ import annotations

import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from program import Program
from sequences import Calls

# The programs share a binary, and a line's number says whose it is.
LINES_PER_PROGRAM = 10000


class HostError(Exception):
    """A fault of the generator, and not of launchlint."""


@dataclass(frozen=True)
class Record:
    """A launch that was really made."""

    line: int
    # The calls so far, of which the last made it. A static initialiser has none.
    calls: Calls
    overflowed: bool
    negative_became_unsigned: bool
    # The shared bytes that the kernel was opted in to, or 0.
    opt_in: int
    # Grid, block and shared bytes.
    sizes: tuple[int, ...]
    # The calls and loop turns that led here from the entry point.
    steps: tuple[int, ...]
    # How often the same steps led here before in this call. It tells apart the
    # turns of a loop in library code, which counts no steps.
    turn: int
    # A digest of what the kernel did, or 0 if it was not run.
    work: int


@dataclass(frozen=True)
class Run:
    records: list[Record]
    # False after undefined behaviour or too many steps.
    complete: bool


def enclose(index: int, program: Program, lines: Sequence[str]) -> list[str]:
    """Keeps the names and the build's macros of one program from the next."""
    return [
        *(f"#define {name} {value}" for name, value in program.macros.items()),
        *(f"namespace host{index} {{", *lines, "}"),
        *(f"#undef {name}" for name in program.macros),
    ]


def driver(program: Program, name: str, entries: Iterable[int]) -> list[str]:
    """A `Driver` of HostRecorder.h."""
    lines = [f"using namespace p{program.seed};", program.caller_state]
    lines.append(f"void {name}(long entry, const long *in) {{")
    for number in entries:
        entry = program.entries[number]
        code = entry.spell([f"in[{i}]" for i in range(len(entry.inputs))])
        lines.append(f"if (entry == {number}) {{ {code} }}")
    return [*lines, "}"]


def main_of(programs: Sequence[Program]) -> str:
    drivers = ", ".join(f"host{index}::drive" for index in range(len(programs)))
    return f"int main() {{ recorder::serve({{{drivers}}}); }}"


def _source(programs: Sequence[Program]) -> str:
    lines = ['#include "HostRecorder.h"', "using namespace recorder;"]
    for index, program in enumerate(programs):
        own = [f"#line {index * LINES_PER_PROGRAM + 1}", *program.lines]
        own += driver(program, "drive", range(len(program.entries)))
        lines += enclose(index, program, own)
    return "\n".join([*lines, main_of(programs), ""])


def _parse(lines: Sequence[str], calls: Calls) -> Run:
    records, made = [], 0
    turns: Counter[tuple[int, ...]] = Counter()
    for text in lines:
        if text == "call":
            made += 1
        elif text != "stop":
            line, work, overflowed, negative, opt_in, *rest = map(int, text.split())
            sizes, steps = (*rest[:7],), (*rest[7:],)
            flags, key = (bool(overflowed), bool(negative)), (made, line, *steps)
            line %= LINES_PER_PROGRAM
            place = steps, turns[key]
            records.append(
                Record(line, calls[:made], *flags, opt_in, sizes, *place, work)
            )
            turns[key] += 1
    return Run(records, complete="stop" not in lines)


class Server:
    """The other end of `serve` in HostRecorder.h."""

    def __init__(
        self, process: subprocess.Popen[str], programs: Sequence[Program]
    ) -> None:
        assert process.stdin and process.stdout
        self._requests, self._answers = process.stdin, process.stdout
        self._indices = {program.seed: i for i, program in enumerate(programs)}
        self._startup: dict[int, list[str]] = {seed: [] for seed in self._indices}
        for text in self._answer("a static initialiser"):
            owner = programs[int(text.split()[0]) // LINES_PER_PROGRAM]
            self._startup[owner.seed].append(text)

    def run(self, program: Program, calls: Calls) -> Run:
        return _parse(self._startup[program.seed] + self._ask(program, calls), calls)

    def run_all(self, program: Program, sequences: Sequence[Calls]) -> Iterator[Run]:
        """Single calls without state share a process, since forks cost the most."""
        if program.has_state:
            yield from (self.run(program, calls) for calls in sequences)
            return
        left = tuple(call for (call,) in sequences)
        while left:
            answers = "\n".join(self._ask(program, left)).split("call")[1:]
            for call, answer in zip(left, answers):
                lines = ["call", *answer.strip().splitlines()]
                yield _parse(self._startup[program.seed] + lines, (call,))
            # A call that stops or exits ends the process.
            left = left[len(answers) :]

    def _ask(self, program: Program, calls: Calls) -> list[str]:
        numbers = [self._indices[program.seed], int(program.has_state), len(calls)]
        for call in calls:
            numbers += [1 + len(call.values), call.entry, *call.values]
        self._requests.write(" ".join(map(str, numbers)) + "\n")
        self._requests.flush()
        return self._answer(f"seed {program.seed}, with {calls},")

    def _answer(self, subject: str) -> list[str]:
        lines = []
        while (text := self._answers.readline().strip()) != "end":
            if not text or text.endswith("crash"):
                raise HostError(f"{subject} crashed")
            lines.append(text)
        return lines


@contextmanager
def start(
    programs: Sequence[Program],
    compiler: str,
    arguments: Sequence[str | Path],
    directory: Path,
) -> Iterator[Server]:
    """Builds the sources among `arguments`, and starts their server."""
    binary = directory / "host"
    flags = ["-std=c++17", "-O0", "-w", "-ffp-contract=off", "-pthread"]
    flags += ["-D__global__=", f"-I{Path(__file__).parent}"]
    command = [compiler, *flags, *arguments, "-o", binary]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise HostError(done.stderr)
    pipe = subprocess.PIPE
    with subprocess.Popen(binary, stdin=pipe, stdout=pipe, text=True) as process:
        yield Server(process, programs)


def serve(
    programs: Sequence[Program], compiler: str, directory: Path
) -> AbstractContextManager[Server]:
    source = directory / "host.cpp"
    source.write_text(_source(programs))
    return start(programs, compiler, [source], directory)
