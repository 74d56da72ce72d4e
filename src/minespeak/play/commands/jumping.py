"""The jump: to a clue that has changed, else to a pair not yet heard, else round all the clues."""

from itertools import groupby

from minespeak.events import Event
from minespeak.play.commands import listing
from minespeak.play.commands.moving import next_in_reading_order
from minespeak.play.grammar.command import Call
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.play.state.worksheet import ListKind
from minespeak.rules.board import Phase
from minespeak.rules.grid import Square
from minespeak.rules.moves import Obstacle
from minespeak.rules.pairs import Pair, all_pairs, pairs_with
from minespeak.wording.clues import Compared, PairRead
from minespeak.wording.exploring import Found, Jumped, JumpedToCovered
from minespeak.wording.refusals import Blocked, Refusal, Refused


def jump(session: Session, call: Call[None]) -> Event:
    round_, board, memory = session.round, session.board, session.round.memory
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot)
    unfinished = board.unfinished()
    memory.keep_only(unfinished)
    if not (unfinished or board.clues()):  # a total is a clue too
        if not (covered := board.covered()):
            return Refused(Refusal.NOTHING_COVERED)
        session.worksheet.open = None
        round_.leap(min(covered, key=round_.cursor.distance))
        return JumpedToCovered(session.spot)
    if round_.activity.swept and not board.ended:  # so no single clue is worth hearing
        new = memory.new_pairs(list(all_pairs(board)))
        if new:
            return _to_pair(session, new)
        listed = session.worksheet.open and session.worksheet.open.kind is ListKind.GROUP
        return listing.read_group(session, onward=bool(listed))
    if square := _nearest_news(round_, memory.changed_clues(board, unfinished)):
        return _to_clue(round_, square, Found.CHANGE)
    found = Found.NOTHING
    if not board.ended and memory.exhausted_on is not board:
        pairs = list(all_pairs(board))
        if new := memory.new_pairs(pairs):
            before, memory.stalled_on = memory.stalled_on, board
            tip = before is None and not session.activity.teaches
            return _to_pair(session, new)._replace(
                first_of_stall=before is not board, with_keys=tip
            )
        memory.exhausted_on, found = board, Found.PAIRS_HEARD if pairs else Found.NO_PAIRS
    return _to_clue(round_, next_in_reading_order(unfinished, round_.cursor), found)


def next_pair(session: Session, call: Call[None]) -> Event:
    """Past any clues that have changed. After the last pair comes the first again."""
    board, memory = session.board, session.round.memory
    if board.ended:
        return Blocked(Obstacle.ENDED, session.spot)
    if not (pairs := list(all_pairs(board))):
        return Refused(Refusal.NO_PAIR)
    if not (new := memory.new_pairs(pairs)):
        memory.pairs.clear()
    return _to_pair(session, new or pairs)._replace(wrapped=not new)


def compare(session: Session, call: Call[None]) -> Event:
    """Asking again gives the next clue that overlaps this one."""
    board, cursor, listed = session.board, session.round.cursor, session.worksheet.open
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot)
    if not board.shows_number(cursor):
        return Blocked(Obstacle.NOT_A_CLUE, session.spot)
    if not (pairs := pairs_with(board, cursor)):
        return Refused(Refusal.NO_OVERLAP)
    last = Pair(*listed.clues[:2]) if listed and listed.kind is ListKind.COMPARISON else None
    index = (pairs.index(last) + 1) % len(pairs) if last and last in pairs else 0
    _list_pair(session, ListKind.COMPARISON, pairs[index])
    return Compared(listing.sheet(session), position=index + 1, count=len(pairs))


def _to_pair(session: Session, pairs: list[Pair]) -> PairRead:
    cursor = session.round.cursor
    pair = min(pairs, key=lambda p: (p.shape, cursor.distance(p.first.square), _squares(p)))
    _list_pair(session, ListKind.PAIR, pair)
    return PairRead(listing.sheet(session))


def _list_pair(session: Session, kind: ListKind, pair: Pair) -> None:
    session.round.memory.hear_pair(pair)
    listing.open_list(session, kind, (pair.first, pair.second), ordered=True)


def _nearest_news(round_: Round, changed: list[Square]) -> Square | None:
    """Among equally near clues, one that can be finished, and then the one that settles most."""
    board, cursor = round_.board, round_.cursor
    for _, nearest in groupby(sorted(changed, key=cursor.distance), cursor.distance):
        clues = map(board.clue, nearest)
        if fresh := [c for c in clues if not round_.memory.repeats_a_heard_clue(board, c)]:
            return max(fresh, key=lambda clue: (clue.decided, len(clue.covered))).square
    return None


def _squares(pair: Pair) -> tuple[Square, Square]:
    return pair.first.square, pair.second.square


def _to_clue(round_: Round, square: Square, found: Found) -> Event:
    round_.leap(square)
    round_.memory.worksheet.open = round_.memory.worksheet.led_to = None
    return Jumped(round_.memory.hear_clue(round_.board, square), found)
