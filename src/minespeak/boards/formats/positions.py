"""Making a puzzle of someone else's position, which must be winnable without a guess."""

from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager
from typing import NamedTuple

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg, plural
from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.solver.constraints import WORK_LIMIT, Budget, Impossible, TooHard
from minespeak.solver.odds import odds
from minespeak.solver.regions import split
from minespeak.solver.single_clues import settle
from minespeak.solver.solved import solved

_LIMIT = WORK_LIMIT // 2  # for the whole puzzle, so that a refusal comes within a second
_SQUARES_PER_STEP = 7


class GivenPosition(NamedTuple):
    size: Size
    mine_count: int | None  # None where only numbers are given, and no covered square has one
    numbers: Mapping[Square, int | None]  # None for a safe square that shows no number
    marked: frozenset[Square] = frozenset()

    @property
    def marks_every_mine(self) -> bool:
        """If not, its marks are only somebody's assumptions."""
        return len(self.marked) == self.mine_count

    @property
    def board(self) -> Board:
        return Board(self.size, self.mine_count or 0, self.numbers)


def puzzle_from(position: GivenPosition) -> Layout:
    size, opened = position.size, frozenset(position.numbers)
    covered = frozenset(neighbours(size)) - opened
    with solving(position.board):
        if position.marks_every_mine:
            layout = Layout(size, position.marked, opened=opened)
            unsettled = _left_to_guess(layout)
        else:
            safe, mines = _settled(position)
            unsettled = covered - safe - mines
            blank = {square for square in opened if position.numbers[square] is None}
            hidden = frozenset(blank | safe if position.mine_count is None else ())
            layout = Layout(size, frozenset(mines), opened=opened, hidden=hidden)
    if unsettled:
        around = neighbours(size)  # one beside a number is the likeliest to be the author's slip
        square = min(unsettled, key=lambda square: (opened.isdisjoint(around[square]), square))
        raise MinespeakError(
            msg(
                "the puzzle needs a guess, since nothing settles row {row} column {column}",
                **square._asdict(),
            )
        )
    if covered == layout.mines or not layout.mines:
        raise MinespeakError(msg("a puzzle needs a mine and a safe square that are both covered"))
    return layout


@contextmanager
def solving(board: Board) -> Iterator[None]:
    """Puts the solver's failures on `board` into words."""
    try:
        yield
    except TooHard:
        raise MinespeakError(msg("the position is past the solver's work limit")) from None
    except Impossible as error:
        problem = plural(
            "the position is impossible with {count} mine",
            "the position is impossible with {count} mines",
            board.mine_count,
        )
        if isinstance(error.clue, Square):
            problem = msg(
                "the position is impossible: no layout fits "
                "the {number} at row {row} column {column} and the clues around it",
                number=board.clue(error.clue).number,
                **error.clue._asdict(),
            )
        raise MinespeakError(problem) from None


def _settled(position: GivenPosition) -> tuple[Set[Square], Set[Square]]:
    """The squares that are safe, and those that are mines, in every layout that fits."""
    budget = Budget(_LIMIT)
    if position.mine_count is not None:
        known = odds(position.board, budget)
        return known.safe, known.mines
    safe, mines, rules, _ = settle(position.board, budget)
    for region in (solved(part, budget) for part in split(rules)):
        safe += region.safe
        mines += region.mines
    return set(safe), set(mines)


def _left_to_guess(layout: Layout) -> Set[Square]:
    """What stays unsettled once a player has opened all that can be proved safe, and so on."""
    board, budget = layout.first_board(), Budget(_LIMIT)
    while safe := (known := odds(board, budget)).safe:
        budget.spend(layout.size.area // _SQUARES_PER_STEP)  # each round reads the whole board
        revealed = {square: layout.number_on(square) for square in safe}
        board = board._replace(numbers={**board.numbers, **revealed})
    return known.mined.keys() - known.mines
