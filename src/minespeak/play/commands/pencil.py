"""What the player writes on the list: suppositions and notes. The game checks none of it."""

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Message
from minespeak.events import Event
from minespeak.events.scene import Pencil
from minespeak.play.commands import by_letter, listing
from minespeak.play.dialogs.prompt import prompt_for
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.letters import NOTE_WANTED, Conclusion, Lettered, Supposition
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.play.state.worksheet import ListKind, Note
from minespeak.rules.board import Phase
from minespeak.rules.clues import Clue, Total, is_note
from minespeak.rules.groups import in_order
from minespeak.rules.moves import Obstacle
from minespeak.wording import sheet as events
from minespeak.wording.refusals import Blocked, Refusal, Refused

MOST_NOTES = 10


def suppose(pencil: Pencil, session: Session, call: Call[Place | Lettered | Supposition]) -> Event:
    board, worksheet, named = session.board, session.worksheet, call.argument
    if isinstance(named, Supposition):
        named, pencil = named
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot)
    if by_letter.lacks_its_letter(session, call) or by_letter.button_lacks_its_letter(
        session, call
    ):
        return by_letter.ask_for_letter(session, call.name)
    squares = by_letter.squares_named(session, named)
    if not worksheet.letters.keys() & board.covered() >= set(squares):
        return Refused(Refusal.NO_LETTER)
    worksheet.pencilled = worksheet.pencilled | dict.fromkeys(squares, pencil)
    worksheet.pencilled_on = board
    touched = listing.clues_holding(session, squares)
    session.give_letters([*squares, *(s for clue in touched for s in clue.covered)])
    if not worksheet.is_listing:
        listing.open_list(session, ListKind.SOME, touched, stays=True)
        session.name_squares(squares)  # which may be in no clue
    touched = in_order(touched, worksheet.in_letter_order())
    return events.Supposed(listing.sheet(session), tuple(squares), tuple(touched))


def note(session: Session, call: Call[Conclusion]) -> Event:
    """It takes the place of an earlier note on the same squares."""
    board, worksheet, claim = session.board, session.worksheet, call.argument
    if board.ended:
        return Blocked(Obstacle.ENDED, session.spot)
    if claim is None:
        if call.via.in_words:
            raise MinespeakError(NOTE_WANTED)
        return prompt_for(session, "note", NOTE_WANTED)
    squares = tuple(sorted(by_letter.squares_named(session, claim.squares)))
    if not (covered := set(squares).intersection(board.covered())):
        return Refused(Refusal.NO_LETTER)
    if claim.mines > len(squares):
        raise MinespeakError(events.TOO_MANY_MINES)
    others = [clue for clue in worksheet.noted_clues(board) if set(clue.covered) != covered]
    if len(others) >= MOST_NOTES:
        raise MinespeakError(events.notes_are_full(session.context()))
    _keep_notes(session, others, Note(claim.mines, squares))
    session.name_squares(sorted(covered))
    return events.Noted(listing.sheet(session), worksheet.noted_clues(board)[-1])


def rub_out(session: Session, call: Call[Message | Place | Lettered]) -> Event:
    """The pencil marks if there are any, and else the notes: the selected one, or all."""
    worksheet, listed, named = session.worksheet, session.worksheet.open, call.argument
    notes = worksheet.noted_clues(session.board)
    if named is None and (worksheet.pencilled or not notes):
        worksheet.pencilled = {}
        return events.RubbedOut(notes=0)
    selected = listed.clues[listed.selected : listed.selected + 1] if listed else ()
    if isinstance(named, Place | Lettered):
        squares = set(by_letter.squares_named(session, named))
        kept = [note for note in notes if squares.isdisjoint(note.covered)]
    elif named is None and any(map(is_note, selected)):
        kept = [note for note in notes if note not in selected]
    else:
        kept = []
    if kept == notes:
        return Refused(Refusal.NO_NOTE)
    _keep_notes(session, kept)
    return events.RubbedOut(len(notes) - len(kept))


def _keep_notes(session: Session, kept: list[Clue], *new: Note) -> None:
    """An open list has all the notes from then on."""
    worksheet, listed = session.worksheet, session.worksheet.open
    numbers = [clue.source.number for clue in kept if isinstance(clue.source, Total)]
    worksheet.notes = [*(worksheet.notes[number] for number in numbers), *new]
    if listed and listed.clues:
        notes = worksheet.noted_clues(session.board)
        session.give_letters(square for note in notes for square in note.covered)
        shown = (*(clue for clue in listed.clues if not is_note(clue)), *notes)
        worksheet.open = listed._replace(clues=shown, selected=min(listed.selected, len(shown)))
