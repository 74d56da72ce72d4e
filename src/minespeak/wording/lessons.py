"""Lessons. Speech ends with the keys to press, and braille begins with them."""

from enum import Enum, auto
from itertools import groupby

from minespeak.base.data import Data
from minespeak.base.keys import key_name
from minespeak.base.messages import (
    Text,
    first_form,
    joined,
    msg,
    msg_in,
    plural,
    sentence,
    sentences,
)
from minespeak.events import Event, Followed, Words
from minespeak.events.context import Context, Via, choose, press
from minespeak.events.standing import Standing
from minespeak.rules.board import Spot
from minespeak.rules.grid import Direction
from minespeak.solver.advice import Cause, Verdict
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction
from minespeak.wording.clues import LIST_KEYS


class Aim(Enum):
    NEXT_LESSON = auto()
    PUZZLE = auto()
    UNSTICK = auto()


class Task(Data):
    """What a lesson says, and the commands that would do it from where the player is."""

    about: Text
    commands: tuple[str, ...] = ()
    aim: Aim | None = None  # of a command that is only offered
    flag_mode: bool = False  # it must be switched off before a key can reveal
    by_jumping: bool = False  # also name the keys for jump and finish
    letter: str | None = None  # that the command takes
    leave_list: bool = False  # the list of clues must be closed first, or it would take the keys


STEPS = {
    "up": Direction.ABOVE,
    "down": Direction.BELOW,
    "left": Direction.LEFT,
    "right": Direction.RIGHT,
}


def task_words(task: Task, context: Context) -> Words:
    actions = _by_touch(task, context) if context.via is Via.TOUCH else _actions(task, context)
    if not actions:
        return Words(task.about)
    if task.aim:
        actions[-1] = _offer(task.aim, actions[-1])
    chain = actions[0]
    for action in actions[1:]:
        # Translators: each slot is a whole instruction, such as "press F".
        chain = msg("{first}, then {next}", first=chain, next=action)
    keys = None
    if task.by_jumping and context.via is Via.KEY:
        jump, finish = context.key("jump"), context.key("finish")
        keys = msg("{jump} jumps, and {finish} finishes", jump=jump, finish=finish)
    line = sentence(sentences(keys, *actions, task.about))
    return Words(sentences(task.about, keys, chain), braille=line)


def _offer(aim: Aim, how: Text) -> Text:
    return {
        Aim.NEXT_LESSON: msg("{new} for the next lesson", new=how),
        Aim.PUZZLE: msg("{new} for a puzzle", new=how),
        Aim.UNSTICK: msg("{hint} if you are stuck", hint=how),
    }[aim]


def _by_touch(task: Task, context: Context) -> list[Text]:
    """A finger goes straight to the square."""
    square = context.cursor
    for command in task.commands:
        square = square.step(STEPS[command]) if command in STEPS else square
    going = [choose(phrases.place(square))] if square != context.cursor else []
    going = [choose(task.letter)] if task.letter else going
    return [*going, *(context.how(command) for command in task.commands if command not in STEPS)]


def _actions(task: Task, context: Context) -> list[Text]:
    commands = list(task.commands)
    if context.via is Via.KEY and task.flag_mode and "reveal" in commands:
        commands.insert(0, "flagmode")
    actions = [_repeated(command, len(list(run)), context) for command, run in groupby(commands)]
    if context.via is not Via.KEY:
        line = joined(" ", [*map(context.name_of, commands), task.letter])
        if task.leave_list and context.via is Via.TYPED:
            actions.insert(0, context.how_to_give(first_form(msg_in("typed answer", "escape"))))
        return [context.how_to_give(line)] if task.letter else actions
    if commands and commands[-1] in LIST_KEYS and not context.key_for(commands[-1]):
        actions[-1] = press(LIST_KEYS[commands[-1]])
    leaving = [press("escape")] if task.leave_list else []
    return [*leaving, *actions, *([press(task.letter)] if task.letter else [])]


def _repeated(command: str, times: int, context: Context) -> Text:
    """Only a step is ever repeated, and a typed one takes a count."""
    if times == 1:
        return context.how(command)
    if not (key := context.key_for(command)):
        return context.how_to_give(joined(" ", [context.name_of(command), str(times)]))
    if times == 2:
        # Translators: {key} is nearly always an arrow key.
        return msg("press {key} twice", key=key_name(key))
    return plural("press {key} {count} time", "press {key} {count} times", times, key=key_name(key))


class LessonIntroduction(Introduction):
    kind = "lesson"
    title: Text
    premise: Text | None
    task: Task

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        task = task_words(self.task, context)
        speech = sentences(aside, self.title, self.premise, task.full)
        return Words(speech, braille=sentences(task.cells, self.title, self.premise, aside))


class NextStep(Event):
    kind = "help"
    task: Task

    def words(self, context: Context) -> Words:
        return task_words(self.task, context)


class Coached(Followed):
    """A move in a lesson, and what the lesson says about it."""

    task: Task

    def sequel(self, context: Context) -> Words:
        return task_words(self.task, context)


class LessonSlip(Event):
    """A square that the lesson did not let the player open, since nothing proves it safe."""

    kind = "refused"
    spot: Spot
    verdict: Verdict
    task: Task

    def words(self, context: Context) -> Words:
        def warning(place: Text) -> Text:
            if self.verdict.fault is Cause.PROVABLE_MINE:
                return msg("Not revealed: {place} must be a mine", place=place)
            return msg("Not revealed: {place} could be a mine", place=place)

        square, task = self.spot.square, task_words(self.task, context)
        line = sentences(warning(phrases.short_place(square)), task.cells)
        return Words(
            sentences(warning(phrases.place(square)), task.full), braille=line, sound="refused"
        )
