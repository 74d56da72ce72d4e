"""Drawing the spreadsheet that hides the game."""

from minespeak.terminal.picture import Picture, Run, Style
from minespeak.view.cover import Spreadsheet

_WIDTH = 11


def sheet_lines(sheet: Spreadsheet, width: int, height: int) -> list[str]:
    """The spreadsheet's column letters, and then its rows."""
    columns = min(26, width // _WIDTH + 1)
    lines = ["    " + "".join(f"{chr(65 + n):^{_WIDTH}}" for n in range(columns))]
    for number in range(1, height):
        name, *cells = sheet.rows[number - 1] if number <= len(sheet.rows) else [""]
        cells += [""] * columns
        amounts = "".join(f"{cell:>{_WIDTH - 2}.{_WIDTH - 2}} |" for cell in cells)
        lines.append(f"{number:3} {name:{_WIDTH - 1}.{_WIDTH - 1}}|{amounts}")
    return [line[: width - 1] for line in lines]


def cover_picture(sheet: Spreadsheet, width: int, height: int, way_back: str) -> Picture:
    letters, *rows = sheet_lines(sheet, width, max(1, height - 3))
    runs = [
        Run(0, 0, f" {'  '.join(sheet.menus)}".ljust(width), Style.BAR, True),
        Run(1, 0, f" A1      fx  {sheet.rows[0][0]}"),
        Run(2, 0, letters.ljust(width), Style.BAR, True),
    ]
    for y, row in enumerate(rows, 3):
        runs += [Run(y, 0, row[:4], Style.BAR, True), Run(y, 4, row[4:])]
    runs.append(Run(height - 1, 0, f" {sheet.tab}   {way_back}".ljust(width), Style.BAR, True))
    return Picture(runs, (3, 4))
