"""What the session asks of a dialog. `S` is the session, which holds the open ones."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.events.scene import Panel
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons

S = TypeVar("S")


class Dialog(Generic[S]):
    """Something open on top of the board. The top one takes the keys, and Escape closes all."""

    def accepts(self) -> Collection[Meaning]:
        return ()

    def describe(self, session: S) -> Event:
        """What to say on arriving here."""
        raise NotImplementedError

    def answer(self, session: S, meaning: Meaning) -> Event:
        """`meaning` is one that this accepts."""
        raise NotImplementedError

    def press(self, session: S, key: str) -> Event | Call[None]:
        """A key that has no meaning that this accepts. A call is for the dispatcher to perform."""
        raise NotImplementedError

    def dismiss(self, session: S) -> Event:
        raise NotImplementedError

    def choices(self) -> Sequence[Text]:
        """The labels of what can be chosen here."""
        return ()

    def offers(self, session: S) -> Sequence[buttons.Place]:
        return buttons.in_a_dialog()

    def panel(self, session: S) -> Panel | None:
        """What a screen shows of this, if more than the announcement."""
        return None
