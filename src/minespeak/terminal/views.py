"""Laying out the board view and the quiet view."""

from minespeak.events.inputs import Click, ItemClick, ModeClick, SquareClick
from minespeak.events.scene import Listing, Paused, PromptLine, Scene
from minespeak.rules.grid import Square
from minespeak.terminal import grid
from minespeak.terminal.picture import Picture, Pointer, Run, Style
from minespeak.wording import screen as screen_words

SMALLEST = (12, 6)
_FEWEST_TEXT_LINES = 3
_FEWEST_ROWS = 3


def wrap(text: str, width: int) -> list[str]:
    """textwrap would add a twentieth to the launch, for hyphenation that is not wanted."""
    lines = []
    while len(text) > width:
        space = text.rfind(" ", 1, width + 1)
        lines.append(text[: space if space > 0 else width])
        text = text[space + 1 if space > 0 else width :]
    return [*lines, text]


def quiet_picture(scene: Scene, width: int, height: int) -> Picture:
    """Nothing on it changes, or the screen reader would read the change."""
    lines = wrap(scene.quiet_page, width)[: height - 1]
    runs = [Run(y, 0, line) for y, line in enumerate(lines)]
    picture = Picture(runs, (min(len(lines) + 1, height - 1), 0))
    return _with_braille(picture, scene, picture.caret[0], width)


class BoardView:
    def __init__(self) -> None:
        self._corner = Square(1, 1)
        self._first_item = 1

    def picture(self, scene: Scene, width: int, height: int) -> Picture:
        message = _message(scene, width)
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return Picture([Run(y, 0, line) for y, line in enumerate(message)], (0, 0))
        panel, standing = scene.panel, scene.standing
        last_line = height - 1
        if isinstance(panel, PromptLine) or scene.settings.braille == "text":
            height -= 1
        status = wrap(scene.status, width)
        cell = grid.cell_for(
            scene.settings.squares, standing.board, width, height - 1 - _FEWEST_TEXT_LINES
        )
        # Text gives way to the board only when there would be too little board to use,
        # and the status line gives way to the announcement.
        spare = max(1, height - 1 - max(cell.lines_needed, 1 + _FEWEST_ROWS))
        status = status[: max(min(1, spare - 1), spare - len(message))]
        message = message[: spare - len(status)]
        room = height - 1 - len(status) - len(message)
        if isinstance(panel, Listing):
            body, bottom = self._listing(panel, room)
        elif isinstance(panel, Paused):
            body, bottom = Picture([], (2, 0)), 2
        else:
            body, bottom = self._board(scene, cell, room, width)
        top = min(bottom + 1, 1 + room)
        text = [Run(y, 0, line) for y, line in enumerate(message + status, top)]
        picture = _with_mode_control(body._replace(runs=body.runs + text), scene.mode_control)
        if isinstance(panel, PromptLine):
            return _with_line(picture, panel.text, panel.caret, last_line, width)
        if scene.settings.caret == "parked":
            picture = picture._replace(caret=(last_line, width - 1))
        return _with_braille(picture, scene, last_line, width)

    def _board(self, scene: Scene, cell: grid.Cell, lines: int, width: int) -> tuple[Picture, int]:
        standing = scene.standing
        squares = grid.Grid(standing.board, standing.cursor, self._corner, cell, 1, lines, width)
        self._corner = squares.corner

        def hit(pointer: Pointer) -> Click:
            square = squares.square_at(pointer.y, pointer.x)
            return SquareClick(square, pointer.right) if square else Click()

        return Picture(squares.runs(), squares.caret, hit), squares.bottom

    def _listing(self, listing: Listing, lines: int) -> tuple[Picture, int]:
        shown = grid.scrolled(self._first_item, lines - 1, listing.selected + 1, len(listing.lines))
        self._first_item = shown[0]
        index_at = {y: number - 1 for y, number in enumerate(shown, 2)}
        runs = [Run(1, 0, listing.title, Style.NUMBER)]
        for y, index in index_at.items():
            if index == listing.selected:
                runs.append(Run(y, 0, f"> {listing.lines[index]} ", Style.FOCUS, True))
                caret = y, 1
            else:
                runs.append(Run(y, 2, listing.lines[index]))

        def hit(pointer: Pointer) -> Click:
            return ItemClick(index_at[pointer.y]) if pointer.y in index_at else Click()

        return Picture(runs, caret, hit), 2 + len(shown)


def _message(scene: Scene, width: int) -> list[str]:
    """The announcement, and below it each notice on lines of its own."""
    parts = [scene.caption, *scene.notices]
    return [line for part in parts for line in wrap(part, width)]


def _with_mode_control(picture: Picture, control: str) -> Picture:
    def hit(pointer: Pointer) -> Click:
        on_control = pointer.y == 0 and pointer.x < len(control) and not pointer.right
        return ModeClick() if on_control else picture.hit(pointer)

    title = Run(0, len(control) + 2, screen_words.TITLE)
    return Picture([Run(0, 0, control, Style.BAR, True), title, *picture.runs], picture.caret, hit)


def _with_braille(picture: Picture, scene: Scene, y: int, width: int) -> Picture:
    if scene.settings.braille != "text":
        return picture
    line = scene.braille
    return _with_line(picture, line.text, line.cursor or 0, y, width)


def _with_line(picture: Picture, text: str, caret: int, y: int, width: int) -> Picture:
    start = max(0, caret - width + 2)
    return picture._replace(runs=[*picture.runs, Run(y, 0, text[start:])], caret=(y, caret - start))
