"""Playing a script's steps against a game whose clock only `wait` moves."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from minespeak.events.inputs import Line
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Conversation
from minespeak.scripts.expectations import WORDING, Expect
from minespeak.scripts.reader import Act, Begin, Notice, Step, Wait


class Outcome(NamedTuple):
    expectation: Expect
    announcement: Announcement
    verbosity: str
    actual: str
    holds: bool


class Misunderstood(NamedTuple):
    """A typed line that the game did not understand, where the script did not expect that."""

    line: int
    text: str
    reply: str


def run(steps: list[Step]) -> Iterator[Outcome]:
    return (finding for finding in findings(steps) if isinstance(finding, Outcome))


def findings(steps: list[Step]) -> Iterator[Outcome | Misunderstood]:
    now = 0
    notices: list[Any] = []
    unexpected: Misunderstood | None = None
    for step in steps:
        if unexpected and isinstance(step, Begin | Act):
            yield unexpected
            unexpected = None
        match step:
            case Notice(text):
                notices.append(text)
            case Wait(milliseconds):
                now += milliseconds
            case Begin(start, view, world):
                conversation = Conversation(start, world)
                conversation.notices.extend(notices)
                notices = conversation.notices
                latest = conversation.greet(now, view)
            case Act(line, put):
                latest = conversation.handle(put, now) or latest
                if isinstance(put, Line) and latest.reply.event == "error":
                    unexpected = Misunderstood(line, put.text, latest.reply.speech)
            case Expect():
                actual = step.actual(latest.reply)
                holds = step.holds(actual)
                # Not `contains`: "flag" is also part of "Did you mean flag?"
                if holds and step.keyword in ("event", *WORDING):
                    unexpected = None
                yield Outcome(step, latest, conversation.settings.verbosity, actual, holds)
    if unexpected:
        yield unexpected
