"""The error that bad input raises, and safe ways to repeat that input in a message."""

from collections.abc import Iterator
from contextlib import contextmanager

from minespeak.base.messages import UNSEEN, Message, Text, joined, msg

QUOTE_LIMIT = 40
# Translators: this and the next fill {what} in "{keyword} takes {what}, not {text}".
NUMBER = msg("a whole number")
SECONDS = msg("a number of seconds")


class MinespeakError(Exception):
    """Bad input. The message is one line that names the cause."""


def words_of(error: Exception) -> Text:
    """The message that `error` was raised with, which can still be translated."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) else printable(str(error))


@contextmanager
def in_file(path: str) -> Iterator[None]:
    """Puts `path` before the words of any error."""
    try:
        yield
    except MinespeakError as error:
        raise type(error)(joined(": ", [printable(path), words_of(error)])) from error


def printable(text: str, keeping: str = UNSEEN) -> str:
    """`text` with nothing that could end a line or start an escape code."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in keeping else " " if c.isspace() else "?" for c in text
    )


def quote(text: str) -> Message:
    """A player's text, made printable and short enough to listen to."""
    shown = printable(text[:QUOTE_LIMIT], keeping="")  # an unseen character may be the mistake
    if len(text) <= QUOTE_LIMIT:
        # Translators: what the player typed, in your language's quotation marks.
        return msg('"{text}"', text=shown)
    # Translators: the start of something long that the player typed.
    return msg('"{text}" and more', text=shown)


def takes(keyword: str, what: Text, text: str) -> Message:
    """What the command line and a script say of a value that they cannot use."""
    # Translators: {keyword} is a word of a script or an option, which stays in English.
    return msg("{keyword} takes {what}, not {text}", keyword=keyword, what=what, text=quote(text))
