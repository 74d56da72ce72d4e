"""Giving letters to the squares that are about to be spoken of, and saying when any is taken."""

from collections.abc import Iterable

from minespeak.events.notices import Remark
from minespeak.play.state.session import Session
from minespeak.play.state.worksheet import ListKind, OpenList
from minespeak.rules.grid import Square
from minespeak.solver.advice import Advice, InLetters
from minespeak.wording.letters import NEW_LETTERS


def give_letters(session: Session, squares: Iterable[Square]) -> None:
    """The warning is a notice, so it leads whatever the reply turns out to be."""
    if session.worksheet.give_letters(squares, session.board):
        session.store.notices.insert(0, Remark(NEW_LETTERS))


def letters_for(session: Session, advice: Advice | None) -> dict[Square, str]:
    """For a reason that is about to be told. Call it once the cursor is where it will stay."""
    worksheet = session.worksheet
    worksheet.open = None
    if not isinstance(advice, InLetters):
        return {}
    named = [square for rule in advice.rules for square in sorted(rule.squares)]
    give_letters(session, named)
    here = frozenset([session.round.cursor])
    worksheet.open = OpenList(ListKind.HINT, session.board, here, named=frozenset(named))
    return dict(worksheet.letters)
