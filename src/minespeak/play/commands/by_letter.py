"""Taking a letter as what a command acts on."""

from typing import Any

from minespeak.base.errors import MinespeakError
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.questions import AskForKey
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.letters import Lettered, lettered
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.rules.grid import Square
from minespeak.settings.views import View
from minespeak.solver.advice import InLetters
from minespeak.wording.hints import HintStep
from minespeak.wording.letters import ONE_LETTER, AskedForLetter, no_such_letter
from minespeak.wording.refusals import Refusal, Refused


def squares_named(session: Session, named: Place | Lettered | None) -> list[Square]:
    """Raises MinespeakError if no square has one of the letters."""
    if not isinstance(named, Lettered):
        return [(named or Place()).seen_from(session.round.cursor)]
    square_of = {letter: square for square, letter in session.worksheet.letters.items()}
    for letter in named.letters:
        if letter not in square_of:
            raise MinespeakError(no_such_letter(letter, square_of.keys(), session.context()))
    return [square_of[letter] for letter in named.letters]


def square_named(session: Session, named: Place | Lettered | None) -> Square:
    square, *others = squares_named(session, named)
    if others:
        raise MinespeakError(ONE_LETTER)
    return square


def lacks_its_letter(session: Session, call: Call[Any]) -> bool:
    """Whether a key or a line that names no square should be followed by a letter.

    It should wherever letters have just been spoken. In a puzzle it should on any open square,
    where it could mean nothing else. So should a flag on the square that a hint's letters have
    just proved safe, since they may have proved a mine on the way.
    """
    round_, worksheet = session.round, session.worksheet
    keyed = call.via in (Via.KEY, Via.TYPED) and session.via is not Via.TOUCH
    if call.argument is not None or not keyed or round_.board.ended or not worksheet.letters:
        return False
    in_flag_mode = call.name == "reveal" and call.via is Via.KEY and round_.flag_mode
    if (call.name == "flag" or in_flag_mode) and _on_answer_in_letters(session):
        return True
    on_a_clue = round_.activity.lettered and round_.cursor in round_.board.numbers
    return bool(worksheet.open) or (on_a_clue and call.name != "go")


def _on_answer_in_letters(session: Session) -> bool:
    hint = session.hint
    if not (hint and hint.board is session.board and hint.steps_given == len(HintStep)):
        return False
    return isinstance(hint.advice, InLetters) and hint.advice.square == session.round.cursor


def button_lacks_its_letter(session: Session, call: Call[Any]) -> bool:
    """Whether a button of the list has yet to be told a letter. A finger may choose that first."""
    if not (call.via is Via.TOUCH and call.argument in (None, Place())):
        return False
    worksheet, cursor = session.worksheet, session.round.cursor
    chosen = cursor in worksheet.letters and cursor in session.board.covered()
    return worksheet.is_listing and not (chosen and session.via is Via.TOUCH)


class AskForLetter(AskForKey):
    """A click or a tap on a lettered square answers it too."""


def ask_for_letter(session: Session, name: str) -> Event:
    def take(key: str) -> Event | None:
        letter = lettered(key, session.language) if len(key) == 1 else None
        return letter and perform(session, Call(name, Via.KEY, letter))

    if session.acting_view is View.TOUCH:  # a question would hide the letters' own buttons
        return Refused(Refusal.LETTER_FIRST)
    if not session.worksheet.open:  # so that the next key takes a letter too, wherever this goes
        session.name_squares(())
    flagging = name == "reveal" and session.round.flag_mode
    return session.open_dialog(AskForLetter(AskedForLetter("flag" if flagging else name), take))
