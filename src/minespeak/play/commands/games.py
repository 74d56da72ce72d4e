"""Restarting, switching, sharing and leaving games."""

from collections.abc import Callable
from functools import partial

from minespeak.base.errors import MinespeakError
from minespeak.boards.sizes import parse_mode
from minespeak.events import Event
from minespeak.events.dialogs import Question, Quit, RecordsRead, Shared
from minespeak.events.refusals import NotShared, Refusal, Refused
from minespeak.events.standing import Restarted, Started
from minespeak.play import lessons
from minespeak.play.dialogs.layers import Ask, close, push
from minespeak.play.dialogs.menus import Item, Menu, Page
from minespeak.play.grammar.command import Request, Via
from minespeak.play.state import starting
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.modes import MODES, Mode
from minespeak.storage.store import SHARED_SLOT
from minespeak.wording import records as record_words
from minespeak.wording.phrases import mode_name, sentence

_WINS_IN_ONE_LINE = 3


def restart(session: Session, request: Request) -> Event:
    if session.lesson:
        return lessons.begin(session, session.lesson.number)

    def cover() -> Event:
        session.round.cover()
        session.round.assisted = True
        return Restarted(session.spot)

    return _once_agreed(session, request.via, Question.RESTART, session.round, cover)


def new(session: Session, request: Request) -> Event:
    if session.lesson and not request.text:
        return lessons.go_on(session, session.lesson)
    if request.via is Via.MENU:
        return _choose_mode(session, "New game", partial(_new, session, Via.MENU))
    return _new(session, request.via, _typed_mode(request.text) if request.text else None)


def _new(session: Session, via: Via, mode: Mode | None) -> Event:
    current = session.round
    replaced: Round | None = current
    if mode and mode.name != current.slot and not current.seeded:
        replaced = starting.resume(session, mode.name)

    def deal() -> Event:
        return _switch(session, starting.following(session, current, mode))

    return _once_agreed(session, via, Question.NEW_GAME, replaced, deal)


def play(session: Session, request: Request) -> Event:
    def own(mode: Mode) -> Event:
        return _switch(session, starting.own_round(session, mode))

    if not request.text:
        return _choose_mode(session, "Switch to", own)
    if request.text.lower() != SHARED_SLOT:
        return own(_typed_mode(request.text))
    shared = starting.resume(session, SHARED_SLOT)
    return _switch(session, shared) if shared else Refused(Refusal.NO_SHARED_GAME)


def _typed_mode(text: str) -> Mode:
    return parse_mode(text.lower().removesuffix(" game").removesuffix(" mode"))


def _switch(session: Session, round_: Round) -> Event:
    session.switch_to(round_)
    return Started(round_.standing())


def _choose_mode(session: Session, title: str, choose: Callable[[Mode], Event]) -> Event:
    """The mode in play comes first."""
    modes = {session.round.mode.name: session.round.mode, **MODES}.values()
    items = [Item(sentence(mode_name(m)), partial(choose, m)) for m in modes if _dealable(m)]
    return push(session, Menu(title, lambda: items))


def _dealable(mode: Mode) -> bool:
    return mode.name in MODES or not mode.name.isalpha()


def _once_agreed(
    session: Session,
    via: Via,
    question: Question,
    discarded: Round | None,
    act: Callable[[], Event],
) -> Event:
    if via is Via.TYPED or not (discarded and discarded.in_play):
        return act()
    if via is Via.KEY:
        return push(session, Ask(question, lambda key: act() if key == "y" else None))
    items = [Item("No, keep it", partial(close, session)), Item("Yes, give it up", act)]
    return push(session, Menu("Give up the game in play", lambda: items))


def records(session: Session, request: Request) -> Event:
    played, wins = session.store.records()
    summaries = record_words.summaries(played, wins)
    if session.has_keys:
        return push(session, Page("Records", summaries + record_words.latest_first(wins)))
    return RecordsRead((*summaries, *record_words.latest_first(wins[-_WINS_IN_ONE_LINE:])))


def share(session: Session, request: Request) -> Event:
    from minespeak.boards.formats import tatham

    if session.round.layout is None:
        return Refused(Refusal.NOT_DEALT)
    game_id, path = tatham.write(session.round.layout), request.text.strip('"')
    if not path:
        return Shared(game_id, None)
    try:
        session.world.create_file(path, f"{game_id}\n".encode())
    except MinespeakError as error:
        return NotShared(str(error))
    return Shared(game_id, path)


def quit_(session: Session, request: Request) -> Event:
    return Quit(session.lesson.number if session.lesson else None)
