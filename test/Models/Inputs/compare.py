"""Compares the sizes that launchlint derives from a model with the real library's.

Usage: compare.py CASES WORK_DIRECTORY COMPILER [FLAG...]

CASES has `#include` lines, comments, and one case a line: statements, and after the
last `;` a size. The compiler gets the library, and launchlint does not. A size must be
derived exactly. After a leading `?` it may be left unknown, but must not be wrong.
"""

import json
import subprocess
import sys
from pathlib import Path


def function(number: int, case: str, use: str) -> str:
    statements, _, size = case.removeprefix("?").rpartition(";")
    return f"void case{number}() {{ {statements}; {use.format(size)}; }}"


def real_sizes(
    includes: list[str], cases: list[str], work: Path, compiler: list[str]
) -> list[str]:
    show = 'std::printf("%u\\n", unsigned({}))'
    lines = ["#include <cstdio>", *includes]
    lines += [function(number, case, show) for number, case in enumerate(cases)]
    lines += ["int main() {", *(f"case{n}();" for n in range(len(cases))), "}"]
    (work / "real.cpp").write_text("\n".join(lines) + "\n")
    subprocess.run(
        [compiler[0], "-std=c++17", "-w", "real.cpp", "-o", "real", *compiler[1:]],
        cwd=work,
        check=True,
    )
    return subprocess.check_output([work / "real"], text=True).split()


def derived_sizes(includes: list[str], cases: list[str], work: Path) -> list[str]:
    launch = "k<<<1, 1, unsigned({})>>>()"
    head = [*includes, "__global__ void k() {}"]
    lines = [function(number, case, launch) for number, case in enumerate(cases)]
    (work / "model.cu").write_text("\n".join(head + lines) + "\n")
    done = subprocess.run(
        ["launchlint", "--format=json", "--single-file", "model.cu"],
        cwd=work,
        stdout=subprocess.PIPE,
        check=False,
    )
    sizes = {
        each["line"] - len(head) - 1: each.get("sharedBytes", "nothing")
        for each in json.loads(done.stdout)["launches"]
    }
    return [sizes[number] for number in range(len(cases))]


def main() -> None:
    lines = Path(sys.argv[1]).read_text().splitlines()
    includes = [line for line in lines if line.startswith("#")]
    cases = [line for line in lines if line and not line.startswith(("#", "//"))]
    work = Path(sys.argv[2]).resolve()
    work.mkdir(parents=True, exist_ok=True)
    real = real_sizes(includes, cases, work, sys.argv[3:])
    derived = derived_sizes(includes, cases, work)
    differ = 0
    for case, truth, size in zip(cases, real, derived):
        if size != truth and (size.isdigit() or not case.startswith("?")):
            print(f"{case}: the library gives {truth}, and the model {size}")
            differ += 1
    print(f"{len(real)} compared, {differ} differ")


if __name__ == "__main__":
    main()
