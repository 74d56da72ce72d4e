"""Real Orca beside the window. It has nothing to read there, so only the game speaks."""

from minespeak import Game
from tests.rigs import COMMAND, Daemon, eventually
from tests.rigs.orca import orca_rig

KEYS = "Right Left space j j f Escape Down Down Return colon r 3 c 9 9 BackSpace Return End t Tab"


def test_each_announcement_is_heard_once_with_nothing_else(speech):
    mirror = Game("fixed")
    with orca_rig(speech) as orca:
        game = Daemon([COMMAND, "--window", "fixed"], orca.environment).start()
        try:
            eventually(lambda: any("Welcome" in text for text in speech.said))
            where = mirror.press("w").speech
            assert orca.press("w", until=where)[-1] == where  # after the greeting
            for key in KEYS.split():
                expected = mirror.press(key).speech
                assert orca.press(key, until=expected) == [expected], key
        finally:
            game.kill()
