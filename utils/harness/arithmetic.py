"""Programs that compute sizes from two inputs, through helpers and control flow."""

from __future__ import annotations

from collections.abc import Callable

from expressions import TYPES, Name
from program import Input
from statements import Statements


class Arithmetic(Statements):
    def write(self) -> None:
        self._types()
        self._helpers()
        with self.entry("run", Input("rows"), Input("cols", "long")):
            self._locals()
            for _ in range(self.rng.randint(2, 6)):
                self.statement(2)
            self.launch()

    def simple_forms(self) -> list[Callable[[], None]]:
        return [*super().simple_forms(), self._copy, self._update, self._call]

    def nested_forms(self) -> list[Callable[[int], None]]:
        return [*super().nested_forms(), self._try, self._scope_guard]

    def _types(self) -> None:
        first, second = self.rng.choices(TYPES[:-2], k=2)
        self.emit(f"static {first} global;")
        halve = self.assign("*p", "2", "/")
        self.emit(
            f"template <class T> struct Halver {{ T *p; ~Halver() {{ {halve} }} }};"
        )
        members = Name("a"), Name("b")
        with self.block(f"struct Pair {{ {first} a; {second} b;", *members, tail="};"):
            result = self.make.converted("long")
            with self.hideable("long get() const;"):
                self.emit(f"long get() const {{ return {result}; }}")

    def _helpers(self) -> None:
        rng, make = self.rng, self.make
        with self.helper("void require(bool holds)"):
            self.emit("if (!holds) throw 1;")

        result, *types = rng.choices(TYPES, k=3)
        parameters = Name("a"), Name("b")
        with self.helper(f"{result} helper({types[0]} a, {types[1]} b)", *parameters):
            if rng.random() < 0.4:
                self.emit(f"if ({make.condition()}) return {make.converted(result)};")
            self.emit(f"return {make.converted(result)};")

        places = Name("p->a", True), Name("p->b", True), Name("a", True)
        signature = "void update(T &a, Pair *p)"
        # A hidden body could not name a `helper` that is static.
        with self.helper(signature, *places, template="template <class T> "):
            self.assignment()
            self.assignment()
        make.scope.append(Name("helper", parameters=tuple(types)))

        # Half of the programs have a launch with several callers.
        self._has_launcher = rng.random() < 0.5
        if self._has_launcher:
            with self.block("static void start(int a, long b) {", *parameters):
                if rng.random() < 0.5:
                    self.guard()
                self.launch()

    def _locals(self) -> None:
        self.declaration()
        self.emit("Pair pair;")
        for field in ("pair.a", "pair.b"):
            self.emit(self.syntax.assign(field, "", self.make.integer(1)) + ";")
        self.make.scope += [Name("pair.get()"), Name("pair.b", True)]
        self.make.scope.append(Name("pair.a", True))
        if self.rng.random() < 0.3:
            self.emit(self.syntax.assign("global", "", self.make.integer(1)) + ";")
            self.make.scope.append(Name("global", True))
        if self._has_launcher:
            self._call()

    def _copy(self) -> None:
        name = self.fresh("s")
        self.emit(f"Pair {name} = pair;")
        self.make.scope += [Name(f"{name}.a", True), Name(f"{name}.b", True)]
        self.assignment()
        if self.rng.random() < 0.4:
            self.emit(f"pair = {name};")

    def _update(self) -> None:
        self.emit(f"update({self.target()}, &pair);")

    def _try(self, depth: int) -> None:
        with self.block("try {"):
            self.statement(depth)
            self.emit(f"require({self.make.condition()});")
            self.statement(depth)
        with self.block("catch (int) {"):
            self.statement(depth)

    def _scope_guard(self, depth: int) -> None:
        target = self.target()
        type_ = f"Halver<std::decay_t<decltype({target})>>"
        with self.block(f"{{ {type_} {self.fresh('h')}{{&{target}}};"):
            self.body(depth)

    def _call(self) -> None:
        if not self._has_launcher:
            self.launch()
            return
        arguments = f"{self.make.converted('int', 1)}, {self.make.converted('long', 1)}"
        self.call(f"start({arguments});")
