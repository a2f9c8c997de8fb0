"""Chooses the sequences of calls to make, each from a program's initial state."""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from program import MAX_INPUT, Input, Program

_RANDOM_SEQUENCES = 100
_SEARCHED_SEQUENCES = 400
# Enough to construct, to change and to use.
_LONGEST_ORDER = 3
# Enough for every counter in kinds/ to cross its limit.
_REPETITIONS = 70
# Each side of the limits: of an empty grid, a block, shared floats, and a grid.y
# of blocks that take 1, 2 or 4 rows.
_EDGES = [-1, 0, 300, 1024, 1025, 12288, 12289, 20000, 65535, 65536, 131075, 262147]
_SMALL_SEQUENCES = 12


class Call(NamedTuple):
    entry: int
    values: tuple[int, ...]


Calls = tuple[Call, ...]


def describe(program: Program, calls: Calls) -> str:
    groups = [(call, len(list(same))) for call, same in itertools.groupby(calls)]
    return " ".join(
        program.entries[call.entry].spell([str(value) for value in call.values])
        + (f" ({count} times)" if count > 1 else "")
        for call, count in groups
    )


def _repeatable(program: Program) -> range:
    """The entries that earlier calls may go before. `main` runs by itself."""
    return range(program.has_main, len(program.entries) if program.has_state else 0)


def _orders(program: Program) -> list[tuple[int, ...]]:
    return [(index,) for index in range(len(program.entries))] + [
        order
        for length in range(2, _LONGEST_ORDER + 1)
        for order in itertools.product(_repeatable(program), repeat=length)
    ]


def _fill(
    program: Program, order: tuple[int, ...], value: Callable[[Input], int]
) -> Calls:
    return tuple(Call(i, tuple(map(value, program.entries[i].inputs))) for i in order)


def _repetitions(program: Program, value: Callable[[Input], int]) -> Iterator[Calls]:
    for index in _repeatable(program):
        yield _fill(program, (index,), value) * _REPETITIONS


def _random_value(rng: random.Random, input_: Input) -> int:
    if input_.tested and rng.random() < 0.3:
        return rng.choice(input_.tested)
    kind = rng.randrange(4)
    if kind == 0:
        return rng.randint(1, 8)
    if kind == 1:
        edge = rng.choice([2 ** rng.randint(1, 31), 65535 * 2 ** rng.randint(0, 10)])
        return min(edge + rng.randint(-1, 1), MAX_INPUT)
    return int(2 ** rng.uniform(0, 30.99))


def random_sequences(program: Program) -> Iterator[Calls]:
    rng = random.Random(program.seed)
    for order in itertools.islice(itertools.cycle(_orders(program)), _RANDOM_SEQUENCES):
        yield _fill(program, order, lambda each: _random_value(rng, each))
    yield from _repetitions(program, lambda each: rng.randint(1, 8))


def thin_sequences(program: Program) -> Iterator[Calls]:
    """At most one input is large, so that every thread can be run."""
    rng = random.Random(program.seed)
    orders = itertools.cycle(_orders(program))
    for order in itertools.islice(orders, _SMALL_SEQUENCES):
        yield _fill(program, order, lambda _: rng.randint(1, 12))
    names = sorted({each.name for entry in program.entries for each in entry.inputs})
    for name, edge in itertools.product(names, _EDGES):

        def value(input_: Input, name: str = name, edge: int = edge) -> int:
            return edge if input_.name == name else rng.randint(1, 2)

        for order in itertools.islice(orders, len(program.entries)):
            yield _fill(program, order, value)


class Recipe:
    """The sequences that the inputs of a witness or a control can stand for."""

    def __init__(self, program: Program, inputs: dict[str, int]) -> None:
        self._program = program
        names = {each.name for entry in program.entries for each in entry.inputs}
        self._named: dict[str, int] = {}
        # The values of fields and static variables, which only a call can set.
        self._state: list[int] = []
        for text, value in inputs.items():
            name = re.split(r"\W", text)[0]
            if name in names:
                self._named[name] = value
            else:
                self._state.append(value)

    def is_followed(self, calls: Calls) -> bool:
        """Whether the last call has the named values, and earlier ones the rest."""
        passed = [
            {
                each.name: value
                for each, value in zip(
                    self._program.entries[call.entry].inputs, call.values
                )
            }
            for call in calls
        ]
        return all(
            passed[-1][name] == value
            if passed and name in passed[-1]
            else any(earlier.get(name) == value for earlier in passed)
            for name, value in self._named.items()
        )

    def plain(self) -> list[Calls]:
        """Every order, with 1 for the inputs that are not named."""
        orders = _orders(self._program)
        every = (_fill(self._program, order, self._plain_value) for order in orders)
        return [calls for calls in every if self.is_followed(calls)]

    def varied(self) -> Iterator[Calls]:
        """A witness need not say how earlier calls brought its state about."""
        program = self._program
        if not program.has_state:
            return
        yield from _repetitions(program, self._plain_value)
        rng = random.Random(program.seed)
        hints = [1, *self._named.values(), *self._state]
        hints = [value for value in hints if 1 <= value <= MAX_INPUT]

        def free(input_: Input) -> int:
            return (
                rng.choice(hints) if rng.random() < 0.5 else _random_value(rng, input_)
            )

        def bound(input_: Input) -> int:
            return self._named.get(input_.name, free(input_))

        orders = itertools.cycle(_orders(program))
        for order in itertools.islice(orders, _SEARCHED_SEQUENCES):
            earlier = _fill(program, order[:-1], rng.choice([free, bound]))
            yield earlier + _fill(program, order[-1:], bound)

    def _plain_value(self, input_: Input) -> int:
        return self._named.get(input_.name, 1)
