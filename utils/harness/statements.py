"""Random statements over the integers in scope."""

from __future__ import annotations

from collections.abc import Callable

from expressions import TYPES, Name
from writer import Writer


class Statements(Writer):
    """They need one writable name in scope, and no helper."""

    def simple_forms(self) -> list[Callable[[], None]]:
        forms: list[Callable[[], None]] = [self.declaration, self.assignment] * 3
        forms += [self._alias, self._lambda, self.guard, self.launch]
        return [*forms, self._array, self._swap, self._effect]

    def nested_forms(self) -> list[Callable[[int], None]]:
        branches = [self._if, self._if, self._switch]
        return [*branches, self._for, self._while, self._range_for, self._chunks]

    def statement(self, depth: int) -> None:
        if depth and self.rng.random() < 0.3:
            self.rng.choice(self.nested_forms())(depth - 1)
        else:
            self.rng.choice(self.simple_forms())()

    def body(self, depth: int) -> None:
        for _ in range(self.rng.randint(1, 2)):
            self.statement(depth)

    def target(self) -> str:
        return self.rng.choice([n.text for n in self.make.scope if n.writable])

    def declaration(self) -> None:
        type_, name = self.rng.choice(TYPES), self.fresh("v")
        self.emit(f"{type_} {name} = {self.make.converted(type_)};")
        self.make.scope.append(Name(name, True))

    def assignment(self) -> None:
        op = self.rng.choice(["", "", "", "+", "-", "*", "/"])
        value = self.make.integer(2 if op == "" else 0)
        self.emit(self.syntax.assign(self.target(), op, value) + ";")

    def guard(self) -> None:
        test = self.rng.choice(["> 64", "> 1024", "> 65535", "< 1", "== 0"])
        self.emit(f"if ({self.make.variable()} {test}) return;")

    def launch(self) -> None:
        rng = self.rng
        arguments = [
            self._extent([65535] * rng.choice([1, 1, 2, 2, 3])),
            self._extent(rng.choice([[1024], [1024], [32, 32], [4, 4, 64]])),
        ]
        if rng.random() < 0.15:
            arguments.append(self.syntax.implicit("size_t", self.make.bounded(49152)))
        self.emit(self.syntax.launch("kernel", ", ".join(arguments)))

    def _alias(self) -> None:
        name, target = self.fresh("r"), self.target()
        is_pointer = self.rng.random() < 0.5
        if is_pointer:
            self.emit(f"auto *{name} = &{target};")
            name = f"(*{name})"
        else:
            self.emit(f"auto &{name} = {target};")
        self.emit(self.syntax.assign(name, "", self.make.integer(1)) + ";")
        self.make.scope.append(Name(name, True))

    def _lambda(self) -> None:
        name, capture = self.fresh("f"), self.rng.choice("&=")
        if capture == "&" and self.rng.random() < 0.5:
            with self.block(f"auto {name} = [&] {{", tail="};"):
                self.assignment()
            self.assignment()
            self.emit(f"{name}();")
            return
        head = f"auto {name} = [{capture}](int x) -> long {{"
        with self.block(head, Name("x"), tail="};"):
            self.emit(f"return {self.make.converted('long')};")
        self.make.scope.append(Name(name, parameters=("int",)))

    def _array(self) -> None:
        type_, name = self.rng.choice(TYPES), self.fresh("a")
        items = (self.syntax.cast(type_, self.make.integer(1)) for _ in range(3))
        self.emit(f"{type_} {name}[] = {{{', '.join(items)}}};")
        index = self.rng.choice(["1", f"(unsigned char){self.make.variable()} % 3"])
        self.make.scope += [Name(f"{name}[0]", True), Name(f"{name}[{index}]")]
        if self.rng.random() < 0.5:
            self.emit(
                self.syntax.assign(f"{name}[{index}]", "", self.make.step()) + ";"
            )

    def _swap(self) -> None:
        name, target = self.fresh("w"), self.target()
        self.emit(f"auto {name} = {target};")
        self.emit(self.syntax.assign(name, "", self.make.integer(1)) + ";")
        self.emit(f"std::swap({name}, {target});")
        self.make.scope.append(Name(name, True))

    def _effect(self) -> None:
        """An assignment that a short circuit may skip."""
        effect = self.syntax.assign(self.target(), "", self.make.integer(1))
        op = self.rng.choice(["&&", "||"])
        self.emit(f"(void)({self.make.condition(0)} {op} ({effect}, true));")

    def _if(self, depth: int) -> None:
        with self.block(f"if ({self.make.condition()}) {{"):
            self.body(depth)
        if self.rng.random() < 0.5:
            with self.block("else {"):
                self.body(depth)

    def _switch(self, depth: int) -> None:
        with self.block(f"switch ({self.make.variable()} % 4) {{"):
            for label in self.rng.sample(["case 0", "case 1", "case 3", "default"], 3):
                tail = self.rng.choice(["} break;", "} break;", "}"])
                with self.block(f"{label}: {{", tail=tail):
                    self.statement(depth)

    def _for(self, depth: int) -> None:
        rng, name = self.rng, self.fresh("i")
        end = rng.randint(0, 5) if rng.random() < 0.7 else self.make.variable()
        head = f"for (int {name} = {rng.randint(0, 1)}; {name} < {end}; ++{name}) {{"
        with self.block(head + self.syntax.step(name), Name(name)):
            if rng.random() < 0.3:
                leave = rng.choice(["break", "continue"])
                self.emit(f"if ({self.make.condition(0)}) {leave};")
            self.body(depth)

    def _while(self, depth: int) -> None:
        target, turn = self.target(), self.fresh("t")
        test, op = self.rng.choice([(">", "/"), ("<", "*")])
        test = f"{target} {test} {self.make.step()}"
        head, tail = self.rng.choice(
            [(f"while ({test}) {{", "}"), ("do {", f"}} while ({test});")]
        )
        self.emit(f"int {turn} = 0;")
        with self.block(head + self.syntax.step(f"{turn}++"), tail=tail):
            self.emit(self.syntax.assign(target, op, "2") + ";")
            if self.rng.random() < 0.3:
                self.statement(depth)

    def _range_for(self, depth: int) -> None:
        name = self.fresh("e")
        items = ", ".join(self.rng.sample(["1", "32", "64", "1024", "2048"], 3))
        head = f"for (int {name} : {{{items}}}) {{"
        with self.block(head + self.syntax.step(name), Name(name)):
            self.body(depth)

    def _chunks(self, depth: int) -> None:
        done, total, size = self.fresh("done"), self.fresh("n"), self.fresh("c")
        chunk = self.rng.choice([1024, 65535, 65536])
        self.emit(f"long {total} = {self.make.converted('long', 1)};")
        head = f"for (long {done} = 0; {done} < {total}; {done} += {chunk}) {{"
        with self.block(head + self.syntax.step(done), Name(size)):
            self.emit(f"long {size} = std::min<long>({total} - {done}, {chunk});")
            self.statement(depth)
            self.launch()

    def _extent(self, limits: list[int]) -> str:
        axes = [self.syntax.implicit("unsigned", self.make.bounded(n)) for n in limits]
        form = self.rng.randrange(3)
        if form == 0:
            return axes[0] if len(axes) == 1 else f"dim3({', '.join(axes)})"
        name = self.fresh("d")
        if form == 1:
            self.emit(f"dim3 {name}({', '.join(axes)});")
        else:
            self.emit(f"dim3 {name};")
            for axis, value in zip("xyz", axes):
                self.emit(f"{name}.{axis} = {value};")
        return name
