"""Inputs for which the code itself expects 0 or less."""

from __future__ import annotations

from program import Input
from scenario import Scenario

_TESTS = {
    "tile <= 0": (0, -1, -64),
    "tile < 1": (0, -1, -64),
    "!(tile > 0)": (0, -1, -64),
    "tile == 0": (0,),
    "!tile": (0,),
    "tile < 0": (-1, -64),
    "tile == -1": (-1,),
}


def automatic_size(s: Scenario) -> None:
    test = s.pick(*_TESTS)
    with s.entry("run", Input("rows"), Input("tile", tested=_TESTS[test])):
        # Only the test may choose what becomes of such a value.
        s.make.scope = [name for name in s.make.scope if name.text != "tile"]
        default = s.bad() if s.chance(0.5) else s.value()
        given = s.pick(f"std::min(tile, {s.good()})", s.constant())
        form = s.rng.randrange(3)
        if form == 0:
            s.emit(f"if ({test}) tile = {default}; else tile = {given};")
            s.launch_with("tile")
        elif form == 1:
            s.emit(f"int size = {test} ? {default} : {given};")
            s.launch_with("size")
        else:
            with s.block(f"if ({test}) {{"):
                s.launch_with(default)
                s.emit("return;")
            s.launch_with(given)


KINDS = [automatic_size]
