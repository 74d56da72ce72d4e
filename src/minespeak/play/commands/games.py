"""Restarting, replacing, sharing and leaving games."""

from collections.abc import Callable
from functools import partial

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import msg, sentence
from minespeak.boards import challenge as codes
from minespeak.boards.formats import write_id
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.activities.challenges import make_challenge
from minespeak.play.activities.free_play import new_game
from minespeak.play.activities.rounds import take_up
from minespeak.play.commands.choosing import modes_of
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.command import Call, Proposal, Response
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.modes import Mode
from minespeak.settings.views import View
from minespeak.wording.challenges import ChallengeMade
from minespeak.wording.dialogs import Asked, Question, Shared
from minespeak.wording.phrases import mode_name
from minespeak.wording.refusals import NotShared, Refusal, Refused


def restart(session: Session, call: Call[None]) -> Response:
    round_, activity = session.round, session.activity
    if round_.has_opened and (warning := activity.warn_of_aid(session, call.name)):
        return warning
    saved = round_ if round_.slot else None
    return _propose(session, Question.RESTART, partial(activity.restart, session), saved)


def new(session: Session, call: Call[Mode]) -> Response:
    activity = session.activity
    if call.argument:
        round_, replaced = new_game(session, call.argument)
        return _propose(session, Question.NEW_GAME, partial(take_up, session, round_), replaced)
    if call.via is Via.MENU and activity.replaced_by_new:
        items = [
            Item(sentence(mode_name(mode)), partial(perform, session, call._replace(argument=mode)))
            for mode in modes_of(session)
        ]
        return session.open_dialog(Menu(msg("New game"), lambda: items))

    def go_on() -> Event:
        return take_up(session, activity.following(session))

    replaced = session.round if activity.replaced_by_new else None
    return _propose(session, Question.NEW_GAME, go_on, replaced)


def _propose(
    session: Session, question: Question, act: Callable[[], Event], replaced: Round | None = None
) -> Proposal:
    discards = bool(replaced and replaced.in_play)
    return Proposal(Asked(question, session.round.cursor, discards), act, discards)


def share(session: Session, call: Call[str]) -> Event:
    """The ID gives the mines away. A program that types `share` gets it with no word of that."""
    round_, activity = session.round, session.activity
    if own := activity.share(session, call.argument):
        return own
    if round_.layout is None:
        return Refused(Refusal.NOT_DEALT)
    if warning := activity.warn_of_aid(session, call.name):
        return warning
    game_id, path = write_id(round_.layout), call.argument
    try:
        if path:
            session.world.create_file(path, f"{game_id}\n".encode())
    except MinespeakError as error:
        return NotShared(words_of(error))
    now_assisted = not round_.board.ended and activity.note_aid(session, call.name)
    return Shared(game_id, path, now_assisted and round_.timed and session.via is not Via.TYPED)


def challenge(session: Session, call: Call[None]) -> Event:
    if isinstance(made := make_challenge(session), NotShared):
        return made
    round_, code, address = session.round, codes.write(made), session.world.address
    by_ear = session.via is not Via.TYPED
    just_heard = code in session.history[-1].speech
    link = address and f"{address}#{code}"
    copied = session.acting_view is View.WINDOW
    # The result in the code is said, unless the ending has just told the player the same.
    unheard = not round_.board.ended or round_.assisted != made.outcome.assisted
    unheard |= bool(session.activity.board_name) and made.outcome.assisted
    return ChallengeMade(code, made.outcome, unheard, link, copied, by_ear, by_ear and just_heard)


def quit_(session: Session, call: Call[None]) -> Response:
    return _propose(session, Question.QUIT, partial(session.activity.farewell, session))
