"""Whole programs in which a launch has one plain caller, and one that is easy to miss.

--split puts the launch, that caller and `main` in the files that these kinds name.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from expressions import Name
from program import Entry, Input
from scenario import Scenario

_FUNCTION = "resample_f32"


def _launcher(s: Scenario, callee: str, head: str, end: str = "") -> None:
    with s.source("filter.cu"), s.callee(f"{head}(int height) {{", Name("height")):
        s.make.scope = []
        s.launch_with("height")
        s.emit(end)
    s.program.exported.append(Entry(callee, (Input("height"),), f"(void){callee}($0);"))


def _constructor(s: Scenario) -> str:
    s.emit("struct Filter { explicit Filter(int height); };")
    _launcher(s, "Filter", "Filter::Filter")
    return "Filter plain(%s);"


def _function(s: Scenario) -> str:
    s.emit(f"int {_FUNCTION}(int height);")
    _launcher(s, _FUNCTION, f"int {_FUNCTION}", "return 0;")
    return f"{_FUNCTION}(%s);"


def _size(s: Scenario) -> str:
    return s.bad() if s.chance(0.7) else s.good()


@contextmanager
def _second_caller(s: Scenario, plain: str) -> Iterator[None]:
    """Ends the program with a valid call, and then the statements of the block."""
    s.emit("void prepare();", "void run();")
    with s.source("main.cpp"), s.entry("prepare"):
        s.call(plain % s.good())
    with s.source(s.pick("main.cpp", "stage.cpp")), s.entry("run"):
        yield
    s.add_main()


def _build(s: Scenario, type_: str, argument: str = "") -> str:
    """A statement that constructs an object, in the open or inside a library."""
    s.includes |= {"memory", "optional", "vector"}
    return s.pick(
        f"{type_} made{{{argument}}};",
        f"delete new {type_}({argument});",
        f"auto made = std::make_unique<{type_}>({argument});",
        f"auto made = std::make_shared<{type_}>({argument});",
        f"std::vector<{type_}> all; all.emplace_back({argument});",
        f"std::optional<{type_}> one; one.emplace({argument});",
    )


def library(s: Scenario) -> None:
    with _second_caller(s, _constructor(s)):
        s.call(_build(s, "Filter", _size(s)))


def member(s: Scenario) -> None:
    is_object = s.chance(0.6)
    plain = _constructor(s) if is_object else _function(s)
    field = "Filter part" if is_object else "int part"
    value = _size(s) if is_object else f"{_FUNCTION}({_size(s)})"
    form = s.rng.randrange(3)
    if form == 0:
        s.emit(f"struct Stage {{ {field}{{{value}}}; }};")
    elif form == 1:
        s.emit(f"struct Stage {{ {field}; Stage() : part({value}) {{}} }};")
    else:
        s.emit(f"struct Stage {{ {field}; Stage(); }};")
        with s.source("members.cpp"):
            s.emit(f"Stage::Stage() : part({value}) {{}}")
    with _second_caller(s, plain):
        s.call(_build(s, "Stage"))


def other_name(s: Scenario) -> None:
    plain = _constructor(s)
    s.emit(
        s.pick(
            "using Blur = Filter;",
            "typedef Filter Blur;",
            "struct Blur : Filter { using Filter::Filter; };",
            "struct Blur : Filter { explicit Blur(int n) : Filter(n) {} };",
        )
    )
    with _second_caller(s, plain):
        s.call(_build(s, "Blur", _size(s)))


def skipped(s: Scenario) -> None:
    plain = _constructor(s) if s.chance(0.4) else _function(s)
    macro = f"P{s.program.seed}_LARGE_MODEL"
    s.define_in_build(macro)
    with _second_caller(s, plain):
        s.emit(f"#ifdef {macro}")
        s.call(plain % _size(s))
        s.emit("#endif")


def pasted(s: Scenario) -> None:
    plain = _function(s)
    macro = f"P{s.program.seed}_RESAMPLE"
    s.emit(f"#define {macro}(type, n) resample_##type(n)")
    with _second_caller(s, plain):
        s.call(f"{macro}(f32, {_size(s)});")


KINDS = [library, member, other_name, skipped, pasted]
