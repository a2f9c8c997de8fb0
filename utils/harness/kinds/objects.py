"""Calls that the language makes, and that the text does not show."""

from __future__ import annotations

from scenario import Scenario


def _restorer(s: Scenario, launches: bool) -> None:
    with s.block("struct Restore { int *target, saved;", tail="};"):
        s.emit("Restore(int *place, int x) : target(place), saved(x) {}")
        if launches:
            with s.callee("~Restore() {"):
                s.launch_with("saved")
        else:
            with s.hideable("~Restore();"):
                s.emit("~Restore() { *target = saved; }")


def subobject_destructor(s: Scenario) -> None:
    launches = s.chance(0.3)
    _restorer(s, launches)
    own = s.pick("", "~Scope() {}")
    base, fields, initialisers = s.rng.choice(
        [
            ("", "Restore inner;", "inner(p, x)"),
            (" : Restore", "", "Restore(p, x)"),
            ("", "Restore inner[1];", "inner{{p, x}}"),
            # The one that is destroyed last decides.
            ("", "Restore one, two;", f"one(p, x), two(p, {s.constant()})"),
            (
                " : Restore",
                "Restore inner;",
                f"Restore(p, x), inner(p, {s.constant()})",
            ),
        ]
    )
    with s.block(f"struct Scope{base} {{ {fields}", tail="};"):
        s.emit(f"Scope(int *p, int x) : {initialisers} {{}} {own}")
    with s.run():
        first, second = s.values()
        s.emit(f"int size = {first};")
        form = s.pick("Scope scope(%s);", "Scope *scope = new Scope(%s); delete scope;")
        s.call(form % f"&size, {second}")
        if not launches:
            s.conclude("size")


def temporary_destructor(s: Scenario) -> None:
    launches = s.chance(0.3)
    _restorer(s, launches)
    s.emit("static void observe(const Restore &) {}")
    with s.run():
        first, second = s.values()
        s.emit(f"int size = {first};")
        form = s.pick(
            "(void)%s;",
            "observe(%s);",
            "int copy = %s.saved;",
            # The reference keeps it alive until after the launch.
            "const Restore &kept = %s;",
        )
        s.emit(form % f"Restore(&size, {second})")
        if not launches:
            s.conclude("size")


def virtual_base(s: Scenario) -> None:
    first, second = s.constants()
    s.emit(f"struct Base {{ int size; Base(int x = {first}) : size(x) {{}} }};")
    # Only the most derived class constructs a virtual base.
    tune = s.pick(f"{{ size = {second}; }}", f": Base({second}) {{}}")
    s.emit(f"struct Tuned : virtual Base {{ Tuned() {tune} }};")
    s.emit("struct Reader : virtual Base { int read() const { return size; } };")
    own = s.pick("", "", f"Both() : Base({s.constant()}) {{}}")
    s.emit(f"struct Both : {s.pick('Tuned, Reader', 'Reader, Tuned')} {{ {own} }};")
    with s.run():
        s.emit("Both both;")
        if s.chance(0.4):
            s.emit("Tuned &tuned = both;", s.assign("tuned.size", s.value()))
        s.conclude(s.pick("both.read()", "both.size"))


def virtual_call(s: Scenario) -> None:
    """While a base is built or destroyed, the object is only that base."""
    first, second = s.constants()
    store = f"*out = {s.pick('choose()', 'ask()')};"
    on_entry, on_exit = s.rng.sample([store, ""], 2)
    with s.block("struct Base { int *out;", tail="};"):
        s.emit(f"explicit Base(int *p) : out(p) {{ {on_entry} }}")
        s.emit(f"virtual ~Base() {{ {on_exit} }}")
        s.emit(f"virtual int choose() {{ return {first}; }}")
        s.emit("int ask() { return choose(); }")
    with s.block("struct Derived : Base {", tail="};"):
        s.emit(f"explicit Derived(int *p) : Base(p) {{ {store * s.chance(0.2)} }}")
        s.emit(f"int choose() override {{ return {second}; }}")
    with s.run():
        s.emit(f"int size = {s.value()};")
        s.emit(
            s.pick(
                "{ Derived object(&size); }", "Base *p = new Derived(&size); delete p;"
            )
        )
        s.conclude("size")


def mutable_lambda(s: Scenario) -> None:
    s.emit("template <class F> static int by_value(F f) { return f(); }")
    with s.run():
        # A call too many or too few crosses the limit.
        step = s.limit // s.rng.randint(1, 3)
        advance = s.assign("n", str(step), "+")
        capture = s.pick("n = start", "n", "=")
        start = s.pick("0", "0", "1", s.value())
        s.emit(f"int start = {start}, n = start;")
        s.emit(f"auto next = [{capture}]() mutable {{ {advance} return n; }};")
        s.emit(*["next();"] * s.rng.randrange(2))
        s.emit(f"auto {s.pick('', '', '&')}copy = next;")
        calls = ["next()", "copy()", "by_value(next)"]
        s.emit(*(f"{call};" for call in s.rng.choices(calls, k=s.rng.randint(1, 3))))
        s.emit(f"int size = {s.pick(*calls, 'n')};")
        s.conclude("size")


KINDS = [
    subobject_destructor,
    temporary_destructor,
    virtual_base,
    virtual_call,
    mutable_lambda,
]
