#!/usr/bin/env python3
"""Times launchlint beside clang-tidy on the CUDA files of a directory.

The baseline is clang-tidy with one trivial check, on the host pass, with the
toolkit's headers, on the same files and with the same number of workers.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

WARM_RUNS = 5
EDITS = 5


@dataclass
class Measurement:
    seconds: float
    megabytes: float  # Of the largest process, children included.
    status: int
    output: str


def measure(command: list[str], cache: Path | None = None) -> Measurement:
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment(cache),
    )
    assert process.stdout
    output = process.stdout.read().decode(errors="replace")
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    return Measurement(seconds, usage.ru_maxrss / 1024, process.returncode, output)


def environment(cache: Path | None) -> dict[str, str]:
    return {**os.environ, "LAUNCHLINT_CACHE_DIR": str(cache or "")}


def evenly_spaced(files: list[Path], count: int) -> list[Path]:
    count = min(count, len(files))
    return [files[(2 * i + 1) * len(files) // (2 * count)] for i in range(count)]


def run_baseline(file: Path, options: argparse.Namespace) -> Measurement:
    return measure(
        [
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
    )


def run_launchlint(
    paths: list[Path], cache: Path, options: argparse.Namespace
) -> Measurement:
    command = [options.launchlint, f"-j{options.jobs}", *map(str, paths)]
    result = measure([*command, "--", *options.flags], cache)
    if result.status not in (0, 1):
        sys.exit(f"launchlint did not finish its job:\n{result.output}")
    return result


class Editor:
    """As much of a language client as it takes to wait for diagnostics."""

    def __init__(self, server: subprocess.Popen[bytes]) -> None:
        assert server.stdin and server.stdout
        self.input, self.output = server.stdin, server.stdout

    def send(self, method: str, params: dict[str, Any], **more: int) -> None:
        body = json.dumps(
            {"jsonrpc": "2.0", "method": method, "params": params, **more}
        ).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def receive(self) -> Any:
        length = 0
        while line := self.output.readline().strip():
            if line.lower().startswith(b"content-length:"):
                length = int(line.split(b":")[1])
        if not length:
            sys.exit("the language server ended early")
        return json.loads(self.output.read(length))

    def await_diagnostics(self, uri: str, version: int) -> None:
        while True:
            params = self.receive().get("params", {})
            if (params.get("uri"), params.get("version")) == (uri, version):
                return


def time_edits(
    file: Path, edits: int, cache: Path, options: argparse.Namespace
) -> float:
    """The median time from a change of the buffer to its diagnostics."""
    uri, text = file.as_uri(), file.read_text(errors="replace")
    times = []
    with subprocess.Popen(
        [options.launchlint, "lsp", "--", *options.flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment(cache),
    ) as server:
        editor = Editor(server)
        editor.send("initialize", {"processId": None, "capabilities": {}}, id=1)
        editor.receive()
        editor.send("initialized", {})
        document = {"uri": uri, "languageId": "cuda", "version": 0, "text": text}
        editor.send("textDocument/didOpen", {"textDocument": document})
        editor.await_diagnostics(uri, 0)
        for version in range(1, edits + 1):
            start = time.perf_counter()
            editor.send(
                "textDocument/didChange",
                {
                    "textDocument": {"uri": uri, "version": version},
                    "contentChanges": [{"text": f"{text}\nint edit{version};\n"}],
                },
            )
            editor.await_diagnostics(uri, version)
            times.append(time.perf_counter() - start)
        editor.send("shutdown", {}, id=2)
        editor.receive()
        editor.send("exit", {})
    return statistics.median(times)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Flags after '--' go to both tools. The baseline needs the "
        "project's include paths, or it reads less than a compiler would.",
    )
    built = Path(__file__).resolve().parent.parent / "build/bin/launchlint"
    parser.add_argument("directory", type=Path)
    parser.add_argument("--launchlint", default=str(built))
    parser.add_argument("--clang-tidy", default="clang-tidy-22")
    parser.add_argument("--cuda-path", type=Path, default="/usr/local/cuda")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument(
        "--sample", type=int, metavar="N", help="take N evenly spaced files"
    )
    words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:end])
    options.flags = words[end + 1 :]

    for program in (options.launchlint, options.clang_tidy):
        if not shutil.which(program):
            parser.error(f"cannot find {program}")
    if not (options.cuda_path / "include/cuda_runtime.h").exists():
        parser.error(f"the baseline needs a CUDA Toolkit in {options.cuda_path}")
    if options.jobs < 1 or (options.sample is not None and options.sample < 1):
        parser.error("--jobs and --sample count from 1")
    return options


def print_row(label: str, ours: float, baseline: float, unit: str) -> None:
    ours_text, baseline_text = (
        f"{value:.3g} {unit}" if value < 100 else f"{value:,.0f} {unit}"
        for value in (ours, baseline)
    )
    print(f"| {label} | {ours_text} | {baseline_text} | {baseline / ours:.1f}× |")


def main() -> None:
    options = parse_options()
    directory = options.directory.resolve()
    files = sorted(directory.rglob("*.cu"))
    if not files:
        sys.exit(f"{directory} has no .cu files")
    paths = [directory]
    if options.sample:
        paths = files = evenly_spaced(files, options.sample)

    # Neither side should pay for reading the sources from disk.
    for file in files:
        file.read_bytes()
    start = time.perf_counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        baseline = list(pool.map(lambda file: run_baseline(file, options), files))
    baseline_seconds = time.perf_counter() - start
    baseline_of = {file: run.seconds for file, run in zip(files, baseline)}

    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch)
        cold = run_launchlint(paths, cache, options)
        warm = [run_launchlint(paths, cache, options) for _ in range(WARM_RUNS)]
        if any(run.output != cold.output for run in warm):
            sys.exit("the cache changed the report")
        # Not by the baseline's times, which a missing header cuts short.
        edit_of = {file: time_edits(file, 1, cache, options) for file in files}
        median_file = sorted(files, key=edit_of.__getitem__)[len(files) // 2]
        edit_seconds = time_edits(median_file, EDITS, cache, options)

    incomplete = sum("file not found" in run.output for run in baseline)
    print(f"{len(files)} .cu files, {options.jobs} workers")
    print(f"launchlint: {cold.output.splitlines()[-1]}")
    print(f"the baseline missed a header in {incomplete} files")
    print(f"the file with the median edit time: {median_file.relative_to(directory)}\n")
    print("| | launchlint | baseline | ratio |\n| --- | --- | --- | --- |")
    print_row("first run", cold.seconds, baseline_seconds, "s")
    warm_seconds = statistics.median(run.seconds for run in warm)
    print_row("second run", warm_seconds, baseline_seconds, "s")
    print_row("edit to diagnostics", edit_seconds, baseline_of[median_file], "s")
    peak = max(run.megabytes for run in baseline)
    print_row("peak memory per worker", cold.megabytes, peak, "MiB")
    ratios = sorted(baseline_of[file] / edit_of[file] for file in files)
    print(
        f"\none edit in each file: from {ratios[0]:.1f}× to {ratios[-1]:.1f}×, "
        f"median {statistics.median(ratios):.1f}×, "
        f"{sum(ratio < 10 for ratio in ratios)} files under 10×; "
        f"the slowest took {max(edit_of.values()):.2f} s"
    )


if __name__ == "__main__":
    main()
