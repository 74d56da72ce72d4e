"""Settings and keys: loading them, and changing them in play."""

from contextlib import suppress
from functools import partial
from typing import Any

from minespeak.base.errors import MinespeakError, quote
from minespeak.events import Event
from minespeak.events.dialogs import KeyBound, Question, SettingsRead
from minespeak.events.refusals import Refused
from minespeak.play.dialogs.layers import Ask, push
from minespeak.play.dialogs.menus import Item, Menu, submenu
from minespeak.play.grammar import parsing
from minespeak.play.grammar.command import DEFAULT, UNBIND, Command, Request, Via
from minespeak.play.state.session import Session
from minespeak.settings import SETTINGS, Level, Setting, Settings, Value, find_setting
from minespeak.storage.settings_file import KEYS_TABLE
from minespeak.wording import notices
from minespeak.wording.phrases import sentence

_LONGEST_SETTING_NAME = 2


def load(session: Session) -> None:
    """Take what the store read from settings.toml. A mistake costs only its own value."""
    mistakes = []
    for name, value in session.store.settings.items():
        if name.lower() == KEYS_TABLE and isinstance(value, dict):
            mistakes += _load_keys(session, value)
            continue
        try:
            setting = _setting(name)
            session.settings.chosen[setting.name] = setting.parse(value)
        except MinespeakError as error:
            mistakes.append(str(error))
    if mistakes:
        session.store.notices.append(notices.settings_mistakes(mistakes))


def _load_keys(session: Session, table: dict[str, object]) -> list[str]:
    mistakes = []
    # New keys for quit come first, since its old key cannot be taken while it is the only one.
    for key, target in sorted(table.items(), key=lambda pair: str(pair[1]).lower() != "quit"):
        try:
            if session.commands.bind(*session.commands.binding(key, str(target))):
                mistakes.append(f"the key {quote(key)} is needed for the menu or to quit")
        except MinespeakError as error:
            mistakes.append(f"under keys, {quote(key)}: {error}")
    return mistakes


def set_(session: Session, request: Request) -> Event:
    if request.via is not Via.TYPED:
        return push(session, Menu("Settings", partial(_settings_items, session)))
    words = request.text.replace("=", " ").split()
    if not words:
        return _read(session, *SETTINGS.values())
    if words[0].lower() in ("key", KEYS_TABLE):
        return _typed_binding(session, request.text.split()[1:])
    length = _LONGEST_SETTING_NAME if find_setting(" ".join(words[:_LONGEST_SETTING_NAME])) else 1
    setting, rest = _setting(" ".join(words[:length])), words[length:]
    written = " ".join(rest[1:] if rest[:1] == ["to"] else rest)
    if not written:
        return _read(session, setting)
    if isinstance(setting, Level) and written.replace(" ", "").isalpha():
        written = " ".join(map(str, parsing.tokens(written)))
    return _change(session, setting, setting.parse(written))


def verbosity(session: Session, request: Request) -> Event:
    setting = Settings.verbosity
    if request.text:
        return _change(session, setting, setting.parse(request.text))
    following = setting.offered.index(session.settings.verbosity) + 1
    return _change(session, setting, setting.offered[following % len(setting.offered)])


def _setting(name: str) -> Setting[Any]:
    if setting := find_setting(name):
        return setting
    from difflib import get_close_matches

    near = get_close_matches(name.lower()[:40], [s.spoken for s in SETTINGS.values()], n=1)
    raise MinespeakError(
        f"there is no setting {quote(name)}" + (f" (the nearest is {near[0]})" if near else "")
    )


def _change(session: Session, setting: Setting[Any], value: Value) -> Event:
    session.settings.chosen[setting.name] = value
    session.store.keep_setting(setting.name, value)
    if setting is Settings.no_guess and session.round.layout is None:
        session.round.no_guess = session.settings.no_guess
    return _read(session, setting)


def _read(session: Session, *settings: Setting[Any]) -> Event:
    return SettingsRead(tuple((s.spoken, _current(session, s)) for s in settings))


def _current(session: Session, setting: Setting[Any]) -> str:
    return setting.text(getattr(session.settings, setting.name))


def _typed_binding(session: Session, words: list[str]) -> Event:
    """A key and a command, each of any number of words, in either order."""
    words = [word for word in words if word.lower() != "to"]
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    for key, target in halves + [pair[::-1] for pair in halves]:
        with suppress(MinespeakError):
            return _bind(session, *session.commands.binding(key, target))
    raise MinespeakError(
        f"Give a key and then a command, {UNBIND} or {DEFAULT}, as in set key i up"
    )


def _bind(session: Session, key: str, target: str) -> Event:
    if refusal := session.commands.bind(key, target):
        return Refused(refusal)
    session.store.keep_key(key, None if target == DEFAULT else target)
    command = session.commands.on_key(key)
    return KeyBound(key, command.name if command else None)


def _settings_items(session: Session) -> list[Item]:
    def values(setting: Setting[Any]) -> list[Item]:
        return [
            Item(_spoken(setting.text(v)), partial(_change, session, setting, v), stays=True)
            for v in setting.offered
        ]

    def item(setting: Setting[Any]) -> Item:
        texts, current = [setting.text(v) for v in setting.offered], _current(session, setting)
        title, index = sentence(setting.spoken), texts.index(current) if current in texts else 0
        entry = submenu(session, title, partial(values, setting), index)
        return entry._replace(label=f"{title}: {_spoken(current)}", about=setting.about)

    def ask_for_key(command: Command) -> Event:
        return push(session, Ask(Question.NEW_KEY, lambda key: _bind(session, key, command.name)))

    def commands() -> list[Item]:
        return [
            Item(c.label, partial(ask_for_key, c), key=session.commands.key_for(c.name))
            for c in session.commands.all.values()
        ]

    return [*map(item, SETTINGS.values()), submenu(session, "Keys", commands)]


def _spoken(value: str) -> str:
    return value.replace("-", "minus ")
