"""Laying out the board view, the quiet view and the spreadsheet that hides the game."""

import textwrap

from minespeak.events.inputs import Click, ItemClick, ModeClick, SquareClick
from minespeak.events.scene import Listing, Paused, PromptLine, Scene
from minespeak.rules.grid import Square
from minespeak.terminal import grid
from minespeak.terminal.picture import Picture, Pointer, Run, Style
from minespeak.view.braille import wrapped
from minespeak.view.cover import Spreadsheet
from minespeak.view.scrolling import scrolled
from minespeak.wording.screen import TITLE

SMALLEST = (12, 7)
# Room is kept for so many characters whatever is said, so that the board keeps still.
_STATUS_LENGTHS = {"full": 110, "short": 30, "none": 0}
_ANNOUNCEMENT_LINES, _ANNOUNCEMENT_LENGTH = 3, 240
_FEWEST_TEXT_LINES = 2
_MORE = "..."
_SHEET_COLUMN = 11


def quiet_picture(scene: Scene, width: int, height: int) -> Picture:
    """A page that never changes, since a screen reader would read any change aloud."""
    lines = wrap(scene.quiet_page, width)[: height - 1]
    runs, y = [Run(y, 0, line) for y, line in enumerate(lines)], min(len(lines) + 1, height - 1)
    if scene.settings.braille != "text":
        return Picture(runs, (y, 0))
    braille = _lowered(braille_lines(scene, width, height - y), y)
    return braille._replace(runs=runs + braille.runs)


class BoardView:
    def __init__(self) -> None:
        self._corner = Square(1, 1)
        self._first_line = 1

    def picture(self, scene: Scene, width: int, height: int) -> Picture:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            words = words_in(scene, width, height)
            return Picture([Run(y, 0, line) for y, line in enumerate(words)], (0, 0))
        status = _lines_for(_STATUS_LENGTHS[scene.settings.status_line], width)
        most = height - 1 - max(_FEWEST_TEXT_LINES, status + 1)
        roomy = (
            height - 1 - max(status + _ANNOUNCEMENT_LINES, _lines_for(_ANNOUNCEMENT_LENGTH, width))
        )
        if isinstance(scene.panel, Listing):
            body, top = self._listing(scene.panel, max(roomy, height // 2), width)
        elif isinstance(scene.panel, Paused):
            body, top = Picture([], (2, 0)), 3
        else:
            body, top = self._board(scene, roomy, most, width)
        foot = _foot(scene, width, height - top)
        foot_lines = len(foot.runs) if foot else 0
        words = words_in(scene, width, height - top - foot_lines)
        runs, caret = body.runs + [Run(y, 0, line) for y, line in enumerate(words, top)], body.caret
        if foot:
            foot = _lowered(foot, height - foot_lines)
            runs, caret = runs + foot.runs, foot.caret
        elif scene.settings.caret == "parked":
            caret = height - 1, width - 1
        return _with_mode_control(Picture(runs, caret, body.hit), scene.mode_control)

    def _board(self, scene: Scene, roomy: int, most: int, width: int) -> tuple[Picture, int]:
        """The board in `roomy` lines, or up to `most` if the cursor's neighbours need them."""
        settings, columns = scene.settings, scene.standing.board.size.columns
        cell = grid.cell_for(settings.squares, columns, width, most)
        lines = max(roomy, grid.lines_for(grid.NEIGHBOURHOOD, cell))
        shown = grid.Grid(scene.standing, self._corner, cell, lines, width)
        self._corner = shown.corner

        def hit(pointer: Pointer) -> Click:
            square = shown.square_at(pointer.y, pointer.x)
            return SquareClick(square, pointer.right) if square else Click()

        return Picture(shown.runs(scene), shown.caret, hit), shown.bottom

    def _listing(self, listing: Listing, room: int, width: int) -> tuple[Picture, int]:
        lines = [
            (index, part, line)
            for index, item in enumerate(listing.lines)
            for part, line in enumerate(wrap(item, width - 4))
        ]
        selected = [n for n, (index, _, _) in enumerate(lines, 1) if index == listing.selected]
        room = max(1, room - 2)  # less the title, and an empty line below
        shown = scrolled(self._first_line, room, selected[-1], len(lines))
        if selected[0] not in shown:
            shown = range(selected[0], selected[0] + len(shown))
        self._first_line = shown[0]
        line_at = {y: lines[number - 1] for y, number in enumerate(shown, 2)}
        runs = [Run(1, 0, listing.title, Style.HEADING)]
        for y, (index, part, line) in line_at.items():
            if index == listing.selected:
                runs.append(Run(y, 0, f"{'   ' if part else '> '}{line} ", Style.FOCUS, True))
            else:
                runs.append(Run(y, 3 if part else 2, line))

        def hit(pointer: Pointer) -> Click:
            return ItemClick(line_at[pointer.y][0]) if pointer.y in line_at else Click()

        return Picture(runs, (2 + selected[0] - shown[0], 1), hit), 3 + len(shown)


def _lines_for(characters: int, width: int) -> int:
    return (characters + width - 1) // width


def _foot(scene: Scene, width: int, room: int) -> Picture | None:
    """The last lines of the screen, when the caret belongs there. One run a line."""
    if isinstance(scene.panel, PromptLine):
        return prompt_line(scene.panel, 0, width)
    if scene.settings.braille == "text":
        return braille_lines(scene, width, room)
    return None


def _lowered(picture: Picture, lines: int) -> Picture:
    y, x = picture.caret
    return Picture([run._replace(y=run.y + lines) for run in picture.runs], (y + lines, x))


def _with_mode_control(picture: Picture, control: str) -> Picture:
    def hit(pointer: Pointer) -> Click:
        on_control = pointer.y == 0 and pointer.x < len(control) and not pointer.right
        return ModeClick() if on_control else picture.hit(pointer)

    title = Run(0, len(control) + 2, TITLE)
    return Picture([Run(0, 0, control, Style.BAR, True), title, *picture.runs], picture.caret, hit)


def wrap(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False) or [""]


def words_in(scene: Scene, width: int, room: int) -> list[str]:
    """The announcement, each notice, and then as many whole clauses of the status as fit."""
    message = [line for part in (scene.caption, *scene.notices) for line in wrap(part, width)]
    if len(message) > room:
        kept = message[:room]
        return kept[:-1] + [wrap(line, max(1, width - len(_MORE)))[0] + _MORE for line in kept[-1:]]
    status = "" if scene.status == scene.caption else scene.status
    while status and len(message) + len(wrap(status, width)) > room:
        status = status.rpartition(", ")[0]
    return message + (wrap(status, width) if status else [])


def prompt_line(prompt: PromptLine, y: int, width: int) -> Picture:
    start = max(0, prompt.caret - width + 2)
    return Picture([Run(y, 0, prompt.text[start:])], (y, prompt.caret - start))


def braille_lines(scene: Scene, width: int, room: int) -> Picture:
    """Braille wrapped from the top line, with the caret on the player's square or at the start."""
    cells = scene.settings.braille_width
    rows = wrapped(scene.braille, width if cells == "auto" else min(width, int(cells)))
    carets = ((y, row.cursor) for y, row in enumerate(rows) if row.cursor is not None)
    y, x = next(carets, (0, 0))
    first = max(0, y - room + 1)
    runs = [Run(n, 0, row.text) for n, row in enumerate(rows[first : first + room])]
    return Picture(runs, (y - first, x))


def sheet_lines(sheet: Spreadsheet, width: int, height: int) -> list[str]:
    """The spreadsheet's column letters, and then its rows."""
    columns = min(26, width // _SHEET_COLUMN + 1)
    lines = ["    " + "".join(f"{chr(65 + n):^{_SHEET_COLUMN}}" for n in range(columns))]
    for number in range(1, height):
        name, *cells = sheet.rows[number - 1] if number <= len(sheet.rows) else [""]
        cells += [""] * columns
        amounts = "".join(f"{cell:>{_SHEET_COLUMN - 2}.{_SHEET_COLUMN - 2}} |" for cell in cells)
        lines.append(f"{number:3} {name:{_SHEET_COLUMN - 1}.{_SHEET_COLUMN - 1}}|{amounts}")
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
