"""Finding the board that a friend sent, in a typed line or a pasted message."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from minespeak.base.errors import MinespeakError
from minespeak.boards import challenge
from minespeak.boards.formats import layout_from_text
from minespeak.rules.layout import Layout
from minespeak.rules.modes import DAILY

_GAME_ID = r"(?i)\b\d+x\d+(?:n\d+)?a?[:#][\w,]*\w"
_DAY = rf"(?i)#{DAILY}-(\d{{4}}-\d\d-\d\d)\b"


class Day(NamedTuple):
    """From the link that ends a daily board's result."""

    written: str


def board_in(text: str) -> challenge.Challenge | Layout | Day | None:
    """Raises MinespeakError if it holds a code or a game ID that is wrong."""
    text = unquote(text[: challenge.LONGEST_TEXT])
    if found := challenge.find(text):
        return found
    if game_id := re.search(_GAME_ID, text):
        return layout_from_text(game_id[0])
    if day := re.search(_DAY, text):
        return Day(day[1])
    if challenge.resembles_code(text):
        raise MinespeakError(challenge.MISTYPED)
    return None
