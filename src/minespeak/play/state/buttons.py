"""The buttons at the bottom of a touch screen.

There are always seven places, so that nothing moves under the finger. The first four follow the
situation. The last three are Jump, Finish and Menu, or the ways out of a dialog.
"""

from collections.abc import Sequence

from minespeak.base.messages import Text, msg_in
from minespeak.events.inputs import Answer
from minespeak.events.scene import Pencil
from minespeak.play.state.round import Round
from minespeak.rules.board import Phase
from minespeak.rules.modes import DAILY

# A command's ID, or an answer to a dialog with its label. None leaves the place empty.
Place = str | tuple[Answer, Text] | None

YES: Place = Answer("y"), msg_in("button", "Yes")
NO: Place = Answer("n"), msg_in("button", "No")
# Translators: goes to the menu that this one is in.
UP: Place = Answer("left"), msg_in("button", "Previous menu")
CLOSE: Place = Answer("escape"), msg_in("button", "Close")

_PAIR = ("revealfirst", "flagfirst", "revealsecond", "flagsecond")


def on_the_board(round_: Round, wanted: str | None) -> Sequence[Place]:
    """`wanted` is a command that a guide asks for. It takes the third place if it has no other."""
    listed = round_.memory.worksheet.selected is not None
    places: list[Place] = [*_situation(round_), "jump", CLOSE if listed else "finish", "menu"]
    if wanted and wanted not in places:
        places[2] = wanted
    return places


def _situation(round_: Round) -> Sequence[str | None]:
    """After the end, nothing stands where the fatal Reveal was, to be hit a second time."""
    board = round_.board
    if board.ended:
        return None, "restart", _after_the_end(round_), "new"
    worksheet = round_.memory.worksheet
    if worksheet.selected is not None:
        if round_.cursor not in worksheet.group.covered:
            return "reveal", "flag", "clues", "rubout" if worksheet.pencilled else "hint"
        marked = worksheet.pencilled.get(round_.cursor)
        return "reveal", "flag", *("rubout" if p is marked else f"suppose{p}" for p in Pencil)
    if round_.memory.current_pair(board, round_.cursor):
        return _PAIR
    return "reveal", "flag", "clues" if round_.sweeps else "around", "hint"


def _after_the_end(round_: Round) -> str | None:
    if round_.board.phase is Phase.LOST:
        return "review"
    if round_.mode.name == DAILY and not round_.rival:
        return "share"
    return round_.slot and "challenge"


def in_a_dialog(leave: Place = CLOSE, up: Place = None) -> Sequence[Place]:
    return None, None, None, None, up, None, leave


def for_a_question() -> Sequence[Place]:
    """No button that raises a question is where Yes appears."""
    return NO, YES, None, None, None, None, CLOSE
