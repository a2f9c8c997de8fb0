#!/usr/bin/env python3
"""Times launchlint beside a release and beside clang-tidy, on each directory.

The baseline is clang-tidy with one trivial check, on the host pass, with the
toolkit's headers, on each .cu file and with the same number of workers.
"""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing.edit import edited, new_file_like
from timing.editor import time_edit
from timing.process import Launchlint, Measurement, measure

WARM_RUNS = 5
NAMED_FILES = 8


class Baseline:
    def __init__(self, directory: Path, options: argparse.Namespace) -> None:
        files = sorted(directory.rglob("*.cu"))
        if not files:
            sys.exit(f"{directory.name} has no .cu files")

        def run(file: Path) -> Measurement:
            command = [
                options.clang_tidy,
                "--quiet",
                "--config={Checks: '-*,misc-unused-alias-decls'}",
                str(file),
                "--",
                "--cuda-host-only",
                f"--cuda-path={options.cuda_path}",
                f"-isystem{options.cuda_path}/include/cccl",
                "-std=c++17",
                "-ferror-limit=0",
                "-w",
                *options.flags,
            ]
            return measure(command, directory)

        def run_all(some: list[Path]) -> tuple[dict[Path, Measurement], float]:
            start = time.perf_counter()
            with ThreadPoolExecutor(options.jobs) as pool:
                runs = dict(zip(some, pool.map(run, some)))
            return runs, time.perf_counter() - start

        self.runs, self.seconds = run_all(files)
        spread = files[:: max(1, len(files) // NAMED_FILES)][:NAMED_FILES]
        self.named = [directory / name for name in options.named] or spread
        _, self.named_seconds = run_all(self.named)

    def column(self) -> dict[str, str]:
        runs = self.runs.values()
        cut_short = sum("file not found" in run.output for run in runs)
        median = statistics.median(run.seconds for run in runs)
        return {
            "processor time": f"{sum(run.processor_seconds for run in runs):,.1f} s",
            "peak memory": f"{max(run.megabytes for run in runs):,.0f} MiB",
            "first run": f"{self.seconds:,.1f} s",
            "named files": f"{self.named_seconds:.1f} s",
            "median file": f"{median:.2f} s",
            "files": f"{len(runs)}, {cut_short} with a header missing",
        }

    def against_all(self, seconds: float) -> str:
        return f"{seconds:,.2f} s, {self.seconds / seconds:,.1f}×"

    def against_each(self, times: dict[Path, float]) -> str:
        ratios = [self.runs[file].seconds / times[file] for file in times]
        return (
            f"median {statistics.median(ratios):.1f}×, lowest {min(ratios):.1f}×, "
            f"{sum(ratio < 10 for ratio in ratios)} under 10×, "
            f"slowest {max(times.values()):.2f} s"
        )


def time_hook(tool: Launchlint, file: Path) -> float:
    """The edit stays, since undoing it would be a second edit for the next run."""
    file.write_bytes(edited(file.read_bytes().decode("latin-1"), 2).encode("latin-1"))
    return tool.check(str(file)).seconds


def time_without_cache(tool: Launchlint, *arguments: str) -> float:
    shutil.rmtree(tool.cache)
    return tool.check(*arguments).seconds


def time_new_file(tool: Launchlint, sibling: Path, jobs: int) -> float:
    """Commits the directory, adds a file, and checks what has changed."""
    git = ["git", "-c", "user.name=benchmark", "-c", "user.email=", "-C"]
    for words in ["init", "-q"], ["add", "-A"], ["commit", "-qnm.", "--allow-empty"]:
        subprocess.run([*git, tool.directory, *words], check=True)
    text = new_file_like(sibling.read_text(errors="replace"))
    sibling.with_name("benchmark_new_file.cu").write_text(text)
    return time_without_cache(tool, f"-j{jobs}", "--changed-since=HEAD", ".")


def column(tool: Launchlint, baseline: Baseline | None, jobs: int) -> dict[str, str]:
    everything = (f"-j{jobs}", ".")
    first = tool.check(*everything)
    cells = {
        "processor time": f"{first.processor_seconds:,.1f} s",
        "peak memory": f"{first.megabytes:,.0f} MiB",
    }
    if problems := first.problems():
        cells["errors"] = f"{len(problems)}, first {problems[0]}"
    if not baseline:
        return cells
    again = [tool.check(*everything) for _ in range(WARM_RUNS)]
    if any(run.output != first.output for run in again):
        sys.exit("the cache changed the report")
    files = list(baseline.runs)
    cells |= {
        "first run": baseline.against_all(first.seconds),
        "second run": baseline.against_all(
            statistics.median(run.seconds for run in again)
        ),
        "editor": baseline.against_each({f: time_edit(tool, f) for f in files}),
        "hook": baseline.against_each({f: time_hook(tool, f) for f in files}),
    }
    named = time_without_cache(tool, f"-j{jobs}", *map(str, baseline.named))
    changed = time_new_file(tool, baseline.named[0], jobs)
    return cells | {
        "named files": f"{named:.2f} s, {baseline.named_seconds / named:.1f}×",
        "new file": f"{changed:.2f} s, {changed / first.seconds:.0%} of a first run",
    }


def benchmark(directory: Path, scratch: Path, options: argparse.Namespace) -> None:
    copy = scratch / directory.name

    def renew_copy() -> None:
        """The hook's edits go to a copy, which also spares every tool the disk."""
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(directory, copy, symlinks=True)

    renew_copy()
    baseline = None if options.first_run_only else Baseline(copy, options)
    columns = {}
    for name, program in ("build", options.launchlint), ("release", options.release):
        if program:
            cache = scratch / f"{name}.cache"
            tool = Launchlint(program, copy, cache, options.flags, name == "release")
            columns[name] = column(tool, baseline, options.jobs)
            renew_copy()
    if baseline:
        columns["clang-tidy"] = baseline.column()

    print(f"| {directory.name} | {' | '.join(columns)} |")
    print("| --- " * (len(columns) + 1) + "|")
    for row in dict.fromkeys(row for cells in columns.values() for row in cells):
        print(f"| {row} | {' | '.join(c.get(row, '') for c in columns.values())} |")
    print(flush=True)


def existing_program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"cannot find {name}")
    return os.path.abspath(path)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Flags after '--' go to all tools, with paths relative to the "
        "directory. The baseline needs the project's include paths, or it reads "
        "less than a compiler would.",
    )
    built = Path(__file__).resolve().parent.parent / "build/bin/launchlint"
    parser.add_argument("directories", type=Path, nargs="+", metavar="directory")
    parser.add_argument("--launchlint", type=existing_program, default=str(built))
    parser.add_argument("--release", type=existing_program, help="another launchlint")
    parser.add_argument("--clang-tidy", default="clang-tidy-22")
    parser.add_argument("--cuda-path", type=Path, default="/usr/local/cuda")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument(
        "--first-run-only", action="store_true", help="and without clang-tidy"
    )
    parser.add_argument(
        "--named",
        action="append",
        default=[],
        metavar="FILE",
        help="a file to name in a run of their own, in place of eight spread over all",
    )
    words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:end])
    options.flags = words[end + 1 :]

    for directory in options.directories:
        if not directory.is_dir():
            parser.error(f"{directory} is not a directory")
    if options.jobs < 1:
        parser.error("--jobs counts from 1")
    if not options.first_run_only:
        if not shutil.which(options.clang_tidy):
            parser.error(f"cannot find {options.clang_tidy}")
        if not (options.cuda_path / "include/cuda_runtime.h").exists():
            parser.error(f"the baseline needs a CUDA Toolkit in {options.cuda_path}")
    return options


def main() -> None:
    options = parse_options()
    for directory in options.directories:
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(directory.resolve(), Path(scratch).resolve(), options)


if __name__ == "__main__":
    main()
