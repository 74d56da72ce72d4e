"""An utterance from a sound file, for scripts."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from minespeak.base.errors import MinespeakError, printable
from minespeak.base.files import read_bytes
from minespeak.base.messages import msg
from minespeak.events.inputs import Heard
from minespeak.events.listening import Grammar
from minespeak.wording.listening import NotHearing

if TYPE_CHECKING:
    from minespeak.listening.recogniser import Recogniser

_MOST_MEGABYTES = 20


def is_installed() -> bool:
    return find_spec("pocketsphinx") is not None


def hear_file(path: Path | str, grammar: Grammar) -> Heard:
    """At any sample rate, mono or stereo. Raises MinespeakError."""
    if not is_installed():
        raise MinespeakError(NotHearing.NOT_INSTALLED.value)
    import miniaudio

    from minespeak.listening.utterances import RATE, only_utterance

    try:
        sound = miniaudio.decode(
            read_bytes(str(path), _MOST_MEGABYTES), nchannels=1, sample_rate=RATE
        )
    except miniaudio.MiniaudioError:
        problem = msg("{path} is not a WAV file with sound in it", path=printable(str(path)))
        raise MinespeakError(problem) from None
    recogniser = _recogniser()
    recogniser.expect(grammar)
    return recogniser.hear(only_utterance(sound.samples.tobytes()))


@cache
def _recogniser() -> "Recogniser":
    from minespeak.listening.recogniser import Recogniser

    return Recogniser()
