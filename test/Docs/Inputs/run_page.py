"""Runs the commands of each page, and compares what they print with the page.

Usage: run_page.py [--gpu] PAGE...

A page runs from top to bottom in one shell, in an empty directory. A fenced block whose
first line is a comment with a file's name, such as `// pad.cu`, writes that file. In a
`console` block, a line that begins with `$ ` is a command, and the lines after it are its
output, where `...` stands for any lines. Commands that need a GPU run only with --gpu.
A folder beside this script that is named after the page holds what they would write.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?://|#) ([\w./-]*\.\w+|Makefile)\n")
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
NEEDS_GPU = ("launchlint-confirm ", "launchlint-record ")
ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_AUTHOR_NAME": "test",
    "GIT_AUTHOR_EMAIL": "test@example.com",
    "GIT_COMMITTER_NAME": "test",
    "GIT_COMMITTER_EMAIL": "test@example.com",
}


def matches(expected, actual):
    lines = expected.splitlines(keepends=True)
    pattern = "".join("(?:.*\n)*" if x == "...\n" else re.escape(x) for x in lines)
    return re.fullmatch(pattern, actual) is not None


def read_steps(page, has_gpu):
    """The page as one script, and each command in it with the output that it shows."""
    script, commands = ["status=0"], []
    for language, text in BLOCK.findall(page.read_text()):
        if name := FILE_NAME.match(text):
            script.append(f"mkdir -p {Path(name[1]).parent}")
            script.append(f"printf %s {shlex.quote(text)} > {name[1]}")
        if language != "console":
            continue
        for command, output in COMMAND.findall(text):
            if command.startswith(NEEDS_GPU) and not has_gpu:
                continue
            # A command may ask for the status of the one before it.
            script.append(
                f'(exit $status); {{ {command}; }} > "$1/{len(commands)}" 2>&1; status=$?'
            )
            commands.append((command, output))
    return "\n".join(script), commands


def run(page, has_gpu):
    script, commands = read_steps(page, has_gpu)
    assert commands, f"{page} has no commands"
    # Under the build directory, the project's own Git files and style would apply.
    with tempfile.TemporaryDirectory() as scratch:
        work, outputs = Path(scratch, "work"), Path(scratch, "outputs")
        work.mkdir()
        if (given := Path(__file__).with_name(page.stem)).is_dir():
            shutil.copytree(given, work, dirs_exist_ok=True)
        outputs.mkdir()
        subprocess.run(
            ["bash", "-c", script, page.name, outputs],
            cwd=work,
            env=os.environ | ENVIRONMENT,
            check=True,
        )
        passed = True
        for number, (command, expected) in enumerate(commands):
            actual = (outputs / str(number)).read_text()
            if not matches(expected, actual):
                print(f"{page}: $ {command}\nshows:\n{expected}prints:\n{actual}")
                passed = False
    return passed


pages = [Path(word) for word in sys.argv[1:] if word != "--gpu"]
results = [run(page, "--gpu" in sys.argv) for page in pages]
sys.exit(0 if results and all(results) else 1)
