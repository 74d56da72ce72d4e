"""Real Fenrir, with no flags."""

import re

from minespeak import Game
from tests.rigs import COMMAND
from tests.rigs.fenrir import fenrir_rig

# Not Escape, which Fenrir keeps for itself in a terminal that it emulates.
KEYS = "right left space j j f m down down enter : r 3 enter w w a t v v down down down up up"


def words(*texts):
    """Fenrir drops some punctuation, and adds a comma after each row."""
    return re.findall(r"\w+", " ".join(texts))


def test_each_announcement_is_heard_once_with_no_word_split(speech):
    mirror = Game("fixed")
    with fenrir_rig(speech, COMMAND, "fixed", "--braille", "none") as fenrir:
        fenrir.terminal.shows("lines view", 30)
        speech.hears("lines view")
        fenrir.await_silence()
        for key in KEYS.split():
            assert words(*fenrir.press(key)) == words(mirror.press(key).speech), key
