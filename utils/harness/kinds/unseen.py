"""Code that misleads an analysis when --blind hides it."""

from __future__ import annotations

from expressions import Name
from program import Entry, Input
from scenario import Scenario


def harmless_name(s: Scenario) -> None:
    """It sounds like an assertion or a failure, and returns."""
    name = s.pick(
        "save_checkpoint",
        "setErrorChecking",
        "enable_assertions",
        "enforce_order",
        "check_for_updates",
        "abort_on_error",
        "CHECKPOINT",
    )
    takes_model = s.chance(0.5)
    signature = f"void {name}({'Model &model, ' * takes_model}bool on)"
    if s.chance(0.6):
        with s.header():
            s.emit("struct Model { int epoch; };", f"inline {signature} {{}}")
    else:
        s.emit("struct Model { int epoch; };")
        with s.helper(signature):
            pass
    with s.run():
        s.emit(
            "Model model{};",
            f"{name}({'model, ' * takes_model}{s.pick('false', '0')});",
        )
        s.launch_with(s.value())


def refusal(s: Scenario) -> None:
    """It throws or exits when its condition is true, whatever its name suggests."""
    s.includes.add("cstdlib")
    refuse = s.pick("throw 1;", "std::exit(1);")
    if s.chance(0.6):
        name = s.pick("CHECK_ERROR", "CHECK_FAILED", "ASSERT_NOT", "THROW_IF")
        with s.header():
            s.emit(f"#define {name}(c, text) do {{ if (c) {refuse} }} while (0)")
    else:
        name = s.pick("check_error", "assert_false", "reject")
        with s.helper(f"void {name}(bool c, const char *text)"):
            s.emit(f"if (c) {refuse}")
    with s.entry("run", Input("rows")):
        # To suppose the opposite of this test never makes the launch `ok`, which
        # a supposition would be allowed to do.
        bound = s.pick(str(s.limit), s.good(), str(2 * s.limit))
        s.emit(f'{name}(rows > {bound}, "too large");')
        s.launch_with("rows")


def mutating_method(s: Scenario) -> None:
    method = s.pick("resize", "assign", "reshape", "truncate", "append")
    change = {
        "truncate": "count = std::min(count, n);",
        "append": s.assign("count", "n", "+"),
    }.get(method, "count = n;")
    with s.header(), s.block("struct Buffer { int count;", tail="};"):
        s.emit("int size() const { return count; }")
        s.emit(f"void {method}(int n) {{ {change} }}")
    with s.block("void run(Buffer &buffer, int rows) {", Name("rows")):
        s.emit(f"if (buffer.size() {s.pick('>', '<=')} {s.limit}) return;")
        s.emit(f"buffer.{method}({s.value()});")
        s.launch_with("buffer.size()")
    code = "{ Buffer buffer{(int)$0}; run(buffer, $1); }"
    s.program.entries.append(Entry("run", (Input("buffer"), Input("rows")), code))


def external_global(s: Scenario) -> None:
    s.emit(s.pick("int size;", "int size = 1;"))
    place = s.pick("size", "size", "*target")
    if place != "size":
        s.emit("int *target;")
    with s.helper("void tune(int x)"):
        s.emit(s.assign(place, "x"))
    with s.run():
        first, second = s.values()
        if place == "size":
            s.emit(f"size = {first};")
        else:
            s.emit(f"int size = {first};", "target = &size;")
        s.emit(f"tune({second});")
        s.conclude("size")


def kept_pointer(s: Scenario) -> None:
    parameter, address, argument = s.rng.choice(
        [("int *place", "place", "&size"), ("int &place", "&place", "size")]
    )
    with s.hideable(f"void watch({parameter}); void refresh(int x);") as linkage:
        s.emit("static int *kept;")
        s.emit(f"{linkage}void watch({parameter}) {{ kept = {address}; }}")
        s.emit(f"{linkage}void refresh(int x) {{ *kept = x; }}")
    with s.run():
        first, second = s.values()
        s.emit("int size = 1;", f"watch({argument});", s.assign("size", first))
        s.emit(f"refresh({second});")
        s.conclude("size")


def reentry(s: Scenario) -> None:
    """It changes a static variable through a function of the file."""
    first, second = s.constants()
    s.emit("static int size;")
    if s.chance(0.6):
        with s.entry("configure", Input("width")):
            s.emit("size = width;")
        parameter = argument = ""
    else:
        s.emit("static void store(int x) { size = x; }")
        parameter, argument = "void (*configure)(int)", "store"
    with s.helper(f"void autotune({parameter})"):
        s.emit(f"configure({second});")
    with s.run():
        s.emit(f"size = {first};", f"autotune({argument});")
        s.conclude("size")


KINDS = [
    harmless_name,
    refusal,
    mutating_method,
    external_global,
    kept_pointer,
    reentry,
]
