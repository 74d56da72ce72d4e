"""Reading the board. Nothing here looks past what is visible."""

from minespeak.events import Event
from minespeak.events import exploring as events
from minespeak.events.refusals import Blocked, Refusal, Refused
from minespeak.events.standing import Status
from minespeak.play.commands.moving import next_in_reading_order
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.rules.board import Board, Clue
from minespeak.rules.grid import Square, neighbours
from minespeak.rules.moves import Obstacle


def status(session: Session, call: Call[None]) -> Event:
    return Status(session.round.standing())


def where(session: Session, call: Call[None]) -> Event:
    cursor = session.round.cursor
    unfinished = cursor in session.board.numbers and session.board.clue(cursor).covered
    return events.Where(session.spot, hear(session, cursor) if unfinished else None)


def jump(session: Session, call: Call[None]) -> Event:
    round_, board = session.round, session.board
    cursor, unfinished = round_.cursor, board.unfinished()
    round_.heard = {s: round_.heard[s] for s in unfinished if s in round_.heard}
    if not unfinished:
        if not (covered := board.covered()):
            return Refused(Refusal.NOTHING_COVERED)
        round_.leap(min(covered, key=cursor.distance))
        return events.JumpedToCovered(session.spot)
    changed = [s for s in unfinished if round_.heard.get(s) != _neighbourhood(board, s)]
    if changed:
        round_.leap(_best_next(board, changed, cursor))
    else:
        round_.leap(next_in_reading_order(unfinished, cursor))
    return events.Jumped(hear(session, round_.cursor), bool(changed))


def _best_next(board: Board, changed: list[Square], cursor: Square) -> Square:
    """The nearest. Among equals, one that can be finished, and then the one that settles most."""
    distance = min(map(cursor.distance, changed))
    nearest = [board.clue(square) for square in changed if cursor.distance(square) == distance]
    return max(nearest, key=lambda clue: (clue.decided, len(clue.covered))).square


def hear(session: Session, square: Square) -> Clue:
    """The clue, which is about to be described and so no longer counts as changed."""
    session.round.heard[square] = _neighbourhood(session.board, square)
    return session.board.clue(square)


def _neighbourhood(board: Board, square: Square) -> str:
    around = neighbours(board.size)[square]
    return "".join("o" if s in board.numbers else "f" if s in board.flags else "c" for s in around)


def around(session: Session, call: Call[None]) -> Event:
    board = session.board
    squares = neighbours(board.size)[session.round.cursor]
    return events.Around(session.spot, tuple(map(board.spot, squares)))


def compare(session: Session, call: Call[None]) -> Event:
    """Asking again gives the next overlapping clue."""
    board, here = session.board, session.round.cursor
    if here not in board.numbers:
        return Blocked(Obstacle.NOT_A_CLUE, session.spot, None)
    clue, table = board.clue(here), neighbours(board.size)
    beside = {s for covered in clue.covered for s in table[covered] if s in board.numbers} - {here}
    others = sorted(map(board.clue, beside), key=lambda other: _unlikeness(clue, other))
    if not others:
        return Refused(Refusal.NO_OVERLAP)
    pairs: list[Event] = [events.Compared(clue, other) for other in others]
    heard = pairs.index(session.last_event) + 1 if session.last_event in pairs else 0
    return pairs[heard % len(pairs)]


def _unlikeness(clue: Clue, other: Clue) -> tuple[bool, int, Square]:
    """Clues over nearly the same squares say most, but over exactly the same they say nothing."""
    unshared = len(set(clue.covered) ^ set(other.covered))
    return unshared == 0, unshared, other.square


def row(session: Session, call: Call[int]) -> Event:
    number = session.round.cursor.row if call.argument is None else call.argument
    on_board = 1 <= number <= session.board.size.rows
    return events.RowRead(number) if on_board else Refused(Refusal.OFF_BOARD)


def column(session: Session, call: Call[int]) -> Event:
    number = session.round.cursor.column if call.argument is None else call.argument
    on_board = 1 <= number <= session.board.size.columns
    return events.ColumnRead(number) if on_board else Refused(Refusal.OFF_BOARD)


def overview(session: Session, call: Call[None]) -> Event:
    return events.Overview()
