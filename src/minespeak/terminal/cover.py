"""The spreadsheet that hides the game."""

from minespeak.terminal.picture import Picture, Run, Style

COVER_TITLE = "Budget.xlsx"
GAME_TITLE = "Minespeak"

_WIDTH = 11
_HEADINGS = ("Item", "Q1", "Q2", "Q3", "Q4", "Year", "Plan")
_ITEMS = (
    *("Salaries", "Rent", "Utilities", "Travel", "Training", "Software", "Hardware"),
    *("Insurance", "Postage", "Printing", "Cleaning", "Legal", "Marketing", "Sundries"),
)


def sheet(width: int, height: int) -> list[str]:
    """The lines of the sheet, from its column letters down."""
    columns = min(26, width // _WIDTH + 1)
    table = [[*_HEADINGS], *([name, *(f"{n:,}" for n in amounts)] for name, amounts in _figures())]
    lines = ["    " + "".join(f"{chr(65 + n):^{_WIDTH}}" for n in range(columns))]
    for number in range(1, height):
        name, *cells = table[number - 1] if number <= len(table) else [""]
        cells += [""] * columns
        row = f"{name:{_WIDTH - 1}}|" + "".join(f"{cell:>{_WIDTH - 2}} |" for cell in cells)
        lines.append(f"{number:3} {row}")
    return [line[: width - 1] for line in lines]


def cover_picture(width: int, height: int, way_back: str) -> Picture:
    letters, *rows = sheet(width, max(1, height - 3))
    runs = [
        Run(0, 0, " File  Edit  View  Insert  Format  Data  Window".ljust(width), Style.BAR, True),
        Run(1, 0, " A1      fx  Item"),
        Run(2, 0, letters.ljust(width), Style.BAR, True),
    ]
    for y, row in enumerate(rows, 3):
        runs += [Run(y, 0, row[:4], Style.BAR, True), Run(y, 4, row[4:])]
    runs.append(Run(height - 1, 0, f" Sheet1   {way_back}".ljust(width), Style.BAR, True))
    return Picture(runs, (3, 4))


def _figures() -> list[tuple[str, list[int]]]:
    rows = []
    for index, name in enumerate(_ITEMS, 1):
        quarters = [48000 // index**2 + 310 + (index * 7919 * q) % 460 for q in range(1, 5)]
        rows.append((name, [*quarters, sum(quarters), round(sum(quarters), -3)]))
    totals = [sum(column) for column in zip(*(amounts for _, amounts in rows), strict=True)]
    return [*rows, ("Total", totals)]
