"""A size that is written through a pointer which an analysis may lose track of."""

from __future__ import annotations

from scenario import Scenario

_INDEX = "(unsigned char)rows % 4"
_SLOT = "struct Slot { int *value; int count; };"


def _write_through(s: Scenario, *forms: tuple[str, str]) -> None:
    """A form puts the address of `size` somewhere, and stores `wanted` through it."""
    keep, store = s.rng.choice(forms)
    with s.run():
        first, second = s.values()
        # The pointer may be lost before `size` gets the value that it replaces.
        if s.chance(0.5):
            s.emit(f"int size = {first};", keep)
        else:
            s.emit("int size = 1;", keep, s.assign("size", first))
        s.emit(f"int wanted = {second};", store)
        s.conclude("size")


def in_container(s: Scenario) -> None:
    s.includes |= {"functional", "map", "vector"}
    s.emit(_SLOT)
    each = f"all[{_INDEX}]"
    _write_through(
        s,
        (f"int *all[4]; {each} = &size;", f"*{each} = wanted;"),
        (
            f"Slot all[4]; all[0].value = &size; {each}.count = 1;",
            "*all[0].value = wanted;",
        ),
        (
            "int *all[300]; for (int j = 0; j < 300; ++j) all[j] = &size;",
            "*all[7] = wanted;",
        ),
        (f"std::vector<int *> all(4); {each} = &size;", f"*{each} = wanted;"),
        (f"std::vector<int *> all({_INDEX} + 1, &size);", "*all[0] = wanted;"),
        (f"std::map<int, int *> all; {each} = &size;", f"*{each} = wanted;"),
        (
            f"std::function<void(int)> all[4]; {each} = [&](int x) {{ size = x; }};",
            f"{each}(wanted);",
        ),
    )


def in_disguise(s: Scenario) -> None:
    s.includes |= {"atomic", "cstdint", "cstring"}
    s.emit(_SLOT)
    _write_through(
        s,
        (
            "union { int *typed; void *plain; } both; both.typed = &size;",
            "*(int *)both.plain = wanted;",
        ),
        (
            "Slot from{&size}, copy; std::memcpy(&copy, &from, sizeof from);",
            "*copy.value = wanted;",
        ),
        ("auto address = (std::uintptr_t)&size;", "*(int *)address = wanted;"),
        ("std::atomic<int *> shared{&size};", "*shared.load() = wanted;"),
        ("int *clean = __builtin_launder(&size);", "*clean = wanted;"),
        ("", "try { throw Slot{&size}; } catch (Slot &slot) { *slot.value = wanted; }"),
    )


def in_callee(s: Scenario) -> None:
    s.includes |= {"cstdarg", "cstring"}
    with s.helper("void store(int x, ...)"):
        s.emit("va_list rest; va_start(rest, x);")
        s.emit("*va_arg(rest, int *) = x;", "va_end(rest);")
    with s.helper("const int *find(const int *place)"):
        s.emit("return place;")
    with s.helper("int *keep(int *place)"):
        s.emit("return place;")
    _write_through(
        s,
        ("", "store(wanted, &size);"),
        ("const int *found = find(&size);", "*const_cast<int *>(found) = wanted;"),
        ("int *kept = keep(&size);", "std::fill_n(kept, 1, wanted);"),
        ("int *kept = keep(&size);", "std::memcpy(kept, &wanted, sizeof wanted);"),
    )


KINDS = [in_container, in_disguise, in_callee]
