"""What a run starts with: the game asked for, and the settings, keys and language."""

from collections.abc import Mapping

from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError, quote, words_of
from minespeak.base.messages import ENGLISH, Text, msg
from minespeak.boards.names import GameName
from minespeak.events.context import Via
from minespeak.events.notices import Remark
from minespeak.play.state.session import Session
from minespeak.settings import KEYS_TABLE, Settings, Value, setting_called, views
from minespeak.wording.storage import SettingsMistakes

_MENTIONED = "language mentioned"


class Start(Data):
    """What the player asked for at launch."""

    name: GameName | None = None  # None for the game played last
    new: bool = False  # in place of the saved game
    settings: tuple[tuple[str, Value], ...] = ()  # for this run only
    interactive: bool = False  # so the stored language, or the system's, is used


def settings_for_run(asked: Mapping[str, object]) -> tuple[tuple[str, Value], ...]:
    settings = ((setting_called(str(name)), value) for name, value in asked.items())
    return tuple((setting.name, setting.parse(value)) for setting, value in settings)


def load_settings(session: Session, start: Start) -> None:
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


def suit_front_end(session: Session) -> None:
    """Call once the view is known."""
    if session.acting_view in views.WEB:
        session.commands.in_browser = True
        # A terminal keeps to its own colours, but the page was designed with coloured numbers.
        session.settings.chosen.setdefault(Settings.number_colours.name, True)


def mention_language(session: Session) -> None:
    """Say once how to change a language that the system chose."""
    code, store = session.language.code, session.store
    unasked = session.settings.language == Settings.language.default and code != ENGLISH.code
    if unasked and store.recall(_MENTIONED) != code:
        store.remember(_MENTIONED, code)
        # Translators: a command to type, in your words for "set" and the language setting.
        how = session.context().how_to_give(msg("set language English"))
        if session.via is Via.KEY:
            how = msg("open Settings in the menu, on {key}", key=session.context().key("menu"))
        elif session.via is Via.TOUCH:
            how = session.context().how("set")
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
