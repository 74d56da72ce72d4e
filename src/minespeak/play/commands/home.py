"""The top of the menu, which the web page draws as its home view."""

from collections.abc import Callable
from datetime import timedelta
from functools import cached_property, partial

from minespeak.base.messages import Text, sentence, sentences
from minespeak.boards.names import DayName
from minespeak.boards.puzzles.path import PATH
from minespeak.events.context import Via
from minespeak.events.scene import Depiction
from minespeak.play.activities import daily, puzzles
from minespeak.play.activities.lessons import progress
from minespeak.play.activities.lessons.course import COURSE, ESSENTIALS
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.menus import Control, Item, Menu
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.rules.modes import MODES
from minespeak.wording.daily import earlier_day, streak_words
from minespeak.wording.levels import where_you_are
from minespeak.wording.phrases import mode_name
from minespeak.wording.record_pictures import day_state

# Where the player stands in words, and as a row of steps, each "won", "tried" or empty.
Progress = tuple[Text, list[str]]


class Home(Menu):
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
        """It reads every record, and no game can end while the menu is open."""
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
    steps = ["won" if progress.is_done(session, number) else "" for number in ESSENTIALS]
    return COURSE[progress.due(session) - 1].title, steps
