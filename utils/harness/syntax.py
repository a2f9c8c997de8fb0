"""Two spellings of one generated program, line for line."""

from __future__ import annotations


class Cuda:
    """What launchlint reads: code as people write it."""

    def include(self, header: str) -> str:
        """`header` is a library's, unless it is in quotes."""
        return f"#include {header}" if '"' in header else f"#include <{header}>"

    def hidden(self, lines: list[str], stand_in: str) -> list[str]:
        """Code that is in another file, of which `stand_in` is all that shows."""
        return [stand_in] + [""] * (len(lines) - 1)

    def binary(self, left: str, op: str, right: str) -> str:
        return f"({left} {op} {right})"

    def cast(self, type_: str, value: str) -> str:
        return f"({type_}){value}"

    def implicit(self, type_: str, value: str) -> str:
        """`value` in a place that converts it to `type_`."""
        return value

    def assign(self, target: str, op: str, value: str) -> str:
        """With `op` empty for a plain assignment."""
        return f"{target} {op}= {value}"

    def launch(self, kernel: str, arguments: str) -> str:
        return f"{kernel}<<<{arguments}>>>();"

    def step(self, which: str) -> str:
        """Begins a block that is one call or one turn of a loop."""
        return ""


class Host(Cuda):
    """What the host compiler reads: the same through HostRecorder.h."""

    def include(self, header: str) -> str:
        # HostRecorder.h has them all.
        return ""

    def hidden(self, lines: list[str], stand_in: str) -> list[str]:
        return lines

    def binary(self, left: str, op: str, right: str) -> str:
        function = "shift" if op in ("<<", ">>") else "binary"
        return f"{function}('{op[0]}', {left}, {right})"

    def cast(self, type_: str, value: str) -> str:
        return f"to<{type_}>({value})"

    def implicit(self, type_: str, value: str) -> str:
        return self.cast(type_, value)

    def assign(self, target: str, op: str, value: str) -> str:
        return f"set({target}, {self.binary(target, op, value) if op else value})"

    def launch(self, kernel: str, arguments: str) -> str:
        return f"launch(__LINE__, {kernel}, {arguments});"

    def step(self, which: str) -> str:
        return f" Step step({which});"
