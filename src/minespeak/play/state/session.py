"""Everything that a command can read or change."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence

from minespeak.base.data import Data
from minespeak.base.messages import Language, Text
from minespeak.events import Event
from minespeak.events.context import Context, Via
from minespeak.events.listening import Microphone
from minespeak.events.notices import Remark
from minespeak.events.reply import Rendered
from minespeak.events.scene import Panel
from minespeak.play.grammar.command import Call, Command, Commands
from minespeak.play.grammar.meanings import Meaning
from minespeak.play.state import buttons
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.worksheet import ListKind, OpenList, Worksheet
from minespeak.play.state.world import World, language_for
from minespeak.rules.board import Board, Spot
from minespeak.rules.grid import Square
from minespeak.rules.modes import CLASSIC
from minespeak.settings import Settings, views
from minespeak.settings.views import View
from minespeak.solver.advice import Advice, InLetters
from minespeak.wording.dialogs import Closed
from minespeak.wording.letters import NEW_LETTERS

_HISTORY_LENGTH = 100


class Dialog:
    """Something open on top of the board. The top one takes the keys, and Escape closes all."""

    def accepts(self) -> Collection[Meaning]:
        return ()

    def describe(self, session: "Session") -> Event:
        """What to say on arriving here."""
        raise NotImplementedError

    def answer(self, session: "Session", meaning: Meaning) -> Event:
        """`meaning` is one that this accepts."""
        raise NotImplementedError

    def press(self, session: "Session", key: str) -> Event | Call[None]:
        """A key that has no meaning that this accepts. A call is for the dispatcher to perform."""
        raise NotImplementedError

    def dismiss(self, session: "Session") -> Event:
        return session.close_dialogs()

    def choices(self) -> Sequence[Text]:
        """The labels of what can be chosen here."""
        return ()

    def offers(self, session: "Session") -> Sequence[buttons.ButtonSpec]:
        return (buttons.CLOSE,)

    def panel(self, session: "Session") -> Panel | None:
        """What a screen shows of this, if more than the announcement."""
        return None


class HintInProgress(Data):
    board: Board
    advice: Advice
    steps_given: int


class Session:
    def __init__(self, world: World, commands: "Commands[Session]") -> None:
        self.world = world
        self.store = world.store
        self.commands = commands
        self.settings = Settings()
        self.round = Round(Activity(), CLASSIC)  # until the greeting
        self.layers: list[Dialog] = []
        self.clock_waits = False  # for the first input, so that no introduction is timed
        self.hint: HintInProgress | None = None
        self.history: deque[Rendered] = deque(maxlen=_HISTORY_LENGTH)
        self.steps_back = 0
        self.typed: deque[str] = deque(maxlen=_HISTORY_LENGTH)
        self.via = Via.TYPED
        self.focused = True
        self.has_braille_display = False
        self.list_keys_told = False
        self.view = View.PLAIN
        self.microphone = Microphone.ABSENT
        self._seeds_drawn = 0

    @property
    def language(self) -> Language:
        return self.commands.language

    @property
    def top(self) -> Dialog | None:
        """The open dialog that takes the keys."""
        return self.layers[-1] if self.layers else None

    @property
    def activity(self) -> Activity:
        return self.round.activity

    @property
    def board(self) -> Board:
        return self.round.board

    @property
    def worksheet(self) -> Worksheet:
        return self.round.memory.worksheet

    @property
    def spot(self) -> Spot:
        return self.round.board.spot(self.round.cursor)

    @property
    def acting_view(self) -> View:
        """The one whose commands apply: a keyboard paired with a phone works as on a computer."""
        return View.PAGE if self.view in views.FINGER and self.via is Via.KEY else self.view

    @property
    def usual_via(self) -> Via:
        """How input is expected to come in this view, until an input shows otherwise."""
        if self.view is View.PLAIN:
            return Via.TYPED
        return Via.TOUCH if self.view in views.FINGER else Via.KEY

    @property
    def chosen_tap_mode(self) -> str:
        """Until told otherwise, only a player who sees the board acts with a tap."""
        tap = self.settings.tap
        if tap == "select" or (tap == "auto" and self.view is not View.SIGHT):
            return "select"
        return "flag" if self.round.flag_mode else "reveal"

    @property
    def tap_mode(self) -> str:
        return "select" if self.activity.teaches else self.chosen_tap_mode

    @property
    def reads_braille(self) -> bool:
        """A best guess: a screen reader's display is noticed only when a routing key comes."""
        settings = self.settings
        return self.has_braille_display or settings.braille == "text" or settings.braille_row

    @property
    def plays_by_sight(self) -> bool:
        """Whether a tap or a click acts on the board, so that few buttons are needed."""
        return self.view is View.PAGE or (self.view is View.SIGHT and self.tap_mode != "select")

    def usual_buttons(self) -> Sequence[str]:
        return buttons.BY_SIGHT if self.plays_by_sight else buttons.ALWAYS

    def offers(self) -> Sequence[buttons.ButtonSpec]:
        if self.top:
            return self.top.offers(self)
        return buttons.on_the_board(self.round, self.activity.wanted_command(self))

    def open_dialog(self, dialog: Dialog) -> Event:
        self.layers.append(dialog)
        return dialog.describe(self)

    def close_dialogs(self) -> Event:
        self.layers.clear()
        return Closed(self.spot)

    def key_to_name(self, command: str) -> str | None:
        return None if self.via is Via.TOUCH else self.commands.key_for(command)

    def path_to(self, command: str) -> list[Text]:
        """The labels that a finger chooses, one after another, to give a command."""
        for spec in (
            *self.usual_buttons(),
            *self.offers(),
            *buttons.on_the_board(self.round, None),
        ):
            if buttons.command_of(spec) == command:
                return [self.commands.all[command].label if isinstance(spec, str) else spec[1]]
        return [self.commands.menu.title, *self.commands.path_to(command)]

    def offered_commands(self) -> "list[Command[Session]]":
        return [
            command for command in self.commands.all.values() if self.acting_view in command.scope
        ]

    def context(self) -> Context:
        commands, cursor = self.commands, self.round.cursor
        naming = commands.key_for, commands.name_of, self.path_to
        letters = self.worksheet.letters if self.activity.lettered else None
        return Context(self.board, cursor, self.settings, self.via, *naming, self.language, letters)

    def give_letters(self, squares: Iterable[Square]) -> None:
        """If that takes letters from other squares, a warning leads the next announcement."""
        if self.worksheet.give_letters(squares, self.board):
            self.store.notices.insert(0, Remark(NEW_LETTERS))

    def letters_for(self, advice: Advice | None) -> dict[Square, str]:
        """Letter the squares that `advice` names. Call it once the cursor is where it will stay."""
        if isinstance(advice, InLetters):
            return self.name_squares(advice.lettered)
        self.worksheet.open = None
        return {}

    def name_squares(self, squares: Sequence[Square]) -> dict[Square, str]:
        """Letter the squares that a hint names, so that the next key can take a letter.

        An open list stays open, unless it has lost its letters.
        """
        self.give_letters(squares)
        worksheet, here = self.worksheet, frozenset([self.round.cursor])
        listed = worksheet.open
        if not (listed and listed.squares <= worksheet.letters.keys()):
            listed = OpenList(ListKind.HINT, self.board, here)
        worksheet.open = listed._replace(places=here, named=frozenset(squares))
        return dict(worksheet.letters)

    def speak(self, choice: str) -> None:
        """Take a value of the language setting. Raises MinespeakError if nothing is near it."""
        self.commands.language = language_for(
            choice, self.world.catalogue_folder, self.world.languages
        )
        if self.language.trouble:
            self.store.notices.append(Remark(self.language.trouble))
        automatic = choice == Settings.language.default
        self.settings.chosen[Settings.language.name] = choice if automatic else self.language.code

    def fresh_seed(self) -> int:
        self._seeds_drawn += 1
        return self.world.luck + self._seeds_drawn

    def switch_to(self, round_: Round) -> None:
        if round_.layout is None:
            round_.no_guess |= self.settings.no_guess
        self.round = round_
        self.clock_waits = round_.activity.makes_opening
