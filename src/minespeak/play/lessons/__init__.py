"""Lessons: small real boards, with a task at each step."""

from functools import partial

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call, Via
from minespeak.play.lessons.course import COURSE
from minespeak.play.lessons.lesson import Lesson
from minespeak.play.state.session import Session


def check_number(number: int) -> None:
    if not 1 <= number <= len(COURSE):
        raise MinespeakError(msg("The lessons are numbered 1 to {last}", last=len(COURSE)))


def begin(session: Session, number: int) -> Event:
    check_number(number)
    return Lesson(number).begin(session)


def learn(session: Session, call: Call[int]) -> Event:
    if call.via is not Via.MENU:
        return begin(session, 1 if call.argument is None else call.argument)
    items = [Item(plan.title, partial(begin, session, n)) for n, plan in enumerate(COURSE, 1)]
    return push(session, Menu(msg("Lessons"), lambda: items))
