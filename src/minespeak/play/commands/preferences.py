"""Settings and keys: loading them, and changing them in play."""

from functools import partial
from typing import Any

from minespeak.base.errors import MinespeakError, quote, words_of
from minespeak.base.messages import ENGLISH, Text, msg, sentence
from minespeak.events import Event
from minespeak.events.dialogs import Asked, KeyBound, Question, SettingsRead
from minespeak.events.notices import Remark
from minespeak.events.refusals import Refused
from minespeak.events.storage import SettingsMistakes
from minespeak.play.dialogs.layers import AskForKey, push
from minespeak.play.dialogs.menus import Item, Menu, submenu
from minespeak.play.grammar.arguments import Binding, Change
from minespeak.play.grammar.command import DEFAULT, Call
from minespeak.play.state.session import Session
from minespeak.play.state.starting import Start
from minespeak.settings import SETTINGS, Setting, Settings, Value, setting_called
from minespeak.storage.settings_file import KEYS_TABLE
from minespeak.wording.phrases import labelled

_MENTIONED = "language mentioned"


def load(session: Session, start: Start) -> None:
    """Take what the store read from settings.toml, then what was asked for at launch.

    A mistake in the file costs only its own value.
    """
    mistakes: list[Text] = []
    for name, value in session.store.settings.items():
        if name.lower() == KEYS_TABLE and isinstance(value, dict):
            mistakes += _load_keys(session, value)
            continue
        try:
            setting = setting_called(name)
            session.settings.chosen[setting.name] = setting.parse(value)
        except MinespeakError as error:
            mistakes.append(words_of(error))
    if not start.interactive:  # programs depend on English
        session.settings.chosen[Settings.language.name] = ENGLISH.code
    session.settings.chosen.update(start.settings)
    try:
        session.speak(session.settings.language)
    except MinespeakError as error:
        if Settings.language.name in dict(start.settings):
            raise
        mistakes.append(words_of(error))
        session.speak(Settings.language.default)
    if mistakes:
        session.store.notices.append(SettingsMistakes(tuple(mistakes)))


def mention_language(session: Session) -> None:
    """Say once how to change a language that the system chose."""
    code, store = session.language.code, session.store
    unasked = session.settings.language == Settings.language.default and code != ENGLISH.code
    if unasked and store.recall(_MENTIONED) != code:
        store.remember(_MENTIONED, code)
        # Translators: a command to type, in your words for "set" and the language setting.
        how = session.context().how_to_give(msg("set language English"))
        if session.has_keys:
            how = msg("open Settings in the menu, on {key}", key=session.context().key("menu"))
        store.notices.append(Remark(msg("To change the language, {how}", how=how)))


def _load_keys(session: Session, table: dict[str, object]) -> list[Text]:
    mistakes: list[Text] = []
    # New keys for quit come first, since its old key cannot be taken while it is the only one.
    for key, target in sorted(table.items(), key=lambda pair: str(pair[1]).lower() != "quit"):
        try:
            if session.commands.bind(*session.commands.binding(key, str(target))):
                mistakes.append(
                    msg("the key {key} is needed for the menu or to quit", key=quote(key))
                )
        except MinespeakError as error:
            mistakes.append(
                msg("under keys, {key}: {mistake}", key=quote(key), mistake=words_of(error))
            )
    return mistakes


def set_(session: Session, call: Call[Setting[Any] | Change | Binding]) -> Event:
    match call.argument:
        case Change(setting, value):
            return _change(session, setting, value)
        case Binding(key, target):
            return _bind(session, key, target)
        case Setting() as setting:
            return _read(session, setting)
    if call.via.in_words:
        return _read(session, *SETTINGS.values())
    return push(session, Menu(msg("Settings"), partial(_settings_items, session)))


def verbosity(session: Session, call: Call[str]) -> Event:
    levels = Settings.verbosity.offered
    following = levels[(levels.index(session.settings.verbosity) + 1) % len(levels)]
    return _change(session, Settings.verbosity, call.argument or following)


def zoom(step: int, session: Session, call: Call[None]) -> Event:
    sizes = Settings.squares.offered
    index = sizes.index(session.settings.squares) + step
    return _change(session, Settings.squares, sizes[max(0, min(len(sizes) - 1, index))])


def switch_fullscreen(session: Session, call: Call[None]) -> Event:
    return _change(session, Settings.fullscreen, not session.settings.fullscreen)


def _change(session: Session, setting: Setting[Any], value: Value) -> Event:
    if setting is Settings.language:
        session.speak(str(value))
    else:
        session.settings.chosen[setting.name] = value
    session.store.keep_setting(setting.name, session.settings.chosen[setting.name])
    if setting is Settings.no_guess and session.round.layout is None:
        session.round.no_guess = session.settings.no_guess
    return _read(session, setting)


def _read(session: Session, *settings: Setting[Any]) -> Event:
    return SettingsRead(tuple((s.name, getattr(session.settings, s.name)) for s in settings))


def _bind(session: Session, key: str, target: str) -> Event:
    if refusal := session.commands.bind(key, target):
        return Refused(refusal)
    session.store.keep_key(key, None if target == DEFAULT else target)
    command = session.commands.on_key(key)
    return KeyBound(key, command.name if command else None)


def _settings_items(session: Session) -> list[Item]:
    def values(setting: Setting[Any]) -> list[Item]:
        return [
            Item(setting.say(v), partial(_change, session, setting, v), stays=True)
            for v in setting.offered
        ]

    def item(setting: Setting[Any]) -> Item:
        current, title = getattr(session.settings, setting.name), sentence(setting.spoken)
        index = setting.offered.index(current) if current in setting.offered else 0
        entry = submenu(session, title, partial(values, setting), index)
        return entry._replace(label=labelled(title, setting.say(current)), about=setting.about)

    def ask_for_key(command: str) -> Event:
        question = Asked(Question.NEW_KEY, session.round.cursor)
        return push(session, AskForKey(question, lambda key: _bind(session, key, command)))

    def commands() -> list[Item]:
        return [
            Item(command.label, partial(ask_for_key, name), key=session.commands.key_for(name))
            for name, command in session.commands.all.items()
        ]

    return [*map(item, SETTINGS.values()), submenu(session, msg("Keys"), commands)]
