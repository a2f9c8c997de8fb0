"""Static initialisers, and other set-up that runs once."""

from __future__ import annotations

from program import Input
from scenario import Scenario


def _initialiser(s: Scenario, statement: str) -> list[str]:
    """Declarations that run `statement` before any entry point."""
    return s.rng.choice(
        [
            [f"static const bool done = [] {{ {statement} return true; }}();"],
            [
                f"static int prepare() {{ {statement} return 0; }}",
                "static int status = prepare();",
            ],
            [f"struct Setup {{ Setup() {{ {statement} }} }};", "static Setup setup;"],
        ]
    )


def effect(s: Scenario) -> None:
    initial, later = s.constants()
    place = s.pick("size", "sizes[1]", "plan.size")
    s.emit(
        {
            "size": f"static int size = {initial};",
            "sizes[1]": f"static int sizes[2] = {{1, {initial}}};",
            "plan.size": f"static struct {{ int size; }} plan = {{{initial}}};",
        }[place]
    )
    lines, comes_first = _initialiser(s, s.assign(place, later)), s.chance(0.5)
    if comes_first:
        s.emit(*lines)
    with s.run():
        s.conclude(place)
    if not comes_first:
        s.emit(*lines)


def launch(s: Scenario) -> None:
    early, late = s.constants()
    if s.chance(0.5):
        with s.block("struct Pool {", tail="};"), s.callee("explicit Pool(int n) {"):
            s.launch_with("n")
        s.emit(
            s.pick("static Pool pool(%s);", "static Pool *pool = new Pool(%s);") % early
        )
        again = f"Pool local({late});"
    else:
        with s.callee("static int warm_up(int n) {"):
            s.launch_with("n")
            s.emit("return 0;")
        s.emit(f"static int status = warm_up({early});")
        again = f"warm_up({late});"
    with s.run():
        if s.chance(0.7):
            s.call(again)


def opt_in(s: Scenario) -> None:
    s.program.has_state = True
    granted = s.rng.choice([50000, 65536, 100000])
    attribute = "cudaFuncAttributeMaxDynamicSharedMemorySize"
    request = f"cudaFuncSetAttribute(tiled, {attribute}, {granted});"
    s.emit("static __global__ void tiled() {}")
    form = s.rng.randrange(5)
    if form == 0:
        s.emit(*_initialiser(s, request))
    elif form == 1:
        with s.entry("prepare"):
            s.emit(request)
    with s.entry("run", Input("rows")):
        if form == 2:
            s.emit(f"static const auto status = {request}")
        elif form == 3:
            s.emit("static bool ready;", f"if (!ready) {{ {request} ready = true; }}")
        elif form == 4:
            s.emit("cudaSetDevice(0);", request, f"cudaSetDevice({s.pick('0', '1')});")
        size = s.pick(str(granted), str(granted + 1), f"std::min(rows, {granted})")
        s.emit(s.syntax.launch("tiled", f"1, 128, {size}"))


KINDS = [effect, launch, opt_in]
