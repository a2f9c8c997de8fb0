#!/usr/bin/env python3
"""Measures what ten times the launches, callers, files or wrappers cost."""

from __future__ import annotations

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from timing import shapes
from timing.process import Launchlint

Program = dict[str, str]
RUNS = 3
FORWARDER = "void launch(dim3 grid, dim3 block)"


def one_file(shape: Callable[[int], Iterator[str]]) -> Callable[[int], Program]:
    return lambda size: {"a.cu": "\n".join([shapes.KERNEL, *shape(size)])}


def files(size: int) -> Program:
    """Each launch takes its block from a helper in another file."""
    return {"size.h": "int threads();", "size.cpp": "int threads() { return 64; }"} | {
        f"a{i}.cu": f'#include "size.h"\nstatic {shapes.KERNEL}\n'
        f"void f{i}(int n) {{ k<<<n, threads()>>>(); }}"
        for i in range(size)
    }


def calling_files(size: int) -> Program:
    return {
        "a.h": f"{FORWARDER};",
        "a.cu": f'#include "a.h"\n{shapes.KERNEL}\n'
        f"{FORWARDER} {{ k<<<grid, block>>>(); }}",
    } | {
        f"b{i}.cpp": f'#include "a.h"\nvoid f{i}(int n) {{ launch(n + {i}, 64); }}'
        for i in range(size)
    }


def wrapping_files(size: int) -> Program:
    """Each file calls the wrapper in the one before."""
    return {
        "a.cu": f"{shapes.KERNEL}\nvoid f0(int n) {{ k<<<dim3(1, n), 64>>>(); }}"
    } | {
        f"b{i}.cpp": f"void f{i}(int);\nvoid f{i + 1}(int n) {{ f{i}(n + 1); }}"
        for i in range(size)
    }


CASES = {
    "functions with a launch": (one_file(shapes.launches), 600),
    "launches in a chain of `else if`": (one_file(shapes.alternatives), 200),
    "launches with a check that exits": (one_file(shapes.checks), 600),
    "`else if`, and all can fail": (one_file(shapes.faulty_alternatives), 200),
    "checks that exit, and all can fail": (one_file(shapes.faulty_checks), 200),
    "instantiations": (one_file(shapes.instantiations), 200),
    "callers in the file": (one_file(shapes.callers), 600),
    "depth of wrappers in the file": (one_file(shapes.chain), 50),
    "files with a launch": (files, 30),
    "files with a caller": (calling_files, 30),
    "depth of wrappers across files": (wrapping_files, 15),
}


def cost(tool: Launchlint, program: Program) -> tuple[float, float]:
    """The least processor time and memory of a few runs with no result cached."""
    tool.directory.mkdir()
    runs = []
    for run in range(RUNS):
        for name, text in program.items():
            (tool.directory / name).write_text(f"{text}\n// {run}\n")
        runs.append(tool.check("."))
    shutil.rmtree(tool.directory)
    return min(r.processor_seconds for r in runs), min(r.megabytes for r in runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    built = Path(__file__).resolve().parent.parent / "build/bin/launchlint"
    parser.add_argument("--launchlint", type=Path, default=built)
    program = str(parser.parse_args().launchlint.resolve())

    print("| what grows | from | processor time | memory |\n| --- | --: | --: | --: |")
    with tempfile.TemporaryDirectory() as scratch:
        tool = Launchlint(program, Path(scratch, "code"), Path(scratch, "cache"), [])
        for name, (make, size) in CASES.items():
            seconds, megabytes = cost(tool, make(size))
            more_seconds, more_megabytes = cost(tool, make(10 * size))
            print(
                f"| {name} | {size} | {seconds:.2f} s, {more_seconds / seconds:.1f}× "
                f"| {megabytes:.0f} MiB, {more_megabytes / megabytes:.1f}× |",
                flush=True,
            )


if __name__ == "__main__":
    main()
