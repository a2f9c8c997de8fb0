"""A generated program, and what its callers may do with it."""

from __future__ import annotations

from dataclasses import dataclass, field

MAX_INPUT = 2**31 - 1


@dataclass(frozen=True)
class Input:
    # As a witness names it. An object's name stands for its one size.
    name: str
    type: str = "int"
    # The values below 1 that the code itself tests for.
    tested: tuple[int, ...] = ()

    def allows(self, value: int) -> bool:
        return 1 <= value <= MAX_INPUT or value in self.tested


@dataclass(frozen=True)
class Entry:
    """One way to call the program from outside."""

    # Entries with the same function begin the same call path.
    function: str
    inputs: tuple[Input, ...]
    # C++ statements, with $0, $1 and so on for the inputs.
    code: str
    # `ok` may suppose that pointer parameters differ. No other verdict may.
    aliases: bool = False
    # Only a split lets other files call it, so `ok` may suppose that nobody else calls it.
    is_outsider: bool = False

    def spell(self, arguments: list[str]) -> str:
        code = self.code
        for index, argument in enumerate(arguments):
            code = code.replace(f"${index}", argument)
        return code


@dataclass
class Program:
    seed: int
    lines: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    # With a `main`, the entries that it calls.
    behind_main: list[Entry] = field(default_factory=list)
    # Declarations that only the entries' code needs.
    caller_state: str = ""
    # One call can change what a later one does.
    has_state: bool = False
    # Its only entry is `main`, which runs once.
    has_main: bool = False
    # launchlint does not get all of it.
    is_blinded: bool = False
    # A run that stops would never have got further, however long it ran.
    has_dead_end: bool = False
    # Its sizes are constants in plain sight, so each launch is `ok` or an error.
    is_certain: bool = False
    # Its kernels do work, so a run takes as long as its grids are large.
    has_bodies: bool = False
    # The macros that its build defines, with their values. launchlint gets no flags.
    macros: dict[str, str] = field(default_factory=dict)
    # The texts of the files that describe its build, by name.
    build_files: dict[str, str] = field(default_factory=dict)
    # If the kind says how to split it, the source that holds each line. The other
    # lines are a header's.
    homes: dict[int, str] = field(default_factory=dict)
    # The ways to a launch that those sources open to outsiders.
    exported: list[Entry] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"
