"""Macros that the build defines. launchlint gets its files, and not its flags."""

from __future__ import annotations

from program import Input
from scenario import Scenario


def _name(s: Scenario, *choices: str) -> str:
    """The programs of a batch share one host file, and so their macros."""
    return f"P{s.program.seed}_{s.pick(*choices)}"


def _test(s: Scenario, macro: str) -> str:
    return s.pick(f"#ifdef {macro}", f"#if defined({macro})", f"#if {macro}")


def _choose_size(s: Scenario, macro: str) -> str:
    """Declares a constant that depends on whether `macro` is defined."""
    size = _name(s, "TILE")
    form = s.pick(
        f"#define {size} %s",
        f"constexpr int {size} = %s;",
        f"enum {{ {size} = %s }};",
        f"inline int {size}() {{ return %s; }}",
    )
    first, second = s.constants()
    head = s.pick(_test(s, macro), _test(s, macro), f"#ifndef {macro}")
    s.emit(head, form % first, "#else", form % second, "#endif")
    return f"{size}()" if "inline" in form else size


def _default_size(s: Scenario, macro: str, default: str) -> str:
    s.emit(f"#ifndef {macro}", f"#define {macro} {default}", "#endif")
    return macro


def switch(s: Scenario) -> None:
    macro = _name(s, "SMALL_TILES", "USE_FP64", "LEGACY")
    s.define_in_build(macro)
    size = _choose_size(s, macro)
    with s.run():
        s.conclude(size)


def assignment(s: Scenario) -> None:
    macro = _name(s, "SMALL_TILES", "DEBUG_BUILD")
    s.define_in_build(macro)
    with s.run():
        first, second = s.constants()
        change = s.pick(s.assign("size", second), f"if (size == {first}) return;")
        s.emit(f"int size = {first};", _test(s, macro), change, "#endif")
        s.launch_with("size")


def feature(s: Scenario) -> None:
    """A launch that only the macro makes reachable."""
    macro = _name(s, "ENABLE_FUSION", "WITH_SORT")
    s.define_in_build(macro)
    s.emit(_test(s, macro), "constexpr bool fuses = true;")
    s.emit("#else", "constexpr bool fuses = false;", "#endif")
    with s.entry("run", Input("rows")), s.block("if (fuses) {"):
        s.launch_with(s.pick("rows", s.constant()))


def value(s: Scenario) -> None:
    macro = _name(s, "BLOCK_SIZE", "THREADS", "WIDTH")
    built, default = s.constants()
    s.define_in_build(macro, built)
    has_default = s.chance(0.5)
    if has_default:
        _default_size(s, macro, default)
    binary = s.syntax.binary
    with s.run():
        s.emit("" if has_default else f"#ifdef {macro}")
        s.launch_with(s.pick(macro, binary(macro, "/", "2"), binary(macro, "*", "2")))
        s.emit("" if has_default else "#endif")


def default(s: Scenario) -> None:
    """No build file names the macro, so the default holds for certain."""
    s.program.is_certain = True
    if s.chance(0.7):
        s.program.build_files["Makefile"] = "NVCCFLAGS += -DNDEBUG -DLOG_LEVEL=2\n"
    if s.chance(0.5):
        size = _choose_size(s, _name(s, "SMALL_TILES"))
    else:
        size = _default_size(s, _name(s, "BLOCK_SIZE"), s.constant())
    with s.entry("run", Input("rows")):
        s.make.scope = []
        s.launch_with(size)


KINDS = [switch, assignment, feature, value, default]
