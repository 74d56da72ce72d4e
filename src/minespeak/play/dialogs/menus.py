"""Lists that are walked with the arrows: menus to choose from and pages to read."""

from collections.abc import Callable

from minespeak.base.data import Data
from minespeak.events import Event
from minespeak.events.dialogs import Help, MenuItem, PageLine
from minespeak.events.refusals import Unbound
from minespeak.events.scene import Listing
from minespeak.play.dialogs.layers import Layer, close, push
from minespeak.play.grammar.command import Request, Via
from minespeak.play.state.session import Session
from minespeak.wording.help import IN_MENU
from minespeak.wording.phrases import clauses, key_name, sentences

_STEPS = {
    "up": -1,
    "8": -1,
    "shift+tab": -1,
    "down": 1,
    "2": 1,
    "tab": 1,
    "pageup": -10,
    "pagedown": 10,
}


class Item(Data):
    label: str
    choose: Callable[[], Event] | None = None
    submenu: bool = False
    stays: bool = False  # the menu stays open afterwards
    key: str | None = None
    about: str | None = None
    sound: str | None = None


def submenu(session: Session, title: str, items: Callable[[], list[Item]], index: int = 0) -> Item:
    return Item(title, lambda: push(session, Menu(title, items, index)), submenu=True)


class Menu(Layer):
    """`items` is called afresh each time, so that labels keep up with settings."""

    _wraps = True

    def __init__(self, title: str, items: Callable[[], list[Item]], index: int = 0) -> None:
        self._title = title
        self._items = items
        self._index = index

    def panel(self, session: Session) -> Listing:
        lines = [clauses(item.label, item.key and key_name(item.key)) for item in self._items()]
        return Listing(self._title, tuple(lines), self._index)

    def describe(self, session: Session) -> Event:
        return self._current(self._title)

    def press(self, session: Session, key: str) -> Event:
        items, command = self._items(), session.commands.on_key(key)
        item = items[self._index]
        if key in _STEPS or key in ("home", "end"):
            self._index = self._stepped(key, len(items))
            return self._current(None)
        if key in ("enter", "space") or (key in ("right", "6") and item.submenu):
            return self.choose(session, self._index)
        if key in ("left", "4", "backspace"):
            session.layers.pop()
            return session.layers[-1].describe(session) if session.layers else close(session)
        if command and command.name == "help":
            return Help(sentences(item.about, IN_MENU))
        for index in (*range(self._index + 1, len(items)), *range(self._index + 1)):
            if items[index].label[0].lower() == key.lower():
                self._index = index
                return self._current(None)
        if command and command.name in ("hide", "prompt", "quit"):
            return command.run(session, Request(Via.KEY))
        return Unbound(key, in_dialog=True)

    def choose(self, session: Session, index: int) -> Event:
        self._index = index
        item = self._items()[index]
        if item.choose is None:
            return self._current(None)
        event = item.choose()
        if not item.stays and session.layers[-1:] == [self]:
            session.layers.clear()
        return event

    def _stepped(self, key: str, count: int) -> int:
        step = _STEPS.get(key) or (-count if key == "home" else count)
        if abs(step) == 1 and self._wraps:
            return (self._index + step) % count
        return max(0, min(count - 1, self._index + step))

    def _current(self, title: str | None) -> Event:
        items = self._items()
        item = items[self._index]
        position = self._index + 1
        return MenuItem(title, item.label, item.key, item.submenu, position, len(items), item.sound)


class Page(Menu):
    _wraps = False

    def __init__(self, title: str, lines: list[str]) -> None:
        super().__init__(title, lambda: [Item(line) for line in lines])
        self._lines = lines

    def press(self, session: Session, key: str) -> Event:
        return super().press(session, "down" if key in ("enter", "space") else key)

    def _current(self, title: str | None) -> Event:
        return PageLine(title, self._lines[self._index], self._index == len(self._lines) - 1)
