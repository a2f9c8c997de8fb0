"""Checks each launch in some folders against the comment on its line.

`// OK` marks a launch that runs and is always valid, and `// BUG` one that can
fail. After a colon comes all that launchlint says of it. Prints the launches
for which it says something else, and counts those whose verdict is wrong.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

MARK = re.compile(r"// (OK|BUG)\b(?:: (.*))?")
ABSENT = re.compile(r"^#include <(?=.*// Absent)", re.MULTILINE)
WRONG = {"OK": {"fails", "can-fail", "unreachable"}, "BUG": {"ok", "unreachable"}}


def describe(launch):
    if "reason" in launch or "grid" not in launch:
        return f"{launch['status']}, {launch.get('reason', 'never met')}"
    return "{status} {grid} {block} {sharedBytes}".format_map(launch)


def lint(folder, *arguments):
    # In the checkout, the search for a header that is meant to be absent may find one.
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch) / "cases")
        # And the machine may have it installed.
        for path in copy.glob("*.cu"):
            path.write_text(ABSENT.sub("#include <absent/", path.read_text()))
        command = ["launchlint", "--format=json", *arguments]
        done = subprocess.run(command, cwd=copy, capture_output=True, check=False)
    report = json.loads(done.stdout)
    assert not report["failures"], report["failures"]
    return {(each["file"], each["line"]): each for each in report["launches"]}


def main():
    marked = differing = wrong = 0
    for folder in map(Path, sys.argv[1:]):
        files = sorted(str(path.relative_to(folder)) for path in folder.rglob("*.cu"))
        launches = lint(folder, ".", *files)
        for file in files:
            lines = (folder / file).read_text().split("\n")
            for number, line in enumerate(lines, 1):
                if not (mark := MARK.search(line)):
                    continue
                launch = launches[file, number]
                marked += 1
                wrong += launch["status"] in WRONG[mark[1]]
                if describe(launch) != mark[2]:
                    differing += 1
                    print(f"{folder.name}/{file}:{number}: {describe(launch)}")
    print(f"{marked} launches, {differing} not as expected, {wrong} wrong")


main()
