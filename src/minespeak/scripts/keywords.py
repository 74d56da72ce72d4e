"""The words that begin a script's lines, and what was meant by one that is not among them."""

from difflib import get_close_matches

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, msg, one_of
from minespeak.play.commands.table import COMMANDS
from minespeak.scripts import actions, expectations

KEYWORDS = ("start", "given", "wait", "notice", "hear", *actions.KEYWORDS, *expectations.KEYWORDS)
_COMMONEST = ("start", "type", "press", "wait", "says", "contains", "brailles", "sounds", "event")
# What other testing tools call them.
_OTHER_NAMES = {
    "start": ("begin", "launch"),
    "type": ("send", "input", "command", "write", "run", "do", "when"),
    "press": ("key", "hit"),
    "wait": ("sleep", "delay"),
    "says": ("expect", "assert", "check", "verify", "then", "speech", "speaks", "announces"),
    "contains": ("includes", "has"),
    "lacks": ("not", "excludes", "without"),
    "sounds": ("earcon", "plays", "beep"),
}


def nearest(word: str) -> str | None:
    named = (keyword for keyword, others in _OTHER_NAMES.items() if word.rstrip(":") in others)
    return next(named, None) or next(iter(get_close_matches(word[:20], KEYWORDS, n=1)), None)


def unknown(word: str) -> MinespeakError:
    near = None if word in COMMANDS else nearest(word)
    if not near and any(word in (c.name, *ENGLISH.forms(c.typed)) for c in COMMANDS.values()):
        near = f"type {word}"
    if near:
        problem = msg(
            "there is no keyword {text}; did you mean {near}?", text=quote(word), near=near
        )
    else:
        # Translators: {keywords} are words of scripts, and stay in English.
        problem = msg(
            "there is no keyword {text}; most lines begin with {keywords}",
            text=quote(word),
            keywords=one_of(_COMMONEST),
        )
    return MinespeakError(problem)
