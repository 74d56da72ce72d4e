"""Changing settings and keys in play."""

from functools import partial
from typing import Any

from minespeak.base.messages import Message, clauses, msg, sentence
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.scene import Depiction
from minespeak.play.dialogs.menus import Control, Item, Menu, submenu
from minespeak.play.dialogs.questions import AskForKey
from minespeak.play.grammar.command import DEFAULT, Call
from minespeak.play.grammar.readers import Binding, Change
from minespeak.play.state.session import Session
from minespeak.settings import GROUPS, Setting, Settings, Value, views
from minespeak.settings.kinds import Switch
from minespeak.wording.dialogs import Asked, Question
from minespeak.wording.phrases import labelled
from minespeak.wording.refusals import Refusal, Refused
from minespeak.wording.settings import KeyBound, SettingRead, SettingsListed

_CUSTOM_COLOURS = [Settings.ink, Settings.paper, Settings.cursor_colour]


def set_(session: Session, call: Call[Setting[Any] | Change | Binding]) -> Event:
    match call.argument:
        case Change(setting, value):
            return _change(session, setting, value)
        case Binding(key, target):
            return _bind(session, key, target)
        case Setting() as setting:
            return SettingRead(setting)
    if call.via.in_words:
        return SettingsListed(_offered(session))
    return session.open_dialog(Menu(msg("Settings"), partial(_settings_items, session)))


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
    if session.commands.in_browser and not setting.scope & (views.WEB):
        return Refused(Refusal.ELSEWHERE)
    if setting is Settings.language:
        session.speak(str(value))
    else:
        session.settings.chosen[setting.name] = value
    session.store.keep_setting(setting.name, session.settings.chosen[setting.name])
    if setting is Settings.no_guess and session.round.layout is None:
        session.round.no_guess = session.settings.no_guess
    return SettingRead(setting)


def _offered(session: Session) -> dict[Message, list[Setting[Any]]]:
    """By group, without those that would do nothing here."""
    unused = [] if session.settings.theme == "custom" else _CUSTOM_COLOURS
    groups = {
        title: [s for s in group if session.acting_view in s.scope and s not in unused]
        for title, group in GROUPS.items()
    }
    return {title: group for title, group in groups.items() if group}


def _bind(session: Session, key: str, target: str) -> Event:
    if refusal := session.commands.bind(key, target):
        return Refused(refusal)
    session.store.keep_key(key, None if target == DEFAULT else target)
    command = session.commands.on_key(key)
    return KeyBound(key, command.name if command else None)


def _settings_items(session: Session) -> list[Item]:
    say = session.language.say

    def offered(setting: Setting[Any]) -> list[Value]:
        """A value that was typed may be none of the usual ones."""
        return list(dict.fromkeys([*setting.offered, getattr(session.settings, setting.name)]))

    def values(setting: Setting[Any]) -> list[Item]:
        return [
            Item(setting.say(v), partial(_change, session, setting, v), stays=True)
            for v in offered(setting)
        ]

    def item(setting: Setting[Any]) -> Item:
        current, title = getattr(session.settings, setting.name), sentence(setting.spoken)
        index = offered(setting).index(current)
        return submenu(session, title, partial(values, setting), index)._replace(
            label=labelled(title, setting.say(current)),
            about=setting.about,
            control=Control(title, values(setting), index, isinstance(setting, Switch)),
            depiction=Depiction(setting.name),
        )

    def group(title: Message) -> list[Item]:
        return list(map(item, _offered(session).get(title) or GROUPS[title]))

    def ask_for_key(command: str) -> Event:
        question = Asked(Question.NEW_KEY, session.round.cursor)
        return session.open_dialog(AskForKey(question, lambda key: _bind(session, key, command)))

    def commands() -> list[Item]:
        return [
            Item(c.label, partial(ask_for_key, c.name), key=session.commands.key_for(c.name))
            for c in session.offered_commands()
        ]

    groups = [
        submenu(session, title, partial(group, title))._replace(
            depiction=Depiction(detail=say(sentence(clauses(*(s.spoken for s in settings)))))
        )
        for title, settings in _offered(session).items()
    ]
    keys = [] if session.via is Via.TOUCH else [submenu(session, msg("Keys"), commands)]
    return [*groups, item(Settings.language), *keys]
