"""A small client of the Language Server Protocol, for the tests."""

import json
import os
import pathlib
import subprocess

KERNEL = "__global__ void k() {}\n"


def uri(path):
    return pathlib.Path(os.path.abspath(path)).as_uri()


def apply_edits(text, edits):
    """Applies text edits whose columns count UTF-16 code units."""
    lines = text.splitlines(keepends=True)

    def offset(position):
        units = lines[position["line"]].encode("utf-16-le")
        before = units[: 2 * position["character"]].decode("utf-16-le")
        return len("".join(lines[: position["line"]]) + before)

    spans = [
        (offset(e["range"]["start"]), offset(e["range"]["end"]), e["newText"])
        for e in edits
    ]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Client:
    """Starts `launchlint lsp`, and keeps the latest diagnostics of each file."""

    def __init__(self, *options, capabilities=None, initialize=True):
        self.process = subprocess.Popen(
            ["launchlint", "lsp", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.next_id = 0
        self.versions = {}
        self.published = []
        self.requests = []
        if not initialize:
            return
        self.capabilities = self.request(
            "initialize", {"capabilities": capabilities or {}}
        )["capabilities"]
        self.notify("initialized", {})

    def send_bytes(self, body):
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}, ensure_ascii=False)
        self.send_bytes(body.encode())

    def notify(self, method, params):
        self.send(method=method, params=params)

    def receive(self):
        header = self.process.stdout.readline()
        assert header.startswith(b"Content-Length: "), header
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(int(header.split()[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published.append(message["params"])
        elif "method" in message:
            self.requests.append(message)
            self.send(id=message["id"], result=None)
        return message

    def call(self, method, params):
        """Returns the whole response."""
        self.next_id += 1
        self.send(id=self.next_id, method=method, params=params)
        while (message := self.receive()).get("id") != self.next_id:
            pass
        return message

    def request(self, method, params):
        return self.call(method, params)["result"]

    def edit(self, path, text):
        """Opens a file with this text, or changes it to that."""
        version = self.versions[path] = self.versions.get(path, 0) + 1
        document = {"uri": uri(path), "version": version}
        if version == 1:
            document.update(languageId="cuda", text=text)
            self.notify("textDocument/didOpen", {"textDocument": document})
        else:
            self.notify(
                "textDocument/didChange",
                {"textDocument": document, "contentChanges": [{"text": text}]},
            )

    def close(self, path):
        del self.versions[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri(path)}})

    def hover(self, path, line, character):
        position = {"line": line, "character": character}
        return self.request(
            "textDocument/hover",
            {"textDocument": {"uri": uri(path)}, "position": position},
        )

    def code_actions(self, path, selection, **context):
        return self.request(
            "textDocument/codeAction",
            {
                "textDocument": {"uri": uri(path)},
                "range": selection,
                "context": {"diagnostics": [], **context},
            },
        )

    def diagnostics(self, path):
        # A hover is answered only once the file's diagnostics are published.
        self.hover(path, 0, 0)
        latest = [p for p in self.published if p["uri"] == uri(path)][-1]
        assert latest.get("version") == self.versions.get(path)
        return latest["diagnostics"]

    def check(self, path, text):
        self.edit(path, text)
        return self.diagnostics(path)

    def rules(self, path):
        return [d["code"] for d in self.diagnostics(path)]

    def stop(self):
        assert self.request("shutdown", None) is None
        self.notify("exit", None)
        assert self.process.wait() == 0
