"""Compares launchlint's findings on a group of cases with the group's index."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from cases import GROUPS, Case, Mark
from linter import Finding, Place, Report, describe, lint

_ALL_DECIDED = ("basics", "h100", "kernels")


def _stands_at(finding: Finding, mark: Mark, or_a_note: bool) -> bool:
    places: list[Place] = [finding, *(finding["notes"] if or_a_note else [])]
    return any((p["file"], p["line"]) == (mark.file, mark.line) for p in places)


def _answers(finding: Finding, mark: Mark, case: Case, group: str) -> bool:
    # A wrapper's fault stands at its caller, with a note at the marked launch.
    return (
        _stands_at(finding, mark, or_a_note=group == "reports")
        and mark.rule in (None, finding["rule"])
        and case.severity in (None, finding["severity"])
        and (case.number is None or f"{case.number:,}" in finding["message"])
    )


def _mismatches(case: Case, group: str, report: Report) -> Iterator[str]:
    others = list(report["findings"])
    if case.faulty and not case.marks():
        yield "no line is marked"
    for mark in case.marks():
        answer = next((f for f in others if _answers(f, mark, case, group)), None)
        if answer:
            others.remove(answer)
        else:
            yield f"line {mark.line}: missed {mark.rule or 'an error'}"

    for finding in others:
        # Real code can have a second fault in the launch that was reported.
        same_launch = group == "reports" and any(
            _stands_at(finding, mark, or_a_note=True) for mark in case.marks()
        )
        is_known = same_launch or finding["rule"] in case.tolerated
        if finding["severity"] == "error" or not is_known:
            yield f"unexpected {describe(finding)}"

    for launch in report["launches"]:
        gave_up = launch["status"] == "undecided" and group in _ALL_DECIDED
        if gave_up or launch["status"] == "unanalyzed":
            yield f"line {launch['line']}: {launch['status']}: {launch['reason']}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", choices=GROUPS)
    parser.add_argument("--launchlint", default="launchlint")
    options = parser.parse_args()

    cases = list(GROUPS[options.group]())
    passed = 0
    for case in cases:
        report = lint(options.launchlint, case.arguments())
        mismatches = list(_mismatches(case, options.group, report))
        passed += not mismatches
        for mismatch in mismatches:
            print(f"{case.path.name} on {case.profile}: {mismatch}")
    print(f"{passed} of {len(cases)} cases as expected")
    return int(passed < len(cases))


if __name__ == "__main__":
    sys.exit(main())
