"""What can be open on top of the board. The top layer takes the keys, and Escape closes all."""

from collections.abc import Callable

from minespeak.events import Event
from minespeak.events.dialogs import (
    Asked,
    Closed,
    Declined,
    Entered,
    KeyExplained,
    Question,
    State,
)
from minespeak.events.refusals import Refusal, Refused
from minespeak.events.scene import Covered, Panel, Paused
from minespeak.play.grammar.command import Request, Via
from minespeak.play.state.session import Session
from minespeak.rules.grid import Square
from minespeak.wording.phrases import sentence
from minespeak.wording.refusals import way_out_of_cover


class Layer:
    def describe(self, session: Session) -> Event:
        """What to say on arriving here."""
        raise NotImplementedError

    def press(self, session: Session, key: str) -> Event:
        raise NotImplementedError

    def dismiss(self, session: Session) -> Event:
        return close(session)

    def panel(self, session: Session) -> Panel | None:
        """What a screen shows of this, if more than the announcement."""
        return None


def push(session: Session, layer: Layer) -> Event:
    session.layers.append(layer)
    return layer.describe(session)


def close(session: Session) -> Event:
    session.layers.clear()
    return Closed(session.spot)


class Ask(Layer):
    """A question that one key answers. `answer` gives None for a key that declines."""

    def __init__(
        self, question: Question, answer: Callable[[str], Event | None], about: Square | None = None
    ) -> None:
        self._question = question
        self._answer = answer
        self._about = about

    def describe(self, session: Session) -> Event:
        return Asked(self._question, self._about or session.round.cursor)

    def press(self, session: Session, key: str) -> Event:
        session.layers.clear()
        return self._answer(key.lower()) or Declined(session.spot)

    def dismiss(self, session: Session) -> Event:
        session.layers.clear()
        return Declined(session.spot)


class Screen(Layer):
    """A layer that hides the board, and lets only a few commands through."""

    state: State
    refusal: Refusal
    leaves_by: tuple[str, ...]
    allows: tuple[str, ...] = ()

    def describe(self, session: Session) -> Event:
        return Entered(self.state)

    def press(self, session: Session, key: str) -> Event:
        command = session.commands.on_key(key)
        return self.command(session, command.name if command else "")

    def command(self, session: Session, name: str) -> Event:
        if name in self.leaves_by:
            return close(session)
        if name in self.allows:
            return session.commands.all[name].run(session, Request(Via.KEY))
        return Refused(self.refusal)


class Cover(Screen):
    state, refusal, leaves_by = State.COVERED, Refusal.COVERED, ("hide",)

    def dismiss(self, session: Session) -> Event:
        return Refused(self.refusal)

    def panel(self, session: Session) -> Panel:
        return Covered(f"{sentence(way_out_of_cover(session.context()))} to return")


class Pause(Screen):
    state, refusal, leaves_by, allows = State.PAUSED, Refusal.PAUSED, ("pause",), ("hide", "quit")

    def press(self, session: Session, key: str) -> Event:
        return close(session) if key in ("enter", "space") else super().press(session, key)

    def panel(self, session: Session) -> Panel:
        return Paused()


class KeyLearning(Layer):
    def describe(self, session: Session) -> Event:
        return Entered(State.LEARNING_KEYS)

    def press(self, session: Session, key: str) -> Event:
        command = session.commands.on_key(key)
        return KeyExplained(key, command.about if command else None)


def hide(session: Session, request: Request) -> Event:
    session.layers.clear()
    return push(session, Cover())


def pause(session: Session, request: Request) -> Event:
    session.layers.clear()
    return push(session, Pause())


def learn_keys(session: Session, request: Request) -> Event:
    return push(session, KeyLearning())
