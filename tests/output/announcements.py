from minespeak import Game
from minespeak.events.reply import BrailleLine


def announcement(words, sounds=(), language="en", braille=None):
    """A real greeting, with other words."""
    real = Game("fixed")._conversation._latest
    braille = braille or words
    reply = real.reply._replace(speech=words, braille=braille, sounds=sounds)
    line = BrailleLine(braille)
    return real._replace(reply=reply, braille=line, long_line=line, language=language)
