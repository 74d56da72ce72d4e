"""Parts of a braille line that a pan keeps whole, or that a routing key can reach.

They are messages, so they fit into any slot or list, and in speech they are only their words.
When a line is rendered for braille, each unit leaves a mark where it ends, and `braille_line`
turns the marks into a map.
"""

import re
from collections.abc import Iterable, Sequence

from minespeak.base.messages import Language, Message, Text, joined, sentence
from minespeak.events.reply import BrailleLine, Rendered, Target, abutted

# Unicode reserves these two for a program's own use.
_UNIT_ENDS, _INSTRUCTION = "\ufdd0", "\ufdd1"


def unit(text: Text, target: Target | None = None) -> Message:
    """No pan splits `text`. A routing key over it goes to `target`, or to that of a unit inside."""
    return _Unit(text, target)


def instruction(text: Text) -> Message:
    """A whole sentence of advice. In braille it follows the facts, and is shown only once."""
    return _Instruction(text)


def letter_run(letters: Iterable[tuple[str, Target]]) -> Text:
    """Such as "abc". Capitals would cost a cell more, or a dot that some displays lack."""
    targets = dict(letters)
    text, bound = "".join(targets).lower(), frozenset(range(1, len(targets)))
    return ready_made(BrailleLine(text, tuple(targets.values()), bound)) if targets else ""


def counted(mines: int, letters: Text, clue: Target | None = None) -> Message:
    """A clue, such as "2 abc"."""
    return unit(joined(" ", [unit(str(mines), clue), letters]))


def ready_made(line: BrailleLine) -> Message:
    """It keeps its cursor only if it begins the whole line."""
    return _ReadyMade(line)


def braille_line(text: Text, language: Language, earlier: Sequence[Rendered] = ()) -> BrailleLine:
    """An instruction that was part of anything `earlier` is left out."""
    marking = _Marking(language)
    marked = re.sub(f"[.;,] {_INSTRUCTION}|{_INSTRUCTION}([.;,] )?", "", marking.say(text))
    *pieces, last = marked.split(_UNIT_ENDS, len(marking.units))
    parts = []
    for piece, known in zip(pieces, marking.units, strict=True):
        start = len(piece) - len(known.text)  # a sentence may have given it a capital
        parts += [BrailleLine(piece[:start]), known._replace(text=piece[start:])]
    for advice in dict.fromkeys(marking.instructions):
        if not any(advice in said.braille.text for said in earlier):
            last += f". {advice}" if parts or last else advice
    first = parts[1] if parts and not parts[0].text else BrailleLine("")
    return abutted([*parts, BrailleLine(last)])._replace(cursor=first.cursor, strip=first.strip)


class _Marking(Language):
    """A language that notes the units and instructions it meets, in their order."""

    def __init__(self, language: Language) -> None:
        super().__init__(language.code)
        self.plain = language
        self.units: list[BrailleLine] = []
        self.instructions: list[str] = []

    def template(self, context: str, english: str, many: str | None, count: int) -> str:
        return self.plain.template(context, english, many, count)


class _Unit(Message):
    def __init__(self, text: Text, target: Target | None) -> None:
        self._text = text
        self._target = target

    def render(self, language: Language) -> str:
        if not isinstance(language, _Marking):
            return language.say(self._text)
        line = braille_line(self._text, language.plain)
        cells = range(len(line.text))
        targets = (self._target if (own := line.target(cell)) is None else own for cell in cells)
        language.units.append(BrailleLine(line.text, tuple(targets), frozenset(cells[1:])))
        return line.text + _UNIT_ENDS


class _ReadyMade(Message):
    def __init__(self, line: BrailleLine) -> None:
        self._line = line

    def render(self, language: Language) -> str:
        if not isinstance(language, _Marking):
            return self._line.text
        language.units.append(self._line)
        return self._line.text + _UNIT_ENDS


class _Instruction(Message):
    def __init__(self, text: Text) -> None:
        self._text = text

    def render(self, language: Language) -> str:
        if not isinstance(language, _Marking):
            return language.say(self._text)
        language.instructions.append(language.plain.say(sentence(self._text)))
        return _INSTRUCTION
