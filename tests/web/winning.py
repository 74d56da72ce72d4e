"""Keys that win the fixed board, for the runs that press them from outside the browser.

Run by itself, it prints each key with its speech as JSON, for web/readers.
"""

import json

from minespeak.base import keys
from minespeak.boards.names import ModeName
from minespeak.events.inputs import Key
from minespeak.play.conversation import Conversation
from minespeak.play.state.start import Start
from minespeak.play.state.world import real_world
from minespeak.rules.modes import FIXED
from minespeak.storage.store import Store

# As X names them, from the opening on. Some are repeats, and some are a screen reader's own.
_KEYS = "Right Left Left Left t j j f f Escape Down Up Escape h k d apostrophe"


class Mirror:
    """The fixed board with no browser, for what the page should say."""

    def __init__(self):
        self._now = 0
        self._conversation = Conversation(Start(ModeName(FIXED)), real_world(Store()))
        self._conversation.greet(self._now, "page")

    def press(self, key):
        self._now += 1000
        return self._conversation.handle(Key(keys.parse(key)), self._now).reply


def winning_keys(game):
    """Each with its reply. Row 1 column 1 has been revealed in `game`."""
    for key in _KEYS.split():
        yield key, (reply := game.press(key))
    assert reply.phase == "won"


if __name__ == "__main__":
    mirror = Mirror()
    replies = [("space", mirror.press("space")), *winning_keys(mirror)]
    print(json.dumps([(key, reply.speech) for key, reply in replies]))
