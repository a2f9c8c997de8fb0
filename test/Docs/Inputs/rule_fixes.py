"""The change on each rule's page mends its example, and is what --fix makes if it says so."""

import re
import subprocess
import sys
from pathlib import Path

pages, work = map(Path, sys.argv[1:])
work.mkdir(exist_ok=True)
(work / "log").write_text(
    "ptxas info : Compiling entry function '_Z6attendv' for 'sm_90'\n"
    "ptxas info : Used 157 registers\n"
)


def lint(rule, *options):
    command = ["launchlint", f"{rule}.cu", "--arch", "sm_90", "--enable", rule]
    command += ["--resource-usage", "log", "--fail-on", "warning", *options]
    return subprocess.run(command, cwd=work, check=False).returncode


def mended(example, change):
    """Lines that the change leaves out stay as they are."""
    rest, done, added = example.splitlines(keepends=True), [], []
    replaces = False
    for line in change.splitlines(keepends=True):
        if line[0] == "+":
            (done if replaces else added).append(line[1:])
            continue
        at = rest.index(line[1:])
        replaces = line[0] == "-"
        done += rest[:at] + added + ([] if replaces else [line[1:]])
        rest, added = rest[at + 1 :], []
    return "".join(done + rest)


automatic = 0
for page in sorted(pages.glob("*.md")):
    text, source = page.read_text(), work / f"{page.stem}.cu"
    example = re.search(r"```cuda\n(.*?)```", text, re.DOTALL)[1]
    after = mended(example, re.search(r"```diff\n(.*?)```", text, re.DOTALL)[1])
    source.write_text(after)
    assert lint(page.stem) == 0, after
    if options := re.search(r"`([^`]*)` makes this change", text):
        automatic += 1
        source.write_text(example)
        lint(page.stem, *options[1].split())
        assert source.read_text() == after, source.read_text()
assert automatic >= 5
