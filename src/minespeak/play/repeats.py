"""One gesture makes one decision: a held key or a double click repeats only moves and reading.

Front ends report that an input is a repeat, and this alone decides what becomes of it.
"""

from minespeak.events.inputs import Input, Key, Press
from minespeak.play.commands.moving import Stride
from minespeak.play.dialogs.prompt import Prompt
from minespeak.play.grammar.meanings import Meaning, meaning_of
from minespeak.play.state.session import Session
from minespeak.wording.clues import LIST_KEYS

READING = ("where", "around", "row", "column", "overview", "status", "again", "earlier")
LEAPS = ("jump", "covered", "back")
_THROUGH_A_LIST = (Meaning.PREVIOUS, Meaning.NEXT, Meaning.PAGE_BACK, Meaning.PAGE_ON)


class Repeats:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._decided: str | None = None  # the latest key pressed, unless it only moved or read

    def admits(self, put: Input, key: str) -> bool:
        """Ask before each input is handled. `key` is what a key press means on a US keyboard."""
        if isinstance(put, Press) and put.repeat:
            return not self._session.layers and self._command_repeats(put.command)
        if not isinstance(put, Key):
            return True
        harmless = self._key_repeats(key)
        if put.repeat:
            # The arrow that answered a question must not go on to move, and talk over the result.
            return harmless and key.lower() != self._decided
        self._decided = None if harmless else key.lower()
        return True

    def _key_repeats(self, key: str) -> bool:
        session = self._session
        if not session.top:
            if session.worksheet.open and key.lower() in LIST_KEYS.values():
                return False  # there it has another command than on the board
            command = session.commands.on_key(key)
            return command is not None and self._command_repeats(command.name)
        if isinstance(session.top, Prompt):
            return key not in ("enter", "escape")
        return meaning_of(key, session.top.accepts()) in _THROUGH_A_LIST

    def _command_repeats(self, name: str) -> bool:
        session = self._session
        if name in LEAPS:  # one that opens a list has given letters, which must be heard out
            return not session.worksheet.open
        return name in READING or isinstance(session.commands.all[name].run, Stride)
