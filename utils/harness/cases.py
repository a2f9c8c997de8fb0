"""The programs of test/Cases/Inputs, and what their index files expect."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from linter import ROOT

CASES = Path("test/Cases/Inputs")

# The GPU that ran the cases.
PROFILE = "sm_90"
SM_COUNT = 132

OPT_IN_RULES = ("empty-input", "size-overflow")


@dataclass(frozen=True)
class Mark:
    """A line that ends in `// BUG` or in `// BUG: rule`."""

    file: str
    line: int
    rule: str | None


@dataclass(frozen=True)
class Case:
    # Relative to the root of the project.
    path: Path
    profile: str = PROFILE
    # Whether the marked lines fail on this profile.
    faulty: bool = False
    # What their findings must be and show, where the index says.
    rule: str | None = None
    severity: str | None = None
    number: int | None = None
    # Rules whose warnings may appear besides.
    tolerated: tuple[str, ...] = ()
    # The values of `n` that the index names.
    inputs: tuple[int, ...] = ()

    def arguments(self, profile: str | None = None) -> list[str]:
        arguments = [str(self.path), "--arch", profile or self.profile]
        arguments += ["--sm-count", str(SM_COUNT)]
        if self.rule in OPT_IN_RULES:
            arguments += ["--enable", str(self.rule)]
        log = self.path.with_suffix(".log")
        if (ROOT / log).exists():
            arguments += ["--resource-usage", str(log)]
        return arguments

    def marks(self) -> list[Mark]:
        return [
            Mark(str(path), number, match[1] or self.rule)
            for path in (self.path, self.path.with_suffix(".inc"))
            if self.faulty and (ROOT / path).exists()
            for number, text in enumerate((ROOT / path).read_text().splitlines(), 1)
            if (match := re.search(r"// BUG(?:: (\S+))?$", text))
        ]


def _index(group: str) -> list[dict[str, str]]:
    with (ROOT / CASES / group / "index.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def _basics() -> Iterator[Case]:
    for row in _index("basics"):
        yield Case(
            CASES / "basics" / row["file"],
            row["arch"],
            faulty=bool(row["rule"]),
            rule=row["rule"] or None,
            severity=row["severity"] or None,
            number=int(row["number"]) if row["number"] else None,
        )


def _language() -> Iterator[Case]:
    for path in sorted((ROOT / CASES / "language").glob("*.cu")):
        yield Case(
            path.relative_to(ROOT),
            faulty=path.name.endswith(".invalid.cu"),
            severity="error",
        )


def _reports() -> Iterator[Case]:
    rules = {"grid_zero": "empty-input", "grid_x": "grid-size", "grid_yz": "grid-size"}
    for row in _index("reports"):
        # "grid_zero@0;grid_yz@1000000": faults that the fix left in.
        left_in = re.findall(r"(\w+)@", row["twin_still_fails"])
        for twin in ("bad", "good"):
            yield Case(
                CASES / "reports" / f"{row['id']}-{row['name']}.{twin}.cu",
                row["arch"],
                faulty=twin == "bad",
                rule=row["rule"],
                tolerated=tuple(rules[fault] for fault in left_in),
                inputs=(int(row["ordinary_n"]), int(row["trigger_n"])),
            )


def _h100() -> Iterator[Case]:
    yield Case(CASES / "h100" / "launches.cu", faulty=True, severity="error")
    yield Case(CASES / "h100" / "forms.cu", faulty=True, severity="error")
    yield Case(CASES / "h100" / "handles.cu", faulty=True, severity="error")
    yield Case(CASES / "h100" / "thresholds.cu", faulty=True, severity="warning")


def _kernels() -> Iterator[Case]:
    for row in _index("kernels"):
        for twin in ("bad", "good"):
            yield Case(
                CASES / "kernels" / f"{row['name']}.{twin}.cu",
                faulty=twin == "bad",
                rule=row["rule"],
                severity="warning",
                inputs=tuple(
                    int(n) for n in (row["trigger_n"], row["ordinary_n"]) if n
                ),
            )


GROUPS: dict[str, Callable[[], Iterator[Case]]] = {
    "basics": _basics,
    "language": _language,
    "reports": _reports,
    "h100": _h100,
    "kernels": _kernels,
}
