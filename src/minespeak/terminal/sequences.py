"""Cutting what a Unix terminal sends into keys, reports and pastes, by the grammar of ECMA-48.

curses knows only the sequences in terminfo. It would split any other into several keys, and one
of those can lose a game.
"""

import re

from minespeak.events.inputs import LINE_LIMIT, Input, Key, Paste
from minespeak.terminal import key_codes
from minespeak.terminal.picture import Pointer

# How long to wait for the rest: of what is most likely a whole key, and of what surely is not.
_ESCAPE_SECONDS, _CHORD_SECONDS, _SEQUENCE_SECONDS = 0.025, 0.3, 2.0
# For so long after an Escape is answered, a slow link may still bring the rest of its sequence.
_TAIL_SECONDS = 1.0

_ESC, _PASTE_START, _PASTE_END = "\x1b", "\x1b[200~", "\x1b[201~"
_KEPT = 64  # of an unfinished sequence. None that means anything is so long
_INSIDE = r"[\x00-\x17\x19\x1c-?\x7f]"  # parameters, intermediates and stray controls
_STRING = r"(?:\][^\x1b\x18\x1a\x9c\x07]*+|[P^_X][^\x1b\x18\x1a\x9c]*+)"
_UNFINISHED = re.compile(
    rf"\x1b(?:(?:(?<!\x1b\x1b)\x1b)?(?:\[(?!\d+\$){_INSIDE}*+|O[0-?]*+|\[\[)?"
    rf"|\[M.{{0,2}}|{_STRING}\x1b?|N|[ -/]++)\Z",
    re.DOTALL,
)
_NEXT = re.compile(
    r"\x1b\[M(?P<mouse>...)"
    # Some terminals send Alt as a second Escape. Of three, the first two are a double Escape.
    r"|(?P<meta>(?<!\x1b)\x1b(?!\x1b\[(?:[<IOM]|200~)))?\x1b(?P<code>"
    r"\[\[[A-E]"  # the Linux console's function keys
    r"|\[\d+\$"  # rxvt ends a key with an intermediate
    rf"|\[{_INSIDE}*+[@-~]|O[0-?]*+[ -~])"
    rf"|(?P<nothing>\x1b(?:{_STRING}(?:\x1b\\|[^\x1b])|(?:\[{_INSIDE}*+|O[0-?]*+|N)[^\x1b]"
    rf"|[ -/]++[0-~]|\\|(?=[\[\]P^_XO][^\x1b])(?:{_STRING}\x1b?\Z|{_STRING}|.{_INSIDE}*+)))"
    r"|\x1b(?P<alt>\r\n|[^\x1b])"
    r"|\r\n|.",
    re.DOTALL,
)
_TAIL = re.compile(r"[\[\]^_O]|P(?:[!-?]|\Z)")
_EIGHT_BIT = {chr(code): _ESC + chr(code - 0x40) for code in b"\x8e\x8f\x90\x98\x9b\x9d\x9e\x9f"}


class Decoder:
    def __init__(self) -> None:
        self._waiting = ""
        self._after_escape = False
        self._in_tail = False  # what is waiting began with an Escape that was already answered

    @property
    def patience(self) -> float | None:
        """Seconds after which `feed` wants empty text, if no other has come."""
        waiting = self._waiting
        if not waiting:
            return _TAIL_SECONDS if self._after_escape else None
        if not waiting.strip(_ESC):
            return _ESCAPE_SECONDS
        likely_whole = "NOP" if self._in_tail else "N !\"#$%&'()*+,-./"
        is_chord = len(waiting) == 2 and waiting[1] in likely_whole
        return _CHORD_SECONDS if is_chord else _SEQUENCE_SECONDS

    def feed(self, text: str) -> list[Input | Pointer]:
        """Empty text means that patience has run out."""
        if self._after_escape and _TAIL.match(text):
            self._waiting, self._in_tail = _ESC, True
        if self._in_tail and not text and len(self._waiting) == 2:  # it was a key after all
            self._waiting, self._in_tail = self._waiting[1:], False
        buffer, position, self._waiting = self._waiting + text, 0, ""
        found: list[Input | Pointer] = []
        while position < len(buffer):
            if buffer[position] in _EIGHT_BIT:
                buffer, position = _EIGHT_BIT[buffer[position]] + buffer[position + 1 :], 0
            if text and (unfinished := _unfinished(buffer, position)):
                self._waiting = unfinished
                break
            put, position = _next(buffer, position)
            if put is not None and not self._in_tail:
                found.append(put)
            self._in_tail = False
        self._after_escape = not text and found[-1:] == [Key("escape")]
        return found


def _unfinished(buffer: str, position: int) -> str | None:
    """What must be kept until more comes. The middle of a long one is never used."""
    if buffer.startswith(_PASTE_START, position):
        if buffer.find(_PASTE_END, position) >= 0:
            return None
        cut, end = position + len(_PASTE_START) + LINE_LIMIT + 1, len(_PASTE_END)
    elif _UNFINISHED.match(buffer, position):
        cut, end = position + _KEPT, 1
    else:
        return None
    return buffer[position:cut] + buffer[cut:][-end:]


def _next(buffer: str, position: int) -> tuple[Input | Pointer | None, int]:
    """What is at `position`, and where it ends."""
    if buffer.startswith(_PASTE_START, position):
        start, end = position + len(_PASTE_START), buffer.find(_PASTE_END, position)
        end = len(buffer) if end < 0 else end
        return Paste(buffer[start:end][: LINE_LIMIT + 1]), end + len(_PASTE_END)
    match = _NEXT.match(buffer, position)
    assert match
    return _meaning(match), match.end()


def _meaning(match: re.Match[str]) -> Input | Pointer | None:
    if match["mouse"]:
        return key_codes.mouse(*(ord(character) - 32 for character in match["mouse"]))
    if match["code"]:
        return key_codes.sequence(match["code"], alt=bool(match["meta"]))
    if match["alt"]:
        return key_codes.alt_chord(match["alt"][0])
    return None if match["nothing"] else key_codes.character(match[0][0])
