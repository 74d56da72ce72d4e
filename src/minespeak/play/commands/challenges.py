"""Making a challenge from a game."""

from minespeak.boards import challenge as codes
from minespeak.boards.challenge import Challenge, Dealt
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.activities.challenges import FriendsBoard
from minespeak.play.activities.exchanges import note_sent
from minespeak.play.activities.named import NamedBoard
from minespeak.play.grammar.command import Call
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.grid import neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import FIXED, IMPORTED
from minespeak.rules.moves import Action
from minespeak.settings.views import View
from minespeak.wording.challenges import NOT_ENDED, NOTHING_TO_PLAY, ChallengeMade
from minespeak.wording.refusals import NotShared


def challenge(session: Session, call: Call[None]) -> Event:
    """It holds the first result on the board, so that practice changes no comparison."""
    round_ = session.round
    named = session.activity if isinstance(session.activity, NamedBoard) else None
    if not (round_.slot and (round_.board.ended or (named and named.first_attempt(session)))):
        return NotShared(NOT_ENDED)
    if not (made := _from_named(session, named) if named else _from_ordinary(session)):
        return NotShared(NOTHING_TO_PLAY)
    code, address = codes.write(made), session.world.address
    by_ear = session.via is not Via.TYPED
    just_heard = code in session.history[-1].speech
    link = address and f"{address}#{code}"
    copied = session.acting_view is View.WINDOW
    unheard = not round_.board.ended or round_.assisted != made.outcome.assisted
    unheard |= bool(named) and made.outcome.assisted
    return ChallengeMade(code, made.outcome, unheard, link, copied, by_ear, by_ear and just_heard)


def _from_named(session: Session, named: NamedBoard) -> Challenge | None:
    if not (board := named.in_a_code(session)):
        return None
    made = Challenge(board, named.first_result(session) or session.round.outcome())
    note_sent(session, named.slot, made)
    return made


def _from_ordinary(session: Session) -> Challenge | None:
    round_ = session.round
    assert round_.layout
    layout = _with_opening(round_, round_.layout)
    as_sent = FriendsBoard.of(layout)
    if (theirs := as_sent.fresh_round()).board.ended:
        return None
    this_game = round_.outcome()._replace(percent=theirs.percent_at(round_.board.score))
    outcome = as_sent.first_result(session) or this_game
    boards: list[Dealt | Layout] = [layout]
    if round_.mode.name not in (FIXED.name, IMPORTED) and layout.start:
        dealt = Dealt(layout.size, len(layout.mines), layout.start, round_.seed, round_.no_guess)
        boards += [dealt] if dealt.layout() == layout else []
    made = min((Challenge(board, outcome) for board in boards), key=lambda c: len(codes.write(c)))
    note_sent(session, as_sent.slot, made)
    return made


def _with_opening(round_: Round, layout: Layout) -> Layout:
    """A board that was not dealt opens where the player began, unless that was a mine."""
    if round_.mode.name not in (FIXED.name, IMPORTED):
        return layout
    began = (move.square for move in round_.moves if move.action is Action.REVEAL)
    squares = (*began, layout.start, *neighbours(layout.size))
    return layout._replace(start=next(s for s in squares if s and s not in layout.mines))
