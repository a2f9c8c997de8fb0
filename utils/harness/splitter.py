"""Spreads a generated program over several files, beside a program of namesakes."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from program import Entry, Input, Program

_SOURCES = 3
_FUNCTION = re.compile(r"(?:static )?((?:[\w:]+ )+[&*]?([\w:]+)\(([^{]*)\)) \{")
_MEMBER = re.compile(r"( +(?:int|long|void|explicit) )(\w+\(.*?\)(?: const)?)( [{:].*)")
_GLOBAL = re.compile(r"(int \*?(\w+))( = \d+)?;")
_SHARED = re.compile(r"(template <class \w+> |struct |class |inline |#define |#if)")
_DECLARED = re.compile(r"(?:struct|class) (\w+) [{:]|(\w+)(?:\[\d+\])?(?: =|[;({])")


@dataclass(eq=False)
class _Item:
    """A declaration at namespace scope."""

    first_line: int
    lines: list[str]
    in_namespace: bool
    name: str = ""
    # What other files need in order to name it. None if they cannot.
    declaration: list[str] | None = None
    # The declaration is all of it, as for a class.
    is_shared: bool = False
    source: int = 0

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def names(self, other: _Item) -> bool:
        return self is not other and bool(re.search(rf"\b{other.name}\b", self.text))


@dataclass
class Split:
    texts: dict[str, str] = field(default_factory=dict)
    # For a file and a line in it, the line of the program.
    origins: dict[tuple[str, int], int] = field(default_factory=dict)
    # The ways to a launch that only the split has opened.
    exported: list[Entry] = field(default_factory=list)


def _items(program: Program) -> Iterator[_Item]:
    in_namespace, item = False, None
    for number, line in enumerate(program.lines, 1):
        if item is None:
            if line in (f"namespace p{program.seed} {{", "}"):
                in_namespace = line != "}"
                continue
            item = _Item(number, [], in_namespace)
        item.lines.append(line)
        pairs = ("{", "}"), ("#if", "#endif")
        if all(item.text.count(a) == item.text.count(b) for a, b in pairs):
            yield item
            item = None


def _take_members(item: _Item) -> Iterator[_Item]:
    """Leaves declarations of the one-line members, and yields their definitions."""
    owner = re.match(r" *(?:struct|class) (\w+) \{", item.lines[0])
    for index, line in enumerate(item.lines):
        member = _MEMBER.fullmatch(line)
        if owner and member and line.count("{") == line.count("}"):
            before, head, body = member.groups()
            item.lines[index] = f"{before}{head};"
            definition = f"{before.replace('explicit', '')}{owner[1]}::{head}{body}"
            yield _Item(item.first_line + index, [definition], item.in_namespace)


def _classify(item: _Item) -> None:
    head = item.lines[0].strip()
    declared = _DECLARED.search(re.sub(r"<[^<>]*>|struct \{[^}]*\}", "", head))
    item.name = declared[1] or declared[2] if declared else "#"
    if head.startswith("#include") or _SHARED.match(head):
        item.is_shared = "<<<" not in item.text
        item.declaration = item.lines if item.is_shared else None
    elif variable := _GLOBAL.fullmatch(head):
        item.declaration = [f"extern {variable[1]};"]
    elif re.match(r"\w+::", head):
        item.declaration = []
    elif (function := _FUNCTION.match(head)) and "static __global__" not in head:
        is_declared = "::" in function[2] or function[2] == "main"
        item.declaration = [] if is_declared else [f"{function[1]};"]
        if head.startswith("static") and "<<<" in item.text and not _inputs(item):
            item.declaration = None


def _inputs(function: _Item) -> tuple[Input, ...]:
    """Empty unless the runs can pass every argument."""
    found = _FUNCTION.match(function.lines[0].strip())
    parameters = [each.split() for each in found[3].split(",")] if found else []
    if any(len(each) != 2 or each[0] not in ("int", "long") for each in parameters):
        return ()
    return tuple(Input(name, type_) for type_, name in parameters)


def _assign_sources(items: list[_Item], rng: random.Random) -> None:
    """What no other file can name stays with all that names it."""
    private = [item for item in items if item.declaration is None]
    for named in private:
        for user in items:
            if user.is_shared and user.names(named):
                user.is_shared, user.declaration = False, None
                private.append(user)
    groups = {item: {item} for item in items}
    for named in private:
        for user in items:
            if user.names(named):
                joined = groups[user] | groups[named]
                groups.update(dict.fromkeys(joined, joined))
    # The usual entry point is apart from all that can be.
    for item in items:
        leader = min(groups[item], key=lambda each: each.first_line)
        if leader is not item:
            item.source = leader.source
        elif all(each.name != "run" for each in groups[item]):
            item.source = rng.randrange(1, _SOURCES)


def _export(item: _Item, items: list[_Item], split: Split) -> None:
    """A static function stays so if its own file alone names it."""
    if item.is_shared or not item.lines[0].lstrip().startswith("static "):
        return
    if item.declaration is None or not any(
        user.names(item) and (user.is_shared or user.source != item.source)
        for user in items
    ):
        item.declaration = None
        return
    item.lines[0] = item.lines[0].replace("static ", "", 1)
    if "<<<" in item.text:
        inputs = _inputs(item)
        code = f"{item.name}({', '.join(f'${i}' for i in range(len(inputs)))});"
        split.exported.append(Entry(item.name, inputs, code, is_outsider=True))


def _names(entry: Entry) -> list[str]:
    return re.findall(r"(\w+)(?:<\d+>)?\(", entry.code)


def _split_as_written(program: Program) -> Split:
    """A header, and the sources that the program's kind has named."""
    outsiders = [*program.exported, *program.behind_main]
    result = Split(exported=[replace(each, is_outsider=True) for each in outsiders])
    opening = f"namespace p{program.seed} {{"
    end = program.lines.index("int main() {")
    files: dict[str, list[str]] = {"program.h": []}
    for number, line in enumerate(program.lines[:end], 1):
        name = program.homes.get(number, "program.h")
        lines = files.setdefault(name, ['#include "program.h"', opening])
        lines.append(line.replace("__global__ void", "static __global__ void"))
        result.origins[name, len(lines)] = number
    for name in set(program.homes.values()):
        files[name].append("}")
    files.setdefault("main.cpp", ['#include "program.h"']).extend(program.lines[end:])
    result.texts = {name: "\n".join([*lines, ""]) for name, lines in files.items()}
    return result


def split(program: Program) -> Split:
    if program.homes:
        return _split_as_written(program)
    rng, result = random.Random(f"split {program.seed}"), Split()
    items = []
    for item in _items(program):
        items += [item, *(_take_members(item) if rng.random() < 0.5 else ())]
    for item in items:
        _classify(item)
    _assign_sources(items, rng)
    for item in items:
        _export(item, items, result)
    # Only in the file of `main` is it certain that nobody else calls a function.
    main = items[-1]
    for entry in program.behind_main:
        if any(
            item.source != main.source
            and any(re.search(rf"\b{name}\b", item.text) for name in _names(entry))
            for item in items
            if not item.is_shared
        ):
            result.exported.append(replace(entry, is_outsider=True))

    def scoped(item: _Item, lines: list[str]) -> list[str]:
        inside = [f"namespace p{program.seed} {{", *lines, "}"]
        return inside if item.in_namespace and lines else lines

    start = [line for item in items for line in scoped(item, item.declaration or [])]
    # With no header to tell whose a name is, only nearness can.
    if rng.random() < 0.5:
        result.texts["program.h"] = "\n".join([*start, ""])
        start = ['#include "program.h"']
    for source in range(_SOURCES):
        own = [item for item in items if item.source == source and not item.is_shared]
        is_cuda = any(re.search("<<<|__global__", item.text) for item in own)
        name, lines = f"part{source}.{'cu' if is_cuda else 'cpp'}", list(start)
        for item in own:
            first = len(lines) + 1 + item.in_namespace
            for offset in range(len(item.lines)):
                result.origins[name, first + offset] = item.first_line + offset
            lines += scoped(item, item.lines)
        if own:
            result.texts[name] = "\n".join([*lines, ""])
    return result


def with_other_numbers(text: str) -> str:
    """The same names, so that to borrow from it gives wrong sizes."""
    return re.sub(r"(?<![\w.\[])\d+\b(?!\.)", lambda n: str(int(n[0]) + 1000), text)
