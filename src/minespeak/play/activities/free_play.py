"""Free play: each mode's own game, and the games that come from a seed, a file or an ID."""

from functools import partial

from minespeak.boards.names import BoardName, ModeName, SharedName
from minespeak.boards.naming import stored_name
from minespeak.events import Event
from minespeak.play.activities.rounds import Recorded, resume
from minespeak.play.state.round import Round
from minespeak.play.state.saves import to_saved
from minespeak.play.state.session import Session
from minespeak.rules.modes import CLASSIC, IMPORTED, MODES, SAFE_OPENING, Mode, custom
from minespeak.rules.records import Category
from minespeak.storage.saved_games import Saved
from minespeak.wording.endings import Ended, Ranking
from minespeak.wording.refusals import Refusal, Refused
from minespeak.wording.standing import Restarted


class FreePlay(Recorded):
    replaced_by_new = True

    def __init__(self, name: ModeName | BoardName | SharedName) -> None:
        self._name = name
        self._is_own = isinstance(name, ModeName) and name.seed is None
        self.slot = str(name if self._is_own else SharedName())

    def instead_of_starting(self, session: Session) -> Event | None:
        by_slot = str(self._name) == self.slot
        # A slot may hold several versions of a game. Naming the one in play leads to another.
        if by_slot and self.slot == session.round.slot:
            session.store.bring_forward(self.slot)
        missing = self._name == SharedName() and not resume(session, self)
        return Refused(Refusal.NO_SHARED_GAME) if missing else None

    def open(self, session: Session, new: bool) -> Round:
        match self._name:
            case ModeName(mode=mode, seed=None):
                saved = resume(session, self)  # even to replace it, since that claims the slot
                return saved if saved and not new else Round(self, mode, session.fresh_seed())
            case ModeName(mode=mode, seed=int(seed)):
                asked = self._seeded(mode, seed)
                asked.no_guess = session.settings.no_guess and asked.layout is None
            case BoardName(layout=layout):
                asked = Round(self, Mode(IMPORTED, layout.size, len(layout.mines)), 0, layout)
                asked.hints = session.store.hints_so_far(layout.digest)
            case _:
                saved = resume(session, self)
                if saved and new:
                    return self.after(session, saved)
                return saved or FreePlay(ModeName(CLASSIC)).open(session, new)
        saved = resume(session, self, partial(_is_same_board, asked))
        return saved if saved and not new else asked

    def is_known(self, session: Session) -> bool:
        return session.round.seeded or session.round.mode.name == IMPORTED

    def could_have(self, mode: Mode) -> bool:
        dealt = mode in (MODES.get(mode.name), custom(mode.size, mode.mines))
        if self._is_own:
            return dealt and mode.name == self.slot
        return dealt or mode.name == IMPORTED

    def end(self, session: Session, ended: Ended) -> Ended:
        round_, store = session.round, session.store
        earlier_best = store.best(Category(round_.mode.name, round_.no_guess))
        game = self.record(session)
        is_best = game is not None and store.best(game.category) == game
        ranking = Ranking(game, is_best, earlier_best)
        return ended._replace(standing=round_.standing(), upshot=ranking)

    def restart(self, session: Session) -> Event:
        if session.round.has_opened:  # or else the player has learnt nothing of the board
            self.note_aid(session, "restart")
        session.round.cover()
        return Restarted(session.spot)

    def following(self, session: Session) -> Round:
        return self.after(session, session.round)

    def after(self, session: Session, current: Round, mode: Mode | None = None) -> Round:
        """A new game in place of `current`. Seeds run on, so that a seeded run can be repeated."""
        mode = mode or current.mode
        if mode.name == IMPORTED:
            dealable = mode.mines <= mode.size.area - SAFE_OPENING
            mode = custom(mode.size, mode.mines) if dealable else CLASSIC
        if current.seeded:
            return self._seeded(mode, current.seed + 1)
        return Round(self, mode, session.fresh_seed())

    def _seeded(self, mode: Mode, seed: int) -> Round:
        round_ = Round(self, mode, seed)
        round_.seeded = True
        return round_


def new_game(session: Session, mode: Mode) -> tuple[Round, Round | None]:
    """A new game of that mode, and the game that it would replace."""
    current, activity = session.round, session.activity
    if isinstance(activity, FreePlay) and (current.seeded or mode.name == current.slot):
        return activity.after(session, current, mode), current
    own = FreePlay(ModeName(mode))
    return Round(own, mode, session.fresh_seed()), resume(session, own)


def latest_free_game(session: Session, new: bool = False) -> Round:
    for name in map(stored_name, reversed(session.store.slots())):
        if isinstance(name, ModeName) or (
            isinstance(name, SharedName) and resume(session, FreePlay(name))
        ):
            return FreePlay(name).open(session, new)
    return FreePlay(ModeName(CLASSIC)).open(session, new)


def _is_same_board(round_: Round, saved: Saved) -> bool:
    if not saved.game:
        return True  # so that the damage is found and reported
    own = to_saved(round_).game
    fields = ("mode", "seed", "no_guess") if round_.seeded else ("size", "mines", "start")
    return all(saved.game.get(field) == own[field] for field in ("seeded", *fields))
