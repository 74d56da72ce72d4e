"""What the session asks of a dialog and of a guide. `S` is the session, which holds them."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.events.scene import Panel
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons
from minespeak.rules.moves import Move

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

    def touch_buttons(self, session: S) -> Sequence[buttons.Place]:
        return buttons.in_a_dialog()

    def panel(self, session: S) -> Panel | None:
        """What a screen shows of this, if more than the announcement."""
        return None


class Guide(Generic[S]):
    """A lesson or a drill: it sets a task on a board of its own, and watches the player."""

    taps_only_select = False
    teaches_tones = False  # so they sound beside the speech, whatever the setting

    def title(self) -> Text | None:
        """In place of the mode's name."""
        return None

    def task(self, session: S) -> Text | None:
        """What a screen keeps in view."""
        return None

    def wanted_command(self, session: S) -> str | None:
        """One that should have a button."""
        return None

    def instruction(self, session: S) -> Text:
        """What to do now."""
        raise NotImplementedError

    def hint(self, session: S) -> Event | None:
        """In place of the game's own hint."""
        return None

    def warn_of_aid(self, session: S, command: str) -> Event | None:
        """In place of a command that would make the game assisted."""
        return None

    def prevent(self, session: S, move: Move) -> Event | None:
        """In place of a move that would open squares."""
        return None

    def observe(self, session: S, event: Event) -> Event:
        """What is announced for `event`."""
        return event

    def share(self, session: S, path: str | None) -> Event | None:
        """In place of the board's ID."""
        return None

    def restart(self, session: S) -> Event:
        raise NotImplementedError

    def go_on(self, session: S) -> Event:
        """In place of a new game."""
        raise NotImplementedError

    def farewell(self, session: S) -> Event:
        """In place of the game's own goodbye."""
        raise NotImplementedError
