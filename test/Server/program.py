# RUN: %script
"""The server sees the other files of the program, saved or not."""

from pathlib import Path

from client import KERNEL, Client, uri

source = "int threads();\n" + KERNEL + "void f() { k<<<1, threads()>>>(); }\n"
Path("a.cu").write_text(source)

watching = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
server = Client(capabilities=watching)
assert server.check("a.cu", source) == []
assert "cpp" in str(server.requests[0]["params"]["registrations"])


def rules_after_change():
    server.notify("workspace/didChangeWatchedFiles", {"changes": []})
    return server.rules("a.cu")


helper = Path("sizes.cpp")
helper.write_text("int threads() { return 2048; }\n")
assert rules_after_change() == ["block-size"]
server.edit("sizes.cpp", "int threads() { return 256; }\n")
assert server.rules("a.cu") == []
server.close("sizes.cpp")
assert server.rules("a.cu") == ["block-size"]
helper.unlink()
assert rules_after_change() == []

# With no watch, a new file counts from when it is saved.
text = "int threads() { return 4096; }\n"
server.edit("new.cpp", text)
Path("new.cpp").write_text(text)
server.notify("textDocument/didSave", {"textDocument": {"uri": uri("new.cpp")}})
assert server.rules("a.cu") == ["block-size"]

# A file with no launch gets the findings that stand at its calls.
forward = "void forward(int blocks, int threads)"
Path("b.cu").write_text(KERNEL + forward + " { k<<<blocks, threads>>>(); }\n")
[found] = server.check("c.cpp", forward + ";\nvoid g() { forward(1, 4096); }\n")
assert (found["code"], found["range"]["start"]["line"]) == ("block-size", 1)

# A file's own findings come before those that wait for the parse of another.
Path("late.cpp").write_text("int late() { return 2048; }\n")
text = "int late();\nstatic " + KERNEL + "void h() { k<<<1, late()>>>(); }\n"
text += "void own() { k<<<0, 1>>>(); }\n"
Path("d.cu").write_text(text)
server.check("d.cu", text)
assert [
    sorted(d["code"] for d in each["diagnostics"])
    for each in server.published
    if each["uri"] == uri("d.cu")
] == [["zero-dimension"], ["block-size", "zero-dimension"]]
server.stop()
