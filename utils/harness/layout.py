"""The files in which launchlint gets a generated program."""

from __future__ import annotations

from pathlib import Path

from linter import Place
from program import Program
from splitter import split, with_other_numbers


class Layout:
    """A repository for each, so that they share no budget, kernel or `main`."""

    def __init__(self, program: Program, is_split: bool) -> None:
        self.program = program
        self._directory = f"p{program.seed}/tested"
        self._split = split(program) if is_split else None
        self.texts = self._split.texts if self._split else {"whole.cu": program.text}
        if self._split:
            program.entries += self._split.exported

    def write(self, parent: Path) -> str:
        """Returns the path to check, from `parent`."""
        tested = parent / self._directory
        namesakes = tested.with_name("namesakes")
        for directory in (tested, namesakes, tested.with_name(".git")):
            directory.mkdir(parents=True)
        for name, text in self.program.build_files.items():
            (tested / name).write_text(text)
        for name, text in self.texts.items():
            (tested / name).write_text(text)
            if self._split:
                (namesakes / name).write_text(with_other_numbers(text))
        return self._directory

    def read(self, parent: Path) -> dict[str, str]:
        """What `texts` have become."""
        tested = parent / self._directory
        return {name: (tested / name).read_text() for name in self.texts}

    def keeps_namesakes(self, parent: Path) -> bool:
        namesakes = (parent / self._directory).with_name("namesakes")
        return all(
            path.read_text() == with_other_numbers(self.texts[path.name])
            for path in namesakes.iterdir()
        )

    def holds(self, place: Place) -> bool:
        return place["file"].startswith(f"{self._directory}/")

    def line_of(self, place: Place) -> int:
        """The line of the program that `place` shows."""
        if not self._split:
            return place["line"]
        return self._split.origins[Path(place["file"]).name, place["line"]]
