"""What can be said just now, and what the game makes of an utterance."""

from collections.abc import Callable
from functools import lru_cache

from minespeak.base.errors import MinespeakError
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.inputs import Heard
from minespeak.events.listening import Grammar, Microphone
from minespeak.play.commands.moving import Stride
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.menus import Menu
from minespeak.play.dialogs.prompt import Prompt
from minespeak.play.dialogs.questions import Ask
from minespeak.play.dialogs.screens import Screen
from minespeak.play.grammar.command import Call, Commands, Stake
from minespeak.play.grammar.lines import parse_line
from minespeak.play.grammar.meanings import WORDS_FOR_KEYS, Meaning, key_called, meaning_of
from minespeak.play.grammar.spoken import clauses_of, command_grammar, phrase_of
from minespeak.play.state.session import Session
from minespeak.rules.grid import Size
from minespeak.wording.listening import Ignored

# These and the steps only move the cursor or read, so a mishearing costs nothing.
_HARMLESS = (
    *("go", "jump", "back", "covered", "where", "around", "compare", "row", "column"),
    *("overview", "status", "again", "earlier", "review", "clues", "nextgroup", "pair"),
    *("help", "menu", "pause", "resume"),
)
_IN_ANY_DIALOG = ("unlisten", "again", "hide")


def grammar_for(session: Session) -> Grammar:
    """Narrowed to what the open dialog accepts."""
    names = _commands_allowed(session)
    grammar = _grammar_of(session.commands, names, session.board.size)
    if session.microphone is Microphone.ASLEEP or not _in_dialog(session):
        return grammar
    return grammar._replace(
        patterns=(*grammar.patterns, ((*_answers(session), *_labels(session)),))
    )


def respond(session: Session, heard: Heard, as_line: Callable[[str, Via], Event]) -> Event | None:
    state = session.microphone
    if state is Microphone.ASLEEP:
        wakes = heard.sure and phrase_of(heard.text) == phrase_of(
            session.commands.name_of("listen")
        )
        return perform(session, Call("listen", Via.SPOKEN)) if wakes else None
    if state is Microphone.ONCE:
        on_key = session.settings.push_to_talk
        session.microphone = Microphone.ON_KEY if on_key else Microphone.CLOSED
    elif state in (Microphone.CLOSED, Microphone.ON_KEY):
        return None  # it was on its way when the microphone closed
    phrase, top = phrase_of(heard.text), session.top
    if isinstance(top, Menu) and phrase in (labels := _labels(session)):
        return _choose(session, top, labels[phrase]) if heard.sure else Ignored()
    if _in_dialog(session) and (key := key_called(heard.text, session.language)):
        if phrase not in _answers(session) or (key in ("y", "enter") and not heard.sure):
            return Ignored()
        return as_line(heard.text, Via.SPOKEN)
    if not (call := _call_in(session, heard)):
        return Ignored()
    if isinstance(top, Ask) and call.name not in _commands_allowed(session):
        return Ignored()  # it was recognised before the question narrowed the grammar
    if call.name in ("again", "unlisten") and call.name in _commands_allowed(session):
        return perform(session, call)  # an open dialog stays open
    return as_line(heard.text, call.via)


def _call_in(session: Session, heard: Heard) -> Call[object] | None:
    """The command in an utterance. A doubted one must be harmless, or be one that asks first."""
    try:
        call = parse_line(heard.text, session.commands, Via.SPOKEN if heard.sure else Via.DOUBTED)
    except MinespeakError:
        return None
    command = session.commands.all[call.name]
    harmless = command.name in _HARMLESS or isinstance(command.run, Stride)
    return call if heard.sure or harmless or command.stake is not Stake.NOTHING else None


def _choose(session: Session, menu: Menu, index: int) -> Event:
    """An item with a stake is run as a doubted command, so that a mishearing asks first."""
    label = phrase_of(menu.choices()[index])
    for command in session.commands.all.values():
        if phrase_of(command.label) == label and command.stake is not Stake.NOTHING:
            session.layers.clear()
            return perform(session, Call(command.name, Via.DOUBTED))
    return menu.choose(session, index)


def _in_dialog(session: Session) -> bool:
    """The prompt does not count, since any command can be spoken while it is open."""
    return bool(session.layers) and not isinstance(session.top, Prompt)


def _commands_allowed(session: Session) -> tuple[str, ...]:
    if session.microphone is Microphone.ASLEEP:
        return ("listen",)
    if not _in_dialog(session):
        return tuple(session.commands.all)
    top = session.layers[-1]
    if isinstance(top, Screen):
        return (*top.leaves_by, *top.allows, "unlisten")
    return (*_IN_ANY_DIALOG, *(["quit"] if isinstance(top, Menu) else []))


def _answers(session: Session) -> list[str]:
    """The words for the keys that the open dialog takes."""
    accepted = set(session.layers[-1].accepts()) - {Meaning.PROCEED}  # only "yes" agrees
    keys = [key for key in WORDS_FOR_KEYS if key == "escape" or meaning_of(key, accepted)]
    return [phrase_of(WORDS_FOR_KEYS[key]) for key in keys]


def _labels(session: Session) -> dict[str, int]:
    """Each choice by the start of its English label. A word for a key keeps that meaning."""
    answers, choices = _answers(session), session.layers[-1].choices()
    starts = ((next(iter(clauses_of(str(label))), ""), n) for n, label in enumerate(choices))
    return {start: index for start, index in starts if start and start not in answers}


@lru_cache(maxsize=8)
def _grammar_of(commands: Commands[Session], names: tuple[str, ...], size: Size) -> Grammar:
    return command_grammar((commands.all[name] for name in names), size)
