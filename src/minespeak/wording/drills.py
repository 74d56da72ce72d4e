"""Drills. A position is read as it lies, and its pattern is named only after an answer."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from minespeak.base.data import Data
from minespeak.base.messages import Text, all_of, joined, msg, plural, sentence, sentences
from minespeak.boards.drills import Idea, Pattern, Position
from minespeak.events import Event, Mark, Words
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square
from minespeak.solver.advice import Proof
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction
from minespeak.wording.cells import column_line, row_line
from minespeak.wording.dialogs import Quit
from minespeak.wording.hints import reason_marks
from minespeak.wording.letters import Names
from minespeak.wording.phrases import labelled, place, short_place
from minespeak.wording.reading import ColumnRead, RowRead
from minespeak.wording.reason_steps import ReasonStep, in_turn
from minespeak.wording.reasons import reason_for


class Slip(Enum):
    OPENED_A_MINE = auto()
    FLAGGED_A_SAFE_SQUARE = auto()
    GUESSED = auto()


_TASK = msg("reveal one square that must be safe, or flag one that must be a mine")
# Translators: the player's answer was correct.
_CORRECT = msg("correct")


def pattern_name(pattern: Pattern) -> Text:
    if pattern.idea is Idea.COUNTING:
        return msg("counting the last mines")
    needs = pattern.idea.replace("-", " ")
    if pattern.flagged:
        return msg("pattern {needs} after subtracting flags", needs=needs)
    # Translators: {needs} is what a line of clues needs, such as "1 2 1".
    return msg("pattern {needs}", needs=needs)


class DrillReason(Data):
    proof: Proof
    mined: bool
    letters: Mapping[Square, str]

    def marks(self) -> Mapping[Square, Mark]:
        return reason_marks(self.proof) | {self.proof.square: Mark.NAMED}

    def told(self, context: Context, with_place: bool) -> ReasonStep:
        """A drill is read by place, so the square that is settled may need naming that way."""
        square = self.proof.square
        found = (
            msg("{place} is certainly a mine", place=where)
            if self.mined
            else msg("{place} is safe", place=where)
            for where in (place(square), short_place(square))
        )
        reason = reason_for(self.proof, Names(self.letters, context))
        return in_turn([reason, ReasonStep(*found)]) if with_place else reason


def instruction(context: Context) -> Text:
    keys = msg(
        "{restart} to hear the position again, {hint} for a hint, or {new} for another",
        restart=context.how("restart"),
        hint=context.how("hint"),
        new=context.how("new"),
    )
    return sentences(sentence(_TASK), keys)


class DrillSet(Introduction):
    kind = "drill"
    number: int
    position: Position
    with_task: bool

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        position, board = self.position, self.position.board
        line, left, flags = (
            _read_line(position, context),
            plural("there is {count} mine left", "there are {count} mines left", board.flags_left),
            _flags(position, place),
        )
        task = _TASK if self.with_task else None
        return Words(
            sentences(
                _title(self),
                msg("the board is {size}", size=phrases.dimensions(board.size)),
                left,
                line,
                flags,
                msg("the rest is covered"),
                msg("you are on {place}", place=place(context.cursor)),
                task,
                aside,
            ),
            sentences(line, flags, left, task, aside),
            braille=_in_braille(self, context, None, task, aside),
        )


class DrillSolved(Event):
    kind = "right"
    pattern: Pattern
    standing: Standing
    following: DrillSet

    def words(self, context: Context) -> Words:
        following = self.following.words(self.standing, None, context)
        praise = labelled(sentence(_CORRECT), pattern_name(self.pattern))
        return Words(
            sentences(praise, following.full),
            sentences(praise, following.normal),
            sentences(_CORRECT, following.normal),
            _in_braille(self.following, context, _CORRECT, pattern_name(self.pattern)),
            "reveal",
        )


class NotProven(Event):
    """A first miss. It does not tell a guess from a mistake, since a mistake gives the answer."""

    kind = "missed"
    opening: bool

    def words(self, context: Context) -> Words:
        no = msg("No, the clues do not prove a mine there")
        if self.opening:
            no = msg("No, the clues do not prove that safe")
        way_on = msg("try again, or {hint} for a hint", hint=context.how("hint"))
        return Words(sentences(no, way_on), no, msg("not proven"), sound="refused")


class DrillMissed(Event):
    kind = "missed"
    slip: Slip
    square: Square
    reason: DrillReason

    def marks(self) -> Mapping[Square, Mark]:
        return self.reason.marks()

    def words(self, context: Context) -> Words:
        def verdict(where: Text) -> Text:
            return {
                Slip.OPENED_A_MINE: msg("No, {place} must be a mine", place=where),
                Slip.FLAGGED_A_SAFE_SQUARE: msg("No, {place} must be safe", place=where),
                Slip.GUESSED: msg("A guess: {place} could be safe or a mine", place=where),
            }[self.slip]

        said, felt = verdict(place(self.square)), verdict(short_place(self.square))
        why = self.reason.told(context, with_place=self.slip is Slip.GUESSED)
        way_on = msg("try again, or {new} for another", new=context.how("new"))
        return Words(
            sentences(said, why.speech, way_on),
            sentences(said, why.speech),
            braille=sentences(felt, why.cells),
            sound="refused",
        )


class DrillHint(Event):
    kind = "hint"
    pattern: Pattern
    reason: DrillReason | None  # the first hint says only what to look for

    def marks(self) -> Mapping[Square, Mark]:
        return self.reason.marks() if self.reason else {}

    def words(self, context: Context) -> Words:
        if self.reason:
            said, felt = self.reason.told(context, with_place=True)
            return Words(sentence(said), braille=felt)
        if self.pattern.idea is Idea.COUNTING:
            look = msg("count the mines that are left")
        else:
            look = msg("look for {pattern}", pattern=pattern_name(self.pattern))
        again = msg("{hint} again for the reason", hint=context.how("hint"))
        return Words(sentences(sentence(look), again), look)


class DrillsOver(Quit):
    right: int = 0  # first time and with no hint
    tried: int = 0

    def words(self, context: Context) -> Words:
        tally = msg("{right} of {tried} correct first time", right=self.right, tried=self.tried)
        return Words(sentences(tally if self.tried else None, Quit().words(context).full))


def _read_line(position: Position, context: Context) -> Text:
    first, last = position.line[0], position.line[-1]
    read = RowRead(first.row) if first.row == last.row else ColumnRead(first.column)
    return read.words(context).full


def _in_braille(event: DrillSet, context: Context, news: Text | None, *more: Text | None) -> Text:
    """The line of clues comes first, so that routing keys reach its squares."""
    position, board = event.position, event.position.board
    first, last = position.line[0], position.line[-1]
    across = first.row == last.row
    name = phrases.row(first.row) if across else phrases.column(first.column)
    facts = [
        news,
        name,
        _flags(position, short_place),
        phrases.mines_left(board),
        phrases.dimensions(board.size),
        _title(event),
    ]
    label = joined("; ", [*facts, *more])
    return (
        row_line(context, first.row, label) if across else column_line(context, first.column, label)
    )


def _title(event: DrillSet) -> Text:
    return msg("Drill {number}", number=event.number)


def _flags(position: Position, name: Callable[[Square], Text]) -> Text | None:
    """The flags that are not in the drill's line of clues, and so are not read with it."""
    places = [name(square) for square in sorted(position.board.flags.difference(position.line))]
    if not places:
        return None
    return plural("flag at {places}", "flags at {places}", len(places), places=all_of(places))
