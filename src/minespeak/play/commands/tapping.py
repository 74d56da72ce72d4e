"""What a finger does to a square."""

from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.commands import exploring, moving
from minespeak.play.dialogs.confirming import perform
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.rules.grid import Square
from minespeak.settings import Settings
from minespeak.wording.settings import TAP_MODES, TapModeSet


def tap(session: Session, square: Square) -> Event:
    """A tap on a clue that cannot be finished says what it needs, as selecting it does."""
    board, mode = session.board, session.tap_mode
    if not board.size.holds(square):
        return moving.move_to(session, square)
    clue = board.clue(square) if board.shows_number(square) else None
    if mode == "select" or board.ended or (clue and not (clue.covered and clue.decided)):
        moved = moving.move_to(session, square)
        return (
            exploring.where(session, Call("where", Via.TOUCH)) if clue and clue.covered else moved
        )
    return perform(session, Call("finish" if clue else mode, Via.TOUCH, Place(*square)))


def switch_mode(session: Session, call: Call[str]) -> Event:
    """Reveal and flag are the round's own Reveal and Flag mode, which the keys follow too."""
    modes = TAP_MODES.offered
    mode = call.argument or modes[(modes.index(session.chosen_tap_mode) + 1) % len(modes)]
    session.round.flag_mode = mode == "flag"
    choice = session.settings.chosen[Settings.tap.name] = "select" if mode == "select" else "act"
    session.store.keep_setting(Settings.tap.name, choice)
    return TapModeSet(mode, overruled=session.tap_mode != mode)
