"""A lit format in which each small program is a test.

A program is a `.cu` file, or a folder of a `.programs` file. They and their labels
are model-written. `// OK` marks a launch that runs and is always valid, and `// BUG`
one that can fail. After a colon comes all that launchlint says of it. That ends in
"(possible)" if it is undecided, with a warning that says what it supposes.

A program with a `helper.cpp` must get the same statuses with that text in `a.cu`.
Where the path has `limits`, the programs are known misses: a case that is mended
fails until it moves out.
"""

import json
import re
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import lit.formats
import lit.Test

MARK = re.compile(r"// (OK|BUG)\b(?:: (.*))?")
ABSENT = re.compile(r"^#include <(?=.*// Absent)", re.MULTILINE)
WRONG = {"OK": {"fails", "can-fail", "unreachable"}, "BUG": {"ok", "unreachable"}}


def read_bundle(path):
    """The files of each program, by its folder."""
    _, *parts = re.split(r"^//--- (.*)\n", path.read_text(), flags=re.MULTILINE)
    programs = defaultdict(dict)
    for name, text in zip(parts[::2], parts[1::2]):
        folder, _, file = name.partition("/")
        programs[folder][file] = text
    return programs


def describe(launch):
    if launch.get("isPossible"):
        return f"undecided, {launch['reason']} (possible)"
    if "reason" in launch or "grid" not in launch:
        return f"{launch['status']}, {launch.get('reason', 'never met')}"
    return "{status} {grid} {block} {sharedBytes}".format_map(launch)


def lint(files, config):
    # In the checkout, the search for a header that is meant to be absent may find one.
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in files.items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            # And the machine may have it installed.
            path.write_text(ABSENT.sub("#include <absent/", text))
        sources = [name for name in files if name.endswith(".cu")]
        # All share the precompiled prelude. No result is shared, as the paths differ.
        cache = f"{config.test_exec_root}/Verdicts/cache"
        done = subprocess.run(
            ["launchlint", "--format=json", ".", *sources],
            cwd=scratch,
            env={**config.environment, "LAUNCHLINT_CACHE_DIR": cache},
            capture_output=True,
            check=False,
        )
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def check(files, config):
    """What is not as its mark says, and what is wrong."""
    report = lint(files, config)
    launches = {(each["file"], each["line"]): each for each in report["launches"]}
    findings = []
    for each in report["findings"]:
        launch = (
            launches.get((each["launch"]["file"], each["launch"]["line"]), {})
            if "launch" in each
            else {}
        )
        if launch.get("status") == "undecided" and each["likelihood"] == "possible":
            launch["isPossible"] = True
        else:
            findings.append(each)
    marks = {
        (file, number): mark
        for file, text in files.items()
        for number, line in enumerate(text.split("\n"), 1)
        if file.endswith(".cu") and (mark := MARK.search(line))
    }
    assert marks, "no launch is marked"
    differing, wrong = [], []
    for place, mark in marks.items():
        launch = launches[place]
        said = f"{place[0]}:{place[1]}: {describe(launch)}"
        if describe(launch) != mark[2]:
            differing.append(said)
        if launch["status"] in WRONG[mark[1]]:
            wrong.append(said)
    if all(mark[1] == "OK" for mark in marks.values()):
        wrong += [each["message"] for each in findings]
    if "helper.cpp" in files:
        whole = {**files, "a.cu": files["a.cu"] + files["helper.cpp"], "helper.cpp": ""}
        for launch in lint(whole, config)["launches"]:
            if launch["status"] != launches[launch["file"], launch["line"]]["status"]:
                wrong.append(f"with the helper in its file: {describe(launch)}")
    return differing, wrong


class Programs(lit.formats.TestFormat):
    def getTestsInDirectory(self, suite, folder, lit_config, config):
        for path in sorted(Path(suite.getSourcePath(folder)).iterdir()):
            yield from self.getTestsForPath(
                suite, (*folder, path.name), lit_config, config
            )

    def getTestsForPath(self, suite, name, lit_config, config):
        path = Path(suite.getSourcePath(name))
        if path.suffix == ".cu":
            yield lit.Test.Test(suite, name, config)
        elif path.suffix == ".programs":
            for program in read_bundle(path):
                yield lit.Test.Test(suite, (*name, program), config)

    def execute(self, test, lit_config):
        path = Path(test.getSourcePath())
        if path.is_file():
            files = {path.name: path.read_text()}
        else:
            files = read_bundle(path.parent)[path.name]
        differing, wrong = check(files, test.config)
        is_known_miss = "limits" in test.path_in_suite[-2]
        if differing or bool(wrong) != is_known_miss:
            return lit.Test.FAIL, "\n".join(differing + wrong) or "it is mended"
        return lit.Test.XFAIL if is_known_miss else lit.Test.PASS, ""
