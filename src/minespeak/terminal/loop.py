"""Live play: read, handle, announce, draw."""

import sys

from minespeak.events.inputs import Focus, Input, Key, Resume, Suspend
from minespeak.events.reply import Announcement
from minespeak.output.outputs import Outputs
from minespeak.play.conversation import Conversation, now_ms
from minespeak.terminal.console import Console, Happening, Signal
from minespeak.terminal.display import Display
from minespeak.terminal.screen_readers import terminal_is_read
from minespeak.terminal.sequences import Pointer

_IDLE_SECONDS = 0.5
_EXIT_STATUS = {Signal.INTERRUPTED: 130, Signal.TERMINATED: 143}


def open_console() -> Console:
    if sys.platform == "win32":
        from minespeak.terminal.windows import WindowsConsole

        return WindowsConsole()
    from minespeak.terminal.unix import UnixConsole

    return UnixConsole()


def automatic_view(outputs: Outputs) -> str:
    if outputs.screen_reader_answers():
        return "quiet"
    return "lines" if terminal_is_read() else "board"


class Loop:
    def __init__(
        self, conversation: Conversation, console: Console, outputs: Outputs, voice_given: bool
    ) -> None:
        self._conversation = conversation
        self._settings = conversation.session.settings
        self._console = console
        self._outputs = outputs
        self._display = Display(console, conversation)
        # In the lines view the game keeps quiet until the player asks for a voice in this run.
        self._voice_not_asked_for = None if voice_given else self._settings.voice
        self._automatic_view: str | None = None
        self._stale = False
        self._status = 0
        self._awake_at = now_ms()

    def run(self) -> int:
        self._outputs.use_voice(self._voice)
        greeting = self._conversation.greet(now_ms(), self._view)
        self._console.enter()
        try:
            self._tell(greeting)
            while not self._conversation.finished:
                self._draw()
                for happening in self._console.read(_IDLE_SECONDS):
                    if not self._conversation.finished:
                        self._on(happening)
                self._collect_notices()
                self._awake_at = now_ms()
        finally:
            self._console.leave()
        return self._status

    @property
    def _view(self) -> str:
        if not self._console.can_draw:
            return "lines"
        if self._settings.view != "auto":
            return self._settings.view
        self._automatic_view = self._automatic_view or automatic_view(self._outputs)
        return self._automatic_view

    @property
    def _voice(self) -> str:
        voice = self._settings.voice
        return "none" if self._view == "lines" and voice == self._voice_not_asked_for else voice

    def _on(self, happening: Happening) -> None:
        match happening:
            case Pointer():
                self._draw()  # a click is aimed at the latest picture
                self._handle(self._display.click_at(happening))
            case Input():
                self._handle(happening)
            case Signal.RESIZED:
                self._console.resize()
                self._stale = True
            case Signal.SUSPEND:
                self._handle(Suspend())
                self._outputs.set_focus(False)
                self._outputs.settle(1.0)
                self._console.leave()
                self._console.suspend()
                self._resume()
            case Signal.CONTINUED:  # stopped without warning, some time after it was last awake
                self._conversation.handle(Focus(False), self._awake_at)
                self._resume()
            case _:
                self._status = _EXIT_STATUS[happening]
                self._handle(Key("ctrl+c"))

    def _resume(self) -> None:
        self._console.enter()
        self._console.resize()
        self._handle(Resume())

    def _handle(self, put: Input) -> None:
        self._collect_notices()
        self._awake_at = now_ms()
        announcement = self._conversation.handle(put, self._awake_at)
        if announcement:
            self._tell(announcement, put.name if isinstance(put, Key) else "")
        elif isinstance(put, Focus):
            self._outputs.set_focus(put.gained)

    def _tell(self, announcement: Announcement, key: str = "") -> None:
        self._outputs.announce(announcement, self._voice, earcons=True)
        self._latest, self._stale = announcement, True
        if self._view == "lines":
            self._display.append(announcement, key)

    def _collect_notices(self) -> None:
        if notices := self._outputs.take_notices():
            self._conversation.notices.extend(notices)
            self._stale = True

    def _draw(self) -> None:
        if self._stale and self._view != "lines":
            self._display.draw(self._latest, self._view)
        self._stale = False
