"""Code that only library code calls, to change a size or to launch."""

from __future__ import annotations

from collections.abc import Callable

from expressions import Name
from scenario import Scenario


def _use(s: Scenario, launches: bool, place: str) -> None:
    """What a callback does with its argument."""
    if launches:
        s.launch_with("x")
    else:
        s.emit(s.assign(place, "x"))


def _call_back(s: Scenario, invoke: Callable[[str, str], list[str]]) -> None:
    """`invoke` spells the library's call of an `int (int)` with an argument."""
    launches, form = s.chance(0.45), s.pick("function", "functor", "lambda")

    def define(head: str, place: str, tail: str = "}") -> None:
        with s.callee(head, Name("x"), tail=tail):
            _use(s, launches, place)
            s.emit("return 0;")

    if form == "function":
        s.emit("static int size;")
        define("static int visit(int x) {", "size")
    elif form == "functor":
        with s.block("struct Visitor { int *out;", tail="};"):
            define("int operator()(int x) const {", "*out")
    with s.run():
        first, second = s.values()
        s.emit(f"{'' if form == 'function' else 'int '}size = {first};")
        if form == "functor":
            s.emit("Visitor visit{&size};")
        elif form == "lambda":
            define("auto visit = [&](int x) {", "size", tail="};")
        if launches and s.chance(0.6):
            s.call("visit(size);")
        s.emit(*invoke("visit", second))
        if not launches:
            s.conclude("size")


def algorithm(s: Scenario) -> None:
    def invoke(callee: str, argument: str) -> list[str]:
        items = ", ".join([s.good() for _ in range(s.rng.randrange(3))] + [argument])
        declaration = s.pick("int items[]", "std::vector<int> items")
        span = "std::begin(items), std::end(items)"
        call = s.pick(
            f"std::for_each({span}, {callee});",
            f"std::transform({span}, std::begin(items), {callee});",
            f"(void)std::{s.pick('count_if', 'find_if', 'any_of')}({span}, {callee});",
        )
        return [f"{declaration} = {{{items}}};", call]

    s.includes.add("vector")
    _call_back(s, invoke)


def thread(s: Scenario) -> None:
    def invoke(callee: str, argument: str) -> list[str]:
        if s.chance(0.3):
            return [f"std::thread({callee}, {argument}).join();"]
        return [f"std::thread worker({callee}, {argument});", "worker.join();"]

    s.includes.add("thread")
    _call_back(s, invoke)


def call_once(s: Scenario) -> None:
    def invoke(callee: str, argument: str) -> list[str]:
        flag = f"{'static ' if s.program.has_state else ''}std::once_flag once;"
        return [flag, f"std::call_once(once, {callee}, {argument});"]

    s.includes.add("mutex")
    s.program.has_state = s.chance(0.5)
    _call_back(s, invoke)


def stored_function(s: Scenario) -> None:
    def invoke(callee: str, argument: str) -> list[str]:
        function = "std::function<int(int)>"
        if s.chance(0.3):
            keep = [f"std::map<int, {function}> hooks;", f"hooks[7] = {callee};"]
            call = f"hooks[7]({argument});"
        else:
            add = s.pick("push_back", "emplace_back")
            keep = [f"std::vector<{function}> hooks;", f"hooks.{add}({callee});"]
            call = s.pick("for (auto &hook : hooks) hook", "hooks.back()", "hooks[0]")
            call += f"({argument});"
        # The effect belongs to the call, and not to the moment of storing.
        overwrite = [s.assign("size", s.constant())] if s.chance(0.6) else []
        return [*keep, *overwrite, call]

    s.includes |= {"functional", "map", "vector"}
    _call_back(s, invoke)


def constructor(s: Scenario) -> None:
    s.includes |= {"memory", "optional", "vector"}
    launches = s.chance(0.5)
    head = "Stage(int x, int *out) {"
    with s.block("struct Stage {", tail="};"), s.callee(head, Name("x")):
        _use(s, launches, "*out")
    with s.run():
        first, second = s.values()
        s.emit(f"int size = {first};")
        if launches and s.chance(0.7):
            s.call("Stage direct(size, &size);")
        maker = s.pick(
            "auto stage = std::make_unique<Stage>",
            "auto stage = std::make_shared<Stage>",
            "std::vector<Stage> stages; stages.emplace_back",
            "std::optional<Stage> stage; stage.emplace",
        )
        s.emit(f"{maker}({second}, &size);")
        if not launches:
            s.conclude("size")


def member_pointer(s: Scenario) -> None:
    s.includes.add("functional")
    form = s.pick("launch", "launch", "write", "field")
    head = "void use(int x) {"
    with (
        s.block("struct Plan { int spare, size;", tail="};"),
        s.callee(head, Name("x")),
    ):
        _use(s, form == "launch", "size")
    with s.run():
        first, second = s.values()
        s.emit("Plan plan{1, 1};")
        s.call(f"plan.use({first});")
        if form == "field":
            s.emit(f"int Plan::*field = &Plan::{s.pick('size', 'size', 'spare')};")
            s.emit(s.assign(s.pick("plan.*field", "(&plan)->*field"), second))
        else:
            s.emit("auto method = &Plan::use;")
            call = s.pick(
                "(plan.*method)(",
                "((&plan)->*method)(",
                "std::invoke(method, plan, ",
                "std::mem_fn(method)(plan, ",
            )
            s.call(f"{call}{second});")
        if form != "launch":
            s.conclude("plan.size")


KINDS = [algorithm, thread, call_once, stored_function, constructor, member_pointer]
