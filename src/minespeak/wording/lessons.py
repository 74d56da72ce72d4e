"""Lessons."""

import re

from minespeak.base.messages import sentence, sentences
from minespeak.events import lessons as events
from minespeak.solver.advice import Fault
from minespeak.wording.phrases import place
from minespeak.wording.say import Cells, Context, Say, words, words_for
from minespeak.wording.standing import view_notice


def fill_lesson_text(text: str, context: Context) -> str:
    """A lesson writes {flag} for "press F" or "type flag", and {Flag} to start a sentence."""

    def how(slot: re.Match[str]) -> str:
        words = context.how(slot[1].lower())
        return context.language.say(sentence(words) if slot[1].istitle() else words)

    return re.sub(r"\{(\w+)\}", how, text)


@words(events.LessonBegan)
def lesson_began(event: events.LessonBegan, context: Context) -> Say:
    task = fill_lesson_text(event.task, context)
    title = f"Lesson {event.number} of {event.count}: {event.title}"
    return Say(sentences(view_notice(event.view, context), title, task))


@words(events.Coached)
def coached(event: events.Coached, context: Context) -> Say:
    move, remark = words_for(event.event, context), fill_lesson_text(event.remark, context)
    braille = move.at("terse") if isinstance(move.braille, Cells | None) else move.braille
    forms = (move.at("full"), move.at("normal"), move.at("terse"), braille)
    full, normal, terse, braille = (sentences(form, remark) for form in forms)
    return Say(full, normal, terse, braille, move.sound)


@words(events.LessonSlip)
def lesson_slip(event: events.LessonSlip, context: Context) -> Say:
    certain = event.verdict.fault is Fault.PROVABLE_MINE
    warning = "must be a mine" if certain else "could be a mine"
    task = fill_lesson_text(event.task, context)
    return Say(f"Not opened: {place(event.spot.square)} {warning}. {task}", sound="refused")
