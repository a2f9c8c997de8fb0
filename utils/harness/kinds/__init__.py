"""The kinds of program that aim at what an evaluator may overlook.

A kind only writes code. It need not know the right verdict: the runs tell.
But the runs must be able to do all that launchlint may expect of a caller, so:

- a function with external linkage that launches or writes state is an entry;
- a function with a launch is called;
- a launch that state can make fail does so within a few calls, or within the
  long repetition of one call that sequences.py tries.
"""

from __future__ import annotations

from collections.abc import Callable

from scenario import Scenario

from kinds import (
    aliases,
    callbacks,
    callers,
    dead_ends,
    doubling,
    exports,
    inputs,
    lost,
    macros,
    objects,
    startup,
    state,
    unseen,
)

_GROUPS = [
    state,
    startup,
    callbacks,
    exports,
    aliases,
    objects,
    inputs,
    dead_ends,
    unseen,
    doubling,
    macros,
    callers,
    lost,
]

KINDS: dict[str, Callable[[Scenario], None]] = {
    f"{group.__name__.removeprefix('kinds.')}.{kind.__name__}": kind
    for group in _GROUPS
    for kind in group.KINDS
}
