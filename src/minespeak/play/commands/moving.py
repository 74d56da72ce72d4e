"""Moving the cursor."""

from functools import partial

from minespeak.base.errors import MinespeakError
from minespeak.events import Event
from minespeak.events.exploring import Bookmark, Marking
from minespeak.events.moves import Edge, Moved
from minespeak.events.refusals import Refusal, Refused
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu, submenu
from minespeak.play.dialogs.prompt import Prompt
from minespeak.play.grammar import parsing
from minespeak.play.grammar.command import Request, Via
from minespeak.play.state.session import Session
from minespeak.rules.grid import MAX_SIDE, Direction, Square

MOST_BOOKMARKS = 10
_LONGEST_BOOKMARK_NAME = 20


class Step:
    """The handler that moves one way: a square, a typed number of squares, or to the edge."""

    def __init__(self, way: Direction, squares: int = 1) -> None:
        self.way = way
        self._squares = squares

    def __call__(self, session: Session, request: Request) -> Event:
        round_, size = session.round, session.board.size
        squares = parsing.number(request.text, self._squares)
        if squares < 1:
            raise MinespeakError("Give a number of squares from 1 up")
        origin = target = round_.cursor
        for _ in range(min(squares, MAX_SIDE)):
            if size.holds(target.step(self.way)):
                target = target.step(self.way)
        if target == origin:
            return Edge(session.spot, self._side_reached(session))
        if squares > 1:
            return move_to(session, target)
        round_.cursor = target
        return Moved(session.spot, origin)

    def _side_reached(self, session: Session) -> Direction:
        beyond, size = session.round.cursor.step(self.way), session.board.size
        down = (beyond.row > size.rows) - (beyond.row < 1)
        across = (beyond.column > size.columns) - (beyond.column < 1)
        return Direction((down, across))


def move_to(session: Session, square: Square) -> Event:
    if not session.board.size.holds(square):
        return Refused(Refusal.OFF_BOARD)
    origin = session.round.cursor
    session.round.leap(square)
    return Moved(session.spot, origin)


def go(session: Session, request: Request) -> Event:
    cursor, size = session.round.cursor, session.board.size
    if request.via is Via.KEY:
        return push(session, Prompt("go "))
    if request.via is Via.TYPED:
        return move_to(session, parsing.square(request.text, cursor))

    def columns(row: int) -> list[Item]:
        return [Item(f"Column {s.column}", partial(move_to, session, s)) for s in size.row(row)]

    def rows() -> list[Item]:
        numbers = range(1, size.rows + 1)
        return [
            submenu(session, f"Row {n}", partial(columns, n), cursor.column - 1) for n in numbers
        ]

    return push(session, Menu("Go to", rows, cursor.row - 1))


def back(session: Session, request: Request) -> Event:
    round_ = session.round
    if not round_.trail:
        return Refused(Refusal.NOWHERE_BACK)
    origin, round_.cursor = round_.cursor, round_.trail.pop()
    return Moved(session.spot, origin)


def next_covered(session: Session, request: Request) -> Event:
    covered = session.board.covered()
    if not covered:
        return Refused(Refusal.NOTHING_COVERED)
    return move_to(session, next_in_reading_order(covered, session.round.cursor))


def next_in_reading_order(squares: list[Square], after: Square) -> Square:
    return next((square for square in squares if square > after), squares[0])


def bookmark(session: Session, request: Request) -> Event:
    """A new name is set here. A known one is visited, or removed if the cursor is on it."""
    name = " ".join(map(str, parsing.tokens(request.text)))[:_LONGEST_BOOKMARK_NAME]
    round_, marks = session.round, session.round.bookmarks
    if name not in marks:
        if len(marks) >= MOST_BOOKMARKS:
            return Refused(Refusal.BOOKMARKS_FULL)
        marks[name] = round_.cursor
        return Bookmark(Marking.SET, name, session.spot)
    if marks[name] == round_.cursor:
        del marks[name]
        return Bookmark(Marking.REMOVED, name, session.spot)
    round_.leap(marks[name])
    return Bookmark(Marking.VISITED, name, session.spot)
