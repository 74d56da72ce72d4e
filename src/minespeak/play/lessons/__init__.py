"""Lessons: small real boards, with a task at each step."""

from functools import partial

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Text, clauses, msg, msg_in
from minespeak.events import Event
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call, Via
from minespeak.play.lessons import progress
from minespeak.play.lessons.course import COURSE
from minespeak.play.lessons.lesson import Lesson
from minespeak.play.state.session import Session


def check_number(number: int) -> None:
    if not 1 <= number <= len(COURSE):
        raise MinespeakError(msg("The lessons are numbered 1 to {last}", last=len(COURSE)))


def begin(session: Session, number: int | None) -> Event:
    """With no number, where the player left off."""
    if number is None:
        number = progress.due(session)
    check_number(number)
    return Lesson(number).begin(session)


def learn(session: Session, call: Call[int]) -> Event:
    if call.via is not Via.MENU:
        return begin(session, call.argument)
    items = [
        Item(_label(session, number), partial(begin, session, number))
        for number in range(1, len(COURSE) + 1)
    ]
    return push(session, Menu(msg("Lessons"), lambda: items, progress.due(session) - 1))


def _label(session: Session, number: int) -> Text:
    # Translators: follows the title of a lesson that the player has finished.
    done = msg_in("lesson", "done") if progress.is_done(session, number) else None
    return clauses(COURSE[number - 1].title, done)
