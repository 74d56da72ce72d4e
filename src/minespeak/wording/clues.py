"""A group of clues as a list, with pencil marks. The words never draw a conclusion."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.base.keys import key_name
from minespeak.base.messages import Text, clauses, msg, plural, sentence, sentences
from minespeak.events import Event, Mark
from minespeak.events.context import Context, Method
from minespeak.events.scene import ClueListing, Letter, LetterButton, Pencil
from minespeak.events.words import Words
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS, Group
from minespeak.wording import phrases
from minespeak.wording.letters import Names, cannot_be_met, supposed
from minespeak.wording.reason_steps import ReasonStep, in_turn

# Inside the list these keys take the place of what they do on the board.
LIST_KEYS = {"supposemine": "m", "supposesafe": "s", "rubout": "backspace"}
_PENCILLED = {Pencil.MINE: msg("supposed a mine"), Pencil.SAFE: msg("supposed safe")}


class Sheet(Data):
    """A group as the player has it before them."""

    group: Group
    pencilled: Mapping[Square, Pencil]
    other_groups: int = 0

    def letters(self) -> dict[Square, Letter]:
        lettered = zip(self.group.squares, LETTERS, strict=False)
        return {square: Letter(text, self.pencilled.get(square)) for square, text in lettered}

    def panel(self, selected: int, context: Context) -> ClueListing:
        say, names = context.language.say, Names(self.group.squares, context)
        buttons = []
        for square, letter in self.letters().items():
            label = names.of([square]).speech
            marked = clauses(label, letter.pencil and _PENCILLED[letter.pencil])
            buttons.append(LetterButton(letter.text, say(marked), square))
        return ClueListing(
            say(msg("Clues")),
            tuple(say(self.line(clue, names).speech) for clue in self.group.clues),
            selected,
            say(self.footer(context).full),
            tuple(buttons),
        )

    def line(self, clue: Clue, names: Names) -> ReasonStep:
        needs, squares = self._rest_of(clue)
        if len(squares) == len(clue.covered):
            return names.clue(clue)
        if not 0 <= needs <= len(squares):
            return cannot_be_met(names.clue(clue))
        if not squares:
            # Translators: what is supposed gives the clue just the mines that it needs.
            return ReasonStep(*(msg("{clue} is met", clue=c) for c in names.clue(clue)))
        return names.count_of(needs, squares, clue.source)

    def lines(self, clues: Iterable[Clue], names: Names) -> list[ReasonStep]:
        """Without those that the pencil marks have met."""
        return [self.line(clue, names) for clue in clues if self._rest_of(clue) != (0, [])]

    def suppositions(self, names: Names) -> list[ReasonStep]:
        """Those in this group."""
        squares = self.group.squares
        marked = {kind: [s for s in squares if self.pencilled.get(s) is kind] for kind in Pencil}
        return [
            supposed(kind is Pencil.MINE, squares, names)
            for kind, squares in marked.items()
            if squares
        ]

    def footer(self, context: Context) -> Words:
        board, others = context.board, self.other_groups
        mines = board.flags_left - list(self.pencilled.values()).count(Pencil.MINE)
        beyond = len(board.covered()) - len(self.group.squares)
        more = plural("{count} other group", "{count} other groups", others) if others else None
        left = plural("{count} mine left", "{count} mines left", mines)
        if mines < 0:
            left = msg("too many mines supposed")
        # Translators: covered squares that have no letter in this list, here and in the next two.
        far = plural("{count} covered square beyond", "{count} covered squares beyond", beyond)
        near = plural("{count} beyond", "{count} beyond", beyond) if beyond else msg("none beyond")
        return Words(
            sentences(more, clauses(left, far)),
            sentences(more, clauses(left, near)),
            sentences(more, clauses(left if mines < 0 else phrases.mines(mines), near)),
            sentences(more, left, plural("{count} beyond", "{count} beyond", beyond)),
        )

    def _rest_of(self, clue: Clue) -> tuple[int, list[Square]]:
        marks = [self.pencilled.get(square) for square in clue.covered]
        unmarked = [square for square in clue.covered if square not in self.pencilled]
        return clue.needs - marks.count(Pencil.MINE), unmarked


class CluesRead(Event):
    kind = "clues"
    sheet: Sheet
    first_of_game: bool

    def marks(self) -> Mapping[Square, Mark]:
        return {clue.square: Mark.CLUE for clue in self.sheet.group.clues}

    def words(self, context: Context) -> Words:
        sheet, names = self.sheet, Names(self.sheet.group.squares, context)
        said, felt = in_turn([*sheet.suppositions(names), *sheet.lines(sheet.group.clues, names)])
        footer, way_on = sheet.footer(context), None
        if self.first_of_game and context.method is Method.KEYS:
            way_on = _how_to_act(context)
        return Words(
            sentences(sentence(said), footer.full, way_on),
            sentences(said, footer.normal),
            sentences(said, footer.terse),
            sentences(felt, footer.cells, way_on),
            terse_braille=sentences(felt, footer.cells),
        )


def _how_to_act(context: Context) -> Text:
    return msg(
        "Arrows step through the clues. {Reveal} or {flag}, then a letter, reveals or flags it",
        reveal=context.key("reveal"),
        flag=context.key("flag"),
    )


def list_help(context: Context) -> Text:
    keys = {command: key_name(key) for command, key in LIST_KEYS.items()}
    return sentences(
        _how_to_act(context),
        msg(
            "{Go}, then a letter, goes there. {Mine} supposes it a mine, {safe} supposes it safe, "
            "and {rub} rubs those marks out",
            go=context.key("go"),
            mine=keys["supposemine"],
            safe=keys["supposesafe"],
            rub=keys["rubout"],
        ),
        msg("Escape closes"),
    )


class ClueRead(Event):
    """One step in the list. After the last clue comes what is left."""

    kind = "clue"
    sheet: Sheet
    index: int
    at_end: bool  # the step could go no further

    def marks(self) -> Mapping[Square, Mark]:
        clues = self.sheet.group.clues[self.index : self.index + 1]
        return {clue.square: Mark.CLUE for clue in clues} | {
            square: Mark.NAMED for clue in clues for square in clue.covered
        }

    def words(self, context: Context) -> Words:
        group, sound = self.sheet.group, "edge" if self.at_end else None
        if self.index == len(group.clues):
            return self.sheet.footer(context)._replace(sound=sound)
        said, felt = self.sheet.line(group.clues[self.index], Names(group.squares, context))
        return Words(said, braille=felt, sound=sound)


class Supposed(Event):
    """Only the clues that the new mark changes are read."""

    kind = "supposed"
    sheet: Sheet
    square: Square

    def words(self, context: Context) -> Words:
        sheet, names = self.sheet, Names(self.sheet.group.squares, context)
        touched = (clue for clue in sheet.group.clues if self.square in clue.covered)
        mark = supposed(sheet.pencilled[self.square] is Pencil.MINE, [self.square], names)
        said, felt = in_turn([mark, *sheet.lines(touched, names)])
        return Words(sentence(said), said, braille=felt)


class RubbedOut(Event):
    kind = "rubbed"

    def words(self, context: Context) -> Words:
        return Words(msg("Nothing is supposed now"), msg("rubbed out"))


class AskedForLetter(Event):
    kind = "question"
    command: str

    def words(self, context: Context) -> Words:
        full, brief = {
            "reveal": (msg("Reveal which letter?"), msg("reveal?")),
            "flag": (msg("Flag which letter?"), msg("flag?")),
            "go": (msg("Go to which letter?"), msg("go to?")),
            "supposemine": (msg("Suppose which letter a mine?"), msg("suppose mine?")),
            "supposesafe": (msg("Suppose which letter safe?"), msg("suppose safe?")),
        }[self.command]
        return Words(full, brief)


class Lack(Enum):
    CLUES = auto()
    LETTERS = auto()  # none were read, or the board has changed since
    PAIRS = auto()


class NothingToRead(Event):
    kind = "refused"
    lack: Lack

    def words(self, context: Context) -> Words:
        full, brief = {
            Lack.CLUES: (msg("No clue touches a covered square"), msg("no clues")),
            Lack.LETTERS: (
                msg("That square has no letter now. {Clues} first", clues=context.how("clues")),
                msg("no letter"),
            ),
            Lack.PAIRS: (msg("There is no pair to compare"), msg("no pair")),
        }[self.lack]
        return Words(full, brief, sound="refused")


def no_such_letter(letter: str, count: int, context: Context) -> Text:
    """`count` squares have letters."""
    if not count:
        return msg("No square has a letter yet. {Clues} first", clues=context.how("clues"))
    return msg(
        "No square has the letter {letter}. The last is {last}",
        letter=letter,
        last=LETTERS[count - 1],
    )
