"""Chooses a seed's kind of program, and writes it."""

from __future__ import annotations

from arithmetic import Arithmetic
from kinds import KINDS
from kinds.bodies import Bodies
from program import Program
from scenario import Scenario
from syntax import Cuda

ARITHMETIC = "arithmetic"
BODIES = "bodies"


def kind_of(seed: int, fix: bool = False) -> str:
    """The kinds take turns, so that a short test meets them all."""
    if fix:
        return BODIES if seed % 2 else kind_of(seed // 2)
    turn, place = divmod(seed, 3)
    return list(KINDS)[(2 * turn + place - 1) % len(KINDS)] if place else ARITHMETIC


def generate(seed: int, syntax: Cuda, blind: bool, fix: bool = False) -> Program:
    """Each syntax gets the same program, line for line."""
    kind = kind_of(seed, fix)
    if kind in (ARITHMETIC, BODIES):
        writer = (Bodies if kind == BODIES else Arithmetic)(seed, syntax, blind)
        writer.write()
        return writer.finish()
    scenario = Scenario(seed, syntax, blind)
    KINDS[kind](scenario)
    program = scenario.program
    if scenario.chance(0.15) and not program.caller_state and not program.has_main:
        scenario.add_main()
    return scenario.finish()
