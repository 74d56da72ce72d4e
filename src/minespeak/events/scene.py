"""All that a front end needs to draw, as plain data in the player's language."""

from collections.abc import Mapping

from minespeak.base.data import Data
from minespeak.base.messages import Language
from minespeak.events import Mark
from minespeak.events.reply import BrailleLine
from minespeak.events.standing import Standing
from minespeak.rules.grid import Square
from minespeak.settings import Settings


class Panel(Data):
    """What is open on top of the board."""


class Listing(Panel):
    """A menu, or a page to read. It takes the board's place."""

    title: str
    lines: tuple[str, ...]
    selected: int


class PromptLine(Panel):
    """The prompt, with its colon. The board stays in view."""

    text: str
    caret: int


class Paused(Panel):
    """The board is hidden."""


class Covered(Panel):
    """A spreadsheet hides the whole game."""

    way_back: str


class Scene(Data):
    standing: Standing
    marks: Mapping[Square, Mark]
    panel: Panel | None
    caption: str  # the last announcement
    notices: tuple[str, ...]  # those that rode on it, then those that wait for the next
    braille: BrailleLine
    status: str  # whole, short or empty, as the player has set it
    mode_control: str  # names Reveal or Flag mode, and switches when clicked
    quiet_page: str
    settings: Settings
    language: Language  # for the few words that a front end adds
