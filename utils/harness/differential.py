"""Compares launchlint's verdicts on generated programs with what they really do."""

from __future__ import annotations

import argparse
import itertools
import math
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from generator import ARITHMETIC, BODIES, generate, kind_of
from host import Server, serve
from kinds import KINDS
from layout import Layout
from linter import LintError, Report, lint
from mending import mend, summarize_fixes
from oracle import Oracle
from result import Result
from syntax import Cuda, Host

# They pay once for the host's headers, and for starting launchlint.
_PROGRAMS_PER_BATCH = 200
_STATUSES = ["ok", "fails", "can-fail", "unreachable", "undecided", "unanalyzed"]


def _lint(layouts: Sequence[Layout], launchlint: str) -> Report:
    arguments = ["-j", "1", "--arch", "sm_90", "--disable", "swapped-dimensions"]
    with tempfile.TemporaryDirectory() as name:
        paths = [layout.write(Path(name)) for layout in layouts]
        return lint(launchlint, [*paths, *arguments], Path(name))


def _judge(layout: Layout, report: Report, server: Server) -> Result:
    program = layout.program
    result, oracle = Result(program.seed), Oracle(program, server)
    findings = [f for f in report["findings"] if layout.holds(f)]
    launches = [x for x in report["launches"] if layout.holds(x)]
    complaints = []
    # Findings come first: the runs of their witnesses test the statuses too.
    for finding in findings:
        line = finding["launch"]["line"] = layout.line_of(finding["launch"])
        result.counts["witnesses"] += 1
        result.counts["seen"] += oracle.was_launched(finding["witness"], False, line)
        complaints.append((line, next(oracle.check_finding(finding), None)))
    for launch in launches:
        launch["line"] = layout.line_of(launch)
        result.counts.update(["launches", launch["status"]])
        complaints.append((launch["line"], next(oracle.check_launch(launch), None)))
    result.mismatches = [f"line {line}: {text}" for line, text in complaints if text]
    if len(launches) != program.text.count("<<<"):
        result.mismatches.append("launches are missing from the report")
    return result


def _check(layouts: Sequence[Layout], launchlint: str, server: Server) -> list[Result]:
    report = _lint(layouts, launchlint)
    return [_judge(layout, report, server) for layout in layouts]


def _isolate(
    check: Callable[[Sequence[Layout]], list[Result]], layouts: Sequence[Layout]
) -> list[Result]:
    try:
        return check(layouts)
    except LintError as error:
        if len(layouts) == 1:
            return [Result(layouts[0].program.seed, mismatches=[str(error)])]
        # Halving finds the programs at fault, and keeps the verdicts on the rest.
        halves = layouts[: len(layouts) // 2], layouts[len(layouts) // 2 :]
        return [result for half in halves for result in _isolate(check, half)]


def _test(
    seeds: Sequence[int], launchlint: str, compiler: str, blind: bool, split: bool
) -> list[Result]:
    hosted = [generate(seed, Host(), blind) for seed in seeds]
    layouts = [Layout(generate(seed, Cuda(), blind), split) for seed in seeds]
    for program, layout in zip(hosted, layouts):
        program.entries += (e for e in layout.program.entries if e.is_outsider)
    with (
        tempfile.TemporaryDirectory() as name,
        serve(hosted, compiler, Path(name)) as server,
    ):
        return _isolate(partial(_check, launchlint=launchlint, server=server), layouts)


def _test_fixes(
    seeds: Sequence[int], launchlint: str, compiler: str, blind: bool, split: bool
) -> list[Result]:
    layouts = [Layout(generate(seed, Cuda(), blind, fix=True), split) for seed in seeds]
    return _isolate(partial(mend, launchlint=launchlint, compiler=compiler), layouts)


def _summarize_verdicts(counts: Counter[str]) -> None:
    print(f"{counts['launches']} launches:", end=" ")
    print(", ".join(f"{counts[status]} {status}" for status in _STATUSES))
    decided = sum(counts[status] for status in _STATUSES[:4])
    print(f"{decided / max(counts['launches'], 1):.1%} decided")
    print(f"{counts['witnesses']} witnesses, {counts['seen']} of them seen to fail")


def _summarize(results: Sequence[Result], fix: bool) -> None:
    counts: Counter[str] = sum((result.counts for result in results), Counter())
    tried = Counter(kind_of(result.seed, fix) for result in results)
    wrong = Counter(kind_of(each.seed, fix) for each in results if each.mismatches)
    for kind in sorted(wrong):
        print(f"{kind}: {wrong[kind]} of {tried[kind]} programs")
    print(f"{len(results)} programs,", end=" ")
    (summarize_fixes if fix else _summarize_verdicts)(counts)
    print(f"{sum(wrong.values())} programs with a mismatch")
    print(f"{sum(len(result.mismatches) for result in results)} mismatches")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--kind", default="", help="only kinds whose name begins so")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--blind", action="store_true", help="hide code from launchlint")
    form.add_argument("--split", action="store_true", help="spread it over files")
    parser.add_argument("--fix", action="store_true", help="test the safe fixes")
    parser.add_argument("--show", action="store_true", help="print the first program")
    parser.add_argument("--jobs", type=int, default=1, help="batches to test at once")
    parser.add_argument("--launchlint", default="launchlint")
    parser.add_argument("--compiler", default="c++")
    options = parser.parse_args()
    if options.programs < 1 or options.jobs < 1:
        parser.error("--programs and --jobs take a positive count")
    if options.fix and options.blind:
        parser.error("--fix runs what launchlint reads, so it cannot be --blind")
    kinds = [ARITHMETIC, *KINDS, *[BODIES] * options.fix]
    kind = partial(kind_of, fix=options.fix)
    if not any(each.startswith(options.kind) for each in kinds):
        parser.error(f"the kinds are {', '.join(kinds)}")
    every = (
        s for s in itertools.count(options.seed) if kind(s).startswith(options.kind)
    )
    seeds = list(itertools.islice(every, options.programs))
    if options.show:
        program = generate(seeds[0], Cuda(), options.blind, options.fix)
        layout = Layout(program, options.split)
        for name, text in layout.texts.items():
            print(f"// {name}\n" * options.split + text, end="")
        for name, text in layout.program.build_files.items():
            print(f"// {name}\n{text}", end="")
        return 0
    launchlint = shutil.which(options.launchlint)
    if not launchlint:
        parser.error("give launchlint's path with --launchlint")

    test = partial(
        _test_fixes if options.fix else _test,
        launchlint=str(Path(launchlint).absolute()),
        compiler=options.compiler,
        blind=options.blind,
        split=options.split,
    )
    size = min(_PROGRAMS_PER_BATCH, math.ceil(len(seeds) / options.jobs))
    batches = [seeds[first : first + size] for first in range(0, len(seeds), size)]
    results = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for result in itertools.chain.from_iterable(pool.map(test, batches)):
            results.append(result)
            for mismatch in result.mismatches:
                print(
                    f"seed {result.seed} ({kind(result.seed)}), {mismatch}",
                    flush=True,
                )
    _summarize(results, options.fix)
    return int(any(result.mismatches for result in results))


if __name__ == "__main__":
    sys.exit(main())
