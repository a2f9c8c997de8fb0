"""Prints a trace with a line for each problem and site, for FileCheck."""

import json
import os
import sys

with open(sys.argv[1], encoding="utf-8") as file:
    trace = json.load(file)
for problem in trace["problems"]:
    print("problem:", problem)
for site in trace["sites"]:
    stack = [f"{os.path.basename(f['file'])}:{f['line']}" for f in site["stack"]]
    counts = [site.get(kind, {"count": 0})["count"] for kind in ("accepted", "refused")]
    print(
        site["name"],
        site["profile"],
        "accepted {}, refused {}".format(*counts),
        "near" if site.get("uncertainLine") else "at",
        " < ".join(stack) or os.path.basename(site["address"]),
    )
print(len(trace["sites"]), "sites")
