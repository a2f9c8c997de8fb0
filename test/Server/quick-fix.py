# RUN: %script
"""A fix lands on the right columns after text that is not ASCII."""

from client import KERNEL, Client, apply_edits, uri

server = Client()
text = KERNEL + (
    "void f() {\n"
    "  dim3 threads(16, 16), blocks(320, 320);\n"
    "  /* é 線 😀 */ k<<<threads, blocks>>>();\n"
    "}\n"
)
[found] = server.check("a.cu", text)
marked = apply_edits(text, [{"range": found["range"], "newText": "HERE"}])
assert "😀 */ k<<<threads, HERE>>>" in marked, marked

[action, _] = server.code_actions("a.cu", found["range"])
assert action["kind"] == "quickfix" and action["isPreferred"]
fixed = apply_edits(text, action["edit"]["changes"][uri("a.cu")])
assert fixed == text.replace("<<<threads, blocks>>>", "<<<blocks, threads>>>")

start = {"line": 0, "character": 0}
assert server.code_actions("a.cu", {"start": start, "end": start}) == []
assert server.code_actions("a.cu", found["range"], only=["refactor"]) == []
assert server.check("a.cu", fixed) == []
server.stop()
