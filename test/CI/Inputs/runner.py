"""Runs a CI job here, with the directory $SERVER in place of GitHub or GitLab.

runner.py github ACTION_DIRECTORY EVENT_JSON [INPUT=VALUE...]
runner.py gitlab PAGE_WITH_THE_RECIPE
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import yaml

SERVER = Path(os.environ["SERVER"])
CACHES = SERVER / "caches"


def restore(path, key, prefix=None):
    older = sorted(CACHES.glob(prefix + "*")) if prefix else []
    for cache in [CACHES / key, *reversed(older)]:
        if cache.exists():
            shutil.copytree(cache, path, dirs_exist_ok=True)
            return {"cache-hit": json.dumps(cache.name == key)}
    return {}


def save(path, key):
    if os.path.exists(path):
        shutil.copytree(path, CACHES / key, dirs_exist_ok=True)


def use(action, given):
    """Stands in for another action, and returns its outputs."""
    if action == "actions/cache/restore":
        return restore(given["path"], given["key"], given.get("restore-keys"))
    if action == "actions/cache/save":
        save(given["path"], given["key"])
    elif action == "github/codeql-action/upload-sarif":
        if "NO_CODE_SCANNING" in os.environ:
            return None
        shutil.copy(given["sarif_file"], SERVER / "uploaded.sarif")
    else:
        assert action == "mamba-org/setup-micromamba", action
    return {}


def github(directory, event, *inputs):
    action = yaml.safe_load(Path(directory, "action.yml").read_text())
    temp = SERVER / "temp"
    shutil.rmtree(temp, ignore_errors=True)
    temp.mkdir(parents=True)
    (SERVER / "uploaded.sarif").unlink(missing_ok=True)
    (temp / "event.json").write_text(event)
    context = {f"inputs.{k}": v["default"] for k, v in action["inputs"].items()}
    for name, value in (each.split("=", 1) for each in inputs):
        assert name in action["inputs"], name
        context[f"inputs.{name}"] = value
    context["runner.temp"] = str(temp)
    context["github.run_id"] = str(time.time_ns())
    context["github.run_attempt"] = "1"

    def expand(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda m: context.get(m[1], ""), str(text))

    def holds(test):
        name, operator, value = re.fullmatch(r"(\S+) (==|!=) '(.*)'", test).groups()
        return (context.get(name, "") == value) == (operator == "==")

    def run(step):
        assert "${{" not in step["run"], "an expression would become shell code"
        outputs = temp / "outputs"
        outputs.write_text("")
        env = {name: expand(value) for name, value in step.get("env", {}).items()}
        env["GITHUB_ACTION_PATH"] = os.path.abspath(directory)
        env["GITHUB_EVENT_PATH"] = str(temp / "event.json")
        env["GITHUB_OUTPUT"] = str(outputs)
        env["RUNNER_TEMP"] = str(temp)
        status = subprocess.call(
            [step["shell"], "-eo", "pipefail", "-c", step["run"]],
            cwd=expand(step.get("working-directory", ".")),
            env=os.environ | env,
            stderr=subprocess.STDOUT,
        )
        lines = outputs.read_text().splitlines()
        return status, dict(line.split("=", 1) for line in lines)

    failure = 0
    for step in action["runs"]["steps"]:
        tests = [t for t in step.get("if", "").strip("${} ").split(" && ") if t]
        if "!cancelled()" in tests:
            tests.remove("!cancelled()")
        elif failure:
            continue
        if not all(map(holds, tests)):
            continue
        print("step:", step["name"], flush=True)
        if "uses" in step:
            given = {name: expand(value) for name, value in step["with"].items()}
            outputs = use(step["uses"].split("@")[0], given)
            status = int(outputs is None)
        else:
            status, outputs = run(step)
        for name, value in (outputs or {}).items():
            context[f"steps.{step.get('id')}.outputs.{name}"] = value
        if not step.get("continue-on-error"):
            failure = failure or status
    return failure


def gitlab(page):
    blocks = re.findall(r"```yaml\n(.*?)```", Path(page).read_text(), re.DOTALL)
    (job,) = (yaml.safe_load(b)["launchlint"] for b in blocks if "CI_MERGE" in b)
    os.environ["CI_PROJECT_DIR"] = os.getcwd()
    for name, value in job["variables"].items():
        os.environ[name] = os.path.expandvars(value)
    cache = job["cache"]
    (path,) = cache["paths"]
    restore(path, cache["key"])
    script = "\n".join(job["script"])
    status = subprocess.call(["sh", "-ec", script], stderr=subprocess.STDOUT)
    if status == 0 or cache.get("when") == "always":
        save(path, cache["key"])
    return status


sys.exit({"github": github, "gitlab": gitlab}[sys.argv[1]](*sys.argv[2:]))
