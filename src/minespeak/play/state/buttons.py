"""The buttons of a touch screen.

A player finds a button from memory, so the usual ones never change. What a situation adds is an
offer, which is drawn elsewhere. The way out is always the first offer.
"""

from collections.abc import Sequence

from minespeak.base.messages import Text, msg_in
from minespeak.events.inputs import Answer
from minespeak.play.state.round import Round
from minespeak.rules.board import Phase

# A command's ID, or an answer to a dialog with its label.
Place = str | tuple[Answer, Text]

ALWAYS = ("reveal", "flag", "around", "clues", "hint", "jump", "finish", "menu")

YES: Place = Answer("y"), msg_in("button", "Yes")
NO: Place = Answer("n"), msg_in("button", "No")
# Translators: goes to the menu that this one is in.
UP: Place = Answer("left"), msg_in("button", "Previous menu")
CLOSE: Place = Answer("escape"), msg_in("button", "Close")

IN_THE_LIST = (CLOSE, "supposemine", "supposesafe", "rubout")


def on_the_board(round_: Round, wanted: str | None) -> Sequence[Place]:
    """`wanted` is a command that a lesson asks for."""
    offers: list[Place] = []
    if round_.memory.worksheet.selected is not None:
        offers += IN_THE_LIST
    elif round_.board.ended:
        offers += [*_about_the_result(round_), "restart", "new"]
    if wanted and wanted not in (*ALWAYS, *offers):
        offers.append(wanted)
    return (*ALWAYS, *offers)


def _about_the_result(round_: Round) -> Sequence[str]:
    if round_.board.phase is Phase.LOST:
        return ["review"]
    offer = "challenge" if round_.rival else round_.activity.after_a_win
    return [offer] if offer else []


def in_a_dialog(leave: Place = CLOSE, up: Place | None = None) -> Sequence[Place]:
    return (*ALWAYS, leave, *([up] if up else []))


def for_a_question() -> Sequence[Place]:
    return (*ALWAYS, CLOSE, NO, YES)
