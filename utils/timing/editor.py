"""The time from an edit to its diagnostics."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from timing.edit import edited
from timing.process import Launchlint


class Editor:
    """As much of a language client as it takes to wait for diagnostics."""

    def __init__(self, server: subprocess.Popen[bytes]) -> None:
        assert server.stdin and server.stdout
        self.input, self.output = server.stdin, server.stdout

    def send(self, method: str, params: dict[str, Any], **more: int) -> None:
        body = json.dumps(
            {"jsonrpc": "2.0", "method": method, "params": params, **more}
        ).encode()
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def receive(self) -> Any:
        length = 0
        while line := self.output.readline().strip():
            if line.lower().startswith(b"content-length:"):
                length = int(line.split(b":")[1])
        if not length:
            sys.exit("the language server ended early")
        return json.loads(self.output.read(length))

    def await_diagnostics(self, uri: str) -> None:
        """A hover is answered once the last of them are published."""
        place = {"textDocument": {"uri": uri}, "position": {"line": 0, "character": 0}}
        self.send("textDocument/hover", place, id=0)
        while self.receive().get("id") != 0:
            pass


def time_edit(tool: Launchlint, file: Path) -> float:
    """Opens `file` in a new server, and times an edit with no verdict kept."""
    uri, text = file.as_uri(), file.read_text(errors="replace")
    with subprocess.Popen(
        tool.command("lsp"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=tool.directory,
        env=tool.environment(),
    ) as server:
        editor = Editor(server)
        editor.send("initialize", {"processId": None, "capabilities": {}}, id=1)
        editor.receive()
        editor.send("initialized", {})
        document = {"uri": uri, "languageId": "cuda", "version": 0, "text": text}
        editor.send("textDocument/didOpen", {"textDocument": document})
        editor.await_diagnostics(uri)

        for verdicts in tool.cache.glob("*-verdicts-*"):
            verdicts.unlink()
        change = {
            "textDocument": {"uri": uri, "version": 1},
            "contentChanges": [{"text": edited(text, 1)}],
        }
        start = time.perf_counter()
        editor.send("textDocument/didChange", change)
        editor.await_diagnostics(uri)
        seconds = time.perf_counter() - start

        editor.send("shutdown", {}, id=2)
        editor.receive()
        editor.send("exit", {})
    return seconds
