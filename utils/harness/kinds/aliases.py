"""Sizes that change under another name."""

from __future__ import annotations

from expressions import Name
from program import Entry, Input
from scenario import Scenario


def vector_element(s: Scenario) -> None:
    s.includes.add("vector")
    with s.run():
        first, second = s.values()
        s.emit(f"std::vector<int> sizes = {{{s.good()}, {s.constant()}}};")
        declaration, alias, element = s.rng.choice(
            [
                ("int &r = sizes.front();", "r", "sizes[0]"),
                ("int &r = sizes.back();", "r", "sizes[1]"),
                ("int &r = sizes.at(1);", "r", "sizes.back()"),
                ("int &r = sizes.emplace_back();", "r", "sizes[2]"),
                ("int *p = sizes.data();", "p[1]", "sizes[1]"),
                ("int *p = &sizes[0];", "*(p + 1)", "sizes[1]"),
                ("auto it = sizes.begin();", "*it", "sizes[0]"),
            ]
        )
        read, written = s.rng.sample([alias, element], 2)
        write = s.assign(written, second)
        if s.chance(0.2):
            write = f"for (int &each : sizes) {s.assign('each', second)}"
        s.emit(declaration, s.assign(read, first), write)
        s.conclude(read)


def const_struct(s: Scenario) -> None:
    field, place, address = s.rng.choice(
        [("int *target", "*%starget", "&size"), ("int &target", "%starget", "size")]
    )
    s.emit(f"struct Option {{ int id; {field}; }};")
    parameter, path, argument = s.rng.choice(
        [
            ("const Option &option", "option.", "options[1]"),
            ("const Option option", "option.", "options[1]"),
            ("const Option *all", "all[1].", "options"),
        ]
    )
    with s.helper(f"void load({parameter}, int x)", Name("x")):
        s.emit(s.assign(place % path, "x"))
    with s.run():
        first, second = s.values()
        s.emit(f"int spare = 1, size = {first};")
        spare = address.replace("size", "spare")
        s.emit(f"const Option options[] = {{{{0, {spare}}}, {{1, {address}}}}};")
        s.emit(f"load({argument}, {second});")
        s.conclude("size")


def out_parameter(s: Scenario) -> None:
    parameter, place, argument = s.rng.choice(
        [
            ("int &out", "out", "size"),
            ("int *out", "*out", "&size"),
            ("void *out", "*(int *)out", "&size"),
            ("int *const *out", "**out", "&address"),
        ]
    )
    with s.helper(f"void query({parameter}, int x)", Name("x")):
        guard = f"if ({s.threshold('x')}) " if s.chance(0.2) else ""
        s.emit(guard + s.assign(place, "x"))
    with s.run():
        first, second = s.values()
        s.emit(
            f"int size = {first}, *address = &size;", f"query({argument}, {second});"
        )
        s.conclude("size")


def library_output(s: Scenario) -> None:
    s.includes |= {"cstring", "numeric", "utility"}
    with s.run():
        first, second = s.values()
        s.emit(f"int sizes[2] = {{1, {first}}}, source[2] = {{1, {second}}};")
        s.emit(
            s.pick(
                "std::memcpy(sizes, source, sizeof sizes);",
                "std::copy(source, source + 2, sizes);",
                "std::fill_n(sizes, 2, source[1]);",
                "std::swap_ranges(source, source + 2, sizes);",
                "std::exchange(sizes[1], source[1]);",
                "std::reverse(sizes, sizes + 2);",
                "std::iota(sizes, sizes + 2, 7);",
            )
        )
        s.conclude("sizes[1]")


def tie(s: Scenario) -> None:
    s.includes |= {"tuple", "utility"}
    with s.run():
        first, second = s.values()
        s.emit(f"int size = {first}, spare = 1, best = {second}, other = 2;")
        source = f"std::{s.pick('tie', 'make_tuple', 'make_pair')}(best, other)"
        s.emit(
            s.pick(
                f"std::tie(size, {s.pick('spare', 'std::ignore')}) = {source};",
                f"auto both = std::tie(size, spare); both = {source};",
                "std::get<1>(std::tie(spare, size)) = best;",
                "auto [left, right] = std::tie(size, spare); left = best;",
            )
        )
        s.conclude("size")


def moved_vector(s: Scenario) -> None:
    s.includes |= {"utility", "vector"}
    s.emit("static void consume(std::vector<char> taken) {}")
    with s.run():
        s.emit(f"std::vector<char> from({s.pick(s.good(), str(s.limit + 1))});")
        # Only construction and swapping promise what is left behind.
        s.emit(
            s.pick(
                "std::vector<char> into = std::move(from);",
                "std::vector<char> into(from); consume(std::move(from));",
                "std::vector<char> into; into.swap(from);",
                "std::vector<char> into; std::swap(from, into);",
            )
        )
        size = s.syntax.cast("int", s.pick("from.size()", "into.size()"))
        with s.block(f"if ({s.pick('from.empty()', '!from.empty()', 'true')}) {{"):
            s.launch_with(size)


def checked_access(s: Scenario) -> None:
    s.includes |= {"stdexcept", "vector"}
    with s.run():
        first, second = s.values()
        s.emit(
            f"std::vector<int> table({s.rng.randint(1, 6)});", f"int size = {first};"
        )
        index = s.pick("rows", "rows", str(s.rng.randint(0, 8)))
        s.emit(f"try {{ (void)table.at({index}); {s.assign('size', second)} }}")
        caught = s.pick("const std::out_of_range &", "const std::exception &", "...")
        with s.block(f"catch ({caught}) {{"):
            if s.chance(0.5):
                s.launch_with(s.value())
        s.conclude("size")


def aliased_parameters(s: Scenario) -> None:
    mark, read, pass_ = s.rng.choice([("*", "*", "&"), ("&", "", "")])
    head = f"void split(int {mark}a, int {mark}b, int rows) {{"
    with s.callee(head, Name("rows")):
        first, second = s.values()
        if s.chance(0.5):
            s.emit(s.assign(f"{read}a", first), s.assign(f"{read}b", second))
            s.conclude(f"{read}a")
        else:
            s.emit(f"{read}a = 1;", f"{read}b = 0;")
            s.emit(f"int size = {read}a ? {first} : {second};")
            s.conclude("size")
    for other in "yx":
        code = f"{{ int x = 1, y = 1; split({pass_}x, {pass_}{other}, $0); }}"
        s.program.entries.append(Entry("split", (Input("rows"),), code, other == "x"))


def across_rows(s: Scenario) -> None:
    height, width = s.rng.randint(2, 3), s.rng.randint(2, 4)
    row, column = s.rng.randrange(1, height), s.rng.randrange(width)
    with s.run():
        first, second = s.values()
        cell, offset = f"table[{row}][{column}]", row * width + column
        s.emit(f"int table[{height}][{width}] = {{}};", s.assign(cell, first))
        s.emit(f"int *p = {s.pick('&table[0][0]', 'table[0]', '(int *)table')};")
        loop = f"for (int i = 0; i < {height * width}; ++i) "
        s.emit(
            s.pick(
                s.assign(f"p[{offset}]", second),
                f"p += {offset}; {s.assign('*p', second)}",
                loop + s.assign("p[i]", second),
                loop + s.assign("*p++", second),
            )
        )
        s.conclude(cell)


KINDS = [
    vector_element,
    const_struct,
    out_parameter,
    library_output,
    tie,
    moved_vector,
    checked_access,
    aliased_parameters,
    across_rows,
]
