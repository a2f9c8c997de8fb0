"""Loops that double a counter, so that their last turns are near an overflow.

Nothing but an overflow may stop a run, so they have no random expressions.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from program import Input
from scenario import Scenario


def _round_up(s: Scenario, value: str, step: str) -> str:
    binary = s.syntax.binary
    return binary(binary(binary(value, "+", step), "-", "1"), "/", step)


@contextmanager
def _loop(s: Scenario, start: str, test: str, advance: str) -> Iterator[None]:
    """All of `run`: a loop that changes `w`, and may launch in each turn."""
    s.program.has_dead_end = True
    with s.entry("run", Input("rows")):
        s.make.scope = []
        if s.chance(0.2):
            s.emit(f"if (rows > {s.pick('1024', '65536', '1 << 20')}) return;")
        turn = s.syntax.step("w")
        if s.chance(0.7):
            with s.block(f"for ({start}; {test}; {advance}) {{{turn}"):
                yield
            return
        s.emit(f"{start};")
        with s.block(f"while ({test}) {{{turn}"):
            yield
            s.emit(f"{advance};")


def _double(s: Scenario) -> str:
    op, by = s.rng.choice([("*", "2"), ("*", "2"), ("<<", "1"), ("*", "4")])
    return s.syntax.assign("w", op, by)


def _launch_for(s: Scenario, items: str) -> None:
    """Mostly a grid that covers `items`, which is valid unless they overflow."""
    if s.chance(0.2):
        s.launch_with(items)
        return
    threads = s.pick("32", "128", "256")
    blocks = _round_up(s, items, threads) if s.chance(0.7) else items
    grid = s.syntax.implicit("unsigned", blocks)
    s.emit(s.syntax.launch("kernel", f"{grid}, {threads}"))


def merge_sort(s: Scenario) -> None:
    binary = s.syntax.binary
    with _loop(s, f"{s.pick('int', 'int', 'long')} w = 1", "w < rows", _double(s)):
        both = binary("2", "*", "w")
        merges = s.pick(
            _round_up(s, "rows", both),
            binary(binary(binary("rows", "-", "1"), "/", both), "+", "1"),
            binary("rows", "/", both),
        )
        s.emit(f"auto merges = {merges};")
        _launch_for(s, "merges")


def scan(s: Scenario) -> None:
    binary = s.syntax.binary
    test = f"w {s.pick('<', '<', '<=')} rows"
    with _loop(s, f"int w = {s.pick('1', '1', '2', '32')}", test, _double(s)):
        _launch_for(s, s.pick(binary("2", "*", "w"), binary("w", "<<", "2"), "w"))


def shifts(s: Scenario) -> None:
    binary = s.syntax.binary
    test = f"{binary('1', '<<', 'w')} < rows"
    with _loop(s, "int w = 0", test, s.syntax.assign("w", "+", "1")):
        stride = s.pick(
            binary("1", "<<", binary("w", "+", "1")), binary("2", "<<", "w")
        )
        s.emit(f"int stride = {stride};")
        _launch_for(s, s.pick(_round_up(s, "rows", "stride"), "stride"))


def squares(s: Scenario) -> None:
    """A benchmark over matrices or cubes of growing sides."""
    with _loop(s, f"int w = {s.pick('1', '16', '256')}", "w <= rows", _double(s)):
        cells = s.syntax.binary("w", "*", "w")
        if s.chance(0.3):
            cells = s.syntax.binary(cells, "*", s.pick("w", "3"))
        _launch_for(s, cells)


KINDS = [merge_sort, scan, shifts, squares]
