"""The window itself, and all that differs between Windows, macOS and X11."""

import ctypes
import sys
import tkinter
from contextlib import suppress

from minespeak.base.errors import MinespeakError
from minespeak.settings import Settings
from minespeak.view.palette import CONTRAST, THEMES, Theme, chosen_theme, contrast
from minespeak.window.layout import Box
from minespeak.wording import screen as words
from minespeak.wording.screen import TITLE

_USUAL_DPI = 96
_CF_UNICODETEXT = 13
_SMALLEST = (320, 280)
_SYSTEM_COLOURS = {
    "win32": ("SystemWindowText", "SystemWindow"),
    "aqua": ("systemTextColor", "systemTextBackgroundColor"),
}
# Tcl aborts the process if a garbage collection in a driver's thread frees its interpreter.
_KEPT_UNTIL_EXIT: list[object] = []


def open_root() -> tkinter.Tk:
    if sys.platform == "win32":
        # Or Windows would draw the window small and stretch it. Tk 8.6 cannot follow a change
        # of scale, so it is not claimed for each monitor.
        ctypes.windll.user32.SetProcessDPIAware()
    try:
        root = tkinter.Tk(className=TITLE)
    except tkinter.TclError as error:
        raise MinespeakError(words.cannot_open(str(error))) from error
    _KEPT_UNTIL_EXIT.append(root.tk)
    return root


class Desktop:
    def __init__(self, settings: Settings) -> None:
        self.root = root = open_root()
        self.system: str = root.tk.call("tk", "windowingsystem")
        self.scale = max(1.0, root.winfo_fpixels("1i") / _USUAL_DPI)
        self._title, self._full = TITLE, False
        self._caret: Box | None = None
        across, down = root.winfo_screenwidth(), root.winfo_screenheight()
        height = down * 4 // 5
        width = min(across * 9 // 10, height * 8 // 5)
        if self.system == "win32":  # which would cascade it off the bottom of the screen
            root.geometry(f"+{(across - width) // 2}+{(down - height) // 4}")
        self.fill_screen(settings.fullscreen)  # before it is shown, so that it opens only once
        root.title(TITLE)
        root.minsize(*(round(side * self.scale) for side in _SMALLEST))
        root.iconphoto(True, _icon(root))
        # One canvas and no other widget: there is nothing for a screen reader to read aloud.
        self.canvas = tkinter.Canvas(
            root,
            width=width,
            height=height,
            highlightthickness=0,
            background=self.theme(settings).paper,
        )
        self.canvas.pack(fill="both", expand=True)
        self.canvas.focus_set()
        if self.system == "aqua":  # where it would open behind the terminal
            self.canvas.focus_force()

    @property
    def box(self) -> Box:
        return Box(0, 0, self.canvas.winfo_width(), self.canvas.winfo_height())

    def theme(self, settings: Settings) -> Theme:
        return chosen_theme(settings) or self._system_theme()

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self.root.title(title)

    def fill_screen(self, full: bool) -> bool:
        """Enter or leave full screen. True on a change, for which Windows makes a new window."""
        changed, self._full = full != self._full, full
        if changed:
            self.root.attributes("-fullscreen", full)
        return changed

    def place_caret(self, box: Box, with_pointer: bool) -> None:
        """Move the hidden caret. Input methods open beside it, and a magnifier may follow it."""
        if box != self._caret:
            self._caret = box
            self._set_caret(box)
            if with_pointer:
                x, y = box.centre
                self.canvas.event_generate("<Motion>", warp=True, x=x, y=y)

    def restore_caret(self) -> None:
        """Windows drops the caret with the focus, and Tk skips a place that it has already set."""
        if self._caret:
            if sys.platform == "win32":
                ctypes.windll.user32.CreateCaret(ctypes.c_void_p(self.root.winfo_id()), None, 0, 0)
            self._set_caret(self._caret.inset(1))
            self._set_caret(self._caret)

    def pasted(self) -> str:
        try:
            return self.root.clipboard_get()
        except tkinter.TclError:  # it is empty, or holds no text
            return ""

    def copy(self, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        if sys.platform == "win32" and ctypes.windll.user32.OpenClipboard(None):
            # Until it is asked for, Windows has only Tk's promise, which ends with the game.
            ctypes.windll.user32.GetClipboardData(_CF_UNICODETEXT)
            ctypes.windll.user32.CloseClipboard()

    def close(self) -> None:
        with suppress(tkinter.TclError):  # it may be gone already
            self.root.destroy()

    def _set_caret(self, box: Box) -> None:
        x, y = box.centre  # Tk's caret is one pixel, whatever height it is given
        place = ("-x", x, "-y", y, "-height", max(1, box.bottom - y))
        self.root.tk.call("tk", "caret", self.canvas, *place)

    def _system_theme(self) -> Theme:
        """The colours of a Windows contrast theme or a Mac's dark mode. X11 has none to ask for."""
        if self.system not in _SYSTEM_COLOURS:
            return THEMES["dark"]
        ink, paper = (
            "#" + bytes(channel >> 8 for channel in self.root.winfo_rgb(name)).hex()
            for name in _SYSTEM_COLOURS[self.system]
        )
        nearest = max(THEMES["dark"], THEMES["light"], key=lambda own: contrast(own.ink, paper))
        usable = min(contrast(ink, paper), contrast(nearest.cursor, paper)) >= CONTRAST
        return Theme(ink, paper, nearest.cursor) if usable else nearest


def _icon(root: tkinter.Tk) -> tkinter.PhotoImage:
    """A 3 by 3 grid, which passes for a spreadsheet's icon while the game is hidden."""
    icon = tkinter.PhotoImage(master=root, width=64, height=64)
    icon.put("#15502f", (0, 0, 64, 64))
    for x in (4, 24, 44):
        for y in (4, 24, 44):
            icon.put("#ffffff", (x, y, x + 16, y + 16))
    return icon
