# RUN: %script %root/test/Cases/Inputs
"""The command line, clang-tidy and the server agree on one set of cases."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from client import Client

cases = Path(sys.argv[1])
for pattern in ["basics/*", "reports/*.bad.cu", "kernels/*.bad.cu", "kernels/*.h"]:
    for case in cases.glob(pattern):
        shutil.copy(case, ".")
Path(".launchlint.yaml").write_text("arch: [sm_90]\nsm-count: 132\n")
files = sorted(path.name for path in Path().glob("*.cu"))


def output(*command):
    environment = {**os.environ, "CUDA_PATH": "none"}
    return subprocess.run(
        command, stdout=subprocess.PIPE, text=True, check=False, env=environment
    ).stdout


report = json.loads(output("launchlint", "--format=json", *files))
expected = {
    (f["file"], f["line"], f["column"], f["rule"], f["severity"], f["message"])
    for f in report["findings"]
}
assert len(expected) >= 20 and len({finding[3] for finding in expected}) >= 7

tidy = {
    (Path(file).name, int(line), int(column), rule, level, message)
    for file, line, column, certain, message, rule in re.findall(
        r"^(.+):(\d+):(\d+): (?:warning|remark): (launch fails: )?(.*) \[cuda-launch-(.+)\]$",
        output(
            "launchlint-clang-tidy", "--config={HeaderFilterRegex: .*}", *files, "--"
        ),
        re.MULTILINE,
    )
    for level in ["error" if certain else "warning"]
}
assert tidy == expected, tidy ^ expected

server = Client()
for file in files:
    server.check(file, Path(file).read_text())
editor = {
    (Path(uri).name, start["line"] + 1, start["character"] + 1)
    + (d["code"], {1: "error", 2: "warning", 4: "warning"}[d["severity"]], d["message"])
    for uri, found in {p["uri"]: p["diagnostics"] for p in server.published}.items()
    for d in found
    for start in [d["range"]["start"]]
}
assert editor == expected, editor ^ expected
server.stop()
print(f"{len(expected)} findings in {len(files)} files")
