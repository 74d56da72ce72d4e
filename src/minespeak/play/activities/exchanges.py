"""What the store remembers of the codes that were sent and received for a board."""

from minespeak.boards import challenge as codes
from minespeak.boards.challenge import Challenge
from minespeak.play.state.session import Session
from minespeak.rules.records import VERDICT


def note_sent(session: Session, slot: str, made: Challenge) -> None:
    session.store.remember(slot, codes.write(made))


def sent(session: Session, slot: str) -> Challenge | None:
    return codes.find(session.store.recall(slot) or "")


def note_answered(session: Session, slot: str, rival: Challenge) -> None:
    """The board was played against this code, so any verdict is in the record of that game."""
    if not answered(session, slot):
        session.store.remember(f"rival {slot}", codes.write(rival))


def answered(session: Session, slot: str) -> Challenge | None:
    return codes.find(session.store.recall(f"rival {slot}") or "")


def note_verdict(session: Session, rival: Challenge, won: bool) -> None:
    """Under the code, so that it counts once however often it is given."""
    session.store.remember(f"{VERDICT}{codes.write(rival)}", "won" if won else "lost")
