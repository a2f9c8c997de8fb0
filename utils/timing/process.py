"""The time and memory that a command takes."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Measurement:
    seconds: float
    processor_seconds: float  # Children included.
    megabytes: float  # Of the largest process.
    status: int
    output: str

    def problems(self) -> list[str]:
        """Why a run of launchlint did not finish its job, if it did not."""
        if self.status in (0, 1):
            return []
        lines = self.output.splitlines()
        errors = [line for line in lines if line.startswith("launchlint: error:")]
        return errors or [f"exit status {self.status}"]


def measure(
    command: list[str], directory: Path, environment: dict[str, str] | None = None
) -> Measurement:
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=directory,
        env=environment,
    )
    assert process.stdout
    output = process.stdout.read().decode(errors="replace")
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Measurement(
        time.perf_counter() - start,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / 1024,
        process.returncode,
        output,
    )


@dataclass
class Launchlint:
    """A build of launchlint, at work in one directory with a cache of its own."""

    program: str
    directory: Path
    cache: Path
    flags: list[str]
    may_fail: bool = False  # An old release is timed even if it crashes on a file.

    def command(self, *arguments: str) -> list[str]:
        return [self.program, *arguments, *(["--", *self.flags] if self.flags else [])]

    def environment(self) -> dict[str, str]:
        return {**os.environ, "LAUNCHLINT_CACHE_DIR": str(self.cache)}

    def check(self, *arguments: str) -> Measurement:
        result = measure(self.command(*arguments), self.directory, self.environment())
        if (problems := result.problems()) and not self.may_fail:
            sys.exit("\n".join([f"{self.program} did not finish its job:", *problems]))
        return result
