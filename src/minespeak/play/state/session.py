"""Everything that a command can read or change."""

import os
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from minespeak.base.data import Data
from minespeak.base.files import write_new
from minespeak.base.messages import Language
from minespeak.events.listening import Microphone
from minespeak.events.reply import Said
from minespeak.play.grammar.command import Commands
from minespeak.play.state.language import language_for, own_catalogue_folder
from minespeak.play.state.roles import Dialog, Guide
from minespeak.play.state.round import Round
from minespeak.rules.board import Board, Spot
from minespeak.rules.modes import CLASSIC
from minespeak.settings import Settings
from minespeak.storage.store import Store
from minespeak.wording import Context

if TYPE_CHECKING:
    from minespeak.solver.advice import Advice

_HISTORY_LENGTH = 100


class World(Data):
    """All that reaches a game from outside, inputs apart. A script supplies its own."""

    store: Store
    luck: int  # seeds the boards that the player did not seed
    today: Callable[[], str]
    create_file: Callable[[str, bytes], None]
    piped: bool = False  # a program may be playing, so games are assisted
    catalogue_folder: Callable[[], str] | None = None  # where a player keeps .po files
    may_browse: bool = False  # a person is at this desktop, so a browser may start


def real_world(store: Store, piped: bool = False) -> World:
    luck = int.from_bytes(os.urandom(6), "big")
    return World(
        store, luck, lambda: time.strftime("%Y-%m-%d"), write_new, piped, own_catalogue_folder
    )


class HintInProgress(Data):
    board: Board
    advice: "Advice"
    steps_given: int


class Session:
    def __init__(self, world: World, commands: "Commands[Session]") -> None:
        self.world = world
        self.store = world.store
        self.commands = commands
        self.settings = Settings()
        self.round = Round(CLASSIC, None, 0)
        self.layers: list[Dialog[Session]] = []
        self.guide: Guide[Session] | None = None
        self.hint: HintInProgress | None = None
        self.history: deque[Said] = deque(maxlen=_HISTORY_LENGTH)
        self.steps_back = 0
        self.typed: deque[str] = deque(maxlen=_HISTORY_LENGTH)
        self.has_keys = False  # the player presses keys, as against typing whole lines
        self.focused = True
        self.speaks = False
        self.view: str | None = None  # at launch
        self.microphone = Microphone.ABSENT
        self._seeds_drawn = 0

    @property
    def language(self) -> Language:
        return self.commands.language

    @property
    def board(self) -> Board:
        return self.round.board

    @property
    def spot(self) -> Spot:
        return self.round.board.spot(self.round.cursor)

    def context(self) -> Context:
        key_for = self.commands.key_for if self.has_keys else None
        name_of, cursor = self.commands.name_of, self.round.cursor
        return Context(
            self.board, cursor, self.settings, key_for, name_of, self.language, self.speaks
        )

    def speak(self, choice: str) -> None:
        """Take a value of the language setting. Raises MinespeakError if nothing is near it."""
        self.commands.language = language_for(choice, self.world.catalogue_folder)
        automatic = choice == Settings.language.default
        self.settings.chosen[Settings.language.name] = choice if automatic else self.language.code

    def fresh_seed(self) -> int:
        self._seeds_drawn += 1
        return self.world.luck + self._seeds_drawn

    def switch_to(self, round_: Round) -> None:
        if round_.layout is None:
            round_.no_guess |= self.settings.no_guess
        self.round, self.guide = round_, None
