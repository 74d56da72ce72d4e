"""The buttons of a touch screen.

A player finds a button from memory, so the usual ones never change. What a situation adds is an
offer, which is drawn elsewhere. The way out is always the first offer.
"""

from collections.abc import Iterator, Sequence

from minespeak.base.messages import Text, msg_in
from minespeak.events.inputs import Answer, Press
from minespeak.play.state.round import Round
from minespeak.rules.board import Phase

# A command's ID, or an input with a label of its own.
ButtonSpec = str | tuple[Answer | Press, Text]

ALWAYS = ("reveal", "flag", "around", "clues", "hint", "jump", "finish", "menu")
# For a player whose tap or click acts on the board.
BY_SIGHT = ("clues", "hint", "menu")

YES: ButtonSpec = Answer("y"), msg_in("button", "Yes")
NO: ButtonSpec = Answer("n"), msg_in("button", "No")
# Translators: goes to the menu that this one is in.
UP: ButtonSpec = Answer("left"), msg_in("button", "Back")
CLOSE: ButtonSpec = Answer("escape"), msg_in("button", "Close")
# Translators: these three are offered when a game has ended. Keep them short.
_CHALLENGE: ButtonSpec = Press("challenge"), msg_in("button", "Challenge")
_AGAIN: ButtonSpec = Press("restart"), msg_in("button", "Play again")
_NEXT: ButtonSpec = Press("new"), msg_in("button", "Next")

# Translators: reads the clues that hold the letter that the player has chosen.
_ITS_CLUES: ButtonSpec = Press("clues", "here"), msg_in("button", "Its clues")
_IN_THE_LIST = (CLOSE, _ITS_CLUES, "supposemine", "supposesafe", "note", "rubout", "nextgroup")


def on_the_board(round_: Round, wanted: str | None) -> Sequence[ButtonSpec]:
    """`wanted` is a command that a lesson asks for."""
    offers: list[ButtonSpec] = []
    if (listed := round_.memory.worksheet.open) and listed.clues:
        offers += [CLOSE] if listed.is_pair else _IN_THE_LIST
    elif round_.board.ended:
        offers += [*_about_the_result(round_), _AGAIN, _NEXT]
    if wanted and wanted not in (*ALWAYS, *map(command_of, offers)):
        offers.append(_NEXT if wanted == "new" else wanted)
    return offers


def _about_the_result(round_: Round) -> Iterator[ButtonSpec]:
    after_a_win = round_.activity.after_a_win
    if round_.board.phase is Phase.LOST:
        yield "review"
    elif after_a_win == "share" and not round_.rival:
        yield "share"
    if after_a_win or round_.rival:
        yield _CHALLENGE


def command_of(button: ButtonSpec) -> str | None:
    if isinstance(button, str):
        return button
    return button[0].command if isinstance(button[0], Press) else None
