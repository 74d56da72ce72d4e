"""Choosing the round to play: resumed, new, seeded or imported."""

import os
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from functools import partial

from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import msg
from minespeak.boards.challenge import Challenge
from minespeak.boards.drills import Idea
from minespeak.boards.formats import load_layout, tatham
from minespeak.boards.sizes import parse_mode
from minespeak.play.grammar.choices import PuzzleChoice
from minespeak.play.grammar.sent import Day, board_in
from minespeak.play.state.round import Round
from minespeak.play.state.saves import Unreadable, from_saved, shares_a_save
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CLASSIC, DAILY, IMPORTED, SAFE_OPENING, Mode, custom
from minespeak.settings import SETTINGS, Value
from minespeak.storage.saved_games import Saved
from minespeak.storage.store import SHARED_SLOT


class Start(Data):
    """What the player asked for at launch. `settings` hold for this run only."""

    mode: Mode | None = None
    new: bool = False
    seed: int | None = None
    layout: Layout | None = None
    challenge: Challenge | None = None
    learn: bool = False
    lesson: int | None = None  # if not where the player left off
    daily: bool = False
    date: str | None = None  # of the daily board, as 2026-12-25
    drill: bool = False
    idea: Idea | None = None  # the only one to drill
    puzzle: PuzzleChoice | None = None
    interactive: bool = False  # so the stored language, or the system's, is used
    settings: tuple[tuple[str, Value], ...] = ()


def make_start(
    mode: str | None, seed: int | None, board: str | None, settings: Mapping[str, object]
) -> Start:
    """Check what was asked for, and load the board if there is one."""
    sent = None if board is None else _board_asked_for(board)
    return Start(
        mode=None if mode is None else parse_mode(mode),
        seed=seed,
        layout=sent if isinstance(sent, Layout) else None,
        challenge=sent if isinstance(sent, Challenge) else None,
        daily=isinstance(sent, Day),
        date=sent.written if isinstance(sent, Day) else None,
        settings=tuple((name, SETTINGS[name].parse(value)) for name, value in settings.items()),
    )


def _board_asked_for(text: str) -> Challenge | Layout | Day:
    """A file, a game ID, or a code or a link with any words around it."""
    sent = None if os.path.exists(text) or tatham.is_id(text) else board_in(text)
    return sent or load_layout(text)


def start_from_link(fragment: str, start: Start, today: str) -> Start:
    """`fragment` follows the # of a link. It never names a file."""
    kind, _, day = fragment.lower().partition("-")
    if kind == DAILY:
        tomorrow = date.fromisoformat(today) + timedelta(1)  # which it may be for the sender
        return start._replace(daily=True, date=parse_day(day, str(tomorrow)) if day else None)
    sent = board_in(fragment)
    if isinstance(sent, Challenge):
        return start._replace(challenge=sent)
    return start._replace(layout=sent) if isinstance(sent, Layout) else start


def parse_day(text: str, today: str) -> str:
    """The date of a daily board that has come out."""
    try:
        day = datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        problem = msg("{text} is not a date. Give year, month and day, as in {date}",
                      text=quote(text), date=today)  # fmt: skip
        raise MinespeakError(problem) from None
    if day.isoformat() > today:
        raise MinespeakError(msg("The board for {date} is not out yet", date=day.isoformat()))
    return day.isoformat()


def first_round(session: Session, start: Start) -> Round:
    if start.layout or start.seed is not None:
        asked = _shared_round(session, start)
        saved = resume(session, SHARED_SLOT, partial(shares_a_save, asked))
        return saved if saved and not start.new and _same_board(saved, asked) else asked
    if start.mode:
        return own_round(session, start.mode, start.new)
    for slot in reversed(session.store.slots()):
        if slot != SHARED_SLOT:
            try:
                return own_round(session, parse_mode(slot), start.new)
            except MinespeakError:
                continue  # a named board, or what a later release stored
        if saved := resume(session, slot):
            return following(session, saved, None) if start.new else saved
    return own_round(session, CLASSIC, start.new)


def own_round(session: Session, mode: Mode, new: bool = False) -> Round:
    """The game in the mode's own slot. The slot is read even to be replaced, so as to claim it."""
    saved = resume(session, mode.name)
    return saved if saved and not new else Round(mode, mode.name, session.fresh_seed())


def resume(
    session: Session, slot: str, wanted: Callable[[Saved], bool] | None = None
) -> Round | None:
    saved = session.store.load(slot, wanted)
    try:
        return from_saved(slot, saved) if saved and not saved.ended else None
    except Unreadable:
        session.store.report_damage(slot)
        return None


def following(session: Session, current: Round, mode: Mode | None) -> Round:
    """A new game after `current`. Seeds run on, so that a seeded run can be repeated."""
    slot_kept = mode is None or mode.name == current.slot
    mode = mode or current.mode
    if mode.name == IMPORTED:
        dealable = mode.mines <= mode.size.area - SAFE_OPENING
        mode = custom(mode.size, mode.mines) if dealable else CLASSIC
    if current.seeded:
        return _seeded(mode, current.seed + 1)
    if slot_kept:
        return Round(mode, current.slot, session.fresh_seed())
    return own_round(session, mode, new=True)


def _shared_round(session: Session, start: Start) -> Round:
    if start.layout is None:
        round_ = _seeded(start.mode or CLASSIC, start.seed or 0)
        round_.no_guess = session.settings.no_guess and round_.layout is None
        return round_
    mode = Mode(IMPORTED, start.layout.size, len(start.layout.mines))
    round_ = Round(mode, SHARED_SLOT, 0, start.layout)
    round_.assisted = True
    return round_


def _seeded(mode: Mode, seed: int) -> Round:
    round_ = Round(mode, SHARED_SLOT, seed)
    round_.seeded = round_.assisted = True
    return round_


def _same_board(saved: Round, asked: Round) -> bool:
    if asked.seeded:
        return (saved.mode, saved.seed, saved.no_guess) == (asked.mode, asked.seed, asked.no_guess)
    return saved.layout == asked.layout
