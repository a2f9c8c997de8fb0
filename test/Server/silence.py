# RUN: %script
"""The actions that silence a warning do so, and a baseline is applied."""

import pathlib
import subprocess
from urllib.parse import unquote, urlparse

from client import KERNEL, Client, apply_edits, uri

text = KERNEL + (
    "void blur(int rows) {\n"
    "  k<<<dim3(1, rows),\n"
    "      32>>>();\n"
    "}\n"
    "void sharpen(int rows) { k<<<dim3(2, rows), 32>>>(); }\n"
)
server = Client()
found, other = server.check("a.cu", text)
page = pathlib.Path(unquote(urlparse(found["codeDescription"]["href"]).path))
assert page.read_text().startswith("# grid-size")

actions = server.code_actions("a.cu", found["range"])
assert [action["title"] for action in actions] == [
    "Assume rows <= 65535 in blur",
    "Suppress grid-size for this launch",
]
for action in actions:
    edited = apply_edits(text, action["edit"]["changes"][uri("a.cu")])
    [left] = server.check("a.cu", edited)
    assert left["range"]["start"]["line"] == other["range"]["start"]["line"] + 1
server.stop()

pathlib.Path("a.cu").write_text(text)
subprocess.run(["launchlint", "--write-baseline", "known.json"], check=True)
pathlib.Path(".launchlint.yaml").write_text("baseline: known.json\n")
server = Client()
assert server.check("a.cu", text) == []
assert len(server.check("a.cu", text.replace("2, rows", "3, rows"))) == 1
server.stop()
