"""An edit that no incremental analysis gets for free."""

from __future__ import annotations

import re

NOT_CODE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
DIMENSIONS = re.compile(r"\bdim3\s+\w+\s*[({](?!\s*[)}])")


def end_of_argument(code: str, start: int) -> int:
    depth = 0
    for at in range(start, len(code)):
        if code[at] == "," and depth == 0:
            return at
        depth += (code[at] in "([{") - (code[at] in ")]}")
    return start


def new_file_like(text: str) -> str:
    """A file with one launch, and with the includes of `text`."""
    includes = re.findall(r"^#include .*\n", text, re.MULTILINE)
    return "".join(includes) + (
        "static __global__ void new_kernel() {}\n"
        "void new_launch(int n) { new_kernel<<<(n + 255) / 256, 256>>>(); }\n"
    )


def edited(text: str, amount: int) -> str:
    """Adds `amount` to grid.x of the first launch, or else to the first `dim3`.

    A file with neither has no size of its own, and gets a declaration.
    """
    code = NOT_CODE.sub(lambda match: " " * len(match[0]), text)
    if launch := re.search("<<<", code):
        start, end = launch.end(), end_of_argument(code, launch.end())
        grid = f"dim3({text[start:end]})"
        bigger = f"dim3({grid}.x + {amount}, {grid}.y, {grid}.z)"
        return text[:start] + bigger + text[end:]
    if size := DIMENSIONS.search(code):
        return f"{text[: size.end()]}{amount} + {text[size.end() :]}"
    return f"{text}\nint edit{amount};\n"
