"""Putting a saved game back in play, with its guide if it has one."""

from collections.abc import Callable

from minespeak.events import Event
from minespeak.play import daily, puzzles
from minespeak.play.commands import challenges
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.modes import CHALLENGE, DAILY, PUZZLE
from minespeak.wording.standing import Started

_GUIDED: dict[str, Callable[[Session, Round], Event]] = {
    DAILY: daily.take_up,
    PUZZLE: puzzles.take_up,
    CHALLENGE: challenges.take_up,
}


def take_up(session: Session, round_: Round) -> Event:
    if guided := _GUIDED.get(round_.mode.name):
        return guided(session, round_)
    session.switch_to(round_)
    return Started(round_.standing())
