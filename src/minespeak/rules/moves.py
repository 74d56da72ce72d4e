"""What a move does: it makes a new board from the old one."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from itertools import islice
from typing import NamedTuple

from minespeak.rules.board import Board
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.layout import Layout


class Action(StrEnum):
    REVEAL = auto()
    FLAG = auto()
    FINISH = auto()
    SWEEP = auto()  # its square is only where the player was


class Move(NamedTuple):
    action: Action
    square: Square
    also: tuple[Square, ...] | None = None  # more squares to reveal or flag in the same move


class Obstacle(Enum):
    ENDED = auto()
    FLAGGED = auto()
    NOT_FLAGGED = auto()
    ALREADY_OPEN = auto()
    NO_FLAGS_LEFT = auto()
    NOT_A_CLUE = auto()
    FINISHED = auto()
    UNDECIDED = auto()


def obstacle(board: Board, move: Move) -> Obstacle | None:
    """Why `move` is not allowed, if it is not. The visible board is enough to tell."""
    if board.ended:
        return Obstacle.ENDED
    if move.action is Action.FINISH:
        if not board.shows_number(move.square):
            return Obstacle.NOT_A_CLUE
        return _obstacle_to_finish(board, board.clue(move.square))
    if move.action is Action.SWEEP:
        stuck = all(_obstacle_to_finish(board, clue) for clue in board.clues())
        return Obstacle.UNDECIDED if stuck else None
    squares = set(targets(board, move))
    if any(square in board.numbers for square in squares):
        return Obstacle.ALREADY_OPEN
    if move.action is Action.REVEAL:
        return Obstacle.FLAGGED if squares & board.flags else None
    return Obstacle.NO_FLAGS_LEFT if len(squares - board.flags) > board.flags_left else None


def _obstacle_to_finish(board: Board, clue: Clue) -> Obstacle | None:
    if not clue.covered and clue.needs >= 0:
        return Obstacle.FINISHED
    if not clue.decided:
        return Obstacle.UNDECIDED
    return Obstacle.NO_FLAGS_LEFT if clue.needs > board.flags_left else None


def targets(board: Board, move: Move) -> tuple[Square, ...]:
    """The squares that an allowed move opens or flags, before any flood or further sweeping."""
    if move.action is Action.SWEEP:
        return tuple(sorted({s for clue in board.clues() if not clue.needs for s in clue.covered}))
    if move.action is Action.FINISH:
        return board.clue(move.square).covered
    return move.square, *(move.also or ())


def opens(board: Board, move: Move) -> bool:
    """Whether an allowed move may open squares. If not, it changes flags."""
    if move.action is Action.FINISH:
        return board.clue(move.square).needs == 0
    return move.action is not Action.FLAG


def apply(board: Board, layout: Layout | None, move: Move) -> Board:
    """The board after an allowed move. Flags need no layout."""
    squares = targets(board, move)
    if not opens(board, move):
        return board._replace(flags=board.flags.symmetric_difference(squares))
    if layout is None:
        raise ValueError("a square was opened before the mines were dealt")
    return swept(board, layout) if move.action is Action.SWEEP else _open(board, layout, squares)


def swept(board: Board, layout: Layout) -> Board:
    """After finishing every number and total that can be finished, until none can.

    Flags are trusted. The count of mines left is not used.
    """
    waiting = board.clues()
    while waiting and not board.ended:
        before, flags = board, set(board.flags)
        for clue in waiting:
            if clue.needs == len(clue.covered) and len({*flags, *clue.covered}) <= board.mine_count:
                flags.update(clue.covered)
        board = board._replace(flags=frozenset(flags))
        waiting = [board.clue(clue.source) for clue in waiting]
        safe = {square for clue in waiting if not clue.needs for square in clue.covered}
        board = _open(board, layout, sorted(safe))
        opened = list(islice(board.numbers, len(before.numbers), None))
        changed = board.clues_on([*flags - before.flags, *opened])
        changed += map(board.clue, filter(board.shows_number, opened))
        waiting = sorted(changed, key=lambda clue: clue.source)
    return board


def _open(board: Board, layout: Layout, squares: Sequence[Square]) -> Board:
    for square in squares:
        if square in layout.mines:
            return board._replace(exposed=layout.mines, exploded=square)
    around, number_on = neighbours(board.size), layout.number_on
    numbers = {**board.numbers, **{square: number_on(square) for square in squares}}
    queue = deque(squares)
    while queue:
        square = queue.popleft()
        if numbers[square] == 0:
            for neighbour in around[square]:
                if neighbour not in numbers and neighbour not in board.flags:
                    numbers[neighbour] = number_on(neighbour)
                    queue.append(neighbour)
    won = len(numbers) == board.safe_count
    return board._replace(numbers=numbers, exposed=layout.mines if won else frozenset())
