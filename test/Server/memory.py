# RUN: %script
"""A check that passes the memory limit costs one result."""

from pathlib import Path

from client import KERNEL, Client

text = KERNEL + "void f() { k<<<1, 2048>>>(); }\n"
Path(".launchlint.yaml").write_text("memory-limit: 1M\n")
server = Client("--no-cache")
[failure] = server.check("a.cu", text)
assert "more than its 1 MiB of memory" in failure["message"], failure

Path(".launchlint.yaml").unlink()
[found] = server.check("a.cu", text + "\n")
assert found["code"] == "block-size"
server.stop()
