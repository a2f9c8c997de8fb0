"""Builds the very files that launchlint reads or writes, with HostKernels.h."""

from __future__ import annotations

import itertools
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from host import LINES_PER_PROGRAM, Server, driver, enclose, main_of, start
from program import Program

# The text of each file, by its name.
Texts = dict[str, str]

_LAUNCH = re.compile(r"([\w:]+(?:<[^<>]*>)?)<<<(.*?)>>>\((\)?)", re.DOTALL)
_UNDEFINED = "signed-integer-overflow,integer-divide-by-zero,shift,float-cast-overflow"


def _translate(text: str, numbers: Iterator[int]) -> str:
    """A fix moves lines, so a launch is recorded under its number."""

    def call(launch: re.Match[str]) -> str:
        kernel, sizes, end = launch.groups()
        # A template whose arguments are deduced has no address, and none is needed
        # without shared memory.
        outermost, nested = sizes, 1
        while nested:
            outermost, nested = re.subn(r"[({][^(){}]*[)}]", "", outermost)
        address = kernel if outermost.count(",") > 1 else "nullptr"
        return (
            f"recorder::configure({next(numbers)}, (recorder::Kernel){address}, {sizes})"
            f"([](auto... all) {{ {kernel}(all...); }}{end or ', '}"
        )

    return _LAUNCH.sub(call, text)


def _home(code: str, texts: Texts, sources: Sequence[str]) -> str:
    """The source that has most of the names in `code`, of which some may be static."""
    names = set(re.findall(r"[A-Za-z_]\w*", code))
    return max(sources, key=lambda s: len(names & set(re.findall(r"\w+", texts[s]))))


def _units(
    index: int, program: Program, texts: Texts, directory: Path
) -> Iterator[list[str]]:
    """The lines of each source, with a driver of the entries that it can call."""
    numbers = itertools.count(index * LINES_PER_PROGRAM + 1)
    directory.mkdir(parents=True)
    # The macros of a generated header are defined by `enclose`.
    for name, text in {"config.h": "", **texts}.items():
        (directory / name).write_text(_translate(text, numbers))
    sources = [name for name in texts if not name.endswith(".h")]
    homes = [
        _home(program.caller_state or entry.code, texts, sources)
        for entry in program.entries
    ]
    macros = re.findall(r"#define (\w+)", "".join(texts.values()))
    for place, source in enumerate(sources):
        lines = [f'#include "{directory / source}"']
        if entries := [i for i, home in enumerate(homes) if home == source]:
            lines += driver(program, f"drive{place}", entries)
        if place == 0:
            drivers = [f"drive{sources.index(home)}" for home in dict.fromkeys(homes)]
            lines += (f"void {name}(long, const long *);" for name in drivers)
            calls = " ".join(f"{name}(entry, in);" for name in drivers)
            lines.append(f"void drive(long entry, const long *in) {{ {calls} }}")
        yield enclose(index, program, [*lines, *(f"#undef {name}" for name in macros)])


@contextmanager
def serve_texts(
    programs: Sequence[Program], texts: dict[int, Texts], compiler: str
) -> Iterator[Server]:
    """Programs share translation units, but no two sources of one program do."""
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        units: dict[Path, list[str]] = defaultdict(list)
        for index, program in enumerate(programs):
            folder = directory / f"p{program.seed}"
            own = _units(index, program, texts[program.seed], folder)
            for place, lines in enumerate(own):
                units[directory / f"unit{place}.cpp"] += lines
        units[directory / "unit0.cpp"].append(main_of(programs))
        for path, lines in units.items():
            path.write_text("\n".join(['#include "HostKernels.h"', *lines, ""]))
        traps = [f"-fsanitize={_UNDEFINED}", "-fsanitize-undefined-trap-on-error"]
        with start(programs, compiler, [*traps, *units], directory) as server:
            yield server
