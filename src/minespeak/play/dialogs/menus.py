"""Lists that are walked with the arrows: menus to choose from and pages to read."""

from collections.abc import Callable, Collection, Sequence

from minespeak.base.data import Data
from minespeak.base.keys import key_name
from minespeak.base.messages import Text, folded, sentence, sentences
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.scene import Choices, Depiction, Entry, Listing, Plot
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons
from minespeak.play.state.session import Dialog, Session
from minespeak.wording.dialogs import Help, MenuItem, PageLine
from minespeak.wording.help import IN_MENU
from minespeak.wording.refusals import Refusal, Refused, Unbound

_STEPS = {Meaning.PREVIOUS: -1, Meaning.NEXT: 1, Meaning.PAGE_BACK: -10, Meaning.PAGE_ON: 10}
# Their keys work in a menu too, where no item begins with the same letter.
_EVERYWHERE = ("hide", "learn", "prompt", "quit")


class Control(Data):
    """The items of a submenu, for a front end that can offer them without opening it."""

    title: Text
    options: "Sequence[Item]"
    chosen: int | None = None  # a setting's value
    is_switch: bool = False


class Item(Data):
    label: Text
    choose: Callable[[], Event] | None = None
    submenu: bool = False
    stays: bool = False  # the menu stays open afterwards
    key: str | None = None
    about: Text | None = None
    sound: str | None = None
    control: Control | None = None
    depiction: Depiction = Depiction()


def submenu(session: Session, title: Text, items: Callable[[], list[Item]], index: int = 0) -> Item:
    return Item(title, lambda: session.open_dialog(Menu(title, items, index)), submenu=True)


class Menu(Dialog):
    """`items` is called afresh each time, so that labels keep up with settings."""

    _wraps, _style = True, "menu"

    def __init__(self, title: Text, items: Callable[[], list[Item]], index: int = 0) -> None:
        self._title = title
        self._source = items
        self._index = index

    def _items(self) -> list[Item]:
        """Also keeps the index in range: a menu shrinks when a player turns from keys to touch."""
        items = self._source()
        self._index = min(self._index, len(items) - 1)
        return items

    def accepts(self) -> Collection[Meaning]:
        into = [Meaning.INTO] if self._items()[self._index].submenu else []
        return (*_STEPS, Meaning.FIRST, Meaning.LAST, Meaning.CHOOSE, Meaning.BACK, *into)

    def choices(self) -> Sequence[Text]:
        return [item.label for item in self._items()]

    def panel(self, session: Session) -> Listing:
        say = session.language.say
        entries = tuple(_entry(item, say) for item in self._items())
        return Listing(say(self._title), entries, self._index, self._style)

    def offers(self, session: Session) -> Sequence[buttons.ButtonSpec]:
        return (buttons.CLOSE, buttons.UP) if len(session.layers) > 1 else (buttons.CLOSE,)

    def click(self, session: Session, index: int, option: int | None) -> Event:
        items = self._items()
        if index not in range(len(items)):
            return Refused(Refusal.CLICK)
        if option is None:
            return self.choose(session, index)
        self._index, control = index, items[index].control
        if not (control and option in range(len(control.options))):
            return Refused(Refusal.CLICK)
        return self._run(session, control.options[option])

    def describe(self, session: Session) -> Event:
        return self._current(self._title)

    def answer(self, session: Session, meaning: Meaning) -> Event:
        items = self._items()
        if meaning is Meaning.BACK:
            session.layers.pop()
            return session.top.describe(session) if session.top else session.close_dialogs()
        if meaning in (Meaning.CHOOSE, Meaning.INTO):
            return self.choose(session, self._index)
        self._index = self._stepped(meaning, len(items))
        return self._current(None)

    def press(self, session: Session, key: str) -> Event | Call[None]:
        items, command = self._items(), session.commands.on_key(key)
        if command and command.name == "help":
            return Help(sentences(items[self._index].about, IN_MENU))
        for index in (*range(self._index + 1, len(items)), *range(self._index + 1)):
            if folded(session.language.say(items[index].label))[:1] == (folded(key) or key):
                self._index = index
                return self._current(None)
        if command and command.name == "again":
            return self._current(None)
        if command and command.name in _EVERYWHERE:
            if command.name == "learn":
                session.layers.clear()
            return Call(command.name, Via.KEY)
        return Unbound(key, in_dialog=True)

    def choose(self, session: Session, index: int) -> Event:
        self._index = index
        return self._run(session, self._items()[index])

    def _run(self, session: Session, item: Item) -> Event:
        if item.choose is None:
            return self._current(None)
        event = item.choose()
        if not item.stays and session.top is self:
            session.layers.clear()
        return event

    def _stepped(self, meaning: Meaning, count: int) -> int:
        step = _STEPS.get(meaning) or (-count if meaning is Meaning.FIRST else count)
        if meaning in (Meaning.PREVIOUS, Meaning.NEXT) and self._wraps:
            return (self._index + step) % count
        return max(0, min(count - 1, self._index + step))

    def _current(self, title: Text | None) -> Event:
        items = self._items()
        item = items[self._index]
        position = self._index + 1
        return MenuItem(
            title, self._title, item.label, item.key, item.submenu, position, len(items), item.sound
        )


def _entry(item: Item, say: Callable[[Text], str]) -> Entry:
    key, choices, depiction = item.key and say(key_name(item.key)), None, item.depiction
    if control := item.control:
        options = tuple(say(option.label) for option in control.options)
        choices = Choices(say(control.title), options, control.chosen, control.is_switch)
    if item.about and not depiction.detail:
        depiction = depiction._replace(detail=say(sentence(item.about)))
    acts = bool(item.choose or item.sound)
    return Entry(say(item.label), key, acts, item.submenu, choices, depiction)


class Page(Menu):
    _wraps, _style = False, "page"

    def __init__(self, title: Text, lines: list[Item], plots: tuple[Plot, ...] = ()) -> None:
        super().__init__(title, lambda: lines)
        self._plots = plots

    def panel(self, session: Session) -> Listing:
        return super().panel(session)._replace(plots=self._plots)

    def choices(self) -> Sequence[Text]:
        return ()

    def answer(self, session: Session, meaning: Meaning) -> Event:
        return super().answer(session, Meaning.NEXT if meaning is Meaning.CHOOSE else meaning)

    def _current(self, title: Text | None) -> Event:
        lines = self._items()
        return PageLine(title, lines[self._index].label, self._index == len(lines) - 1)
