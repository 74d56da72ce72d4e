"""Moves that change the board."""

from functools import partial
from itertools import islice

from minespeak.base.errors import MinespeakError, quote
from minespeak.events import Event
from minespeak.events import moves as events
from minespeak.events.dialogs import Question
from minespeak.events.refusals import Blocked, Refusal, Refused
from minespeak.play.commands.coaching import verdict_on_loss
from minespeak.play.commands.moving import Step
from minespeak.play.dialogs.layers import Ask, push
from minespeak.play.grammar import parsing
from minespeak.play.grammar.command import Request, Via
from minespeak.play.state.session import Session
from minespeak.rules.board import Board, Phase
from minespeak.rules.grid import Square
from minespeak.rules.moves import Action, Move, Obstacle, obstacle, opens
from minespeak.rules.wins import Win, best_win


def reveal(session: Session, request: Request) -> Event:
    flagging = request.via is Via.KEY and session.round.flag_mode
    return _act(session, Action.FLAG if flagging else Action.REVEAL, request)


def flag(session: Session, request: Request) -> Event:
    return _act(session, Action.FLAG, request)


def finish(session: Session, request: Request) -> Event:
    return _act(session, Action.FINISH, request)


def on_neighbour(action: Action, session: Session, request: Request) -> Event:
    """Ask for a direction, and take any key that moves that way."""

    def answer(key: str) -> Event | None:
        command = session.commands.on_key(key)
        if command is None or not isinstance(command.run, Step):
            return None
        return attempt(session, Move(action, session.round.cursor.step(command.run.way)), stay=True)

    return push(session, Ask(Question.DIRECTION, answer))


def switch_flag_mode(session: Session, request: Request) -> Event:
    round_, wanted = session.round, request.text.lower()
    if wanted not in ("", "on", "off"):
        raise MinespeakError(f"Flag mode can be on or off, not {quote(request.text)}")
    round_.flag_mode = wanted == "on" if wanted else not round_.flag_mode
    return events.FlagMode(round_.flag_mode)


def undo(session: Session, request: Request) -> Event:
    round_ = session.round
    if not session.settings.undo:
        return Refused(Refusal.UNDO_IS_OFF)
    if round_.board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot, None)
    if not round_.moves:
        return Refused(Refusal.NOTHING_TO_UNDO)
    round_.assisted = True
    round_.leap(round_.undo().square)
    return events.Undone(session.spot)


def _act(session: Session, action: Action, request: Request) -> Event:
    cursor, text = session.round.cursor, request.text
    square = cursor if parsing.says_nothing(text) else parsing.square(text, cursor)
    by_direction = parsing.direction(parsing.tokens(text)) is not None
    return attempt(session, Move(action, square), stay=by_direction and action is not Action.FINISH)


def attempt(session: Session, move: Move, stay: bool = False) -> Event:
    """Make `move` if it is allowed. The cursor goes to its square, unless told to `stay`."""
    round_, board, square = session.round, session.board, move.square
    if not board.size.holds(square):
        return Refused(Refusal.OFF_BOARD)
    elsewhere = square != round_.cursor
    if not stay:
        round_.leap(square)
    if why := obstacle(board, move):
        clue = board.clue(square) if square in board.numbers else None
        return Blocked(why, board.spot(square), clue)
    if not opens(board, move):
        return _change_flags(session, move, elsewhere)
    if session.lesson and (slip := session.lesson.prevent(board, move)):
        return slip
    make = partial(_open, session, move, elsewhere)
    if not session.settings.confirm:
        return make()
    question = Question.FINISH if move.action is Action.FINISH else Question.REVEAL
    ask = Ask(question, lambda key: make() if key in ("y", "enter") else None, square)
    return push(session, ask)


def _change_flags(session: Session, move: Move, elsewhere: bool) -> Event:
    before = session.board
    session.round.make(move)
    board, spot = session.board, session.board.spot(move.square)
    if move.action is Action.FINISH:
        return events.FinishFlagged(spot, before.clue(move.square).covered)
    if move.square in board.flags:
        return events.Flagged(spot, board.flags_left, elsewhere)
    return events.Unflagged(spot, elsewhere)


def _open(session: Session, move: Move, elsewhere: bool) -> Event:
    round_, before = session.round, session.board
    if not round_.deal(move.square):
        return Refused(Refusal.NO_GUESS_LIMIT)
    round_.make(move)
    if round_.slot and not round_.counted:
        round_.counted = True
        session.store.count_game(round_.mode.name)
    board, spot = session.board, session.board.spot(move.square)
    if board.exploded:
        round_.leap(board.exploded)
        verdict = verdict_on_loss(session, quickly=True)
        return events.Lost(session.spot, board.wrong_flags, verdict, session.settings.undo)
    if board.ended:
        return events.Won(spot, round_.standing(), best=bool(round_.slot) and _record_win(session))
    opened = _newly_opened(before, board)
    if move.action is Action.FINISH:
        return events.FinishOpened(
            spot, opened, len(opened) > len(before.clue(move.square).covered)
        )
    return events.Revealed(spot, opened, elsewhere)


def _newly_opened(before: Board, after: Board) -> tuple[Square, ...]:
    return tuple(islice(after.numbers, len(before.numbers), None))


def _record_win(session: Session) -> bool:
    """True if it is a new best."""
    round_, mode = session.round, session.round.mode
    milliseconds = round_.milliseconds if mode.timed else None
    win = Win(mode.name, session.world.today(), milliseconds, round_.board.score, round_.assisted)
    earlier = [other for other in session.store.records().wins if other.mode == mode.name]
    session.store.add_win(win)
    return best_win([*earlier, win]) is win
