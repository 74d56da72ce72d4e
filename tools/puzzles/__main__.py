"""Add whatever the banks lack, and then check every puzzle. No puzzle is ever replaced.

Name levels to do only those.
"""

import sys
from collections.abc import Iterator

from minespeak.boards.puzzles import SIZES, Level, Puzzle
from tools import ROOT
from tools.puzzles import maker, search
from tools.puzzles.checker import problems


def lines_after(level: Level, lines: list[str]) -> Iterator[str]:
    if level in SIZES:
        numbers = range(len(lines) + 1, search.COUNT + 1)
        return (search.bank_line(search.find(Puzzle(level, number))) for number in numbers)
    return maker.Maker(level, lines).more_lines(maker.COUNT - len(lines))


def main(levels: list[Level]) -> bool:
    """True if all is well."""
    found = []
    for level in levels:
        path = ROOT / f"src/minespeak/boards/puzzles/{level}.txt"
        with path.open("a", newline="\n") as bank:
            for line in lines_after(level, path.read_text().splitlines()):
                print(line, file=bank, flush=True)
        found += [f"{level}: {text}" for text in problems(level, range(1, level.puzzles + 1))]
    print("\n".join(found) or "Every puzzle is of its level.")
    return not found


if __name__ == "__main__":
    sys.exit(not main([*map(Level, sys.argv[1:] or Level)]))
