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

# Rounding up is offered, and preferred only by a user who asked for such fixes.
text = (
    "__global__ void k(float *p, int n) {\n"
    "  int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
    "  if (i < n) p[i] = 1;\n"
    "}\n"
    "void f(float *p, int n) { if (n >= 256) k<<<n / 256, 256>>>(p, n); }\n"
)
for options in [[], ["--unsafe-fixes"]]:
    server = Client(*options)
    [found] = server.check("a.cu", text)
    action = server.code_actions("a.cu", found["range"])[0]
    assert action["title"] == (
        "Fix grid-coverage: round the division up (may change what the program does)"
    )
    assert action["isPreferred"] == bool(options)
    server.stop()
