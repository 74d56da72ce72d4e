"""The list of clues, its keys, and pencil marks.

The list is no dialog. Thinking is play, so the timer runs, and every command works as ever.
"""

from typing import Any

from minespeak.events import Event
from minespeak.events.context import Method
from minespeak.events.scene import ClueListing, Letter, Pencil
from minespeak.play.commands.moving import Step
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.layers import AskForKey, push
from minespeak.play.grammar.command import Call, Via
from minespeak.play.grammar.letters import Supposition, lettered
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.rules.board import Phase
from minespeak.rules.grid import Square
from minespeak.rules.groups import Group
from minespeak.rules.moves import Obstacle
from minespeak.wording import clues as events
from minespeak.wording.clues import LIST_KEYS, Lack, NothingToRead, Sheet
from minespeak.wording.dialogs import Closed, Help
from minespeak.wording.refusals import Blocked

_TAKE_A_LETTER = ("reveal", "flag", "go", "supposemine", "supposesafe")


def clues(session: Session, call: Call[Any]) -> Event:
    """The group at the cursor, or the next if that one has just been read."""
    board, worksheet = session.board, session.round.memory.worksheet
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot, None)
    if not (every := worksheet.groups(board)):
        return NothingToRead(Lack.CLUES)
    here = _covered_at_cursor(session)

    def distance(group: Group) -> int:
        return min(map(here.distance, group.covered))

    group = min(every, key=distance)
    if worksheet.group in every and distance(worksheet.group) == distance(group):
        group = every[(every.index(worksheet.group) + worksheet.listed) % len(every)]
    first_of_game = not worksheet.ever_listed and not session.activity.teaches
    worksheet.read(group)
    worksheet.listed = worksheet.ever_listed = True
    _select(session, 0)
    return events.CluesRead(_sheet(session), first_of_game)


def suppose(pencil: Pencil, session: Session, call: Call[Place | Supposition]) -> Event:
    board, worksheet = session.board, session.round.memory.worksheet
    if isinstance(claim := call.argument, Supposition):
        return perform(session, Call(f"suppose{claim.pencil}", call.via, claim.square))
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot, None)
    square = (claim or Place()).seen_from(session.round.cursor)
    unnamed = claim is None and square not in worksheet.group.covered
    if unnamed and worksheet.is_of(board) and session.method in (Method.KEYS, Method.LINES):
        return _ask_for_letter(session, call.name)
    if not worksheet.is_of(board) or square not in worksheet.group.squares:
        return NothingToRead(Lack.LETTERS)
    worksheet.pencilled = {**worksheet.pencilled, square: pencil}
    worksheet.listed = False
    return events.Supposed(_sheet(session), square)


def rub_out(session: Session, call: Call[None]) -> Event:
    worksheet = session.round.memory.worksheet
    worksheet.pencilled, worksheet.listed = {}, False
    return events.RubbedOut()


def key_in_list(session: Session, key: str) -> Event | None:
    """None if the list is closed, or the key does there what it does on the board."""
    worksheet, command = session.round.memory.worksheet, session.commands.on_key(key)
    if not worksheet.takes_keys:
        if command and command.name in ("reveal", "flag") and _can_only_mean_a_letter(session):
            return _ask_for_letter(session, command.name)
        return None
    if key == "escape":
        return close(session)
    if command and isinstance(command.run, Step) and 0 in command.run.way.value:
        if worksheet.selected is None:
            return clues(session, Call("clues", Via.KEY))
        return step_to(
            session, worksheet.selected + sum(command.run.way.value) * command.run.squares
        )
    own = {key: name for name, key in LIST_KEYS.items() if key not in session.commands.remapped}
    name = own.get(key.lower(), command.name if command else "")
    if name in _TAKE_A_LETTER:
        return _ask_for_letter(session, name)
    if name == "rubout":
        return perform(session, Call(name, Via.KEY))
    return Help(events.list_help(session.context())) if name == "help" else None


def close(session: Session) -> Event:
    session.round.memory.worksheet.close()
    return Closed(session.spot)


def follow(session: Session) -> None:
    """The list closes when the board changes, or the cursor leaves. A finger may pick a letter."""
    worksheet, cursor = session.round.memory.worksheet, session.round.cursor
    if cursor != worksheet.acted_on or session.board.ended:
        worksheet.acted_on = None
    if worksheet.selected is not None:
        picked = session.method is Method.TOUCH and cursor in worksheet.group.covered
        if not (worksheet.is_of(session.board) and (picked or cursor == worksheet.selected_square)):
            worksheet.selected = None


def step_to(session: Session, index: int) -> Event:
    worksheet = session.round.memory.worksheet
    index = max(0, min(index, len(worksheet.group.clues)))
    at_end = index == worksheet.selected
    _select(session, index)
    return events.ClueRead(_sheet(session), index, at_end)


def panel(session: Session) -> ClueListing | None:
    selected = session.round.memory.worksheet.selected
    return None if selected is None else _sheet(session).panel(selected, session.context())


def letters(session: Session) -> dict[Square, Letter]:
    """Those to draw."""
    return _sheet(session).letters() if session.round.memory.worksheet.is_of(session.board) else {}


def _can_only_mean_a_letter(session: Session) -> bool:
    """In a puzzle, where a pair or a hint has just named letters and left the cursor on a clue."""
    round_, board, worksheet = session.round, session.board, session.round.memory.worksheet
    lettered = worksheet.is_of(board) and bool(worksheet.group.members)
    return round_.activity.swept and lettered and round_.cursor in board.numbers and not board.ended


def _covered_at_cursor(session: Session) -> Square:
    board, cursor = session.board, session.round.cursor
    return next(iter(board.clue(cursor).covered), cursor) if board.shows_number(cursor) else cursor


def _select(session: Session, index: int) -> None:
    round_, worksheet = session.round, session.round.memory.worksheet
    opening, worksheet.selected = worksheet.selected is None, index
    round_.memory.leave_pair()
    if opening:  # so that `back` leaves the whole list at once
        round_.leap(worksheet.selected_square)
    round_.cursor = worksheet.selected_square


def _sheet(session: Session) -> Sheet:
    worksheet = session.round.memory.worksheet
    return Sheet(worksheet.group, worksheet.pencilled, len(worksheet.groups(session.board)) - 1)


def _ask_for_letter(session: Session, name: str) -> Event:
    worksheet = session.round.memory.worksheet

    def take(key: str) -> Event | None:
        letter = lettered(key, session.language) if len(key) == 1 else None
        if letter and name in ("reveal", "flag"):  # one deduction often settles several letters
            worksheet.acted_on = worksheet.square_of(letter.letter) or worksheet.acted_on
        return letter and perform(session, Call(name, Via.KEY, letter))

    flagging = name == "reveal" and session.round.flag_mode
    return push(session, AskForKey(events.AskedForLetter("flag" if flagging else name), take))
