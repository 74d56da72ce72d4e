"""Showing announcements in whichever view is in use."""

from minespeak.events.inputs import Click
from minespeak.events.scene import Covered, Scene
from minespeak.settings.views import View
from minespeak.terminal import cover, views
from minespeak.terminal.console import Console
from minespeak.terminal.lines import LinesView
from minespeak.terminal.picture import Picture, Pointer
from minespeak.view.cover import Spreadsheet, sheet_in


class Display:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._board_view = views.BoardView()
        self._lines_view = LinesView(console)
        self._picture = Picture([], (0, 0))
        self._sheet: Spreadsheet | None = None  # while the game is covered

    def click_at(self, pointer: Pointer) -> Click:
        return self._picture.hit(pointer)

    def append(self, scene: Scene, speech: str, key: str) -> None:
        """The lines view."""
        was_covered = self._sheet is not None
        self._note_cover(scene)
        self._console.use_mouse(False)
        if self._sheet and not was_covered:
            self._lines_view.cover(self._sheet)
        if scene.settings.braille == "text":
            self._lines_view.append_braille(scene.braille)
        else:
            self._lines_view.append(speech, key)

    def draw(self, scene: Scene, view: View) -> None:
        """The board view or the quiet view."""
        height, width = self._console.screen().getmaxyx()
        self._note_cover(scene)
        self._console.use_mouse(view is View.BOARD)
        if self._sheet and isinstance(scene.panel, Covered):
            self._picture = cover.cover_picture(self._sheet, width, height, scene.panel.way_back)
        elif view is View.QUIET:
            self._picture = views.quiet_picture(scene, width, height)
        else:
            self._picture = self._board_view.picture(scene, width, height)
        self._console.paint(self._picture, scene.settings)

    def _note_cover(self, scene: Scene) -> None:
        self._sheet = sheet_in(scene.language) if isinstance(scene.panel, Covered) else None
        self._console.show_cover_title(self._sheet.title if self._sheet else None)
