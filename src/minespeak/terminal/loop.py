"""Play in a terminal: read, hand to the host, draw."""

from minespeak.events.inputs import Click, Input, Key, Resume
from minespeak.events.reply import Announcement
from minespeak.events.scene import Covered, Scene
from minespeak.live.host import IDLE_SECONDS, FrontEnd, Host
from minespeak.live.mouse import Mouse, MouseButton
from minespeak.settings.views import View
from minespeak.terminal import views
from minespeak.terminal.console import Console, Happening, Signal
from minespeak.terminal.held_keys import HeldKeys
from minespeak.terminal.lines import LinesView
from minespeak.terminal.picture import Picture, Pointer
from minespeak.view.cover import Spreadsheet, sheet_in

_EXIT_STATUS = {Signal.INTERRUPTED: 130, Signal.TERMINATED: 143}


class Loop(FrontEnd):
    def __init__(self, host: Host, console: Console) -> None:
        self.view = None if console.can_draw else View.LINES
        self._host = host
        self._console = console
        self._display = Display(console)
        self._mouse, self._keys = Mouse(), HeldKeys(console.read)
        self._stale = False
        self._status = 0

    def run(self) -> int:
        host, waiting = self._host, self._keys.waiting
        try:
            host.start(self)
            while not host.finished:
                self._draw()
                waiting += self._console.read(IDLE_SECONDS)
                now = host.now()
                while waiting and not host.finished:
                    self._on(waiting.popleft(), now)
                if host.pump():
                    self._stale = True
        finally:
            self._console.leave()
        return self._status

    def wake(self) -> None:
        self._console.wake()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        if cause is None:  # not sooner, so that a game that cannot start leaves the terminal alone
            self._console.enter()
        self._stale = True
        reply, in_braille = announcement.reply, self._host.settings.braille == "text"
        if self._host.view is View.LINES and (reply.braille if in_braille else reply.speech):
            key = cause.name if isinstance(cause, Key) else ""
            self._display.append(self._host.scene(), reply.speech, key)

    def _on(self, happening: Happening, now: int) -> None:
        host = self._host
        match happening:
            case Pointer(y, x, MouseButton() as button):
                self._draw()  # a click is aimed at the latest picture
                target, board = self._display.click_at(happening), host.scene().standing.board
                if click := self._mouse.press(button, target, board, (y, x), now):
                    host.handle(click)
            case Pointer():
                self._mouse.release()
            case Key() if self._keys.may_be_repeat(happening):
                # What may repeat need not wait to learn whether it is a repeat.
                at = host.now()
                answered = host.handle(happening._replace(repeat=True))
                if not (answered or self._keys.is_held(happening)):
                    host.handle(happening, at)
            case Input():
                host.handle(happening)
            case Signal.RESIZED:
                self._console.resize()
                self._stale = True
            case Signal.SUSPEND:
                host.suspend()
                self._console.leave()
                self._console.suspend()
                self._resume()
            case Signal.CONTINUED:
                host.was_stopped()
                self._resume()
            case _:
                self._status = _EXIT_STATUS[happening]
                host.quit()

    def _resume(self) -> None:
        if self._console.enter():
            self._console.resize()
            self._host.handle(Resume())

    def _draw(self) -> None:
        view = self._host.view
        if self._stale and view is not View.LINES and not self._console.is_ending:
            self._display.draw(self._host.scene(), view)
        self._stale = False


class Display:
    """Shows announcements in whichever view is in use."""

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
            self._picture = views.cover_picture(self._sheet, width, height, scene.panel.way_back)
        elif view is View.QUIET:
            self._picture = views.quiet_picture(scene, width, height)
        else:
            self._picture = self._board_view.picture(scene, width, height)
        self._console.paint(self._picture, scene.settings)

    def _note_cover(self, scene: Scene) -> None:
        self._sheet = sheet_in(scene.language) if isinstance(scene.panel, Covered) else None
        self._console.show_cover_title(self._sheet.title if self._sheet else None)
