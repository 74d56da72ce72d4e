"""Reading the board. Nothing here looks past what is visible."""

from minespeak.events import Event
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.rules.board import Phase
from minespeak.rules.grid import neighbours
from minespeak.wording import exploring as events
from minespeak.wording import reading
from minespeak.wording.refusals import Refusal, Refused
from minespeak.wording.standing import Status


def status(session: Session, call: Call[None]) -> Event:
    return Status(session.round.standing())


def where(session: Session, call: Call[None]) -> Event:
    board, cursor = session.board, session.round.cursor
    session.worksheet.led_to = None
    clue = (
        board.clue(cursor) if board.shows_number(cursor) and board.phase is not Phase.WON else None
    )
    if clue and (clue.covered or clue.needs < 0):
        return events.Where(session.spot, session.round.memory.hear_clue(board, cursor))
    return events.Where(session.spot, None)


def around(session: Session, call: Call[None]) -> Event:
    board = session.board
    session.worksheet.led_to = None
    squares = neighbours(board.size)[session.round.cursor]
    return reading.Around(session.spot, tuple(map(board.spot, squares)))


def row(session: Session, call: Call[int]) -> Event:
    number = session.round.cursor.row if call.argument is None else call.argument
    on_board = 1 <= number <= session.board.size.rows
    return reading.RowRead(number) if on_board else Refused(Refusal.OFF_BOARD)


def column(session: Session, call: Call[int]) -> Event:
    number = session.round.cursor.column if call.argument is None else call.argument
    on_board = 1 <= number <= session.board.size.columns
    return reading.ColumnRead(number) if on_board else Refused(Refusal.OFF_BOARD)


def overview(session: Session, call: Call[None]) -> Event:
    return reading.Overview()
