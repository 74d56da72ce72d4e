"""The host of a live game: it puts inputs to the conversation, and announcements to everyone.

A front end calls `start` once, `handle` for what it decodes, and `pump` when woken and every
IDLE_SECONDS, until `finished`. Only `post` may be called from another thread.
"""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from minespeak.base.log import note
from minespeak.events.inputs import Focus, Input, Key, Suspend
from minespeak.events.reply import Announcement
from minespeak.events.scene import Scene
from minespeak.live.screen_readers import automatic_view
from minespeak.live.working import WorkingSign
from minespeak.output.outputs import Outputs
from minespeak.play.conversation import Conversation, now_ms
from minespeak.settings.views import View
from minespeak.wording.standing import drawn_status

IDLE_SECONDS = 0.5
_PLAIN_VOICE_SECONDS = 6.0
_SUSPENDING_SECONDS = 1.0


class FrontEnd:
    """What the host needs from a terminal, a window or a pipe."""

    view: View | None  # None for a terminal that can show whichever the view setting asks for

    def wake(self) -> None:
        """Have the main thread call `Host.pump` soon. Called from any thread, so never waits."""

    def deliver(self, to_outputs: Callable[[], None]) -> None:
        """Call `to_outputs` as soon as nothing that the front end does would cut speech off."""
        to_outputs()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        """Draw it. Called on the main thread, after `deliver`. `cause` is None for the greeting."""


class Host:
    def __init__(self, conversation: Conversation, voice_given: bool, use_braille: bool) -> None:
        self.conversation = conversation
        self.settings = conversation.settings
        self.has_other_sources = False  # of input, besides the front end and a braille display
        self._outputs = Outputs(self.settings, self._route if use_braille else None)
        self._working = WorkingSign(lambda: self._outputs.play("working"))
        self._front: FrontEnd | None = None
        self._posted: deque[Input] = deque()
        self._closing = ExitStack()
        self._voice_given = voice_given
        self._voice_at_launch = self.settings.voice
        self._automatic_view: View | None = None
        self._asleep = 0
        self._awake_at = self._handled_at = self.now()

    @property
    def finished(self) -> bool:
        return self.conversation.finished

    @property
    def view(self) -> View:
        assert self._front, "the game has started"
        if self._front.view:
            return self._front.view
        if self.settings.view != "auto":
            return View(self.settings.view)
        self._automatic_view = self._automatic_view or automatic_view(self._outputs)
        return self._automatic_view

    def now(self) -> int:
        """In milliseconds, less any time asleep."""
        return now_ms() - self._asleep

    def scene(self) -> Scene:
        return self.conversation.scene()

    def ticking_scene(self) -> Scene:
        """The scene with a running clock, for a front end that no screen reader reads."""
        scene = self.scene()
        if scene.standing.seconds is None or scene.standing.board.ended:
            return scene
        milliseconds = scene.milliseconds + scene.timer_runs * (self.now() - self._handled_at)
        standing = scene.standing._replace(seconds=milliseconds // 1000)
        status = scene.language.say(drawn_status(standing, self.settings.status_line))
        return scene._replace(milliseconds=milliseconds, standing=standing, status=status)

    def add_source(self, close: Callable[[], object]) -> None:
        """Register a source of inputs that calls `post`. It is closed before the outputs."""
        self.has_other_sources = True
        self._closing.callback(close)

    def open_voice(self) -> None:
        """Before `start`, for a front end that always speaks: a voice can take seconds to load."""
        self._outputs.use_voice(self.settings.voice)

    def start(self, front: FrontEnd) -> None:
        """Greet the player."""
        self._front = front
        self._outputs.use_voice(self._voice)
        self._keep_pace()
        self._handled_at = self.now()
        self._tell(self.conversation.greet(self._handled_at, self.view), None)
        if self._posted:
            front.wake()

    def post(self, put: Input) -> None:
        """Queue an input for the main thread. Safe from any thread, at any time."""
        self._posted.append(put)
        if self._front:
            self._front.wake()

    def pump(self) -> bool:
        """Handle what was posted. True if the scene has changed."""
        answered = [self.handle(self._posted.popleft()) for _ in range(len(self._posted))]
        self._awake_at = self.now()
        return self._collect_notices() or any(answered)

    def handle(self, put: Input, at: int | None = None) -> Announcement | None:
        """Answer an input. `at` is when it arrived, if that was not just now."""
        if self.finished:
            return None
        self._collect_notices()
        self.conversation.session.has_braille_display |= self._outputs.has_braille_display
        self._awake_at = self._handled_at = self.now() if at is None else at
        with self._working:
            announcement = self.conversation.handle(put, self._awake_at)
        if announcement:
            self._tell(announcement, put)
        elif isinstance(put, Focus):
            self._outputs.set_focus(put.gained)
        return announcement

    def quit(self) -> None:
        """Quit whatever dialog is open, as when the window is closed."""
        self.handle(Key("ctrl+c"))

    def suspend(self) -> None:
        """Say so and give the braille display back, before the shell stops the process."""
        self.handle(Suspend())
        self._outputs.set_focus(False)
        self._outputs.settle(_SUSPENDING_SECONDS)

    def was_stopped(self) -> None:
        """The process was stopped unawares, so stop the timer at when it last ran."""
        self.conversation.handle(Focus(False), self._awake_at)

    def sleep_through(self, stop: Callable[[], object]) -> None:
        """Leave the time that `stop` takes out of the game."""
        before = now_ms()
        stop()
        self._asleep += now_ms() - before

    def close(self) -> bool:
        """Let the last announcement finish. False if a driver is stuck and would block the exit."""
        self._front = None
        try:
            self._closing.close()
        finally:
            all_closed = self._outputs.close()
        return all_closed

    @property
    def _voice(self) -> str:
        """Where a screen reader reads the lines, the game is quiet until asked in this run."""
        voice, view = self.settings.voice, self.view
        unasked = view is View.PLAIN or (view is View.LINES and voice == self._voice_at_launch)
        return "none" if unasked and not self._voice_given else voice

    def _route(self, put: Input) -> None:
        if self._front and self._front.view is not View.PLAIN:
            self.post(put)

    def _tell(self, announcement: Announcement, cause: Input | None) -> None:
        assert self._front, "the game has started"
        voice = self._voice
        earcons = self._front.view is not View.PLAIN or voice != "none"
        if earcons and not self._outputs.tones_are_heard:
            announcement = announcement.in_words()
        self._front.deliver(partial(self._outputs.announce, announcement, voice, earcons=earcons))
        self._front.show(announcement, cause)
        self._keep_pace()

    def _keep_pace(self) -> None:
        """A pipe can outrun any voice, so each line is handed over before the next is read."""
        if self._front and self._front.view is View.PLAIN:
            self._outputs.settle(_PLAIN_VOICE_SECONDS)
            self._collect_notices()

    def _collect_notices(self) -> bool:
        untold, news = self.conversation.notices, self._outputs.take_notices()
        outdated = [notice for notice in untold if not self._outputs.still_holds(notice)]
        for notice in outdated:
            untold.remove(notice)
        for notice in news:
            note("notice: %r", notice)
        untold.extend(news)
        return bool(news or outdated)
