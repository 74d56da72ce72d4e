"""The list of clues: opening it, stepping through it, and keeping it true after a move.

The list is no dialog. Thinking is play, so the timer runs, and every command works as ever.
"""

from collections.abc import Sequence
from typing import Any

from minespeak.base.messages import Message
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.notices import Remark
from minespeak.events.scene import ClueListing, Letter
from minespeak.play.commands import by_letter
from minespeak.play.dialogs.confirming import perform
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.letters import Lettered
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.play.state.worksheet import ListKind, OpenList
from minespeak.rules.board import Phase
from minespeak.rules.clues import MINES_LEFT, Clue, is_note
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS, Group, distinct, groups, in_order
from minespeak.rules.moves import Obstacle
from minespeak.wording import clues as events
from minespeak.wording.clues import LIST_KEYS
from minespeak.wording.dialogs import Closed, Help
from minespeak.wording.hints import Hint, HintStep
from minespeak.wording.letters import LIST_CLOSED
from minespeak.wording.refusals import Blocked, Refusal, Refused
from minespeak.wording.sheet import Sheet

MOST_AT_ONCE = 8


def clues(session: Session, call: Call[Message | Place | Lettered]) -> Event:
    """The group at the cursor, the clues that hold some squares, or the rest of a long list."""
    listed, wanted = session.worksheet.open, call.argument
    if isinstance(wanted, Message):
        if not (listed and listed.held_back):
            return Refused(Refusal.NO_MORE_CLUES)
        step_to(session, len(listed.clues))
        return events.CluesRead(sheet(session), start=len(listed.clues))
    if wanted is not None and by_letter.button_lacks_its_letter(session, call):
        return by_letter.ask_for_letter(session, call.name)
    if wanted is None or (wanted == Place() and session.round.cursor in session.board.numbers):
        return read_group(session, onward=False)
    if not (found := clues_holding(session, by_letter.squares_named(session, wanted))):
        return Refused(Refusal.IN_NO_CLUE)
    open_list(session, ListKind.SOME, found)
    others = len(distinct(session.board.clues())) - sum(not is_note(clue) for clue in found)
    return events.CluesRead(sheet(session), others=others)


def next_group(session: Session, call: Call[Any]) -> Event:
    return read_group(session, onward=True)


def read_group(session: Session, onward: bool) -> Event:
    board, worksheet = session.board, session.worksheet
    if board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot)
    if not (every := _groups_to_read(session)):
        return _read_the_count(session)
    last, again = worksheet.group, worksheet.open and worksheet.open.kind is ListKind.GROUP
    group = last if again and last else _group_at_cursor(session, every)
    number = (every.index(group) + onward) % len(every)
    worksheet.group = every[number]
    if again and worksheet.open and last == worksheet.group:  # so the order stays too
        found = (*worksheet.open.clues, *worksheet.open.held_back)
        open_list(session, ListKind.GROUP, found, ordered=True)
    else:
        open_list(session, ListKind.GROUP, [*every[number].clues, *worksheet.noted_clues(board)])
    tip = not (session.list_keys_told or session.activity.teaches)
    session.list_keys_told |= tip and session.via is Via.KEY
    place = (number + 1, len(every)) if len(every) > 1 else None
    return events.CluesRead(sheet(session), place, with_keys=tip)


def _groups_to_read(session: Session) -> list[Group]:
    """A small puzzle stays one list, even when a move parts its clues."""
    every, layout = groups(session.board), session.round.layout
    together = tuple(clue for group in every for clue in group.clues)
    small = layout and layout.opened and len(session.board.covered()) <= len(LETTERS)
    return [Group(together)] if small and 0 < len(together) <= MOST_AT_ONCE else every


def _read_the_count(session: Session) -> Event:
    """When no other clue is left, the mines left are one, if there are letters enough."""
    count = session.board.clue(MINES_LEFT)
    if not (session.board.numbers and 0 < len(count.covered) <= len(LETTERS)):
        return Refused(Refusal.NO_CLUES)
    open_list(session, ListKind.SOME, [count, *session.worksheet.noted_clues(session.board)])
    return events.CluesRead(sheet(session), others=0)


def _group_at_cursor(session: Session, every: list[Group]) -> Group:
    """The nearest group. A tie goes to the one that was read last."""
    board, cursor = session.board, session.round.cursor
    here = next(iter(board.clue(cursor).covered), cursor) if board.shows_number(cursor) else cursor
    last = session.worksheet.group
    return min(every, key=lambda group: (min(map(here.distance, group.covered)), group != last))


def clues_holding(session: Session, squares: Sequence[Square]) -> list[Clue]:
    every = [*distinct(session.board.clues()), *session.worksheet.noted_clues(session.board)]
    return [clue for clue in every if not set(squares).isdisjoint(clue.covered)]


def open_list(
    session: Session,
    kind: ListKind,
    found: Sequence[Clue],
    ordered: bool = False,
    stays: bool = False,
) -> None:
    """Give the clues letters, and go to the first unless the cursor `stays`.

    A long list begins with the nearest, and holds back the rest. Notes follow the clues.
    """
    round_, worksheet = session.round, session.worksheet
    notes = [clue for clue in found if is_note(clue)]
    listed = [clue for clue in found if not is_note(clue)]
    if (long := len(listed) > MOST_AT_ONCE) and not ordered:
        listed.sort(key=lambda clue: (_distance(clue, round_.cursor), clue.source))
    listed, held_back = listed[:MOST_AT_ONCE], listed[MOST_AT_ONCE:]
    group = Group(tuple(listed))
    # Walking the edge for the best order of letters is slow, so it is done only where it helps.
    walked = not (long or ordered or group.covered <= worksheet.letters.keys())
    squares = group.squares if walked else _lettering_order(listed)
    session.give_letters([*squares, *(s for note in notes for s in note.covered)])
    if not (long or ordered):
        listed = in_order(listed, worksheet.in_letter_order())
    if listed and isinstance(listed[0].source, Square) and not stays:
        if kind is ListKind.PAIR:  # the player asked for a jump
            worksheet.led_to = None
        elif listed[0].source != round_.cursor:
            worksheet.led_to = listed[0].source
        round_.leap(listed[0].source)
    here = frozenset([round_.cursor])
    opened = OpenList(kind, round_.board, here, (*listed, *notes), tuple(held_back))
    in_letters = round_.activity.lettered or bool(worksheet.open and worksheet.open.has_keys)
    worksheet.open = opened._replace(has_keys=in_letters or not opened.is_pair)


def _lettering_order(listed: Sequence[Clue]) -> Sequence[Square]:
    """As they will be heard, with what a clue shares with the next one last."""
    following = [*(clue.covered for clue in listed[1:]), ()]
    pairs = zip(listed, following, strict=False)
    return [s for clue, shared in pairs for s in sorted(clue.covered, key=shared.__contains__)]


def _distance(clue: Clue, square: Square) -> int:
    places = [clue.source] if isinstance(clue.source, Square) else clue.covered
    return min(map(square.distance, places))


def step_by(session: Session, lines: int) -> Event:
    assert session.worksheet.open
    return step_to(session, session.worksheet.open.selected + lines)


def step_to(session: Session, index: int) -> Event:
    """The cursor follows, but leaves no trail, so that `back` leaves the whole list at once."""
    round_, worksheet, listed = session.round, session.worksheet, session.worksheet.open
    assert listed
    if listed.held_back and index >= len(listed.clues):
        listed = listed._replace(clues=listed.clues + listed.held_back, held_back=())
        session.give_letters(s for clue in listed.clues for s in clue.covered)
    index = max(0, min(index, len(listed.clues)))
    if isinstance(source := listed.clues[: index + 1][-1].source, Square):
        round_.cursor = worksheet.led_to = source
    worksheet.open = listed._replace(selected=index, places=frozenset([round_.cursor]))
    return events.ClueRead(sheet(session), index, at_end=index == listed.selected)


def key_in_list(session: Session, key: str) -> Event | None:
    """None if no list is open, or the key has there the command that it has on the board."""
    listed = session.worksheet.open
    if not listed:
        return None
    hinted = listed.kind is ListKind.HINT
    if key == "escape" and not (hinted and session.round.cursor in session.board.numbers):
        return close(session)
    if not listed.has_keys:
        return None
    own = {key: name for name, key in LIST_KEYS.items() if key not in session.commands.remapped}
    if (name := own.get(key.lower())) == "clues":
        return by_letter.ask_for_letter(session, name)
    if name:
        return perform(session, Call(name, Via.KEY))
    command = session.commands.on_key(key)
    return Help(events.list_help(session.context())) if command and command.name == "help" else None


def close(session: Session) -> Event:
    session.worksheet.open = session.worksheet.led_to = None
    return Closed(session.spot)


def follow(session: Session, event: Event) -> Event:
    """After every input. The list closes when the cursor leaves, unless a finger picks a letter."""
    worksheet, board, cursor = session.worksheet, session.board, session.round.cursor
    if worksheet.pencilled_on is not board:
        worksheet.pencilled = {}
    if not (listed := worksheet.open):
        worksheet.settled_unheard.clear()
        return event
    picked = session.via is Via.TOUCH and cursor in worksheet.letters
    if moved := listed.board is not board:
        worksheet.settled_unheard |= set(listed.board.covered()) - {cursor, *board.covered()}
    if not (picked or cursor in listed.places) or (moved and board.ended):
        worksheet.open = None
    elif moved and listed.kind is not ListKind.HINT:
        return _with_changes(session, listed, event)
    return event


def warn_if_closed(
    session: Session, before: OpenList | None, expects_letter: bool, event: Event | None
) -> bool:
    """Returns whether the player may still expect Space and F to take a letter.

    On an open square that does no harm, so the warning waits for the first one that is not open.
    """
    if listed := session.worksheet.open:
        return bool(listed.squares) or expects_letter
    # A hint's own letters lead on to an answer that is meant for Space.
    answered = isinstance(event, Hint) and event.step is HintStep.ANSWER
    meant = before and answered and not before.clues
    if meant or not expects_letter or session.via is not Via.KEY or session.board.ended:
        return False
    if session.round.cursor in session.board.numbers:
        return not (before and isinstance(event, Closed))  # after Escape, no warning waits
    session.store.notices.append(Remark(LIST_CLOSED))
    return False


def _with_changes(session: Session, listed: OpenList, move: Event) -> Event:
    """The list as the move has left it. A pair takes in no other clue."""
    board, worksheet = session.board, session.worksheet
    old = (*listed.clues, *listed.held_back)
    sources, notes = {clue.source for clue in old}, worksheet.noted_clues(board)
    before = {clue.gist for clue in (*listed.board.clues(), *worksheet.noted_clues(listed.board))}
    closed = listed.is_pair or not old
    now = [
        clue
        for clue in (*board.clues(), *notes)
        if clue.source in sources or not (closed or clue.gist in before)
    ]
    kept = [*distinct(clue for clue in now if not is_note(clue)), *filter(is_note, now)]
    open_list(session, ListKind.PAIR if closed else ListKind.SOME, kept, stays=True)
    changed = [clue for clue in kept if clue.gist not in before]
    return events.MovedInList(move, sheet(session), tuple(changed)) if changed else move


def sheet(session: Session) -> Sheet:
    worksheet, listed = session.worksheet, session.worksheet.open
    shown, held_back = (listed.clues, len(listed.held_back)) if listed else ((), 0)
    return Sheet(shown, dict(worksheet.letters), worksheet.pencilled, held_back)


def panel(session: Session) -> ClueListing | None:
    listed = session.worksheet.open
    if not (listed and listed.clues):
        return None
    return sheet(session).panel(listed.selected, session.context())


def letters(session: Session) -> dict[Square, Letter]:
    """The letters to draw. Once the game ends, only those just spoken may cover its mines."""
    board, worksheet, listed = session.board, session.worksheet, session.worksheet.open
    spoken = listed.squares if listed else ()
    return {
        square: Letter(letter, worksheet.pencilled.get(square))
        for square, letter in worksheet.letters.items()
        if not (square in board.numbers or square in board.flags)
        and (square in spoken or not board.ended)
    }
