"""The error that bad input raises, and safe ways to repeat that input in a message."""

QUOTE_LIMIT = 40


class MinespeakError(Exception):
    """Bad input. The message is one line that names the cause."""


def printable(text: str) -> str:
    """`text` with nothing that could end a line or start an escape code."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def quote(text: str) -> str:
    """A player's text, made printable and short enough to listen to."""
    shown = printable(text[:QUOTE_LIMIT])
    return f'"{shown}"' if len(text) <= QUOTE_LIMIT else f'"{shown}" and more'
