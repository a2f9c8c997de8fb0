# RUN: %script
"""Requests out of turn get the errors that the protocol names."""

from client import Client

NOT_INITIALIZED, INVALID_REQUEST = -32002, -32600
hover = {
    "textDocument": {"uri": "file:///a.cu"},
    "position": {"line": 0, "character": 0},
}

server = Client(initialize=False)
assert server.call("textDocument/hover", hover)["error"]["code"] == NOT_INITIALIZED
assert "capabilities" in server.request("initialize", {"capabilities": {}})
again = server.call("initialize", {"capabilities": {}})
assert again["error"]["code"] == INVALID_REQUEST
server.send_bytes(b"[" * 200_000)
assert server.request("shutdown", None) is None
assert server.call("textDocument/hover", hover)["error"]["code"] == INVALID_REQUEST
server.notify("exit", None)
assert server.process.wait() == 0

# Editors put --stdio anywhere.
Client("--stdio", "--arch", "sm_90").stop()
Client("--", "-DGPU", "--stdio").stop()
