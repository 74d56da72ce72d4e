"""What a terminal or a window draws besides the announcements, and says when it cannot run."""

import sys

from minespeak.base.errors import printable
from minespeak.base.messages import Message, Text, joined, msg, msg_in
from minespeak.wording.standing import input_mode

TITLE = "Minespeak"
NO_CURSES = msg("This Python cannot draw in a terminal. Play with --window or --plain")

# Translators: the file name of the pretend spreadsheet that hides the game.
COVER_TITLE = msg_in("spreadsheet", "Budget.xlsx")
COVER_TAB = msg_in("spreadsheet", "Sheet1")
# Translators: a spreadsheet program's menus, with commas between.
COVER_MENUS = msg_in("spreadsheet", "File, Edit, View, Insert, Format, Data, Window")
# Translators: seven headings of up to 9 letters, with commas between. Q1 is the first quarter.
COVER_HEADINGS = msg_in("spreadsheet", "Item, Q1, Q2, Q3, Q4, Year, Plan")
# Translators: a budget's rows, each of up to 10 letters, with commas between. The total is last.
COVER_ITEMS = msg_in(
    "spreadsheet",
    "Salaries, Rent, Utilities, Travel, Training, Software, Hardware, Insurance, Postage, "
    "Printing, Cleaning, Legal, Marketing, Sundries, Total",
)

_TKINTER_PACKAGES = {"darwin": "python-tk (Homebrew)", "win32": "tcl/tk and IDLE (Python Setup)"}


def mode_control(flag_mode: bool) -> Text:
    return joined("", ["[", input_mode(flag_mode), "]"])


def quiet_page(help_key: Text) -> Text:
    return msg("Minespeak speaks through your screen reader. For help, {help}.", help=help_key)


def no_tkinter() -> Message:
    package = _TKINTER_PACKAGES.get(sys.platform, "python3-tk (Debian), python3-tkinter (Fedora)")
    return msg("The window needs Python's tkinter. Install the package {package}", package=package)


def cannot_open(cause: str) -> Message:
    """`cause` is Tk's, in English."""
    return msg(
        "The window cannot open: {cause}. It needs a desktop, with Xwayland installed on Wayland. "
        "To play in a terminal, run minespeak without --window",
        cause=printable(cause.strip().partition("\n")[0]),
    )


def crashed(cause: str, report: str | None) -> Message:
    cause = printable(cause)[:200]
    if report is None:
        return msg("Minespeak stopped because of a fault: {cause}", cause=cause)
    return msg(
        "Minespeak stopped because of a fault: {cause}. The details are in {report}",
        cause=cause,
        report=printable(report),
    )
