"""The cover and the pause: they hide the board, and let only a few commands through."""

from collections.abc import Collection, Sequence

from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.scene import Covered, Panel, Paused
from minespeak.play.dialogs.confirming import perform
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons
from minespeak.play.state.session import Dialog, Session
from minespeak.wording.dialogs import Entered, State
from minespeak.wording.refusals import Refusal, Refused, way_out_of_cover


class Screen(Dialog):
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
            return session.close_dialogs()
        return perform(session, Call(name, via)) if name in self.allows else Refused(self.refusal)


class Cover(Screen):
    state, refusal, leaves_by = State.COVERED, Refusal.COVERED, ("hide",)

    def dismiss(self, session: Session) -> Event:
        return Refused(self.refusal)

    def offers(self, session: Session) -> Sequence[buttons.ButtonSpec]:
        return ("hide",)

    def panel(self, session: Session) -> Panel:
        return Covered(session.language.say(way_out_of_cover(session.context())))


class Pause(Screen):
    state, refusal = State.PAUSED, Refusal.PAUSED
    leaves_by, allows = ("pause", "resume"), ("hide", "quit")

    def accepts(self) -> Collection[Meaning]:
        return (Meaning.CHOOSE,)

    def offers(self, session: Session) -> Sequence[buttons.ButtonSpec]:
        return ("resume",)

    def answer(self, session: Session, meaning: Meaning) -> Event:
        return session.close_dialogs()

    def panel(self, session: Session) -> Panel:
        return Paused()


def hide(session: Session, call: Call[None]) -> Event:
    session.layers.clear()
    return session.open_dialog(Cover())


def pause(session: Session, call: Call[None]) -> Event:
    session.layers.clear()
    return session.open_dialog(Pause())


def resume(session: Session, call: Call[None]) -> Event:
    """`Pause` handles this command itself. Outside a pause, it only closes any open menu."""
    return session.close_dialogs()
