# RUN: %script
"""Edits share the parse of a file's headers, for as long as that holds."""

import os
import signal
import time
from pathlib import Path

from client import KERNEL, Client


def children(pid):
    listings = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for f in listings for child in f.read_text().split()]


def source(factor):
    return f'#include "sizes.h"\n{KERNEL}void f() {{ k<<<1, {factor} * N>>>(); }}\n'


def rules(text):
    return [d["code"] for d in server.check("a.cu", text)]


Path("sizes.h").write_text("#define N 256\n")
server = Client()
assert rules(source(1)) == []
[waiting] = children(server.process.pid)
assert rules(source(8)) == ["block-size"]
assert rules(source(2)) == []
assert children(server.process.pid) == [waiting]

# The parse that supposes a macro reads the edited text too.
guarded = source(1) + "#ifdef GPU\nvoid g() { k<<<1, 2048>>>(); }\n#endif\n"
assert rules(guarded) == ["block-size"]
assert rules(guarded.replace("2048", "1024")) == []
assert children(server.process.pid) == [waiting]

# A check that is overtaken ends, and the checkpoint stays.
endless = (
    source(1)
    + "#define M0 +1\n"
    + "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(60))
    + "#if M60\n#endif\n"
)
server.edit("a.cu", endless)
while not children(waiting):
    time.sleep(0.01)
assert rules(source(8)) == ["block-size"]
assert children(server.process.pid) == [waiting]
while children(waiting):
    time.sleep(0.01)

# No editor tells of this change.
Path("sizes.h").write_text("#define N 128\n")
assert rules(source(8) + "\n") == []

# Nor does the loss of the waiting process show.
[waiting] = children(server.process.pid)
os.kill(waiting, signal.SIGKILL)
assert rules(source(16)) == ["block-size"]

# Only the files that were last edited keep one.
for name in "bcdef":
    assert server.check(f"{name}.cu", source(1)) == []
remaining = children(server.process.pid)
assert len(remaining) == 3
server.stop()
assert not any(Path(f"/proc/{pid}").exists() for pid in remaining)

# A build makes a directory of headers that was missing.
Path("default").mkdir()
Path("default/tile.h").write_text("#define N 2048\n")
Path(".launchlint.yaml").write_text("flags: [-Igenerated, -Idefault]\n")
tiled = source(1).replace('"sizes.h"', "<tile.h>")
server = Client()
assert rules(tiled) == ["block-size"]
Path("generated").mkdir()
Path("generated/tile.h").write_text("#define N 256\n")
assert rules(tiled + "\n") == []
server.stop()
