"""Laying out the board view and the quiet view."""

from minespeak.events.inputs import Click, ItemClick, ModeClick, SquareClick
from minespeak.events.scene import Listing, Paused, PromptLine, Scene
from minespeak.rules.grid import Square
from minespeak.terminal import grid, text
from minespeak.terminal.picture import Picture, Pointer, Run, Style
from minespeak.view.scrolling import scrolled
from minespeak.wording.screen import TITLE

SMALLEST = (12, 7)
# Room is kept for so many characters whatever is said, so that the board keeps still.
_STATUS_LENGTHS = {"full": 110, "short": 30, "none": 0}
_ANNOUNCEMENT_LINES, _ANNOUNCEMENT_LENGTH = 3, 240
_FEWEST_TEXT_LINES = 2


def quiet_picture(scene: Scene, width: int, height: int) -> Picture:
    """A page that never changes, since a screen reader would read any change aloud."""
    lines = text.wrap(scene.quiet_page, width)[: height - 1]
    runs, y = [Run(y, 0, line) for y, line in enumerate(lines)], min(len(lines) + 1, height - 1)
    if scene.settings.braille != "text":
        return Picture(runs, (y, 0))
    braille = _lowered(text.braille_lines(scene, width, height - y), y)
    return braille._replace(runs=runs + braille.runs)


class BoardView:
    def __init__(self) -> None:
        self._corner = Square(1, 1)
        self._first_line = 1

    def picture(self, scene: Scene, width: int, height: int) -> Picture:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            words = text.words_in(scene, width, height)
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
        words = text.words_in(scene, width, height - top - foot_lines)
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
            for part, line in enumerate(text.wrap(item, width - 4))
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
        return text.prompt_line(scene.panel, 0, width)
    if scene.settings.braille == "text":
        return text.braille_lines(scene, width, room)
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
