"""Collects the lines and the entry points of one program."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from contextlib import contextmanager

from expressions import Expressions, Name
from program import Entry, Input, Program
from syntax import Cuda


class Writer:
    def __init__(self, seed: int, syntax: Cuda, blind: bool) -> None:
        self.program = Program(seed)
        self.rng = random.Random(seed)
        self.syntax = syntax
        self.make = Expressions(self.rng, syntax)
        self.includes = {"algorithm", "cmath"}
        # A generator of its own, so that blinding changes nothing else.
        self._blinder = random.Random(f"blind {seed}") if blind else None
        self._namespace = f"p{seed}"
        self._ids = itertools.count()
        self._indent = 1
        self._header: list[str] = []
        self._lines: list[str] = []
        self._main: list[str] = []
        self._homes: dict[int, str] = {}

    def finish(self) -> Program:
        start = [
            *map(self.syntax.include, sorted(self.includes)),
            *self._header,
            "__global__ void kernel() {}",
            f"namespace {self._namespace} {{",
        ]
        self.program.lines = [*start, *self._lines, "}", *self._main]
        for index, name in self._homes.items():
            self.program.homes[len(start) + index + 1] = name
        return self.program

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def fresh(self, prefix: str) -> str:
        return f"{prefix}{next(self._ids)}"

    def assign(self, target: str, value: str, op: str = "") -> str:
        return self.syntax.assign(target, op, value) + ";"

    def emit(self, *lines: str) -> None:
        self._lines += ("  " * self._indent + line for line in lines)

    def call(self, statement: str) -> None:
        """A statement that leads to a launch, as a call path of its own."""
        self.emit(self._as_path(statement))

    def _as_path(self, statement: str) -> str:
        return f"{{{self.syntax.step('__LINE__')} {statement} }}"

    @contextmanager
    def block(self, head: str, *names: Name, tail: str = "}") -> Iterator[None]:
        outer = self.make.scope
        self.make.scope = outer + list(names)
        self.emit(head)
        self._indent += 1
        yield
        self._indent -= 1
        self.emit(tail)
        self.make.scope = outer

    @contextmanager
    def callee(self, head: str, *names: Name, tail: str = "}") -> Iterator[None]:
        """A function with a launch that several call paths may lead to."""
        with self.block(head + self.syntax.step("0"), *names, tail=tail):
            yield

    @contextmanager
    def entry(self, name: str, *inputs: Input) -> Iterator[None]:
        arguments = ", ".join(f"${index}" for index in range(len(inputs)))
        self.program.entries.append(Entry(name, inputs, f"{name}({arguments});"))
        parameters = ", ".join(f"{each.type} {each.name}" for each in inputs)
        # With no input in use, every size is a constant to compare. A sole input is
        # always in use.
        least = 1 if len(inputs) == 1 else 0
        used = self.rng.sample(inputs, self.rng.randint(least, len(inputs)))
        names = (Name(each.name) for each in used)
        with self.block(f"void {name}({parameters}) {{", *names):
            yield

    @contextmanager
    def source(self, name: str) -> Iterator[None]:
        """Code that --split puts in this file. `main` goes to main.cpp."""
        first = len(self._lines)
        yield
        self._homes.update(dict.fromkeys(range(first, len(self._lines)), name))

    def define_in_build(self, macro: str, value: str = "") -> None:
        """Has a Makefile, a CMake file or a generated header define `macro`."""
        self.program.macros[macro] = value or "1"
        flag = f"{macro}={value}" if value else macro
        generated = f"#define {macro} @{macro}@" if value else f"#cmakedefine {macro} 1"
        files = self.rng.choice(
            [
                {"Makefile": f"NVCCFLAGS += -D{flag}"},
                {"Makefile": f"DEFINES := -D {flag}\nCPPFLAGS += $(DEFINES)"},
                {"CMakeLists.txt": f"add_definitions(-D{flag})"},
                {"CMakeLists.txt": f"target_compile_definitions(app PRIVATE {flag})"},
                {
                    "CMakeLists.txt": f"set({macro} {value or 'ON'})\n"
                    "configure_file(config.h.in config.h)",
                    "config.h.in": generated,
                },
            ]
        )
        for name, text in files.items():
            earlier = self.program.build_files.get(name, "")
            self.program.build_files[name] = f"{earlier}{text}\n"
        if "config.h.in" in files:
            self.includes.add('"config.h"')

    def add_main(self) -> None:
        """Makes a whole program, whose `main` calls each entry with constants."""
        entries = self.program.entries
        calls = entries + self.rng.choices(entries, k=self.rng.choice([0, 0, 1, 2]))
        self.rng.shuffle(calls)
        self._main = ["int main() {", f"  using namespace {self._namespace};"]
        for entry in calls:
            code = entry.spell([self.make.step() for _ in entry.inputs])
            is_repeated = sum(each.function == entry.function for each in calls) > 1
            self._main.append(f"  {self._as_path(code) if is_repeated else code}")
        self._main += ["  return 0;", "}"]
        self.program.behind_main = entries
        self.program.entries = [Entry("main", (), "main();")]
        self.program.has_main = True

    def _hides(self) -> bool:
        hides = self._blinder is not None and self._blinder.random() < 0.75
        self.program.is_blinded |= hides
        return hides

    @contextmanager
    def hideable(self, declarations: str) -> Iterator[str]:
        """Definitions that could be in another file. Yields their linkage.

        They must hold no launch, and name nothing static that is outside them.
        In sight they are static, or else they would be entry points.
        """
        first, hides = len(self._lines), self._hides()
        yield "" if hides else "static "
        if hides:
            stand_in = "  " * self._indent + declarations
            self._lines[first:] = self.syntax.hidden(self._lines[first:], stand_in)

    @contextmanager
    def helper(
        self, signature: str, *names: Name, template: str = ""
    ) -> Iterator[None]:
        """A function whose body is `hideable`."""
        with (
            self.hideable(f"{template}{signature};") as linkage,
            self.block(f"{template}{linkage}{signature} {{", *names),
        ):
            yield

    @contextmanager
    def header(self) -> Iterator[None]:
        """Code that could be in a missing header, so it needs nothing of the file."""
        outer, self._lines = self._lines, []
        yield
        self._header = [f"namespace {self._namespace} {{", *self._lines, "}"]
        self._lines = outer
        if self._hides():
            include = f'#include "{self._namespace}.h"'
            self._header = self.syntax.hidden(self._header, include)
