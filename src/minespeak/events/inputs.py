"""Everything that can be put to the game."""

from minespeak.base.data import Data
from minespeak.events.notices import Notice
from minespeak.rules.grid import Square
from minespeak.settings.views import View

LINE_LIMIT = 4000  # the code of the largest board, with a link and a few words


class Input(Data):
    pass


class Key(Input):
    name: str
    repeat: bool = False  # the key is being held
    place: str | None = None  # if the system reports it, and the name alone would mislead


class Line(Input):
    """A whole typed command."""

    text: str


class Heard(Input):
    """One utterance, as a recogniser wrote it down. Empty if it was no command."""

    text: str
    sure: bool = True


class News(Input):
    """A notice that cannot wait for the next input."""

    notice: Notice


class Paste(Input):
    text: str


class Click(Input):
    """A click that hit nothing. Its subclasses hit something."""


class SquareClick(Click):
    square: Square
    right: bool = False


class FinishClick(Click):
    """The middle button, both buttons or a double click."""

    square: Square


class ModeClick(Click):
    pass


class ItemClick(Click):
    index: int
    option: int | None = None  # of a setting that is drawn as a form control


class Press(Input):
    """A button that means a command, by its ID."""

    command: str
    argument: str = ""  # as it would be typed
    repeat: bool = False  # the second half of a double click or tap


class Answer(Input):
    """A button that answers or leaves a dialog, as the key of that name would."""

    key: str


class Tap(Input):
    """A finger on a square. What it does is the tap mode's to say."""

    square: Square


class ViewChanged(Input):
    """The page has changed its layout."""

    view: View


class Route(Input):
    """A braille routing key, with the square under it if there is one."""

    square: Square | None


class Focus(Input):
    gained: bool


class Suspend(Input):
    """The process is about to be stopped by the shell."""


class Resume(Input):
    pass
