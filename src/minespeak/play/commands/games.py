"""Restarting, switching, sharing and leaving games."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import Message, Text, msg, sentence
from minespeak.boards.challenge import Challenge
from minespeak.boards.formats import tatham
from minespeak.events import Event
from minespeak.events.context import Method
from minespeak.play import daily
from minespeak.play.commands import challenges
from minespeak.play.commands.resuming import take_up
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call, Outcome, Proposal, Via
from minespeak.play.grammar.sent import Day
from minespeak.play.state import starting
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CHALLENGE, MODES, Mode
from minespeak.storage.store import SHARED_SLOT
from minespeak.wording.dialogs import Asked, Question, Quit, Shared
from minespeak.wording.phrases import is_custom, mode_name
from minespeak.wording.refusals import NotShared, Refusal, Refused
from minespeak.wording.standing import Restarted, Started, saved_game


def restart(session: Session, call: Call[None]) -> Outcome:
    def cover() -> Event:
        session.round.cover()
        session.round.assisted = True
        return Restarted(session.spot)

    if session.guide:
        if session.round.has_opened and (warning := session.guide.warn_of_aid(session, call.name)):
            return warning
        saved = session.round if session.round.slot else None
        return _propose(session, Question.RESTART, partial(session.guide.restart, session), saved)
    return _propose(session, Question.RESTART, cover, session.round)


def new(session: Session, call: Call[Mode]) -> Outcome:
    current, mode = session.round, call.argument
    if session.guide and not mode:
        return _propose(session, Question.NEW_GAME, partial(session.guide.go_on, session))
    if call.via is Via.MENU and not mode:
        return _choose_mode(session, msg("New game"), call)
    replaced: Round | None = current
    if mode and mode.name != current.slot and not current.seeded:
        replaced = starting.resume(session, mode.name)

    def deal() -> Event:
        return _switch(session, starting.following(session, current, mode))

    return _propose(session, Question.NEW_GAME, deal, replaced)


def play(session: Session, call: Call[Mode | Message | Challenge | Layout | Day]) -> Event:
    if call.argument is None:
        return _choose_mode(session, msg("Switch to"), call, _sent_games(session))
    if isinstance(call.argument, Challenge):
        return challenges.begin(session, call.argument)
    if isinstance(call.argument, Day):
        return daily.begin_sent(session, call.argument.written)
    if isinstance(call.argument, Layout):
        return _switch(session, starting.first_round(session, starting.Start(layout=call.argument)))
    slot = call.argument.name if isinstance(call.argument, Mode) else SHARED_SLOT
    if slot == session.round.slot:
        session.store.bring_forward(slot)
    if isinstance(call.argument, Mode):
        return _switch(session, starting.own_round(session, call.argument))
    shared = starting.resume(session, SHARED_SLOT)
    return _switch(session, shared) if shared else Refused(Refusal.NO_SHARED_GAME)


def _switch(session: Session, round_: Round) -> Event:
    session.switch_to(round_)
    return Started(round_.standing())


def _choose_mode(
    session: Session, title: Text, call: Call[Any], more: Iterable[Item] = ()
) -> Event:
    """The mode in play comes first."""
    items = [
        Item(sentence(mode_name(mode)), partial(perform, session, call._replace(argument=mode)))
        for mode in {session.round.mode.name: session.round.mode, **MODES}.values()
        if mode.name in MODES or is_custom(mode)
    ]
    items += more
    return push(session, Menu(title, lambda: items))


def _sent_games(session: Session) -> Iterator[Item]:
    """Unfinished games that no mode leads back to."""
    for slot in reversed(session.store.slots()):
        sent = slot != session.round.slot and slot.partition(" ")[0] in (SHARED_SLOT, CHALLENGE)
        if sent and (round_ := starting.resume(session, slot)):
            yield Item(saved_game(round_.standing()), partial(take_up, session, round_))


def _propose(
    session: Session, question: Question, act: Callable[[], Event], replaced: Round | None = None
) -> Proposal:
    discards = bool(replaced and replaced.in_play)
    return Proposal(Asked(question, session.round.cursor, discards), act, discards)


def share(session: Session, call: Call[str]) -> Event:
    if session.guide and (own := session.guide.share(session, call.argument)):
        return own
    if session.round.layout is None:
        return Refused(Refusal.NOT_DEALT)
    if session.guide and (warning := session.guide.warn_of_aid(session, call.name)):
        return warning
    round_ = session.round
    ranked = round_.mode.timed and not (round_.assisted or round_.board.ended)
    costs = ranked and session.method is not Method.LINES  # a program wants the ID alone
    round_.assisted |= not round_.board.ended  # the ID gives the mines away
    game_id, path = tatham.write(session.round.layout), call.argument
    if not path:
        return Shared(game_id, None, costs)
    try:
        session.world.create_file(path, f"{game_id}\n".encode())
    except MinespeakError as error:
        return NotShared(words_of(error))
    return Shared(game_id, path, costs)


def quit_(session: Session, call: Call[None]) -> Outcome:
    farewell = partial(session.guide.farewell, session) if session.guide else Quit
    return _propose(session, Question.QUIT, farewell)
