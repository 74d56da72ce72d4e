"""Reading the neighbours, a row, a column or the whole board."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.rules.board import Board, Face, Phase, Spot
from minespeak.rules.clues import Span, Total, squares_of
from minespeak.rules.grid import Square
from minespeak.wording import cells, phrases
from minespeak.wording.phrases import directions, labelled, spaced
from minespeak.wording.units import unit

# Translators: a clue in a row that is read aloud. Make it a noun, so that it cannot be taken for a
# count.
_CLUES = (
    *(msg_in("clue", "a one"), msg_in("clue", "a two"), msg_in("clue", "a three")),
    *(msg_in("clue", "a four"), msg_in("clue", "a five"), msg_in("clue", "a six")),
    *(msg_in("clue", "a seven"), msg_in("clue", "an eight")),
)
# Translators: a ninth of the board, after a number of squares, as in "12 top left".
_NINTHS = (
    *(msg_in("part", "top left"), msg_in("part", "top"), msg_in("part", "top right")),
    *(msg_in("part", "left"), msg_in("part", "centre"), msg_in("part", "right")),
    *(msg_in("part", "bottom left"), msg_in("part", "bottom"), msg_in("part", "bottom right")),
)
_REVEALED = (Face.OPEN, Face.HIDDEN_NUMBER)


class Around(Event):
    kind = "around"
    spot: Spot
    neighbours: tuple[Spot, ...]

    def words(self, context: Context) -> Words:
        groups: dict[tuple[Face, int], list[Spot]] = {}
        for spot in sorted(self.neighbours, key=lambda s: (s.face in _REVEALED, not s.number)):
            groups.setdefault((spot.face, spot.number), []).append(spot)
        here, said, felt = self.spot.square, {}, {}
        for (face, number), spots in groups.items():
            squares = [spot.square for spot in spots]
            said[face, number] = labelled(_word(spots[0]), directions(here, squares))
            ways = phrases.short_directions(here, squares)
            felt[face, number] = labelled(phrases.short_state(spots[0]), ways)
        unopened = [look for look in groups if look[0] not in _REVEALED]
        # Translators: every neighbour of the square is open.
        all_open, everything = msg("all revealed"), sentences(*said.values())
        return Words(
            sentence(everything),
            everything,
            sentences(*(said[look] for look in unopened)) or all_open,
            joined("; ", felt.values()),
            terse_braille=joined("; ", (felt[look] for look in unopened)) or all_open,
        )


class RowRead(Event):
    kind = "row"
    number: int

    def words(self, context: Context) -> Words:
        return _line_words(context, Total(Span.ROW, self.number), phrases.row(self.number))


class ColumnRead(Event):
    kind = "column"
    number: int

    def words(self, context: Context) -> Words:
        return _line_words(context, Total(Span.COLUMN, self.number), phrases.column(self.number))


def _line_words(context: Context, line: Total, name: Text) -> Words:
    board, squares = context.board, squares_of(line, context.board.size)
    runs, total, label = _runs(board, squares), None, name
    if line in board.totals:
        # Translators: the mines in a whole row or column, flagged or not.
        total = plural("{count} mine in all", "{count} mines in all", board.totals[line])
        label = labelled(name, phrases.mines(board.totals[line]))
    full = msg("{Line} has {squares}", line=name, squares=runs)
    felt = cells.line_of(context, squares, unit(label))
    return Words(sentences(full, total), sentences(runs, total), braille=felt)


def _runs(board: Board, squares: Sequence[Square]) -> Text:
    """A clue is a noun, and "then" keeps the count that follows it apart."""
    parts: list[Text] = []
    after_clue = False
    for (face, number), run in groupby(map(board.spot, squares), lambda s: (s.face, s.number)):
        length = len(list(run))
        if number:
            parts += [_CLUES[number - 1]] * length
        elif after_clue:
            # Translators: follows a clue in a row, as in "a one, a two, then 4 covered".
            parts.append(msg("then {squares}", squares=_run_of(face, length)))
        else:
            parts.append(_run_of(face, length))
        after_clue = bool(number)
    return clauses(*parts)


def _run_of(face: Face, length: int) -> Text:
    return {
        # Translators: a run of open squares with no mines nearby.
        Face.OPEN: plural("{count} clear", "{count} clear", length),
        Face.COVERED: phrases.covered(length),
        Face.FLAGGED: phrases.flags(length),
        Face.MINE: phrases.mines(length),
        Face.EXPLODED: plural("{count} exploded", "{count} exploded", length),
        Face.FLAGGED_MINE: plural("{count} flagged mine", "{count} flagged mines", length),
        Face.WRONG_FLAG: plural("{count} wrong flag", "{count} wrong flags", length),
        Face.HIDDEN_NUMBER: plural("{count} hidden number", "{count} hidden numbers", length),
    }[face]


def _word(spot: Spot) -> Text:
    return _CLUES[spot.number - 1] if spot.number else phrases.short_state(spot)


class Overview(Event):
    kind = "overview"

    def words(self, context: Context) -> Words:
        board, size = context.board, context.board.size
        if board.phase is Phase.WON:
            return Words(clauses(msg("game won"), _shape(board), phrases.mines(board.mine_count)))
        covered, clues = board.covered(), len(board.unfinished())
        totals = clauses(
            phrases.covered(len(covered)),
            phrases.flags(len(board.flags)),
            plural("{count} unfinished clue", "{count} unfinished clues", clues),
        )
        ninths = Counter(
            3 * _third(square.row, size.rows) + _third(square.column, size.columns)
            for square in covered
        )
        spread = ending = None
        if board.numbers and covered:
            parts = (spaced(str(count), _NINTHS[ninth]) for ninth, count in sorted(ninths.items()))
            spread = msg("covered: {parts}", parts=clauses(*parts))
        if board.exploded:
            ending = msg("exploded mine at {place}", place=phrases.place(board.exploded))
        terse = clauses(
            phrases.covered(len(covered)), plural("{count} clue", "{count} clues", clues)
        )
        return Words(
            sentences(clauses(_shape(board), totals), spread, ending),
            sentences(totals, spread),
            terse,
            sentences(totals, spread, ending, _shape(board)),
            terse_braille=terse,
        )


def _shape(board: Board) -> Text:
    opened = plural("{count} revealed", "{count} revealed", len(board.numbers))
    return clauses(phrases.rows(board.size.rows), phrases.columns(board.size.columns), opened)


def _third(number: int, length: int) -> int:
    return (6 * number - 3) // (2 * length)
