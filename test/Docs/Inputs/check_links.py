"""Prints each link, anchor or mention of a page that leads nowhere.

Usage: check_links.py ROOT

The pages are the Markdown files at the top of ROOT and under docs/. Each of those under
docs/ must also be linked from another. Links to other sites are not followed.
"""

import re
import sys
from collections import Counter
from pathlib import Path

FENCED = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
SOURCE_FOLDERS = ["cmake", "fuzz", "include", "lib", "tools", "utils"]

root = Path(sys.argv[1]).resolve()


def prose(page):
    return FENCED.sub("", page.read_text())


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    seen = Counter()
    for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE):
        text = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", heading)
        name = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
        yield f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1


def links(page):
    without_code = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r"\]\(([^)\s]+)\)", without_code):
        if not re.match(r"[a-z]+:", link):
            yield link


def mentions(source):
    text = source.read_text(errors="replace")
    return re.findall(r"(?<![\w/])docs/[\w/-]+\.md(?:#[\w-]+)?", text)


def find_faults():
    manual = sorted(root.glob("docs/**/*.md"))
    pages = sorted(root.glob("*.md")) + manual
    references = [(page, page.parent, link) for page in pages for link in links(page)]
    for folder in SOURCE_FOLDERS:
        for source in sorted(root.glob(f"{folder}/**/*")):
            if source.is_file() and source.suffix != ".pyc":
                references += [(source, root, link) for link in mentions(source)]

    linked = set()
    for source, base, link in references:
        path, _, anchor = link.partition("#")
        target = (base / path).resolve() if path else source
        if not target.exists():
            yield source, f"{link}: no such file"
        elif anchor and target.suffix == ".md" and anchor not in anchors(target):
            yield source, f"{link}: no such heading"
        if target != source and source in pages:
            linked.add(target)
    for page in manual:
        if page not in linked:
            yield page, "no other page links to it"


faults = [f"{path.relative_to(root)}: {fault}\n" for path, fault in find_faults()]
sys.stdout.writelines(faults)
sys.exit(1 if faults else 0)
