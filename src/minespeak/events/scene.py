"""All that a front end needs to draw, as plain data in the player's language."""

from collections.abc import Mapping
from enum import StrEnum, auto

from minespeak.base.data import Data
from minespeak.base.messages import Language
from minespeak.events import Mark
from minespeak.events.inputs import Input
from minespeak.events.reply import BrailleLine
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square
from minespeak.settings import Settings


class Panel(Data):
    """What is open on top of the board."""


class Choices(Data):
    """A setting as a form control, or shortcuts into a submenu. A switch is on, then off."""

    title: str
    options: tuple[str, ...]
    chosen: int | None  # None for shortcuts
    is_switch: bool


class Depiction(Data):
    """What the web page adds to an entry's label. None of it is a fact that speech lacks."""

    name: str = ""  # a command's or a setting's ID
    detail: str = ""
    steps: tuple[str, ...] = ()  # of the way so far, each "won", "tried" or empty
    section: str = ""
    columns: tuple[str, ...] = ()  # the section's headings, if it is a table
    cells: tuple[str, ...] = ()  # the label in parts


class Entry(Data):
    label: str
    key: str | None  # its name
    acts: bool  # or it is only a line to read
    submenu: bool
    control: Choices | None
    depiction: Depiction


class PlotPoint(Data):
    label: str
    state: str = ""  # "won" or "tried" for a day, "best" for a time
    share: float = 0  # of the longest bar


class Plot(Data):
    """A picture of some records. `text` says the same in words."""

    kind: str  # "calendar" or "bars"
    title: str
    text: str
    labels: tuple[str, ...]
    points: tuple[PlotPoint, ...]


class Listing(Panel):
    """A menu, or a page to read. It takes the board's place."""

    title: str
    entries: tuple[Entry, ...]
    selected: int
    style: str  # "home", "menu" or "page"
    plots: tuple[Plot, ...] = ()

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(f"{e.label}, {e.key}" if e.key else e.label for e in self.entries)


class Asking(Panel):
    """The caption is a question, and the buttons answer it. The board stays in view."""


class Pencil(StrEnum):
    """What the player supposes of a square."""

    MINE = auto()
    SAFE = auto()


class Letter(Data):
    text: str
    pencil: Pencil | None = None


class LetterButton(Data):
    """Choosing it selects its square, whatever a tap on the board does."""

    text: str
    label: str
    square: Square


class ClueListing(Panel):
    """A group of clues in letters. The board stays in view, and the timer runs."""

    title: str
    lines: tuple[str, ...]
    selected: int  # one past the last line is the footer
    footer: str
    letters: tuple[LetterButton, ...]
    notes: tuple[int, ...]  # the lines that are the player's own


class PromptLine(Panel):
    """The prompt, with its colon. The board stays in view."""

    text: str
    caret: int


class Paused(Panel):
    """The board is hidden."""


class Covered(Panel):
    """A spreadsheet hides the whole game."""

    way_back: str


class Button(Data):
    label: str
    put: Input
    chosen: bool = False  # among the tap modes


class Scene(Data):
    title: str  # of the game in play
    task: str  # what a lesson or a drill asks for just now
    milliseconds: int
    timer_runs: bool
    buttons: tuple[Button, ...]  # the same in every situation
    offers: tuple[Button, ...]  # what the situation adds, with the way out first
    tap_modes: tuple[Button, ...]
    standing: Standing
    marks: Mapping[Square, Mark]
    letters: Mapping[Square, Letter]
    panel: Panel | None
    caption: str  # the last announcement
    reads_a_line: bool  # the caption is only the selected line of the listing
    notices: tuple[str, ...]  # those that rode on it, then those that wait for the next
    braille: BrailleLine
    status: str  # whole, short or empty, as the player has set it
    mode_control: str  # names Reveal or Flag mode, and switches when clicked
    quiet_page: str
    settings: Settings
    language: Language  # for the few words that a front end adds
