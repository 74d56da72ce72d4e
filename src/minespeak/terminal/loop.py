"""Play in a terminal: read, hand to the host, draw."""

from minespeak.events.inputs import Input, Key, Resume
from minespeak.events.reply import Announcement
from minespeak.live.front_end import FrontEnd
from minespeak.live.host import IDLE_SECONDS, Host
from minespeak.live.mouse import Mouse, MouseButton
from minespeak.settings.views import View
from minespeak.terminal.console import Console, Happening, Signal
from minespeak.terminal.display import Display
from minespeak.terminal.held_keys import HeldKeys
from minespeak.terminal.picture import Pointer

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
