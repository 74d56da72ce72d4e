from minespeak import Game
from minespeak.events.reply import BrailleLine


def announcement(words, sounds=(), language="en"):
    """A real greeting, with other words."""
    real = Game("fixed")._conversation._latest
    reply = real.reply._replace(speech=words, braille=words, sounds=sounds)
    return real._replace(reply=reply, braille=BrailleLine(words), language=language)
