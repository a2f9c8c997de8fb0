# RUN: %script
"""A hover shows the sizes, formulas and status of a launch."""

from client import KERNEL, Client

server = Client()
server.edit(
    "a.cu",
    KERNEL + "void f(int rows) {\n"
    "  k<<<dim3(4, (rows + 7) / 8),\n"
    "      128>>>();\n"
    "  k<<<2, 32>>>(); k<<<3, 64>>>();\n"
    "#ifdef _WIN32\n"
    "  k<<<1, 1>>>();\n"
    "#endif\n"
    "}\n",
)


def shown(line, character):
    return server.hover("a.cu", line, character)["contents"]["value"]


assert shown(2, 2) == shown(3, 7)
for part in ["can-fail", "grid: (4, (rows + 7) / 8, 1)", "block: (128, 1, 1)"]:
    assert part in shown(2, 2), shown(2, 2)
assert "ok" in shown(4, 2) and "(32, 1, 1)" in shown(4, 2)
assert "(64, 1, 1)" in shown(4, 18)
assert "unanalyzed" in shown(6, 4) and "-D_WIN32" in shown(6, 4)
assert server.hover("a.cu", 1, 5) is None
assert server.hover("a.cu", 500, 0) is None
assert server.hover("never-opened.cu", 0, 0) is None
server.stop()
