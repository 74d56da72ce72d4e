"""Finding the board that a friend sent, in a typed line or a pasted message."""

import re

from minespeak.base.errors import MinespeakError
from minespeak.boards import challenge
from minespeak.boards.formats import layout_from_text
from minespeak.rules.layout import Layout

_GAME_ID = r"(?i)\b\d+x\d+(?:n\d+)?a?(?::|%3A|#)[\w,%]*\w"


def board_in(text: str) -> challenge.Challenge | Layout | None:
    """Raises MinespeakError if it holds a code or a game ID that is wrong."""
    if found := challenge.find(text):
        return found
    if game_id := re.search(_GAME_ID, text[: challenge.LONGEST_TEXT]):
        return layout_from_text(game_id[0])
    if challenge.resembles_code(text):
        raise MinespeakError(challenge.MISTYPED)
    return None
