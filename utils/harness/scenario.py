"""What the programs in kinds/ share: one size that takes an unusual way to a launch."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from expressions import Name
from program import Input
from statements import Statements
from syntax import Cuda

# The grid, the block, and the limit of the size in them. Next to the size,
# `other` is any valid extent.
_AXES = [
    ("{other}", "{size}", 1024),
    ("{other}", "{size}", 1024),
    ("{other}", "dim3(1, {size})", 1024),
    ("{other}", "dim3(2, 4, {size})", 64),
    ("dim3(1, {size})", "{other}", 65535),
    ("dim3(4, 2, {size})", "{other}", 65535),
    ("{size}", "{other}", 65535),
]


class Scenario(Statements):
    """Every value here is an `int`."""

    def __init__(self, seed: int, syntax: Cuda, blind: bool) -> None:
        super().__init__(seed, syntax, blind)
        self._grid, self._block, self.limit = self.rng.choice(_AXES)

    def pick(self, *choices: str) -> str:
        return self.rng.choice(choices)

    def good(self) -> str:
        return str(self.rng.choice([self.limit, 32, self.rng.randint(1, self.limit)]))

    def bad(self) -> str:
        return str(self.rng.choice([0, self.limit + 1, 2 * self.limit]))

    def constant(self) -> str:
        """Unlike `value`, it cannot stop a run, so static initialisers can use it."""
        return self.good() if self.chance(0.55) else self.bad()

    def value(self) -> str:
        if self.make.scope and self.chance(0.5):
            return self.syntax.cast("int", self.make.bounded(self.limit))
        return self.constant()

    def constants(self) -> tuple[str, str]:
        """A valid and an invalid size, so that to mistake one changes the verdict."""
        first, second = self.rng.sample([self.good(), self.bad()], 2)
        return first, second

    def values(self) -> tuple[str, str]:
        return self.constants() if self.chance(0.65) else (self.value(), self.value())

    def threshold(self, name: str) -> str:
        """A test that random inputs often pass and often fail."""
        return f"{name} {self.pick('<', '<=', '>', '>=')} {self.make.step()}"

    def launch_with(self, size: str) -> None:
        other = self.pick("1", "32", "128", "256")
        if self.make.scope and self.chance(0.2):
            other = f"std::clamp<long>({self.make.converted('long', 1)}, 1, {other})"
        size = self.syntax.implicit("unsigned", size)
        arguments = f"{self._grid}, {self._block}".format(size=size, other=other)
        self.emit(self.syntax.launch("kernel", arguments))

    def conclude(self, size: str) -> None:
        """Ends `run` with a launch that depends on `size`, not always directly."""
        form = self.rng.random()
        if form < 0.15:
            with self.block(f"if ({size} {self.pick('<=', '>')} {self.limit}) {{"):
                self.launch_with(self.constant())
        elif form < 0.35:
            name = self.fresh("v")
            self.emit(f"int {name} = {size};")
            self.make.scope.append(Name(name, True))
            self.body(1)
            self.launch_with(name)
        else:
            self.launch_with(size)

    @contextmanager
    def run(self) -> Iterator[None]:
        """The usual entry point, which may begin with statements of any kind."""
        with self.entry("run", Input("rows"), Input("cols", "long")):
            if self.chance(0.3):
                self.declaration()
                self.body(1)
            yield
