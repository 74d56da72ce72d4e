"""Playing a script's steps against a game whose clock only `wait` moves."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from minespeak.events.reply import Announcement, Reply
from minespeak.play.conversation import Conversation
from minespeak.scripts.reader import Begin, Expect, Notice, Step, Wait

NO_SOUND = "nothing"


class Outcome(NamedTuple):
    expectation: Expect
    announcement: Announcement
    verbosity: str
    actual: str
    holds: bool


def run(steps: list[Step]) -> Iterator[Outcome]:
    now = 0
    notices: list[Any] = []
    for step in steps:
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
            case Expect(_, keyword, text):
                actual = _actual(keyword, latest.reply)
                holds = _holds(keyword, _plain(text), _plain(actual))
                yield Outcome(step, latest, conversation.session.settings.verbosity, actual, holds)
            case _:
                latest = conversation.handle(step, now) or latest


def _actual(keyword: str, reply: Reply) -> str:
    sounds = " ".join(reply.sounds) or NO_SOUND
    return {"brailles": reply.braille, "sounds": sounds, "event": reply.event}.get(
        keyword, reply.speech
    )


def _plain(text: str) -> str:
    """Letter case, spacing and quotes around the whole cannot be heard."""
    return re.sub(r'^"(.+)"$', r"\1", " ".join(text.casefold().split()))


def _holds(keyword: str, expected: str, actual: str) -> bool:
    if keyword == "contains":
        return expected in actual
    if keyword == "lacks":
        return expected not in actual
    return expected == actual
