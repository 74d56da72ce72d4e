"""The menu, help, and hearing things again."""

from functools import partial

from minespeak.base.errors import MinespeakError
from minespeak.events import Event
from minespeak.events.dialogs import Help, Repeated
from minespeak.events.refusals import NothingEarlier
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu, Page, submenu
from minespeak.play.grammar import parsing
from minespeak.play.grammar.command import Command, Request, Via
from minespeak.play.state.session import Session
from minespeak.settings import find_setting
from minespeak.wording import help as help_words
from minespeak.wording.lessons import fill_lesson_text
from minespeak.wording.phrases import key_name, sentence, sentences


def menu(session: Session, request: Request) -> Event:
    """The table's first group is the menu itself, and the others are its submenus."""
    commands = session.commands
    (title, (*first, last)), *others = commands.menus.items()

    def items(group: list[Command]) -> list[Item]:
        return [
            Item(
                command.label,
                partial(command.run, session, Request(Via.MENU)),
                key=commands.key_for(command.name),
                about=command.about,
            )
            for command in group
        ]

    submenus = [submenu(session, name, partial(items, group)) for name, group in others]
    entries = items(first) + submenus + items([last])
    session.layers.clear()
    return push(session, Menu(title, lambda: entries))


def help_(session: Session, request: Request) -> Event:
    context = session.context()
    if request.text:
        return Help(_about(session, request.text))
    if session.lesson:
        moment = fill_lesson_text(session.lesson.task, context)
    else:
        moment = help_words.for_this_moment(context)
    if not session.has_keys:
        return Help(sentences(moment, help_words.every_command(list(session.commands.all))))
    lines = [moment, *help_words.RULES]
    if "quiet" in (session.view, session.settings.view):
        lines.append(help_words.SLEEP_MODE)
    lines += [f"Escape {help_words.ESCAPE}"]
    lines += [_line(session, command) for command in session.commands.all.values()]
    return push(session, Page("Help", lines))


def _about(session: Session, topic: str) -> str:
    try:
        command, _ = parsing.parse_line(topic, session.commands)
    except MinespeakError:
        if setting := find_setting(topic):
            return f"{setting.about}: {setting.allowed}"
        raise
    usage = command.takes and f"it can take {command.takes}"
    return sentences(_line(session, command), usage)


def _line(session: Session, command: Command) -> str:
    keys = session.commands.keys_for(command.name) if session.has_keys else []
    names = " or ".join(map(key_name, keys)) or f"type {command.name}"
    return f"{sentence(names)}: {command.about}"


def earcons(session: Session, request: Request) -> Event:
    items = [Item(label, sound=sound) for sound, label in help_words.EARCONS.items()]
    return push(session, Menu("Earcons", lambda: items))


def again(session: Session, request: Request) -> Event:
    return Repeated(session.history[-1 - session.steps_back])


def earlier(session: Session, request: Request) -> Event:
    if session.steps_back + 1 >= len(session.history):
        return NothingEarlier()
    session.steps_back += 1
    return again(session, request)
