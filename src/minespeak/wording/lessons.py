"""Lessons. Speech ends with the keys to press, and braille begins with them."""

from itertools import groupby

from minespeak.base.messages import Text, clauses, joined, msg, plural, sentence, sentences
from minespeak.events import lessons as events
from minespeak.events.endings import Lost
from minespeak.solver.advice import Fault
from minespeak.wording import phrases
from minespeak.wording.say import Context, Say, words, words_for
from minespeak.wording.standing import view_notice

_TAKE_A_COUNT = ("up", "down", "left", "right")
_WITH_PREFIX_KEY = {"flagsecond": ("second", "flag")}


def task_words(task: events.Task, context: Context) -> Say:
    actions = _actions(task, context)
    if not actions:
        return Say(task.about)
    if task.purpose:
        # Translators: how to give a command, and why: "press N" and "for the next lesson".
        actions[-1] = msg("{how} {purpose}", how=actions[-1], purpose=task.purpose)
    chain = actions[0]
    for action in actions[1:]:
        chain = msg("{first}, then {next}", first=chain, next=action)
    keys = None
    if task.by_jumping and not context.typing:
        jump, finish = context.key("jump"), context.key("finish")
        keys = msg("{jump} jumps, and {finish} finishes", jump=jump, finish=finish)
    line = sentence(sentences(keys, *actions, task.about))
    return Say(sentences(task.about, keys, chain), braille=line)


def _actions(task: events.Task, context: Context) -> list[Text]:
    commands = list(task.commands)
    if not context.typing:
        commands = [part for name in commands for part in _WITH_PREFIX_KEY.get(name, [name])]
        if task.flag_mode and "reveal" in commands:
            commands.insert(0, "flagmode")
    actions = []
    for command, run in groupby(commands):
        how, times = context.how(command), len(list(run))
        if times > 1 and context.typing and command in _TAKE_A_COUNT:
            how = context.how_to_give(joined(" ", [context.name_of(command), str(times)]))
        elif times == 2:
            how = msg("{how} twice", how=how)
        elif times > 2:
            how = plural("{how} {count} time", "{how} {count} times", times, how=how)
        actions.append(how)
    return actions


@words(events.LessonBegan)
def lesson_began(event: events.LessonBegan, context: Context) -> Say:
    task, view = task_words(event.task, context), view_notice(event.view, context)
    title = msg(
        "Lesson {number} of {total}: {title}",
        number=event.number,
        total=event.count,
        title=event.title,
    )
    return Say(sentences(view, title, task.full), braille=sentences(task.cells, title, view))


@words(events.NextStep)
def next_step(event: events.NextStep, context: Context) -> Say:
    return task_words(event.task, context)


@words(events.Coached)
def coached(event: events.Coached, context: Context) -> Say:
    move, task = words_for(event.event, context), task_words(event.task, context)
    if isinstance(event.event, Lost):  # the lesson's own way on is the only one
        lost, spot = msg("You lost"), event.event.spot
        line = clauses(lost, phrases.braille(spot))
        move = Say(sentences(phrases.phrase(spot), lost), lost, None, line, move.sound)
    return Say(
        sentences(move.at("full"), task.full),
        sentences(move.at("normal"), task.full),
        sentences(move.at("terse"), task.full),
        sentences(move.cells, task.cells),
        move.sound,
        terse_braille=sentences(move.cells_at("terse"), task.cells),
    )


@words(events.LessonSlip)
def lesson_slip(event: events.LessonSlip, context: Context) -> Say:
    def warning(place: Text) -> Text:
        if event.verdict.fault is Fault.PROVABLE_MINE:
            return msg("Not opened: {place} must be a mine", place=place)
        return msg("Not opened: {place} could be a mine", place=place)

    square, task = event.spot.square, task_words(event.task, context)
    line = sentences(warning(phrases.short_place(square)), task.cells)
    return Say(sentences(warning(phrases.place(square)), task.full), braille=line, sound="refused")
