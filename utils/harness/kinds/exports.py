"""Functions that other files can call, and that their own file calls too."""

from __future__ import annotations

from expressions import Name
from program import Entry, Input
from scenario import Scenario


def _export(s: Scenario, callee: str) -> None:
    s.program.entries.append(Entry(callee, (Input("height"),), f"{callee}($0);"))


def _body(s: Scenario, size: str) -> None:
    if s.chance(0.25):
        with s.block(f"if ({s.threshold('height')}) {{"):
            s.launch_with(s.pick(size, s.constant()))
    else:
        s.launch_with(size if s.chance(0.7) else s.value())


def _call_from_file(s: Scenario, callee: str) -> None:
    with s.run():
        for _ in range(s.rng.randint(1, 2)):
            s.call(f"{callee}({s.good() if s.chance(0.7) else s.value()});")


def function(s: Scenario) -> None:
    name = callee = s.pick("resample", "Image::resample")
    if "::" in name:
        is_static = s.chance(0.5)
        s.emit(f"struct Image {{ {'static ' * is_static}void resample(int height); }};")
        callee = name if is_static else "Image().resample"
    with s.callee(f"void {name}(int height) {{", Name("height")):
        _body(s, "height")
    _export(s, callee)
    _call_from_file(s, callee)


def instantiation(s: Scenario) -> None:
    with s.callee("template <int Tile> void resample(int height) {", Name("height")):
        _body(
            s, s.pick(s.syntax.binary("height", "*", "Tile"), "std::min(height, Tile)")
        )
    tiles = s.rng.sample([1, 2, 16, s.limit, s.limit + 1], s.rng.randint(1, 2))
    for tile in tiles:
        s.emit(f"template void resample<{tile}>(int);")
        _export(s, f"resample<{tile}>")
    _call_from_file(s, f"resample<{s.rng.choice([*tiles, *tiles, 4])}>")


KINDS = [function, instantiation]
