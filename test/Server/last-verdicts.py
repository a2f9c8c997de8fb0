# RUN: %script
"""An edit that changes no launch fact keeps the verdicts, and no other does."""

import os
from pathlib import Path

from client import KERNEL, Client, apply_edits, uri

SOURCE = f"""int threads();
{KERNEL}// note
void swapped() {{
  dim3 threads(16, 16), blocks(320, 320);
  k<<<threads, blocks>>>();
}}
void helped() {{ k<<<1, threads()>>>(); }}
void bounded(int rows) {{
  // launchlint: assume rows <= 4096
  k<<<dim3(1, rows), 32>>>();
}}
"""
server, afresh = Client(), Client("--no-shortcuts")


def stored():
    """Changes when verdicts are saved, which is when launches were judged."""
    [entry] = Path(os.environ["LAUNCHLINT_CACHE_DIR"]).glob("*-verdicts-*")
    return entry.stat().st_ino, entry.stat().st_mtime_ns


def lines(text, *, judged):
    before = stored()
    found = server.check("a.cu", text)
    assert (stored() != before) == judged
    assert found == afresh.check("a.cu", text)
    return sorted(d["range"]["start"]["line"] + 1 for d in found)


Path("a.cu").write_text(SOURCE)
helper = Path("sizes.cpp")
helper.write_text("int threads() { return 256; }\n")
[swap] = server.check("a.cu", SOURCE)

# Typing above the launches shifts their bytes, and a fix must follow.
text = SOURCE.replace("// note", "// a longer note, 線")
assert lines(text, judged=False) == [6]
[action, _] = server.code_actions("a.cu", swap["range"])
fixed = apply_edits(text, action["edit"]["changes"][uri("a.cu")])
assert fixed == text.replace("<<<threads, blocks>>>", "<<<blocks, threads>>>")

text = "\n" + text
assert lines(text, judged=True) == [7]
text = text.replace("  k<<<threads", "    k<<<threads")
assert lines(text, judged=True) == [7]
text = text.replace("<<<threads, blocks>>>", "<<<blocks, threads>>>")
assert lines(text, judged=True) == []
assert lines(text.replace("(16, 16)", "(64, 64)"), judged=True) == [7]
text = text.replace("<= 4096", "<= 99999")
assert lines(text, judged=True) == [12]
text = text.replace("void k()", "void __launch_bounds__(128) k()")
assert lines(text, judged=True) == [7, 9, 12]
text = text.replace("(128)", "(1024)")
assert lines(text, judged=True) == [12]

# The facts are the same here, and another file's answer is not.
helper.write_text("int threads() { return 2048; }\n")
assert lines(text + " ", judged=True) == [9, 12]
assert lines(text + "  ", judged=False) == [9, 12]

# Code that only moves counts if a finding points into its file.
for body, is_cited in ("return 2048;", False), ("int t = 2048; return t;", True):
    helper.write_text(f"int threads() {{ {body} }}\n")
    server.check("a.cu", text + " ")
    helper.write_text(f"\nint threads() {{ {body} }}\n")
    assert lines(text, judged=is_cited) == [9, 12]

Path(".launchlint.yaml").write_text("assume: [rows <= 16]\n")
[found] = server.check("a.cu", text + " ")
assert found["range"]["start"]["line"] + 1 == 9
server.stop()
afresh.stop()
