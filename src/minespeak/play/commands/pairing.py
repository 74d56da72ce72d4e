"""Hearing two clues together, and acting on a conclusion without travelling."""

from minespeak.events import Event
from minespeak.play.commands.acting import count_action, make_move
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.layers import AskForKey, push
from minespeak.play.grammar.command import Call, Outcome, Proposal, Via
from minespeak.play.state.session import Session
from minespeak.rules.board import Phase
from minespeak.rules.moves import Action, Move, Obstacle, obstacle
from minespeak.rules.pairs import Side, pairs_with
from minespeak.wording import pairs as events
from minespeak.wording.refusals import Blocked, Refusal, Refused


def compare(session: Session, call: Call[None]) -> Event:
    """Asking again gives the next overlapping clue."""
    round_, board = session.round, session.board
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot, None)
    if not board.shows_number(round_.cursor):
        return Blocked(Obstacle.NOT_A_CLUE, session.spot, None)
    if not (pairs := pairs_with(board, round_.cursor)):
        return Refused(Refusal.NO_OVERLAP)
    current = round_.memory.current_pair(board, round_.cursor)
    again = round_.memory.comparing and current in pairs
    index = (pairs.index(current) + 1) % len(pairs) if current and again else 0
    lettered = round_.memory.hear_pair(board, pairs[index], comparing=True)
    return events.Compared(pairs[index], lettered, round_.relettered, index + 1, len(pairs))


def ask_which_action(side: Side, session: Session, call: Call[None]) -> Event:
    """A prefix key: the key for reveal or for flag follows."""
    pair = session.round.memory.current_pair(session.board, session.round.cursor)
    if pair is None:
        return _no_pair(session)
    lettered = session.round.memory.worksheet.group.squares
    question = events.AskedWhichAction(pair, side, lettered, session.round.flag_mode)
    if not question.squares:
        return events.EmptySide(pair, side)

    def take(key: str) -> Event | None:
        command = session.commands.on_key(key)
        if command is None or command.name not in (Action.REVEAL, Action.FLAG):
            return None
        action = Action.FLAG if session.round.flag_mode else command.name
        return perform(session, Call(f"{action}{side.name.lower()}", Via.KEY))

    return push(session, AskForKey(question, take))


def act_on(action: Action, side: Side, session: Session, call: Call[None]) -> Outcome:
    """The game does as it is told, right or wrong."""
    round_ = session.round
    pair = round_.memory.current_pair(session.board, round_.cursor)
    if pair is None:
        return _no_pair(session)
    clue, other = (pair.first, pair.second)[:: 1 if side is Side.FIRST else -1]
    move = Move(action, clue.square, other.square)
    why = obstacle(session.board, move)
    if why:
        count_action(session)
        empty = why is Obstacle.FINISHED
        return events.EmptySide(pair, side) if empty else Blocked(why, session.spot, None)
    if action is Action.FLAG:
        return make_move(session, move, lambda _: events.SideFlagged(pair, side))
    if slip := session.activity.prevent(session, move):
        return slip

    def make() -> Event:
        return make_move(session, move, lambda opened: events.SideOpened(pair, side, opened))

    lettered = round_.memory.worksheet.group.squares
    return Proposal(events.AskedToOpenSide(pair, side, lettered), make, announced=True)


def _no_pair(session: Session) -> Event:
    """Once the game is over, hearing a pair would not help."""
    if session.board.ended:
        return Blocked(Obstacle.ENDED, session.spot, None)
    return Refused(Refusal.NO_PAIR)
