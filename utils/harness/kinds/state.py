"""State that outlives a call."""

from __future__ import annotations

from expressions import Name
from program import Entry, Input
from scenario import Scenario


def static_local(s: Scenario) -> None:
    s.program.has_state = True
    with s.entry("run", Input("rows")):
        initial, later = s.values() if s.chance(0.3) else s.constants()
        s.emit(f"static int size = {initial};")
        store = s.assign("size", later if s.chance(0.5) else s.value())
        form = s.rng.randrange(4)
        if form == 0:
            s.emit(f"if ({s.threshold('rows')}) {{ {store} {s.pick('return;', '')} }}")
        elif form == 1:
            s.emit("static bool ready = false;")
            s.emit(f"if ({s.pick('!', '')}ready) {store}", "ready = true;")
        elif form == 2:
            s.emit(f"static int status = [&] {{ {store} return 0; }}();")
        s.launch_with("size")
        if form == 3:
            s.emit(store)


def first_argument(s: Scenario) -> None:
    s.program.has_state = True
    with s.entry("run", Input("rows")):
        s.emit(f"static {s.pick('const ', '')}int first = rows;")
        if s.chance(0.5):
            with s.block(f"if (rows {s.pick('!=', '>', '<', '==')} first) {{"):
                s.launch_with(s.pick(s.constant(), "rows", "first"))
        else:
            # The guard speaks of this call, and the size may be an earlier one's.
            s.emit(f"if (rows > {s.good()}) return;")
            s.launch_with("first")


def counter(s: Scenario) -> None:
    s.program.has_state = True
    step = str(s.limit // s.rng.randint(2, 60) + 1)
    op, amount = s.rng.choice([("+", step), ("+", step), ("-", step), ("*", "2")])
    declaration = f"static int count = {s.limit if op == '-' else s.pick('1', step)};"
    is_global = s.chance(0.4)
    if is_global:
        s.emit(declaration)
    with s.entry("run", Input("rows")):
        if not is_global:
            s.emit(declaration)
        s.emit(s.assign("count", amount, op))
        if s.chance(0.3):
            s.emit(f"if (count < 1 || count > {s.limit}) count = {step};")
        if s.chance(0.3):
            with s.block(f"if (count > {s.limit // 2}) {{"):
                s.launch_with(s.constant())
        else:
            s.launch_with("count")


def _share(s: Scenario, place: str, initial: str, prepare: str = "") -> None:
    """Entry points that write and read `place`, in any order in the file."""
    s.program.has_state = True

    def configure() -> None:
        with s.entry("configure", Input("width")):
            guard = f"if ({s.threshold('width')}) " if s.chance(0.3) else ""
            s.emit(prepare + guard + s.assign(place, s.value()))

    def reset() -> None:
        with s.entry("reset"):
            s.emit(prepare + s.assign(place, s.constant()))

    def run() -> None:
        with s.entry("run", Input("rows")):
            if prepare:
                s.emit(prepare)
            if s.chance(0.3):
                with s.block(f"if ({place} {s.pick('!=', '!=', '==')} {initial}) {{"):
                    s.launch_with(s.constant())
            else:
                s.launch_with(place)

    writers = s.rng.sample([configure, reset], s.rng.choice([0, 1, 1, 1, 1, 2, 2]))
    for write in s.rng.sample([*writers, run], len(writers) + 1):
        write()


def singleton(s: Scenario) -> None:
    initial = s.constant()
    field = f"int size = {initial};"
    form = s.rng.randrange(3)
    if form == 0:
        s.emit(f"static int &size() {{ static {field} return size; }}")
        _share(s, "size()", initial)
    elif form == 1:
        s.emit(f"struct Options {{ {field} }};")
        s.emit("static Options *options() { static Options only; return &only; }")
        _share(s, "options()->size", initial)
    else:
        with s.block(f"namespace {{ struct Options {{ {field}", tail="}; }"):
            s.emit("static Options &get() { static Options only; return only; }")
        _share(s, "Options::get().size", initial)


def mutable_field(s: Scenario) -> None:
    initial = s.constant()
    with s.block(f"struct Memo {{ mutable int size = {initial};", tail="};"):
        s.emit("int &slot() const { return size; }")
    s.emit(f"static {s.pick('const', 'constexpr')} Memo memo{{}};")
    _share(s, s.pick("memo.size", "memo.slot()"), initial)


def global_pointer(s: Scenario) -> None:
    initial, prepare = s.constant(), ""
    s.emit(f"struct Context {{ int size = {initial}; }};")
    form = s.rng.randrange(3)
    if form == 0:
        s.emit(f"static Context *{s.pick('const ', '')}context = new Context();")
    elif form == 1:
        s.emit("static Context storage;", "static Context *const context = &storage;")
    else:
        s.emit("static Context *context;")
        prepare = "if (!context) context = new Context; "
    _share(s, "context->size", initial, prepare)


def _store_checked(s: Scenario, name: str) -> None:
    form = s.rng.randrange(4)
    if form == 0:
        bound = s.pick(str(s.limit), s.good(), str(s.limit + 1))
        s.emit(f"if ({name} > {bound}) throw 1;", f"size_ = {name};")
    elif form == 1:
        s.emit(f"size_ = std::min({name}, {s.limit});")
    else:
        s.emit(s.assign("size_", s.value()))


def private_field(s: Scenario) -> None:
    program = s.program
    program.has_state = True
    program.caller_state = "static Filter *object;"
    has_setter = s.chance(0.4)
    with s.block("class Filter {", tail="};"):
        if s.chance(0.4):
            s.emit(f"int size_ = {s.constant()};", "public:")
            with s.block("explicit Filter(int width) {", Name("width")):
                if s.chance(0.85):
                    _store_checked(s, "width")
        else:
            s.emit("int size_;", "public:")
            size = s.pick("width", "width", f"std::min(width, {s.limit})", s.constant())
            check = f"if (width > {s.good()}) throw 1;" if s.chance(0.6) else ""
            s.emit(f"explicit Filter(int width) : size_({size}) {{ {check} }}")
        s.emit("void apply();")
        if has_setter:
            s.emit("void resize(int height);")
    construct = "object = new Filter($0);"
    program.entries.append(Entry("Filter", (Input("width"),), construct))
    if has_setter:
        with s.block("void Filter::resize(int height) {", Name("height")):
            _store_checked(s, "height")
        resize = "if (object) object->resize($0);"
        program.entries.append(Entry("resize", (Input("height"),), resize))
    with s.block("void Filter::apply() {"):
        s.launch_with("size_")
    program.entries.append(Entry("apply", (), "if (object) object->apply();"))


KINDS = [
    static_local,
    first_argument,
    counter,
    singleton,
    mutable_field,
    global_pointer,
    private_field,
]
