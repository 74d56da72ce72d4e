"""Real Orca in GNOME Terminal, with no flags."""

from minespeak import Game
from tests.rigs import COMMAND
from tests.rigs.orca import orca_rig

SHELL_PROMPT = 'printf Ready; read line; "$0" fixed'
KEYS = (
    "Right Left space j j f Escape Down Down Return colon r 3 c 9 9 BackSpace Return f f "
    "End End a t v v Down Down Down Down Down Down Up Up Up Up Up Up Return n Down space"
)


def test_each_announcement_is_heard_once_with_nothing_else(speech):
    mirror = Game("fixed")
    with orca_rig(speech) as orca:
        orca.run("gnome-terminal", "--", "sh", "-c", SHELL_PROMPT, COMMAND)
        speech.hears("Ready")
        assert "Welcome" in orca.press("Return", until="lines view")[-1]
        events = set()
        for key in KEYS.split():
            reply = mirror.press(key)
            heard = [text.rstrip(".") for text in orca.press(key, until=reply.speech)]
            assert heard == [reply.speech], key
            events.add(reply.event)
        assert events >= {"moved", "revealed", "flagged", "menu", "prompt", "lost"}
        cover = mirror.press("z").speech
        heard = " ".join(orca.press("z", until=cover))
        assert cover in heard and "Salaries" not in heard


def test_the_whole_greeting_is_heard_when_a_launcher_opens_the_terminal(speech):
    with orca_rig(speech) as orca:
        for _ in range(3):  # it was a race
            orca.run("gnome-terminal", "--", COMMAND, "fixed", "--no-save")
            assert speech.hears("lines view").startswith("Welcome")
            orca.press("w", until="row 1")  # so that the last thing heard is no longer this
