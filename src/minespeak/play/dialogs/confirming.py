"""The one place where a command is run, and the player is asked before what cannot be undone."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.dialogs.questions import Ask
from minespeak.play.grammar.command import Call, Proposal, Stake
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons
from minespeak.play.state.session import Session
from minespeak.wording.dialogs import AskedToLeave
from minespeak.wording.refusals import Refusal, Refused


def perform(session: Session, call: Call[Any]) -> Event:
    command = session.commands.all[call.name]
    if session.acting_view not in command.scope:
        return Refused(Refusal.ELSEWHERE)
    if command.stake is Stake.BOARD and call.via.spoken:
        agreed = partial(perform, session, call._replace(via=Via.TYPED))
        return session.open_dialog(
            Confirmation(Proposal(AskedToLeave(call.name), agreed), command.stake)
        )
    outcome = command.run(session, call)
    if not isinstance(outcome, Proposal):
        return outcome
    if not _must_ask(session, command.stake, outcome, call.via):
        return outcome.act()
    if call.via is Via.MENU and command.stake is Stake.GAME:
        return session.open_dialog(GivingUp(session, outcome.act))
    return session.open_dialog(Confirmation(outcome, command.stake))


def _must_ask(session: Session, stake: Stake, proposal: Proposal, via: Via) -> bool:
    """A key can slip and a word can be misheard, but a typed line is meant."""
    if stake is Stake.GAME:
        return via.spoken or (proposal.discards and via is not Via.TYPED)
    misheard = via is Via.DOUBTED or (via is Via.SPOKEN and not proposal.announced)
    return misheard or session.settings.confirm


class Confirmation(Ask):
    def __init__(self, proposal: Proposal, stake: Stake) -> None:
        super().__init__(proposal.question)
        self._act = proposal.act
        self._stake = stake

    def offers(self, session: Session) -> Sequence[buttons.ButtonSpec]:
        return buttons.CLOSE, buttons.NO, buttons.YES

    def accepts(self) -> Collection[Meaning]:
        return (Meaning.YES, Meaning.NO, *([Meaning.PROCEED] if self._stake is Stake.MINE else []))

    def press(self, session: Session, key: str) -> Event:
        repeats = (command := session.commands.on_key(key)) and command.name == "again"
        return self.describe(session) if repeats else self.dismiss(session)

    def answer(self, session: Session, meaning: Meaning) -> Event:
        if meaning is Meaning.NO:
            return self.dismiss(session)
        session.layers.clear()
        return self._act()


class GivingUp(Menu):
    """The same question for a player who has only the arrows and Enter."""

    def __init__(self, session: Session, act: Callable[[], Event]) -> None:
        items = [
            Item(msg("No, keep it"), session.close_dialogs),
            Item(msg("Yes, give it up"), act),
        ]
        super().__init__(msg("Give up the game in play"), lambda: items)

    def accepts(self) -> Collection[Meaning]:
        return (*super().accepts(), Meaning.YES, Meaning.NO)

    def answer(self, session: Session, meaning: Meaning) -> Event:
        ends = {Meaning.NO: Meaning.FIRST, Meaning.YES: Meaning.LAST}
        return super().answer(session, ends.get(meaning, meaning))
