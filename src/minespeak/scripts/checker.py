"""Playing a script's steps against a game whose clock only `wait` moves."""

from collections.abc import Iterator
from typing import NamedTuple

from minespeak.base.errors import MinespeakError
from minespeak.events.inputs import Heard, Line
from minespeak.events.notices import Remark
from minespeak.events.reply import Announcement
from minespeak.listening.recordings import hear_file
from minespeak.play.conversation import Conversation
from minespeak.play.hearing import grammar_for
from minespeak.scripts.expectations import WORDING, Expect
from minespeak.scripts.reader import Act, Begin, Hear, Notify, ScriptStep, Wait
from minespeak.settings import Settings
from minespeak.wording.scripts import on_line


class Checked(NamedTuple):
    expectation: Expect
    announcement: Announcement
    verbosity: str
    actual: str
    holds: bool
    misunderstood: bool  # the line before was not understood, and no `event error` expects it


class Misunderstood(NamedTuple):
    """A typed line that the game did not understand, where the script did not expect that."""

    line: int
    text: str
    reply: str


def findings(steps: list[ScriptStep]) -> Iterator[Checked | Misunderstood]:
    now = 0
    notices: list[Remark] = []
    unexpected: Misunderstood | None = None
    for step in steps:
        if unexpected and isinstance(step, Begin | Act | Hear):
            yield unexpected
            unexpected = None
        match step:
            case Notify(text):
                notices.append(Remark(text))
            case Wait(milliseconds):
                now += milliseconds
            case Begin():
                conversation = Conversation(step.start, step.world)
                _hand_over(notices, conversation)
                latest = conversation.greet(now, step.view)
                if step.language_is_auto:  # only now, or the greeting would announce the choice
                    conversation.settings.chosen[Settings.language.name] = Settings.language.default
            case Act(line, put):
                _hand_over(notices, conversation)
                latest = conversation.handle(put, now) or latest
                if isinstance(put, Line) and latest.reply.event == "error":
                    unexpected = Misunderstood(line, put.text, latest.reply.speech)
            case Hear():
                _hand_over(notices, conversation)
                latest = conversation.handle(_utterance(step, conversation), now) or latest
            case Expect():
                actual = step.actual(latest.reply)
                holds = step.holds(actual)
                # Not `contains`: "flag" is also part of "Did you mean flag?"
                if holds and step.keyword in ("event", *WORDING):
                    unexpected = None
                verbosity = conversation.settings.verbosity
                yield Checked(step, latest, verbosity, actual, holds, unexpected is not None)
    if unexpected:
        yield unexpected


def _hand_over(notices: list[Remark], conversation: Conversation) -> None:
    conversation.notices.extend(notices)
    notices.clear()


def _utterance(step: Hear, conversation: Conversation) -> Heard:
    try:
        return hear_file(step.path, grammar_for(conversation.session))
    except MinespeakError as error:
        raise MinespeakError(on_line(step.line, error)) from error
