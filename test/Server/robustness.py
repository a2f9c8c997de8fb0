# RUN: %script
"""Nothing that an editor or a file does ends the server."""

import os
import signal
import time
from pathlib import Path

from client import KERNEL, Client, uri

good = KERNEL + 'void f(int n) { /* é */ k<<<dim3(n, 2), 256>>>(); puts("線"); }\n'
bad = good.replace("256", "4096")
# The preprocessor would take years over this.
endless = (
    "#define M0 +1\n"
    + "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(60))
    + "#if M60\n#endif\n"
    + bad
)


def worker_of(server):
    while True:
        for children in Path(f"/proc/{server.process.pid}/task").glob("*/children"):
            if pids := children.read_text().split():
                return int(pids[0])
        time.sleep(0.01)


server = Client()

# Half-typed code gets no error.
for length in range(len(KERNEL), len(good), 4):
    found = server.check("a.cu", good[:length])
    if good.count("/*", 0, length) > good.count("*/", 0, length):
        assert "this comment has no end" in found.pop()["message"]
    assert [d for d in found if d["severity"] == 1 or "code" not in d] == [], length

# Malformed and unknown messages.
server.send_bytes(b"{not json")
for body in [b"[]", b"null", b"7", b"{}", b'{"method": "exit"}', b'{"jsonrpc": "2.0"}']:
    server.send_bytes(body)
    answer = server.receive()
    assert answer["id"] is None and answer["error"]["code"] == -32600, body
assert server.call(7, {})["error"]["code"] == -32600
server.notify("textDocument/didOpen", {"textDocument": {"uri": "untitled:1"}})
server.notify("textDocument/didClose", {"textDocument": {"uri": uri("unknown.cu")}})
assert server.call("textDocument/rename", {})["error"]["code"] == -32601
assert server.call("textDocument/hover", {})["error"]["code"] == -32602

# A worker that dies costs one result.
server.edit("a.cu", endless)
os.kill(worker_of(server), signal.SIGKILL)
[failure] = server.diagnostics("a.cu")
assert "not checked" in failure["message"]

# Overtaken checks are dropped, or these would take 200 timeouts.
server.published.clear()
for _ in range(200):
    server.edit("a.cu", endless)
assert server.check("a.cu", bad)[0]["code"] == "block-size"
assert len(server.published) == 1

# Nor does a running check hold up the exit.
server.edit("a.cu", endless)
server.stop()

server = Client("--timeout", "1")
[failure] = server.check("a.cu", endless)
assert "not checked" in failure["message"] and "1 s" in failure["message"]
server.stop()

# The protocol asks for status 1 after an exit without a shutdown.
server = Client()
server.notify("exit", None)
assert server.process.wait() == 1
