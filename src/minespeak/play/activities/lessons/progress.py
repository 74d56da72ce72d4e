"""Which lessons are done, and which comes next."""

from minespeak.play.activities.lessons.course import COURSE, ESSENTIALS, Plan
from minespeak.play.state.session import Session

_LATEST = "lesson at"


def note_begun(session: Session, number: int) -> None:
    session.store.remember(_LATEST, str(number))


def note_done(session: Session, number: int) -> None:
    session.store.remember(f"lesson {number}", "done")


def is_done(session: Session, number: int) -> bool:
    return session.store.recall(f"lesson {number}") is not None


def following(session: Session, number: int) -> int | None:
    """The next essential lesson, or after an extra one the next extra that suits this player."""
    later = range(number + 1, len(COURSE) + 1)
    alike = (n for n in later if (n in ESSENTIALS) == (number in ESSENTIALS))
    return next((n for n in alike if _suits(COURSE[n - 1], session)), None)


def _suits(plan: Plan, session: Session) -> bool:
    if plan.with_tones:
        return session.settings.earcons
    return session.reads_braille or not plan.for_braille


def waiting(session: Session) -> int | None:
    """Where the player left the course. None before it is begun, and after its end."""
    latest = session.store.recall(_LATEST)
    number = next((n for n in range(1, len(COURSE) + 1) if str(n) == latest), None)
    while number and is_done(session, number):
        number = following(session, number) if number in ESSENTIALS else None
    return number


def due(session: Session) -> int:
    """The lesson for a player who names none. After the essential ones come the others."""
    suited = (n for n, plan in enumerate(COURSE, 1) if _suits(plan, session))
    return waiting(session) or next(
        (n for n in (*ESSENTIALS, *suited) if not is_done(session, n)), 1
    )
