"""Lessons: small real boards, with a task at each step. Their content is wording/lessons.toml."""

import os
from functools import cache, partial
from typing import Any

from minespeak import wording
from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Text, msg
from minespeak.events import Event
from minespeak.events.dialogs import Help, Quit
from minespeak.events.lessons import Coached, LessonBegan, LessonSlip
from minespeak.events.moves import FinishFlagged, FinishOpened, Flagged, Revealed
from minespeak.events.standing import Started
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call, Via
from minespeak.play.state import starting
from minespeak.play.state.roles import Guide
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import LESSON, PRACTICE, Mode
from minespeak.rules.moves import Move, targets
from minespeak.solver.advice import Fault
from minespeak.solver.constraints import Budget
from minespeak.wording.lessons import fill_lesson_text


@cache
def course() -> dict[str, Any]:
    import tomllib

    with open(os.path.join(wording.__path__[0], "lessons.toml"), "rb") as file:
        return tomllib.load(file)


class Lesson(Guide[Session]):
    def __init__(self, number: int) -> None:
        self.number = number
        self._content = course()["lesson"][number - 1]
        self._steps: list[dict[str, Any]] = list(self._content["step"])

    @property
    def task(self) -> str:
        if self._steps:
            return str(self._steps[0]["task"])
        last = self.number == len(course()["lesson"])
        return f"{self._content['closing']} {course()['after_last' if last else 'after_each']}"

    def instruction(self, session: Session) -> Text:
        return fill_lesson_text(self.task, session.context())

    def hint(self, session: Session) -> Event | None:
        return None if session.board.numbers else Help(self.instruction(session))

    def restart(self, session: Session) -> Event:
        return begin(session, self.number)

    def go_on(self, session: Session) -> Event:
        if self.number < len(course()["lesson"]):
            return begin(session, self.number + 1)
        practice = starting.own_round(session, PRACTICE)
        practice.no_guess |= practice.layout is None
        session.switch_to(practice)
        return Started(practice.standing())

    def farewell(self) -> Quit:
        return Quit(self.number)

    def prevent(self, session: Session, move: Move) -> Event | None:
        """Stop a reveal that is neither proven, nor forced, nor what the lesson asked for."""
        from minespeak.solver.coach import judge

        board = session.board
        for square in targets(board, move):
            if self._steps and self._steps[0].get("open") == list(square):
                continue
            verdict = judge(board, square, Budget())
            if verdict and not (verdict.fault is Fault.FORCED_GUESS and board.numbers):
                return LessonSlip(board.spot(square), verdict, self.task)
        return None

    def observe(self, session: Session, event: Event) -> Event:
        """`event`, with the next task if it completed one, or with a remark if it was a move."""
        steps_left = len(self._steps)
        while self._steps and (session.board.ended or _done(self._steps[0], session, event)):
            del self._steps[0]
        remark = self.task if len(self._steps) < steps_left else _remark(session.board, event)
        return Coached(event, remark) if remark else event


def _done(step: dict[str, Any], session: Session, event: Event) -> bool:
    board = session.board
    match step:
        case {"at": [row, column]}:
            return session.round.cursor == Square(row, column)
        case {"open": [row, column]}:
            return Square(row, column) in board.numbers
        case {"flag": [row, column]}:
            return Square(row, column) in board.flags
        case {"unflag": [row, column]}:
            return Square(row, column) not in board.flags
    return step.get("hear") == event.reported_as()


def _remark(board: Board, event: Event) -> str | None:
    from minespeak.solver.odds import odds

    if isinstance(event, Revealed | FinishOpened):
        return str(course()["good_reveal"])
    if isinstance(event, Flagged | FinishFlagged):
        flagged = event.squares if isinstance(event, FinishFlagged) else (event.spot.square,)
        proven = odds(board, Budget()).mines.issuperset(flagged)
        return str(course()["good_flag" if proven else "unproven_flag"])
    return None


def check_number(number: int) -> None:
    count = len(course()["lesson"])
    if not 1 <= number <= count:
        raise MinespeakError(msg("The lessons are numbered 1 to {last}", last=count))


def begin(session: Session, number: int) -> LessonBegan:
    check_number(number)
    lessons = course()["lesson"]
    content = lessons[number - 1]
    size = Size(len(content["board"][0]), len(content["board"]))
    marks = dict(zip(neighbours(size), "".join(content["board"]), strict=True))
    layout = Layout(size, frozenset(square for square, mark in marks.items() if mark == "*"))
    round_ = Round(Mode(LESSON, size, len(layout.mines)), None, 0, layout)
    round_.board = round_.opening_board = round_.board._replace(
        numbers={square: layout.counts[square] for square, mark in marks.items() if mark == "o"},
        flags=frozenset(square for square, mark in marks.items() if mark == "f"),
    )
    round_.cursor = Square(*content["cursor"])
    session.switch_to(round_)
    session.guide = lesson = Lesson(number)
    return LessonBegan(number, len(lessons), content["title"], lesson.task)


def learn(session: Session, call: Call[int]) -> Event:
    if call.via is not Via.MENU:
        return begin(session, 1 if call.argument is None else call.argument)
    numbered = enumerate(course()["lesson"], 1)
    items = [Item(lesson["title"], partial(begin, session, number)) for number, lesson in numbered]
    return push(session, Menu(msg("Lessons"), lambda: items))
