"""The menu, help, the manual, and hearing things again."""

from collections.abc import Callable
from datetime import timedelta
from functools import cached_property, partial
from typing import Any

from minespeak.base.keys import key_name
from minespeak.base.messages import Text, msg, one_of, sentence, sentences
from minespeak.boards.names import DayName
from minespeak.boards.puzzles.path import PATH
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.scene import Depiction
from minespeak.play.activities import daily, puzzles
from minespeak.play.activities.lessons import course
from minespeak.play.activities.lessons.course import COURSE, ESSENTIALS
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.menus import Control, Item, Menu, Page, submenu
from minespeak.play.grammar.command import Call, Command, Submenu
from minespeak.play.state.session import Session
from minespeak.rules.modes import MODES
from minespeak.settings import Setting, views
from minespeak.settings.views import View
from minespeak.wording import help as help_words
from minespeak.wording.daily import earlier_day, streak_words
from minespeak.wording.dialogs import Help, Repeated
from minespeak.wording.help import ManualAsked
from minespeak.wording.levels import where_you_are
from minespeak.wording.phrases import labelled, mode_name
from minespeak.wording.record_pictures import day_state
from minespeak.wording.refusals import NothingEarlier

# Where the player stands in words, and as a row of steps, each "won", "tried" or empty.
Progress = tuple[Text, list[str]]


class Home(Menu):
    """The top of the menu, which the web page draws as its home view."""

    _style = "home"

    def __init__(self, session: Session, items: Callable[[], list[Item]]) -> None:
        self._session = session
        super().__init__(session.commands.menu.title, lambda: list(map(self._card, items())))

    def _card(self, item: Item) -> Item:
        session, name = self._session, item.depiction.name
        if name == "new":
            modes = [
                Item(
                    sentence(mode_name(mode)), partial(perform, session, Call(name, Via.MENU, mode))
                )
                for mode in MODES.values()
            ]
            return item._replace(control=Control(item.label, modes))
        if not (session.commands.in_browser and name in self._progress):
            return item
        words, steps = self._progress[name]
        return item._replace(depiction=Depiction(name, session.language.say(words), tuple(steps)))

    @cached_property
    def _progress(self) -> dict[str, Progress]:
        """Cached, since it reads every record, and no game can end while the menu is open."""
        session = self._session
        return {"puzzle": _path(session), "daily": _week(session), "learn": _course(session)}


def _path(session: Session) -> Progress:
    path = puzzles.path_of(session)
    return where_you_are(path), ["won" if path.has_passed(level) else "" for level in PATH]


def _week(session: Session) -> Progress:
    today, store = daily.today(session), session.store
    names = [str(DayName(today - timedelta(ago))) for ago in reversed(range(7))]
    firsts = [next(iter(store.attempts(name)), None) for name in names]
    words = earlier_day(today, firsts[-1], begun=names[-1] in store.slots())
    return sentences(words, streak_words(daily.streak(session, today))), [*map(day_state, firsts)]


def _course(session: Session) -> Progress:
    steps = ["won" if course.is_done(session, number) else "" for number in ESSENTIALS]
    return COURSE[course.due(session) - 1].title, steps


def menu(session: Session, call: Call[None]) -> Event:
    session.layers.clear()
    return session.open_dialog(Home(session, partial(_items, session, session.commands.menu)))


def _items(session: Session, group: Submenu[Session]) -> list[Item]:
    return [
        submenu(session, entry.title, partial(_items, session, entry))
        if isinstance(entry, Submenu)
        else Item(
            entry.label,
            partial(perform, session, Call(entry.name, Via.MENU)),
            key=session.key_to_name(entry.name),
            about=entry.about,
            depiction=Depiction(entry.name),
        )
        for entry in group.entries
        if isinstance(entry, Submenu) or session.acting_view in entry.scope
    ]


def help_(session: Session, call: Call[Command[Session] | Setting[Any]]) -> Event:
    topic, commands = call.argument, session.commands
    if isinstance(topic, Setting):
        return Help(labelled(topic.about, topic.allowed))
    if topic:
        takes = topic.takes.about if topic.takes else None
        usage = msg("it can take {argument}", argument=takes) if takes else None
        return Help(sentences(labelled(_way_to(session, topic), topic.about), usage))
    offered = session.offered_commands()
    moment = session.activity.instruction(session)
    if session.via.in_words:
        return Help(
            sentences(moment, help_words.every_command(commands.name_of(c.name) for c in offered))
        )
    say = session.language.say
    basics = Depiction(section=say(help_words.HOW_TO_PLAY))
    # The usual advice is to jump and finish, and by sight on a phone taps replace both.
    tapping = session.view is View.SIGHT and session.plays_by_sight
    advice = [] if tapping and not (session.board.ended or session.activity.swept) else [moment]
    lines = [Item(line, depiction=basics) for line in (*advice, *help_words.RULES, *_ways(session))]
    sections = {c.name: group.title for group in commands.menu.groups() for c in group.own_commands}
    for command in offered:
        way, about = _way_to(session, command), command.about
        parts = Depiction(section=say(sections[command.name]), cells=(say(way), say(about)))
        lines.append(Item(labelled(way, about), depiction=parts))
    return session.open_dialog(Page(msg("Help"), lines))


def _ways(session: Session) -> list[Text]:
    """What to know about this front end's own controls."""
    if session.via is Via.TOUCH:
        return [help_words.TAPS_BY_SIGHT if session.plays_by_sight else help_words.TAPS]
    if session.acting_view in views.TERMINAL and "quiet" in (session.view, session.settings.view):
        return [help_words.SLEEP_MODE, help_words.ESCAPE]
    return [help_words.ESCAPE, *([help_words.CLICKS] if session.acting_view is View.PAGE else [])]


def _way_to(session: Session, command: Command[Session]) -> Text:
    if session.via is Via.KEY and (keys := session.commands.keys_for(command.name)):
        return sentence(one_of(map(key_name, keys)))
    if session.via is Via.TOUCH:
        return command.label
    return sentence(msg("type {command}", command=session.commands.name_of(command.name)))


def earcons(session: Session, call: Call[None]) -> Event:
    items = [Item(label, sound=sound) for sound, label in help_words.EARCONS.items()]
    return session.open_dialog(Menu(msg("Earcons"), lambda: items))


def again(session: Session, call: Call[None]) -> Event:
    """Letters that are heard again can be acted on again, unless they have changed squares."""
    said, worksheet = session.history[-1 - session.steps_back], session.worksheet
    outdated = any(worksheet.letters.get(square) != letter for square, letter in said.letters)
    if said.letters and not (outdated or worksheet.open):
        session.name_squares([square for square, _ in said.letters])
    return Repeated(said, outdated)


def earlier(session: Session, call: Call[None]) -> Event:
    if session.steps_back + 1 >= len(session.history):
        return NothingEarlier()
    session.steps_back += 1
    return again(session, call)


def manual(session: Session, call: Call[None]) -> Event:
    return ManualAsked(opening=session.world.open_manual(session.language.code))
