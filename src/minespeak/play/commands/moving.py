"""Moving the cursor."""

from functools import partial

from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg, sentence
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.commands import by_letter, listing
from minespeak.play.dialogs.menus import Item, Menu, submenu
from minespeak.play.dialogs.prompt import prompt_for
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.letters import Lettered
from minespeak.play.grammar.readers import SQUARE_WANTED
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.rules.grid import MAX_SIDE, Direction, Size, Square
from minespeak.wording import phrases
from minespeak.wording.exploring import Bookmark, Marking
from minespeak.wording.moves import Edge, Moved
from minespeak.wording.refusals import Refusal, Refused

MOST_BOOKMARKS = 10


class Stride(Data):
    """Moves one way: a square, a typed number of squares, or to the edge."""

    way: Direction
    squares: int = 1

    def __call__(self, session: Session, call: Call[int]) -> Event:
        round_, size = session.round, session.board.size
        squares = self.squares if call.argument is None else call.argument
        if squares < 1:
            raise MinespeakError(msg("Give a number of squares from 1 up"))
        arrow = 0 in self.way.value and call.via is not Via.MENU
        if arrow and session.worksheet.is_listing and session.via in (Via.KEY, Via.TYPED):
            return listing.step_by(session, squares * sum(self.way.value))
        origin = target = round_.cursor
        for _ in range(min(squares, MAX_SIDE)):
            if size.holds(target.step(self.way)):
                target = target.step(self.way)
        if target == origin:
            return Edge(session.spot, _side_reached(origin.step(self.way), size))
        if squares > 1:
            return move_to(session, target)
        round_.cursor = target
        return _moved(session, origin)


def _moved(session: Session, origin: Square) -> Moved:
    """After a place that was never said, the whole of the new one is, and not just the change."""
    unsaid, session.worksheet.led_to = session.worksheet.led_to, None
    return Moved(session.spot, session.round.cursor if origin == unsaid else origin)


def _side_reached(beyond: Square, size: Size) -> Direction:
    down = (beyond.row > size.rows) - (beyond.row < 1)
    across = (beyond.column > size.columns) - (beyond.column < 1)
    return Direction((down, across))


def move_to(session: Session, square: Square) -> Event:
    if not session.board.size.holds(square):
        return Refused(Refusal.OFF_BOARD)
    origin = session.round.cursor
    session.round.leap(square)
    return _moved(session, origin)


def go(session: Session, call: Call[Place | Lettered]) -> Event:
    cursor, size = session.round.cursor, session.board.size
    if call.via is Via.KEY and by_letter.lacks_its_letter(session, call):
        return by_letter.ask_for_letter(session, call.name)
    if call.argument:
        square = by_letter.square_named(session, call.argument)
        if session.via is not Via.TOUCH:  # a finger picks a letter this way
            session.worksheet.open = None
        return move_to(session, square)
    if call.via is Via.KEY:
        return prompt_for(session, "go")
    if call.via.in_words:
        raise MinespeakError(SQUARE_WANTED)

    def columns(row: int) -> list[Item]:
        return [
            Item(sentence(phrases.column(s.column)), partial(move_to, session, s))
            for s in size.row(row)
        ]

    def rows() -> list[Item]:
        numbers = range(1, size.rows + 1)
        return [
            submenu(session, sentence(phrases.row(n)), partial(columns, n), cursor.column - 1)
            for n in numbers
        ]

    return session.open_dialog(Menu(msg("Go to"), rows, cursor.row - 1))


def back(session: Session, call: Call[None]) -> Event:
    round_ = session.round
    if not round_.trail:
        return Refused(Refusal.NOWHERE_BACK)
    origin, round_.cursor = round_.cursor, round_.trail.pop()
    return _moved(session, origin)


def next_covered(session: Session, call: Call[None]) -> Event:
    covered = session.board.covered()
    if not covered:
        return Refused(Refusal.NOTHING_COVERED)
    return move_to(session, next_in_reading_order(covered, session.round.cursor))


def next_in_reading_order(squares: list[Square], after: Square) -> Square:
    return next((square for square in squares if square > after), squares[0])


def bookmark(session: Session, call: Call[str]) -> Event:
    """A new name is set here. A known one is visited, or removed if the cursor is on it."""
    name = call.argument or ""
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
