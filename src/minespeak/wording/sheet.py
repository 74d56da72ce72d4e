"""A list of clues as the player has it, with what they suppose and note.

Its words never draw a conclusion: that is left to the player.
"""

from collections.abc import Iterable, Mapping

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, msg, plural, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.events.scene import ClueListing, LetterButton, Pencil
from minespeak.rules.board import Board
from minespeak.rules.clues import Clue, is_note
from minespeak.rules.grid import Square
from minespeak.wording import phrases
from minespeak.wording.letters import Names, cannot_be_met, supposed
from minespeak.wording.reason_steps import ReasonStep, in_turn

_PENCILLED = {Pencil.MINE: msg("supposed a mine"), Pencil.SAFE: msg("supposed safe")}
TOO_MANY_MINES = msg("A note cannot have more mines than letters")


class Sheet(Data):
    clues: tuple[Clue, ...]
    letters: Mapping[Square, str]
    pencilled: Mapping[Square, Pencil]
    held_back: int = 0  # clues of a long list that are still to come

    @property
    def squares(self) -> set[Square]:
        return {square for clue in self.clues for square in clue.covered}

    @property
    def supposed_mines(self) -> set[Square]:
        """In this list or not, they lower the mines left."""
        return {square for square, pencil in self.pencilled.items() if pencil is Pencil.MINE}

    def panel(self, selected: int, context: Context) -> ClueListing:
        say, names = context.language.say, Names(self.letters, context)
        buttons = []
        squares = self.letters.keys() & self.squares | self._in_no_clue(context.board)
        for square in sorted(squares, key=self.letters.__getitem__):
            pencil = self.pencilled.get(square)
            label = clauses(names.of([square]).speech, pencil and _PENCILLED[pencil])
            buttons.append(LetterButton(self.letters[square], say(label), square))
        lines = [self.line(clue, names).speech for clue in self.clues]
        if self.held_back:  # a line to choose, which steps on into the rest
            lines.append(more_clues(self.held_back))
        footer = phrases.mines_left(context.board) if self.held_back else self.footer(context).full
        return ClueListing(
            say(msg("Clues")),
            tuple(say(sentence(line)) for line in lines),
            selected,
            say(footer),
            tuple(buttons),
            tuple(index for index, clue in enumerate(self.clues) if is_note(clue)),
        )

    def line(self, clue: Clue, names: Names) -> ReasonStep:
        """What the clue would need if the pencil marks were right."""
        needs, squares = self._rest_of(clue)
        line = self.clues.index(clue) if clue in self.clues else None
        if len(squares) == len(clue.covered):
            return names.clue(clue, line)
        if not 0 <= needs <= len(squares):
            return cannot_be_met(names.clue(clue))
        if not squares:
            # Translators: what is supposed gives the clue just the mines that it needs.
            return ReasonStep(*(msg("{clue} is met", clue=c) for c in names.clue(clue)))
        return names.count_of(needs, squares, clue.source, line)

    def told(self, clues: Iterable[Clue], marked: Iterable[Square], context: Context) -> ReasonStep:
        """What is supposed of the `marked` squares, and then the clues that are not yet met."""
        names, marks = Names(self.letters, context), {s: self.pencilled.get(s) for s in marked}
        by_kind = {kind: [square for square in marks if marks[square] is kind] for kind in Pencil}
        steps = [supposed(k is Pencil.MINE, some, names) for k, some in by_kind.items() if some]
        steps += [self.line(clue, names) for clue in clues if self._rest_of(clue) != (0, [])]
        return in_turn(steps)

    def footer(self, context: Context) -> Words:
        board = context.board
        mines = board.flags_left - len(self.supposed_mines)
        left = plural("{count} mine left", "{count} mines left", mines)
        if mines < 0:
            left = msg("too many mines supposed")
        short = left if mines < 0 else phrases.mines(mines)
        if self.held_back:
            more = more_clues(self.held_back)
            return Words(sentences(more, left), None, sentences(more, short))
        beyond = len(board.covered()) - len(self.squares)
        # Translators: covered squares that this list does not name, here and in the next two.
        far = plural("{count} covered square beyond", "{count} covered squares beyond", beyond)
        near = plural("{count} beyond", "{count} beyond", beyond) if beyond else msg("none beyond")
        said = felt = None
        if free := self._in_no_clue(board):
            # Translators: only the count of mines says anything of these squares.
            said, felt = (
                msg("in no clue: {letters}", letters=letters)
                for letters in Names(self.letters, context).of(free)
            )
        if free and len(free) == beyond:  # they have just been named, so they need no count
            cells = sentences(left, felt)
            terse = sentences(short, said)
            return Words(
                sentences(left, said), None, terse, cells, terse_braille=sentences(short, felt)
            )
        return Words(
            sentences(clauses(left, far), said),
            sentences(clauses(left, near), said),
            sentences(clauses(short, near), said),
            sentences(left, plural("{count} beyond", "{count} beyond", beyond), felt),
            terse_braille=sentences(short, felt),
        )

    def _in_no_clue(self, board: Board) -> set[Square]:
        """Covered squares that no clue holds, for counting mines. Empty unless all have letters."""
        lettered = all(square in self.letters for square in board.in_no_clue())
        return set(board.in_no_clue() if lettered else ())

    def _rest_of(self, clue: Clue) -> tuple[int, list[Square]]:
        marks = [self.pencilled.get(square) for square in clue.covered]
        unmarked = [square for square in clue.covered if square not in self.pencilled]
        return clue.needs - marks.count(Pencil.MINE), unmarked


def more_clues(count: int) -> Text:
    return plural("{count} more clue", "{count} more clues", count)


class Supposed(Event):
    kind = "supposed"
    sheet: Sheet
    squares: tuple[Square, ...]
    changed: tuple[Clue, ...]

    def words(self, context: Context) -> Words:
        said, felt = self.sheet.told(self.changed, self.squares, context)
        return Words(sentence(said), said, braille=felt)


class Noted(Event):
    kind = "noted"
    sheet: Sheet
    note: Clue

    def words(self, context: Context) -> Words:
        said, felt = Names(self.sheet.letters, context).clue(self.note)
        return Words(sentence(said), said, braille=felt)


class RubbedOut(Event):
    kind = "rubbed"
    notes: int  # or else it was the pencil marks

    def words(self, context: Context) -> Words:
        if not self.notes:
            return Words(msg("Nothing is supposed now"), msg("rubbed out"))
        return Words(plural("{count} note rubbed out", "{count} notes rubbed out", self.notes))


def notes_are_full(context: Context) -> Text:
    return msg("There is no room for another note. {Rub} first", rub=context.how("rubout"))
