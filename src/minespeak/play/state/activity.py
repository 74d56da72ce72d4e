"""What the rest of the game asks of an activity. play/activities has one for each kind of game."""

from typing import TYPE_CHECKING

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.play.state.round import Round
from minespeak.rules.board import Board
from minespeak.rules.layout import Layout
from minespeak.rules.modes import Mode
from minespeak.rules.moves import Action, Move, apply, swept
from minespeak.wording.beginnings import Introduction
from minespeak.wording.dialogs import Quit
from minespeak.wording.endings import Ended
from minespeak.wording.help import for_this_moment
from minespeak.wording.phrases import mode_name

if TYPE_CHECKING:
    from minespeak.play.state.session import Session


class Activity:
    """The policy of one kind of game. It is made from the game's name, and every round has one."""

    slot: str | None = None  # where it is saved; a game with no slot is not recorded either
    mode_name: str | None = None  # the name of the mode, if all its boards share one
    board_name: str | None = None  # under which the records gather the attempts at one board
    timed = False
    makes_opening = False  # the game makes the first reveal; the clock waits for an input
    swept = False  # after each move, all that single clues settle is done
    proved = False  # a move that the clues do not prove is refused, and counted as a mistake
    replaced_by_new = False  # New game gives this game up, and does not just leave it
    teaches = False  # a lesson: the game adds no tips of its own, and a tap only selects
    teaches_tones = False  # tones sound beside the speech, whatever the setting
    free_aids: tuple[str, ...] = ()  # commands that here make no game assisted
    after_a_win: str | None = None  # the command to offer

    @property
    def lettered(self) -> bool:
        """Whether squares go by their letters even while no list is open."""
        return self.swept or self.proved

    # Starting

    def instead_of_starting(self, session: "Session") -> Event | None:
        """What is said, if asking for this game leaves the one in play as it is."""
        return None

    def open(self, session: "Session", new: bool) -> Round:
        """The saved game, or else a fresh one. `new` asks for a fresh one in any case."""
        raise NotImplementedError

    def opening(self, layout: Layout) -> Board:
        """The board before the player's first move. Undo and restart leave this much open."""
        board = layout.first_board()
        if not self.makes_opening:
            return board
        if layout.start:
            board = apply(board, layout, Move(Action.REVEAL, layout.start))
        elif not layout.opened:
            raise ValueError("the layout has no opening")
        return swept(board, layout) if self.swept else board

    def is_known(self, session: "Session") -> bool:
        """Whether the player could know the mines, so that the game is assisted."""
        return False

    def introduce(self, session: "Session") -> Introduction:
        """Called whenever its round is put in play, fresh or resumed."""
        return Introduction()

    def could_have(self, mode: Mode) -> bool:
        """Whether a save of that mode belongs in this activity's slot."""
        return mode.name == self.mode_name

    def resumes_at_launch(self, session: "Session", round_: Round) -> bool:
        return True

    # In play

    def title(self, session: "Session") -> Text:
        return mode_name(session.round.mode)

    def task(self, session: "Session") -> Text | None:
        """What a screen keeps in view."""
        return None

    def instruction(self, session: "Session") -> Text:
        """What to do now."""
        return for_this_moment(session.context())

    def wanted_command(self, session: "Session") -> str | None:
        """A command that should be offered as a button just now."""
        return None

    def hint(self, session: "Session") -> Event | None:
        """A hint of its own, or None for the usual one."""
        return None

    def warn_of_aid(self, session: "Session", command: str) -> Event | None:
        """A warning to give instead of a command that would make the game assisted."""
        return None

    def note_aid(self, session: "Session", command: str) -> bool:
        """The command has helped the player. True if that has just made the game assisted."""
        round_, before = session.round, session.round.assisted
        round_.assisted |= command not in self.free_aids
        return round_.assisted != before and bool(self.slot)

    def prevent(self, session: "Session", move: Move) -> Event | None:
        """A refusal of a move that the rules allow, or None to let it be made."""
        return None

    def note_opening(self, session: "Session") -> None:
        """Called after any move that opens squares."""

    def observe(self, session: "Session", event: Event) -> Event:
        """What is announced for `event`."""
        return event

    def share(self, session: "Session", path: str | None) -> Event | None:
        """Something of its own to share, or None for the board's ID."""
        return None

    # Ending

    def end(self, session: "Session", ended: Ended) -> Ended:
        """Record the game, and say what the ending means."""
        return ended

    def restart(self, session: "Session") -> Event:
        raise NotImplementedError

    def following(self, session: "Session") -> Round:
        """The round that New game leads to."""
        raise NotImplementedError

    def farewell(self, session: "Session") -> Event:
        return Quit()
