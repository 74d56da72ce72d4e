"""Going to another game, by its name or from a menu. The game that was in play is kept."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from minespeak.base.messages import Text, clauses, msg, msg_in, sentence
from minespeak.boards import names
from minespeak.boards.drills import Idea, Pattern
from minespeak.boards.names import GameName
from minespeak.boards.naming import read_name, stored_name
from minespeak.boards.puzzles import Level
from minespeak.boards.puzzles.path import PATH
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.activities import begin, daily, puzzles, round_of
from minespeak.play.activities.lessons import course
from minespeak.play.activities.lessons.course import COURSE
from minespeak.play.activities.rounds import take_up
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.modes import DAILY, MODES, Mode
from minespeak.storage.saved_games import SHARED_SLOT, Claim
from minespeak.wording.daily import earlier_day
from minespeak.wording.drills import pattern_name
from minespeak.wording.levels import level_tally, where_you_are
from minespeak.wording.phrases import is_custom, mode_name
from minespeak.wording.records import saved_game

_DAYS_LISTED = 28


def play(session: Session, call: Call[str]) -> Event:
    if call.argument:
        return _begin(session, call.argument)
    games = list(_saved_games(session))
    items = []
    for mode in modes_of(session):
        # A mode's own item leads to its game in play, and says how far that has got.
        own = next((game for game in games if game[0] == mode.name != session.round.slot), None)
        games = [game for game in games if game is not own]
        plain = _item(session, sentence(mode_name(mode)), names.ModeName(mode))
        items.append(own[1] if own else plain)
    return _menu(session, msg("Switch to"), [*items, *(item for _, item in games)])


def by_name(session: Session, call: Call[str]) -> Event:
    """For a command that is the first word of a game's name."""
    return _begin(session, f"{call.name} {call.argument or ''}")


def levels(session: Session, call: Call[None]) -> Event:
    """Those of the path come first. Nothing is locked."""
    path, order = puzzles.path_of(session), list(dict.fromkeys([*PATH, *Level]))
    items = [
        _item(session, level_tally(level, len(path.solved(level))), names.PuzzleName(level))
        for level in order
    ]
    return _menu(session, where_you_are(path), items, order.index(path.level))


def drill(session: Session, call: Call[str]) -> Event:
    if call.via is not Via.MENU:
        return by_name(session, call)
    items = [
        _item(session, msg("Every pattern"), names.DrillName()),
        *(_item(session, sentence(pattern_name(Pattern(i))), names.DrillName(i)) for i in Idea),
    ]
    return _menu(session, msg("Drills"), items)


def learn(session: Session, call: Call[str]) -> Event:
    if call.via is not Via.MENU:
        return by_name(session, call)
    items = []
    for number, plan in enumerate(COURSE, 1):
        # Translators: follows the title of a lesson that the player has finished.
        done = msg_in("lesson", "done") if course.is_done(session, number) else None
        items.append(_item(session, clauses(plan.title, done), names.LessonName(number)))
    return _menu(session, msg("Lessons"), items, course.due(session) - 1)


def earlier_days(session: Session, call: Call[None]) -> Event:
    """The last few weeks, and any older board that has a save."""
    attempts, today = session.store.attempts_at_all(DAILY), daily.today(session)
    stored = map(stored_name, session.store.slots())
    begun = {name.day for name in stored if isinstance(name, names.DayName)}
    recent = {today - timedelta(count) for count in range(1, _DAYS_LISTED + 1)}
    items = []
    for name in map(names.DayName, sorted((begun | recent) - {today}, reverse=True)):
        first = attempts.get(str(name), [None])[0]
        items.append(_item(session, earlier_day(name.day, first, name.day in begun), name))
    return _menu(session, session.commands.all[call.name].label, items)


def modes_of(session: Session) -> list[Mode]:
    """Those to offer. The mode in play comes first."""
    modes = {session.round.mode.name: session.round.mode, **MODES}.values()
    return [mode for mode in modes if mode.name in MODES or is_custom(mode)]


def _begin(session: Session, text: str) -> Event:
    return begin(session, read_name(text, session.world.reading(session.language)))


def _saved_games(session: Session) -> Iterator[tuple[str, Item]]:
    """By slot: every unfinished game but the one in play, and then one that has just ended."""
    store = session.store
    games, order = store.games(), {slot: turn for turn, slot in enumerate(store.slots())}
    versions = Counter(claim.family for claim in games)
    games.sort(key=lambda claim: -order.get(claim.copy.slot, 0))
    for claim in filter(None, [*games, store.last_ended()]):
        slot, round_ = claim.copy.slot, round_of(claim)
        if not round_ or (slot == session.round.slot and store.is_in_hand(claim)):
            continue
        if claim.saved.has_work or slot == SHARED_SLOT:
            label = saved_game(slot, round_.standing(), in_full=versions[claim.family] > 1)
            item = Item(label, partial(_take_up_saved, session, claim, round_))
            yield "" if round_.board.ended else slot, item


def _take_up_saved(session: Session, claim: Claim, round_: Round) -> Event:
    session.store.choose(claim)
    return take_up(session, round_)


def _item(session: Session, label: Text, name: GameName) -> Item:
    return Item(label, partial(begin, session, name))


def _menu(session: Session, title: Text, items: list[Item], index: int = 0) -> Event:
    return session.open_dialog(Menu(title, lambda: items, index))
