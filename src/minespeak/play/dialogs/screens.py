"""The cover and the pause: they hide the board, and let only a few commands through."""

from collections.abc import Collection, Sequence

from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.scene import Covered, Panel, Paused
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.layers import Layer, close, push
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons
from minespeak.play.state.session import Session
from minespeak.wording.dialogs import Entered, State
from minespeak.wording.refusals import Refusal, Refused, way_out_of_cover


class Screen(Layer):
    state: State
    refusal: Refusal
    leaves_by: tuple[str, ...]
    allows: tuple[str, ...] = ()

    def describe(self, session: Session) -> Event:
        return Entered(self.state)

    def press(self, session: Session, key: str) -> Event:
        command = session.commands.on_key(key)
        return self.command(session, command.name if command else "", Via.KEY)

    def command(self, session: Session, name: str, via: Via) -> Event:
        if name in self.leaves_by:
            return close(session)
        return perform(session, Call(name, via)) if name in self.allows else Refused(self.refusal)


class Cover(Screen):
    state, refusal, leaves_by = State.COVERED, Refusal.COVERED, ("hide",)

    def dismiss(self, session: Session) -> Event:
        return Refused(self.refusal)

    def offers(self, session: Session) -> Sequence[buttons.Place]:
        return buttons.in_a_dialog("hide")

    def panel(self, session: Session) -> Panel:
        return Covered(session.language.say(way_out_of_cover(session.context())))


class Pause(Screen):
    state, refusal = State.PAUSED, Refusal.PAUSED
    leaves_by, allows = ("pause", "resume"), ("hide", "quit")

    def accepts(self) -> Collection[Meaning]:
        return (Meaning.CHOOSE,)

    def offers(self, session: Session) -> Sequence[buttons.Place]:
        return buttons.in_a_dialog("resume")

    def answer(self, session: Session, meaning: Meaning) -> Event:
        return close(session)

    def panel(self, session: Session) -> Panel:
        return Paused()


def hide(session: Session, call: Call[None]) -> Event:
    session.layers.clear()
    return push(session, Cover())


def pause(session: Session, call: Call[None]) -> Event:
    session.layers.clear()
    return push(session, Pause())


def resume(session: Session, call: Call[None]) -> Event:
    """A pause takes this itself, so here there is at most a menu to close."""
    return close(session)
