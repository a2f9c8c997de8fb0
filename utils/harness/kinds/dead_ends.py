"""Launches that no run gets to.

Nothing else in these programs may stop a run, so they have no random expressions.
"""

from __future__ import annotations

from program import Input
from scenario import Scenario


def _launch_after(s: Scenario, *lines: str) -> None:
    s.program.has_dead_end = True
    with s.entry("run", Input("rows")):
        s.make.scope = []
        is_guarded = s.chance(0.4)
        with s.block(f"if ({s.threshold('rows')}) {{" if is_guarded else "{"):
            s.emit(*lines)
            s.launch_with(s.bad())
        if is_guarded:
            s.launch_with(s.constant())


def division_by_zero(s: Scenario) -> None:
    binary = s.syntax.binary
    s.emit(f"static int share(int a, int b) {{ return {binary('a', '/', 'b')}; }}")
    zero = s.pick("0", binary(s.make.step(), "/", "2048"), binary("64", "%", "32"))
    use = s.pick(
        f"int each = {binary('rows', s.pick('/', '%'), 'parts')};",
        f"int each = share({s.pick('rows', s.make.step())}, parts);",
        s.assign("rows", "parts", "/"),
    )
    # Now and then the divisor is sound, and the error is true.
    _launch_after(s, f"int parts = {zero if s.chance(0.85) else 4};", use)


def endless_loop(s: Scenario) -> None:
    turn = f"{{{s.syntax.step('0')} polls = 1 - polls; }}"
    loop = s.pick(
        f"while (true) {turn}",
        f"for (int i = 0; i < {s.make.step()};) {turn}",
        f"for (int i = 0; i < 4; i *= 2) {turn}",
        f"for (unsigned i = {s.make.step()}; i >= 0; --i) {turn}",
        f"for (unsigned char i = 0; i < 256; ++i) {turn}",
        f"for (int i = 0; i <= (unsigned char)rows; i *= 2) {turn}",
        f"for (int i = 0, stride = 0; i <= (unsigned char)rows; i += stride) {turn}",
        f"for (int i = 1; i > 0; i = i % {s.make.step()} + 1) {turn}",
        f"bool done = false; do {turn} while (!done);",
        f"int left = {s.make.step()}, stride = 0; for (; left > 1; left -= stride) {turn}",
    )
    # The effect keeps the compiler from taking the loop to end.
    _launch_after(s, "volatile int polls = 0;", loop)


KINDS = [division_by_zero, endless_loop]
