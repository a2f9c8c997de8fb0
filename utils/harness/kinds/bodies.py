"""Kernels that do work, for the fixes that rewrite them. Only --fix writes these.

The host runs them one thread at a time, so they have no barrier, and no thread reads
what another wrote. All that they do is an `atomicAdd`.
"""

from __future__ import annotations

import re

from expressions import TYPES
from program import Entry, Input
from scenario import Scenario

_PARAMETERS = "unsigned long long *out, {} rows, int cols"
# In these texts @ is the axis that holds the rows, and NOTE(v) makes v part of the work.
_NOTE = r"atomicAdd(out, \1 * 1000003ull + c)"
# Each is declared in the programs that name it.
_HELPERS = {
    "ROW": "#define ROW blockIdx.@",
    "ALONG": "#define ALONG(axis) blockIdx.axis",
    "SKIP_IF": "#define SKIP_IF(test) if (test) return",
    "TWICE": "#define TWICE for (int turn = 0; turn < 2; ++turn)",
    "HALVE": "#define HALVE(value) value /= 2",
    "APP_CHECK": "#define APP_CHECK(test) do { if (!(test)) abort(); } while (0)",
    "row_of": "inline __device__ int row_of() { return blockIdx.@; }",
    "next_row": "inline __device__ int next_row() { return row_of() + 1; }",
    "column": "inline __device__ int column() { return blockIdx.x; }",
    "height": "static __device__ int height() { return gridDim.@; }",
    "or_row": "inline __device__ int or_row(int row = blockIdx.@) { return row; }",
    "along": "inline __device__ int along(dim3 index) { return index.@; }",
    "bump": "template <class T> __device__ void bump(T &value) { value += 1; }",
    "Tile": "struct Tile { int row = blockIdx.@; };",
    "Cursor": "struct Cursor { int at = 0; __device__ int next() { return ++at; } };",
    "take": "inline int take(int &left) { return left--; }",
    "ticket": "inline int ticket() { static int last; return last = 1 - last; }",
    "blocks": "inline int blocks(int n, int each) { return (n + each - 1) / each; }",
}
_ROWS = ["blockIdx.@"] * 14 + ["blockIdx.@ * blockDim.y + threadIdx.y"] * 4
_ROWS += ["gridDim.@ - 1 - blockIdx.@", "blockIdx.z * gridDim.y + blockIdx.y"]
_ROWS += ["ROW", "ALONG(@)", "row_of()", "next_row()", "or_row()", "along(blockIdx)"]
_ROWS += ["Tile().row"]
_COLUMNS = ["blockIdx.x", "blockIdx.x * blockDim.x + threadIdx.x"] * 3
_COLUMNS += ["threadIdx.x", "column()", "blockIdx.x + 9 * blockIdx.y + 99 * blockIdx.z"]
# What is declared before the indices, and a statement that uses it.
_LOCALS = [
    ("const int half = cols / 2;", "NOTE(half);"),
    ("int sum = 0;", "sum += r; NOTE(sum);"),
    ("int sum = 0;", "bump(sum); NOTE(sum);"),
    ("int sum = 0;", "(sum)++; NOTE(sum);"),
    ("int sum = 0;", "(r % 2 ? sum : c) += 1; NOTE(sum);"),
    ("int sum = 64;", "HALVE(sum); NOTE(sum);"),
    ("int sum = 0; int *to = &sum;", "*to += 1; NOTE(sum);"),
    ("int sum = 0; int &same = sum;", "same += 1; NOTE(sum);"),
    ("int low = 0, high = 1;", "high += low + 1; NOTE(high);"),
    ("int sums[2] = {0, 0};", "sums[r & 1] += 1; NOTE(sums[0]);"),
    ("Cursor cursor;", "NOTE(cursor.next());"),
    ("const int last = gridDim.@ - 1;", "NOTE((r == last));"),
    ("const Tile tile = Tile();", "NOTE(tile.row);"),
    ("const int block_@ = 3, num_blocks_@ = 5;", "NOTE((block_@ + num_blocks_@));"),
]
# No modulus divides 65,535, so that the turns of one block take different ways.
_STATEMENTS = [
    "if (r % 4 == 1) return;",
    "if (c >= cols) return;",
    "if (r % 2) { NOTE(r); return; }",
    "if (r % 4) NOTE(r); else return;",
    "SKIP_IF(r % 4 == 0);",
    "for (int i = 0; i < 2; ++i) { if ((r + i) % 4 == 0) return; NOTE(i); }",
    "for (int i = 0; i < 2; ++i) if ((r + i) % 4 == 0) return;",
    "for (int i = 0; i < 2; ++i) { if (r % 2) continue; NOTE(i); }",
    "do { if (r % 4 == 0) return; } while (false);",
    "TWICE { if (r % 4 == 0) return; }",
    "TWICE if (r % 4 == 0) return;",
    "switch (r % 4) { case 0: return; case 1: NOTE(r); break; }",
    "[&] { if (r % 2) return; NOTE(r); }();",
    "NOTE(gridDim.@);",
    "NOTE(gridDim.x);",
    "NOTE(height());",
    "NOTE((blockIdx.@ - 1 < 2));",
    "NOTE((r - 2 < 0));",
    "if (blockIdx.@ == gridDim.@ - 1) NOTE(rows);",
    "for (long i = r; i < rows && i < r + 3L * gridDim.@; i += gridDim.@) NOTE(i);",
    "for (int i = blockIdx.x; i < 3; i += gridDim.x) NOTE(i);",
    "cols -= 1; NOTE(cols);",
    "bump(cols); NOTE(cols);",
    "HALVE(rows); NOTE(rows);",
    "out += r % 4;",
    "{ int rows = 2; NOTE(rows); }",
]
_HEIGHTS = ["rows"] * 8 + ["(rows + 1) / 2", "blocks(rows, 4)", "rows + 1", "rows - 1"]
_HEIGHTS += [
    "rows / 2",
    "n",
    "n",
    "n++",
    "take(n)",
    "rows + ticket()",
    "cols > 1 ? rows : 2",
]
_WIDTHS = ["cols"] * 4 + ["1", "2", "2", "(cols + 1) / 2", "std::min(cols, 3)"]
_WIDTHS += ["cols % 2 + 1", "1 + ticket()"]
# Declarations of a grid with these sizes, and the grid as the launch spells it.
_GRIDS = [("", "dim3({sizes})")] * 5 + [("dim3 {g}({sizes});", "{g}")] * 3
_GRIDS += [
    ("const dim3 {g}({sizes});", "{g}"),
    ("dim3 {g} = dim3({sizes});", "{g}"),
    ("auto {g} = dim3({sizes});", "{g}"),
    ("dim3 {g}({sizes}), unused(1);", "{g}"),
    ("dim3 {g}({sizes}); {g}.x = 2;", "{g}"),
    ("dim3 {g}({sizes}); if (cols > 1) {g}.@ += 1;", "{g}"),
    ("dim3 {g}; {g}.x = {width}; {g}.@ = {height};", "{g}"),
    ("dim3 {g}({sizes}); n = {g}.@;", "{g}"),
    ("dim3 {g}({sizes}); rows /= 2;", "{g}"),
    ("dim3 first{g}({sizes}); dim3 {g} = first{g};", "{g}"),
]
_PRECONDITIONS = ["APP_CHECK(cols >= 1);", "APP_CHECK(rows >= 0);"]
_PRECONDITIONS += ["if (rows < 0 || cols < 0) return;", "if (cols > 1000) return;"]
_PLACES = ["{}"] * 8 + [
    "if (cols != 2) {}",
    "if (cols != 2) {} else kernel<<<1, 1>>>();",
    "if (cols == 2) kernel<<<1, 1>>>(); else {}",
    "for (int i = 0; i < 2; ++i) {}",
    "do {} while (false);",
    "switch (cols) { case 2: break; default: {} }",
    "{ int rows = 3; {} }",
    "[&] { {} }();",
]


class Bodies(Scenario):
    def write(self) -> None:
        self.program.has_bodies = True
        self._axis = self.pick("y", "y", "z")
        kernels = [self._kernel() for _ in range(self.rng.choice([1, 1, 2]))]
        for _ in range(self.rng.choice([1, 1, 2])):
            self._launcher(kernels)
        code = re.sub(r"NOTE\((.*?)\);", _NOTE + ";", "\n".join(self._lines))
        for name, definition in reversed(_HELPERS.items()):
            if re.search(rf"\b{name}\b", code):
                code = f"  {definition}\n{code}"
        self._lines = code.replace("@", self._axis).splitlines()
        self.program.has_state = "ticket" in code or "cudaFunc" in code
        if "abort" in code:
            self.includes.add("cstdlib")

    def _kernel(self) -> str:
        """Returns its name, as a launch spells it."""
        name, type_ = self.fresh("work"), self.pick(*["int"] * 5, *TYPES, "T", "T")
        head = "template <class T> " if type_ == "T" else self.pick("", "static ")
        parameters = _PARAMETERS.format(type_)
        declaration, use = self.rng.choice(_LOCALS) if self.chance(0.4) else ("", "")
        statements = self.rng.sample(_STATEMENTS, self.rng.choice([0, 1, 1, 2]))
        guard = self.pick("", "if (r >= rows) return;", "if (r < rows)")
        with self.block(f"{head}__global__ void {name}({parameters}) {{"):
            row_type = self.pick("int", "int", "const int", "unsigned", "long", "auto")
            indices = [f"{row_type} r = {self.pick(*_ROWS)};"]
            indices.insert(self.chance(0.7), f"int c = {self.pick(*_COLUMNS)};")
            lines = [declaration, *indices, *statements, use, guard, "NOTE(r);"]
            self.emit(*filter(None, lines))
        return name + self.pick("<int>", "<long>", "") if type_ == "T" else name

    def _launcher(self, kernels: list[str]) -> None:
        name = self.fresh("run")
        type_ = self.pick("int", "int", "int", "long", "size_t")
        inputs = Input("rows", type_), Input("cols")
        self.program.entries.append(Entry(name, inputs, f"{name}(nullptr, $0, $1);"))
        with self.block(f"void {name}({_PARAMETERS.format(type_)}) {{"):
            if self.chance(0.3):
                self.emit(self.pick(*_PRECONDITIONS))
            self.emit("int n = rows;")
            grid = self._declare_grid()
            for turn in range(self.rng.choice([1, 1, 2])):
                if turn and self.chance(0.5):
                    grid = self._declare_grid()
                self._launch(self.pick(*kernels), grid)

    def _declare_grid(self) -> str:
        width, height = self.pick(*_WIDTHS), self.pick(*_HEIGHTS)
        if self.chance(0.15):
            return self.pick(height, "2", f"dim3({height}, 2)")
        sizes = [width, height, *self.rng.choice([[], [], [], ["1"], ["2"], ["cols"]])]
        if self._axis == "z":
            sizes = [width, self.pick("1", "2", "cols"), height]
        # The order in which arguments are evaluated must not matter.
        if "ticket" in height:
            sizes[0] = width = "2"
        fields = {"sizes": ", ".join(sizes), "width": width, "height": height}
        fields["g"] = self.fresh("grid")
        declaration, grid = self.rng.choice(_GRIDS)
        if declaration:
            self.emit(declaration.format_map(fields))
        return grid.format_map(fields)

    def _launch(self, kernel: str, grid: str) -> None:
        block = self.pick(*["1"] * 6, "2", "2", "dim3(1, 2)", "cols", "dim3(cols, 2)")
        sizes = f"{grid}, {block}"
        if self.chance(0.05):
            sizes = self.pick("4, (rows + 3) / 4", "256, (300000 + 255) / 256")
        elif self.chance(0.15) and not self._is_deduced(kernel):
            bytes_ = "cols * sizeof(float)", "cols * 4", "cols * 4 + ticket()", "60000"
            sizes += f", {self.pick(*bytes_)}"
            if self.chance(0.3):
                attribute = "cudaFuncAttributeMaxDynamicSharedMemorySize"
                request = f"cudaFuncSetAttribute({kernel}, {attribute}, 100000);"
                self.emit(
                    self.pick("", "if (rows == 1) ", "static int once = ") + request
                )
        rows = self.pick(*["rows"] * 5, "n", "rows - 1")
        launch = f"{kernel}<<<{sizes}>>>(out, {rows}, cols);"
        self.emit(self.pick(*_PLACES).replace("{}", launch))

    def _is_deduced(self, kernel: str) -> bool:
        return any(f"T> __global__ void {kernel}(" in line for line in self._lines)
