"""Add to the bank whatever it lacks of each level's COUNT puzzles. No puzzle is ever replaced."""

from minespeak.boards.puzzles import COUNT, LEVELS, Puzzle, bank_line
from tools import ROOT
from tools.puzzles.search import find

for level in LEVELS:
    with open(ROOT / f"src/minespeak/boards/puzzles/{level}.txt", "a+", newline="\n") as bank:
        bank.seek(0)
        for number in range(len(bank.readlines()) + 1, COUNT + 1):
            print(bank_line(find(Puzzle(level, number))), file=bank, flush=True)
