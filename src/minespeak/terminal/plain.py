"""Plain play: a typed line in, one line out."""

import json
import signal
import sys
from collections.abc import Iterator

from minespeak.events.inputs import LINE_LIMIT, Line
from minespeak.events.reply import Announcement
from minespeak.output.outputs import Outputs
from minespeak.play.conversation import Conversation, now_ms

_VOICE_WAIT_SECONDS = 6.0


def play_plain(
    conversation: Conversation, outputs: Outputs, as_json: bool, voice_given: bool
) -> int:
    settings, clock = conversation.session.settings, _AwakeClock()

    def tell(announcement: Announcement | None) -> None:
        assert announcement, "a line always gets an announcement"
        reply, voice = announcement.reply, settings.voice if voice_given else "none"
        outputs.announce(announcement, voice, earcons=voice != "none")
        text = reply.braille if settings.braille == "text" else reply.speech
        print(json.dumps(reply._asdict()) if as_json else text, flush=True)
        # A pipe can outrun any voice, so each line is handed over before the next is read.
        outputs.settle(_VOICE_WAIT_SECONDS)
        conversation.notices.extend(outputs.take_notices())

    if voice_given:
        outputs.use_voice(settings.voice)
        outputs.settle(_VOICE_WAIT_SECONDS)
        conversation.notices.extend(outputs.take_notices())
    tell(conversation.greet(clock.now()))
    for line in _typed_lines():
        tell(conversation.handle(Line(line), clock.now()))
        if conversation.finished:
            break
    return 0


def _typed_lines() -> Iterator[str]:
    """A line past the limit is answered at once, and the rest of it is skipped unkept."""
    while line := sys.stdin.readline(LINE_LIMIT + 2):
        if line.strip():
            yield line.rstrip("\r\n")
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(1 << 16)


class _AwakeClock:
    """Leaves out the time for which the shell has the game suspended."""

    def __init__(self) -> None:
        self._asleep = 0
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._suspend)

    def now(self) -> int:
        return now_ms() - self._asleep

    def _suspend(self, number: int, frame: object) -> None:
        before = now_ms()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        signal.signal(number, self._suspend)
        self._asleep += now_ms() - before
