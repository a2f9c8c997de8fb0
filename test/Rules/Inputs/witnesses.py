"""Prints the message and the witness of each finding of a JSON report."""

import json
import sys

for finding in json.load(sys.stdin)["findings"]:
    witness = finding["witness"]
    inputs = " ".join(f"{name}={n}" for name, n in sorted(witness["inputs"].items()))
    print(f"{finding['message']}: {inputs}, {witness.get('dataBytes')} bytes")
