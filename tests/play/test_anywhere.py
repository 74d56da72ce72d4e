"""The core needs nothing of a desktop, so it runs in a browser."""

import subprocess
import sys

from minespeak.play.commands.table import COMMANDS

DESKTOP = (
    *("sqlite3", "socket", "subprocess", "threading", "ctypes"),
    *("curses", "tkinter", "webbrowser", "platformdirs", "tomlkit", "miniaudio"),
    *(f"minespeak.{name}" for name in ("cli", "live", "output", "listening", "terminal", "window")),
    "minespeak.storage.desktop",
)
PLAY_EVERYTHING = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))  # importing any of them now fails

from minespeak.events.inputs import Line, Press
from minespeak.play.commands.table import COMMANDS
from minespeak.play.conversation import Conversation
from minespeak.play.state.start import Start
from minespeak.play.state.world import World
from minespeak.storage.store import Store

for name in COMMANDS:
    for view, put in (("page", Line(name)), ("touch", Press(name))):
        world = World(Store(), 1, lambda: "2026-12-25", lambda path, content: None)
        game = Conversation(Start(settings=(("language", "de"),)), world)
        game.greet(0, view)
        game.handle(Line("reveal 5 5"), 0)
        assert game.handle(put, 0).reply.speech and game.scene()
    print(name)
"""


def test_every_command_is_played_with_the_desktop_modules_unimportable():
    result = subprocess.run(
        [sys.executable, "-c", PLAY_EVERYTHING, *DESKTOP], capture_output=True, text=True
    )
    assert result.stdout.split() == list(COMMANDS), result.stderr
