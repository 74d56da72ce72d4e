"""Editing a line at the prompt."""

from enum import Enum, auto

from minespeak.base.keys import SYMBOL_NAMES
from minespeak.base.messages import (
    msg,
    msg_in,
)
from minespeak.events import Event
from minespeak.events.context import Context
from minespeak.events.reply import BrailleLine
from minespeak.events.words import Words
from minespeak.wording.units import ready_made

PROMPT = ":"


class Edit(Enum):
    OPENED = auto()
    TYPED = auto()
    DELETED = auto()
    AT = auto()
    LINE = auto()


class Edited(Event):
    """`text` is what was typed, deleted or reached, or what the prompt asks for."""

    kind = "prompt"
    kept = False
    edit: Edit
    text: str
    line: str
    caret: int

    def words(self, context: Context) -> Words:
        line = ready_made(BrailleLine(PROMPT + self.line, cursor=len(PROMPT) + self.caret))
        if self.edit is Edit.OPENED and self.text:
            return Words(self.text, braille=line)
        if self.edit is Edit.OPENED and self.line:
            return Words(
                msg("Go to: type a row and a column, then Enter"), msg("go to"), braille=line
            )
        if self.edit is Edit.OPENED:
            return Words(msg("Command: type it, then Enter"), msg("command"), braille=line)
        if not self.line and not self.text:
            return Words(msg_in("prompt", "empty"), braille=line)
        if not self.text:
            edge = msg_in("prompt", "end") if self.caret else msg_in("prompt", "start")
            return Words(edge, braille=line)
        text = SYMBOL_NAMES.get(self.text, self.text if self.text.strip() else msg("space"))
        return Words(
            msg("{text} deleted", text=text) if self.edit is Edit.DELETED else text, braille=line
        )
