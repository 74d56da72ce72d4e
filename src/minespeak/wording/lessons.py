"""Lessons. Speech ends with the keys to press, and braille begins with them."""

from collections.abc import Mapping
from itertools import groupby

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, joined, msg, plural, sentence, sentences
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.words import Words
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.solver.advice import Fault, Verdict
from minespeak.wording import phrases
from minespeak.wording.endings import Lost
from minespeak.wording.standing import view_notice


class Task(Data):
    """What a lesson says, and the commands that would do it from where the player is."""

    about: Text
    commands: tuple[str, ...] = ()
    purpose: Text | None = None  # follows the commands
    flag_mode: bool = False  # so the key for reveal would flag
    by_jumping: bool = False  # so the keys for jump and finish are worth naming


_TAKE_A_COUNT = ("up", "down", "left", "right")
_WITH_PREFIX_KEY = {"flagsecond": ("second", "flag")}


def task_words(task: Task, context: Context) -> Words:
    actions = _actions(task, context)
    if not actions:
        return Words(task.about)
    if task.purpose:
        # Translators: how to give a command, and why: "press N" and "for the next lesson".
        actions[-1] = msg("{how} {purpose}", how=actions[-1], purpose=task.purpose)
    chain = actions[0]
    for action in actions[1:]:
        chain = msg("{first}, then {next}", first=chain, next=action)
    keys = None
    if task.by_jumping and not context.method.in_words:
        jump, finish = context.key("jump"), context.key("finish")
        keys = msg("{jump} jumps, and {finish} finishes", jump=jump, finish=finish)
    line = sentence(sentences(keys, *actions, task.about))
    return Words(sentences(task.about, keys, chain), braille=line)


def _actions(task: Task, context: Context) -> list[Text]:
    commands = list(task.commands)
    if not context.method.in_words:
        commands = [part for name in commands for part in _WITH_PREFIX_KEY.get(name, [name])]
        if task.flag_mode and "reveal" in commands:
            commands.insert(0, "flagmode")
    actions = []
    for command, run in groupby(commands):
        how, times = context.how(command), len(list(run))
        if times > 1 and context.method.in_words and command in _TAKE_A_COUNT:
            how = context.how_to_give(joined(" ", [context.name_of(command), str(times)]))
        elif times == 2:
            how = msg("{how} twice", how=how)
        elif times > 2:
            how = plural("{how} {count} time", "{how} {count} times", times, how=how)
        actions.append(how)
    return actions


class LessonBegan(Event):
    kind = "lesson"
    number: int
    count: int
    title: Text
    task: Task
    view: str | None = None  # named on a first run

    def words(self, context: Context) -> Words:
        task, view = task_words(self.task, context), view_notice(self.view, context)
        title = msg(
            "Lesson {number} of {total}: {title}",
            number=self.number,
            total=self.count,
            title=self.title,
        )
        return Words(sentences(view, title, task.full), braille=sentences(task.cells, title, view))


class NextStep(Event):
    kind = "help"
    task: Task

    def words(self, context: Context) -> Words:
        return task_words(self.task, context)


class Coached(Event):
    """A move in a lesson, and what the lesson says about it."""

    event: Event
    task: Task

    def reported_as(self) -> str:
        return self.event.reported_as()

    def marks(self) -> Mapping[Square, Mark]:
        return self.event.marks()

    def other(self) -> Square | None:
        return self.event.other()

    def words(self, context: Context) -> Words:
        move, task = self.event.words(context), task_words(self.task, context)
        if isinstance(self.event, Lost):  # the lesson's own way on is the only one
            lost, spot = msg("You lost"), self.event.spot
            line = clauses(lost, phrases.braille(spot))
            move = Words(sentences(phrases.phrase(spot), lost), lost, None, line, move.sound)
        return Words(
            sentences(move.at("full"), task.full),
            sentences(move.at("normal"), task.full),
            sentences(move.at("terse"), task.full),
            sentences(move.cells, task.cells),
            move.sound,
            terse_braille=sentences(move.cells_at("terse"), task.cells),
        )


class LessonSlip(Event):
    """A square that the lesson did not let the player open, since nothing proves it safe."""

    kind = "refused"
    spot: Spot
    verdict: Verdict
    task: Task

    def words(self, context: Context) -> Words:
        def warning(place: Text) -> Text:
            if self.verdict.fault is Fault.PROVABLE_MINE:
                return msg("Not opened: {place} must be a mine", place=place)
            return msg("Not opened: {place} could be a mine", place=place)

        square, task = self.spot.square, task_words(self.task, context)
        line = sentences(warning(phrases.short_place(square)), task.cells)
        return Words(
            sentences(warning(phrases.place(square)), task.full), braille=line, sound="refused"
        )
