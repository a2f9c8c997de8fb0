"""The steps of action.yml. The argument names one, and the environment has its inputs."""

from __future__ import annotations

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
# What a wheel is made from. The program holds some pages of the docs.
WHEEL_SOURCES = ["cmake", "docs", "include", "lib", "tools", "utils/build-wheel"]
WHEEL_SOURCES += ["CMakeLists.txt", "README.md", "pyproject.toml"]


class ActionError(Exception):
    """Something that the workflow's author must put right."""


def given(name: str) -> str:
    return os.environ.get(f"INPUT_{name}", "").strip()


def scratch(name: str) -> Path:
    """The same in every run, because cached results hold the program's path."""
    return Path(os.environ["RUNNER_TEMP"], "launchlint", name)


def set_output(name: str, value: object) -> None:
    with open(os.environ["GITHUB_OUTPUT"], "a") as outputs:
        print(f"{name}={value}", file=outputs)


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], text=True).strip()


def git_succeeds(*arguments: str) -> bool:
    command = ["git", *arguments]
    return subprocess.call(command, stdout=subprocess.DEVNULL) == 0


def user_arguments() -> list[str]:
    try:
        return shlex.split(given("ARGS"))
    except ValueError as error:
        raise ActionError(f"cannot read the input 'args': {error}") from error


def wheel_sources() -> list[Path]:
    roots = [SOURCE / name for name in WHEEL_SOURCES]
    paths = roots + [path for root in roots for path in root.rglob("*")]
    return sorted(path.relative_to(SOURCE) for path in paths if path.is_file())


def plan() -> None:
    """Names the caches. A wheel's key is given only if one must be built."""
    if sys.platform != "linux":
        raise ActionError("launchlint needs a Linux runner")
    if given("SARIF") not in ("true", "false"):
        raise ActionError("the input 'sarif' must be true or false")
    job = json.dumps([given("WORKING_DIRECTORY"), user_arguments()])
    digest = hashlib.sha256(job.encode())
    set_output("results-key", f"launchlint-results-{digest.hexdigest()[:16]}")

    if not given("WHEEL") and not shutil.which("launchlint"):
        digest = hashlib.sha256()
        for path in wheel_sources():
            digest.update(bytes(path) + b"\0" + (SOURCE / path).read_bytes() + b"\0")
        set_output("wheel-key", f"launchlint-wheel-{digest.hexdigest()}")


def build() -> None:
    """Builds in a copy, since the action may lie inside the checked repository."""
    copy = scratch("source")
    for path in wheel_sources():
        (copy / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SOURCE / path, copy / path)
    subprocess.check_call([copy / "utils/build-wheel"])
    shutil.copytree(copy / "dist", scratch("wheel"), dirs_exist_ok=True)
    shutil.rmtree(copy)


def install() -> None:
    wheel, program = given("WHEEL"), shutil.which("launchlint")
    if wheel or not program:
        wheel = wheel or str(next(scratch("wheel").glob("*.whl")))
        venv.create(scratch("venv"), clear=True, with_pip=True)
        pip = [str(scratch("venv/bin/pip")), "--disable-pip-version-check"]
        subprocess.check_call([*pip, "install", "--quiet", "--", wheel])
        program = str(scratch("venv/bin/launchlint"))
    set_output("program", program)


def has_commit(revision: str, repository: str = ".") -> bool:
    verify = ["rev-parse", "--verify", "--quiet", "--end-of-options"]
    return git_succeeds("-C", repository, *verify, revision + "^{commit}")


def is_shallow(repository: str = ".") -> bool:
    return git("-C", repository, "rev-parse", "--is-shallow-repository") == "true"


def fetch(revision: str, repository: str = ".", *, history: bool = False) -> str:
    """Returns the commit that `revision` names, after fetching it if need be."""
    shallow = is_shallow(repository)
    if not has_commit(revision, repository) or (history and shallow):
        command = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"]
        if shallow:  # A depth would cut a full clone short.
            command.append("--unshallow" if history else "--depth=1")
        if not git_succeeds("-C", repository, *command, "--", "origin", revision):
            raise ActionError(
                f"cannot fetch '{revision}' to compare with. "
                "Give actions/checkout 'fetch-depth: 0', or set the input 'base'"
            )
        revision = "FETCH_HEAD"
    return git("-C", repository, "rev-parse", "--verify", revision + "^{commit}")


def fetch_submodules(commit: str, repository: str) -> None:
    """Fetches the commits that the checked-out submodules were at in `commit`."""
    for entry in git("-C", repository, "ls-tree", "-rz", commit).split("\0"):
        if entry.startswith("160000 "):
            _, _, old, path = entry.split(maxsplit=3)
            submodule = os.path.join(repository, path)
            if os.path.exists(os.path.join(submodule, ".git")):
                fetch_submodules(fetch(old, submodule), submodule)


def parents_of_head() -> list[str]:
    """Reads the commit itself, because a shallow clone hides its parents."""
    header = git("cat-file", "commit", "HEAD").partition("\n\n")[0].splitlines()
    return [line.split()[1] for line in header if line.startswith("parent ")]


def base_of_pull_request(base: str, head: str) -> str:
    parents = parents_of_head()
    if parents[1:] == [head]:
        # This is GitHub's trial merge. The event's own base may be older.
        return fetch(parents[0])
    fetch(head, history=True)
    if not git_succeeds("merge-base", "--is-ancestor", head, "HEAD"):
        raise ActionError(
            "the checkout does not hold the pull request's commits. "
            "Run on 'pull_request', not on 'pull_request_target'"
        )
    return git("merge-base", fetch(base, history=True), "HEAD")


def choose_base() -> str | None:
    """The commit to compare with, or None to report every finding."""
    if given("BASE"):
        return None if given("BASE") == "none" else fetch(given("BASE"))
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    if request := event.get("pull_request"):
        return base_of_pull_request(request["base"]["sha"], request["head"]["sha"])
    if group := event.get("merge_group"):
        return fetch(group["base_sha"])
    # A new branch has zeros here, and a forced push a commit that may be gone.
    if event.get("before", "").strip("0") and not event.get("forced"):
        return fetch(event["before"])
    parents = parents_of_head()
    return fetch(parents[0]) if parents else None


def launchlint(*options: str) -> list[str]:
    """The user's arguments come last, because they may end in compiler flags."""
    os.environ["LAUNCHLINT_CACHE_DIR"] = str(scratch("cache"))
    return [os.environ["LAUNCHLINT"], *options, *user_arguments()]


def check() -> None:
    if not git_succeeds("rev-parse", "HEAD"):
        raise ActionError("there is no Git checkout here: run actions/checkout first")
    options = ["--format", "github"]
    if given("FAIL_ON"):
        options += ["--fail-on", given("FAIL_ON")]
    if base := choose_base():
        fetch_submodules(base, git("rev-parse", "--show-toplevel"))
        print(f"Reporting what is new or worse since {base}", flush=True)
        options += ["--changed-since", base]
    sys.exit(subprocess.call(launchlint(*options)))


def sarif() -> None:
    """Reports every finding, because code scanning closes the alerts that it misses."""
    command = launchlint("--format", "sarif")
    run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    try:
        report = json.loads(run.stdout)
    except ValueError as error:
        raise ActionError("launchlint wrote no SARIF report") from error
    # Code scanning drops all results of an unsuccessful run. The files that could
    # not be checked are still named in the report's notifications.
    report["runs"][0]["invocations"][0]["executionSuccessful"] = True
    path = scratch("launchlint.sarif")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(report))
    set_output("checkout", git("rev-parse", "--show-toplevel"))
    set_output("file", path)


def main() -> None:
    steps = {step.__name__: step for step in (plan, build, install, check, sarif)}
    try:
        steps[sys.argv[1]]()
    except (ActionError, subprocess.CalledProcessError) as error:
        message = " ".join(str(error).splitlines()).replace("%", "%25")
        print(f"::error title=launchlint::{message}")
        sys.exit(2)


if __name__ == "__main__":
    main()
