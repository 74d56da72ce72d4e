"""The dialogs that one key answers: questions, and learning the keys."""

from collections.abc import Callable

from minespeak.events import Event
from minespeak.events.scene import Asking, Panel
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Dialog, Session
from minespeak.wording.dialogs import Declined, Entered, KeyExplained, State


class Ask(Dialog):
    """A question. Whatever does not answer it declines."""

    def __init__(self, question: Event) -> None:
        self._question = question

    def describe(self, session: Session) -> Event:
        return self._question

    def panel(self, session: Session) -> Panel:
        return Asking()

    def press(self, session: Session, key: str) -> Event:
        return self.dismiss(session)

    def dismiss(self, session: Session) -> Event:
        session.layers.clear()
        return Declined(session.spot)


class AskForKey(Ask):
    """The key itself is the answer. `take` gives None for one that is no answer."""

    def __init__(self, question: Event, take: Callable[[str], Event | None]) -> None:
        super().__init__(question)
        self._take = take

    def press(self, session: Session, key: str) -> Event:
        session.layers.clear()
        return self._take(key.lower()) or Declined(session.spot)


class KeyLearning(Dialog):
    def describe(self, session: Session) -> Event:
        return Entered(State.LEARNING_KEYS)

    def press(self, session: Session, key: str) -> Event:
        command = session.commands.on_key(key)
        return KeyExplained(key, command.about if command else None)


def learn_keys(session: Session, call: Call[None]) -> Event:
    return session.open_dialog(KeyLearning())
