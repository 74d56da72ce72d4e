"""Lessons: small real boards, with a task at each step."""

from minespeak.base.messages import Text, msg, sentence
from minespeak.boards.names import LAST_ESSENTIAL_LESSON, LessonName, PuzzleName
from minespeak.events import Event
from minespeak.events.notices import Remark
from minespeak.play.activities.lessons import course, steps
from minespeak.play.activities.lessons.course import COURSE
from minespeak.play.activities.puzzles import Solving
from minespeak.play.activities.rounds import take_up
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.modes import LESSON, Mode
from minespeak.rules.moves import Move, opens, targets
from minespeak.solver.advice import Cause
from minespeak.solver.coach import judge
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from minespeak.wording import phrases
from minespeak.wording.clues import CluesRead, PairRead
from minespeak.wording.dialogs import Quit
from minespeak.wording.lessons import (
    STEPS,
    Aim,
    Coached,
    LessonIntroduction,
    LessonSlip,
    NextStep,
    Task,
    task_words,
)
from minespeak.wording.moves import Moved
from minespeak.wording.settings import TONES_ARE_SILENT


class Lesson(Activity):
    teaches = True

    def __init__(self, name: LessonName, in_turn: bool = False) -> None:
        self._name = name
        self._in_turn = in_turn or not name.number  # the player did not choose it

    def open(self, session: Session, new: bool) -> Round:
        self._number = self._name.number or course.due(session)
        self._plan = plan = COURSE[self._number - 1]
        self.teaches_tones = plan.with_tones
        self._steps = list(plan.steps)
        self._told = {step.square for step in self._steps if type(step) is steps.Flag}
        size = Size(len(plan.board[0]), len(plan.board))
        marks = dict(zip(neighbours(size), "".join(plan.board), strict=True))
        layout = Layout(size, frozenset(square for square, mark in marks.items() if mark == "*"))
        round_ = Round(self, Mode(LESSON, size, len(layout.mines)), 0, layout)
        self._seen = round_.board = round_.opening_board = round_.board._replace(
            numbers={s: layout.counts[s] for s, mark in marks.items() if mark == "o"},
            flags=frozenset(square for square, mark in marks.items() if mark == "f"),
        )
        round_.cursor = plan.cursor
        if any(isinstance(step, steps.ByLetter) for step in plan.steps):  # its words name letters
            round_.memory.worksheet.letter_every_square(round_.board)
        for square in round_.board.unfinished() if plan.clues_heard else ():
            round_.memory.hear_clue(round_.board, square)
        return round_

    def introduce(self, session: Session) -> LessonIntroduction:
        plan = self._plan
        self._next = course.following(session, self._number)
        course.note_begun(session, self._number)
        if plan.with_tones and not session.settings.earcons:
            session.store.notices.append(Remark(sentence(TONES_ARE_SILENT)))
        return LessonIntroduction(self.title(session), plan.premise, self._task(session.round))

    def title(self, session: Session) -> Text:
        if self._in_turn and self._number == LAST_ESSENTIAL_LESSON:
            return msg("Last lesson: {title}", title=self._plan.title)
        return msg("Lesson {number}: {title}", number=self._number, title=self._plan.title)

    def task(self, session: Session) -> Text:
        return self.instruction(session)

    def wanted_command(self, session: Session) -> str | None:
        return next((c for c in self._task(session.round).commands if c not in STEPS), None)

    def instruction(self, session: Session) -> Text:
        return task_words(self._task(session.round), session.context()).full

    def hint(self, session: Session) -> Event:
        """In a lesson, a hint names the next keys to press, and does not move the cursor."""
        round_, board = session.round, session.board
        task = self._task(round_)
        if task.commands != ("hint",):
            return NextStep(task)
        known, cursor = odds(board, Budget()), round_.cursor
        square = min(board.covered(), key=lambda s: (known.chance(s), cursor.distance(s)))
        place = phrases.place(square)
        if square in known.safe:
            about = msg("The clues prove that {place} is safe", place=place)
        else:
            about = msg("No square is safer than {place}", place=place)
        return NextStep(_task_of(steps.Open(about, square), round_))

    def restart(self, session: Session) -> Event:
        return take_up(session, Lesson(LessonName(self._number), self._in_turn).open(session, True))

    def following(self, session: Session) -> Round:
        if self._next:
            return Lesson(LessonName(self._next), in_turn=True).open(session, True)
        return Solving(PuzzleName()).open(session, False)

    def farewell(self, session: Session) -> Event:
        return Quit(course.waiting(session))

    def prevent(self, session: Session, move: Move) -> Event | None:
        """Stop a reveal that is neither proven, nor forced, nor what the lesson asks for."""
        board, step = session.board, next(iter(self._steps), None)
        if not opens(board, move):
            return None
        if isinstance(step, steps.GoTo) and step.square == move.square == session.round.cursor:
            return Moved(session.spot, move.square)  # a click is how a mouse goes to a square
        asked = [step.square for step in self._steps[:1] if isinstance(step, steps.Open)]
        for square in targets(board, move):
            verdict = None if square in asked else judge(board, square, Budget())
            if verdict and not (verdict.fault is Cause.FORCED_GUESS and board.numbers):
                return LessonSlip(board.spot(square), verdict, self._task(session.round))
        return None

    def observe(self, session: Session, event: Event) -> Event:
        """Add the next task to `event` if the task has changed, or else praise a proved move."""
        round_, board, steps_left = session.round, session.board, len(self._steps)
        before, self._seen = self._seen, board
        while self._steps and self._passed(
            round_, event if steps_left == len(self._steps) else None
        ):
            del self._steps[0]
        if steps_left and not self._steps:
            course.note_done(session, self._number)
        strays_changed = not board.ended and self._strays(before) != self._strays(board)
        listed = isinstance(event, CluesRead | PairRead) and self._task(round_).letter
        if len(self._steps) < steps_left or strays_changed or listed:
            return Coached(event, self._task(round_))
        if len(board.numbers) > len(before.numbers):
            return Coached(event, Task(msg("Good, that was provably safe")))
        if board.flags > before.flags:
            return Coached(event, Task(msg("Good, that must be a mine")))
        return event

    def _passed(self, round_: Round, event: Event | None) -> bool:
        step, board, dealt = self._steps[0], round_.board, round_.opening_board
        if board.ended or step.done(round_, event):
            return True
        kept_flags = board.flags - set(self._strays(board))
        changed = len(board.numbers) > len(dealt.numbers) or kept_flags != dealt.flags
        supposing = isinstance(step, steps.ByLetter) and step.in_pencil
        return changed and (supposing or isinstance(step, steps.Listen))

    def _strays(self, board: Board) -> list[Square]:
        """Flags that nothing proves. They could block a step, so they come off first."""
        if board.ended:
            return []
        to_remove = {step.square for step in self._steps if isinstance(step, steps.Unflag)}
        return sorted(board.flags - odds(board, Budget()).mines - self._told - to_remove)

    def _task(self, round_: Round) -> Task:
        if not self._steps:
            return Task(self._plan.closing, ("new",), Aim.NEXT_LESSON if self._next else Aim.PUZZLE)
        for stray in self._strays(round_.board):
            about = msg(
                "Nothing proves a mine at {place}. Remove its flag", place=phrases.place(stray)
            )
            return _task_of(steps.Unflag(about, stray), round_)
        if isinstance(step := self._steps[0], steps.PlayOn):
            jumping = isinstance(step, steps.JumpAndFinish)
            return Task(step.about, ("hint",), Aim.UNSTICK, by_jumping=jumping)
        return _task_of(step, round_)


def _task_of(step: steps.Step, round_: Round) -> Task:
    worksheet = round_.memory.worksheet
    task = Task(step.about, tuple(step.commands(round_)), flag_mode=round_.flag_mode)
    if not isinstance(step, steps.ByLetter):
        return task._replace(leave_list=bool(worksheet.open))
    if task.commands == ("clues",):
        return task._replace(about=msg("Hear the list again"))
    return task._replace(letter=step.square and worksheet.letters[step.square])
