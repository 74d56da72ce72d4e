"""What the command line and a script say of a value that they cannot use."""

from minespeak.base.errors import quote
from minespeak.base.messages import Message, Text, msg

# Translators: this and the next fill {what} in "{keyword} takes {what}, not {text}".
NUMBER = msg("a whole number")
SECONDS = msg("a number of seconds")


def takes(keyword: str, what: Text, text: str) -> Message:
    # Translators: {keyword} is a word of a script or an option, which stays in English.
    return msg("{keyword} takes {what}, not {text}", keyword=keyword, what=what, text=quote(text))
