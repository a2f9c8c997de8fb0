"""Checks that today's report, on standard input, holds all of a stored one.

usage: compare.py STORED, from the top of the checkout that was checked

Fields and rules may be added, and text for people may be reworded. A warning may
be ranked otherwise, and its witness may have other sizes. Every other value must
be the same, and so must the sets of findings and launches.
"""

import json
import sys
from pathlib import Path

# Only the presence and the type of these are held.
PROSE = {"message", "reason", "summary", "help", "shortDescription", "fullDescription"}
# These may come and go, but each keeps the fields that notes had.
NOTES = {"notes", "relatedLocations"}
SIZES = {"inputs", "grid", "block"}
# Lists whose items are matched by what they are about, in any order.
UNORDERED = {"findings", "suppressed", "launches", "results", "rules"}


def identity(item):
    if not isinstance(item, dict):
        return item
    if "partialFingerprints" in item:
        return (
            f"{item.get('ruleId')} {item['partialFingerprints'].get('launchlint/v1')}"
        )
    names = ["id", "rule", "file", "line", "column"]
    return ":".join(str(item[name]) for name in names if name in item)


def common_fields(values):
    """The first of `values`, less the fields that another lacks."""
    if not all(isinstance(value, dict) for value in values):
        return values[0]
    return {
        name: common_fields([value[name] for value in values])
        for name in values[0]
        if all(name in value for value in values)
    }


def differences(old, new, path, exact=True):
    where, name = "/".join(path), path[-1]
    if name in PROSE or name == "semanticVersion" or path[-2:] == ["tool", "version"]:
        exact = False
    if name == "likelihood" or ("witness" in path and name in SIZES):
        exact = exact and "certain" in (old, new)

    if type(old) is not type(new):
        yield f"{where}: was {old!r}, is {new!r}"
    elif isinstance(old, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], [*path, key], exact)
            else:
                yield f"{where}/{key}: is gone"
    elif name in NOTES:
        for index, note in enumerate(new if old else []):
            yield from differences(common_fields(old), note, [*path, str(index)], False)
    elif name in UNORDERED:
        unmatched = list(new)
        for item in old:
            key = identity(item)
            match = next((n for n in unmatched if identity(n) == key), None)
            if match is None:
                yield f"{where}/{key}: is gone"
            else:
                unmatched.remove(match)
                yield from differences(item, match, [*path, key], exact)
        if name != "rules":
            yield from (f"{where}/{identity(item)}: is new" for item in unmatched)
    elif isinstance(old, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new)):
            yield from differences(*pair, [*path, str(index)], exact)
    elif exact and old != new:
        yield f"{where}: was {old!r}, is {new!r}"


def load(text):
    report = json.loads(text)
    for run in report.get("runs", []):
        # A new rule may shift an index, but not change what it points to.
        rules = run["tool"]["driver"]["rules"]
        for result in run["results"]:
            result["ruleIndex"] = rules[result["ruleIndex"]]["id"]
    return report


def main():
    stored = Path(sys.argv[1])
    old = load(stored.read_bytes())
    root = Path.cwd().as_uri().encode()
    new = load(sys.stdin.buffer.read().replace(root, b"file:///project"))

    faults = list(differences(old, new, [stored.name]))
    levels = [finding.get("severity", "") for finding in new.get("findings", [])]
    if levels != sorted(levels, key=lambda level: level != "error"):
        faults.append("findings: the errors are not first")
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
