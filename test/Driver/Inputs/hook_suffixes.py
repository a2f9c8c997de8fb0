"""usage: hook_suffixes.py ROOT"""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
table = (root / "lib/Index/FileTree.cpp").read_text()
suffixes = re.findall(r'\{"([^"]+)", FileKind::', table)
assert {"cu", "tpp", "c++"} <= set(suffixes)
patterns = re.findall(r"files: '(.*)'", (root / ".pre-commit-hooks.yaml").read_text())
assert len(patterns) == 2
for pattern in patterns:
    assert not re.search(pattern, "a.py")
    for suffix in suffixes:
        assert re.search(pattern, f"a.{suffix}"), suffix
        assert re.search(pattern, f"a.{suffix.upper()}"), suffix
