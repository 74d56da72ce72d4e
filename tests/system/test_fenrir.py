"""Real Fenrir, with no flags."""

from minespeak import Game
from tests.rigs import COMMAND
from tests.rigs.fenrir import fenrir_rig, words

# Not Escape, which Fenrir keeps for itself in a terminal that it emulates.
KEYS = "right left space j j f m down down enter : r 3 enter w w a t v v down down down up up"


def test_each_announcement_is_heard_once_with_no_word_split(speech):
    mirror = Game("fixed")
    with fenrir_rig(speech, COMMAND, "fixed", "--braille", "none") as fenrir:
        fenrir.terminal.shows("lines view")
        speech.hears("lines view")
        where = mirror.press("w").speech
        assert fenrir.press("w", until=where).endswith(words(where))  # after the greeting
        for key in KEYS.split():
            expected = mirror.press(key).speech
            assert fenrir.press(key, until=expected) == words(expected), key
