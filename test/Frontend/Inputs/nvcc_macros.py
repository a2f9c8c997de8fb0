"""Compares the macros that launchlint defines with those of nvcc's host pass."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

ALWAYS_ASKED = [
    "__clang__",
    "__CUDA__",
    "__CUDA_ARCH__",
    "__CUDACC_RDC__",
    "__CUDACC_DEBUG__",
    "__CUDACC_EXTENDED_LAMBDA__",
    "__CUDACC_RELAXED_CONSTEXPR__",
    "__CUDACC_EWP__",
    "CUDA_API_PER_THREAD_DEFAULT_STREAM",
]
FLAGS = [
    "",
    "-rdc=true -G --extended-lambda -DA=2,B",
    "-arch=sm_90a --expt-relaxed-constexpr --default-stream per-thread",
    "-gencode arch=compute_90,code=sm_90 -gencode arch=compute_80,code=[sm_86,compute_80]",
    "-arch=compute_80 -code=sm_86 -ewp -Xcompiler -DC=3",
]


def host_macros(words, directory):
    plan = subprocess.run(
        [*words, "--dryrun"], cwd=directory, capture_output=True, text=True, check=True
    )
    [line] = [
        line
        for line in plan.stderr.splitlines()
        if " -E " in line and "-D__CUDA_ARCH__=" not in line
    ]
    flags = [
        word[2:].partition("=")
        for word in shlex.split(line.replace(' -D "', ' -D"'))
        if word.startswith("-D")
    ]
    return {name: value if given else "1" for name, given, value in flags}


def probe(macros):
    """Code with a launch that fails wherever a macro is not as in `macros`."""
    lines = ["__global__ void k() {}", "void f() {"]
    for name in sorted({*ALWAYS_ASKED, *macros}):
        value = macros.get(name)
        lines.append(f"#if{'' if value is None else 'n'}def {name}")
        lines.append(f"k<<<1, 2000>>>(); // {name}")
        if value and re.fullmatch(r"[\d,]+", value):
            lines += ["#else", f"{{ long v[] = {{{name}, -1}};"]
            wrong = (f"v[{i}] != {n}" for i, n in enumerate([*value.split(","), -1]))
            lines.append(f"k<<<1, {' || '.join(wrong)} ? 2000 : 1>>>(); }} // {name}")
        lines.append("#endif")
    return [*lines, "}"]


def differences(words, directory):
    lines = probe(host_macros(words, directory))
    source = Path("probe.cu").resolve()
    source.write_text("\n".join(lines))
    entry = {"directory": directory, "file": str(source), "arguments": words}
    Path("compile_commands.json").write_text(json.dumps([entry]))
    done = subprocess.run(
        ["launchlint", "--format=json", source], capture_output=True, check=False
    )
    report = json.loads(done.stdout)
    assert any(launch["status"] == "ok" for launch in report["launches"]), report
    return [
        lines[launch["line"] - 1].split("// ")[1]
        for launch in report["launches"]
        if launch["status"] != "ok" and not launch["inactive"]
    ]


if __name__ == "__main__":
    Path("a.cu").touch()
    for flags in FLAGS:
        command = [shutil.which("nvcc"), *flags.split(), "-c", "a.cu"]
        assert not (wrong := differences(command, str(Path.cwd()))), (flags, wrong)
