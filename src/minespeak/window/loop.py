"""The window's side of a live game: Tk's events go to the host, and its scene is drawn."""

import sys
import tkinter
from collections.abc import Callable
from types import TracebackType

from minespeak.events.inputs import Answer, Click, Focus, Input, Key, Paste, Press
from minespeak.events.reply import Announcement
from minespeak.live.host import FrontEnd, Host
from minespeak.live.mouse import Mouse, MouseButton
from minespeak.settings.views import View
from minespeak.view.palette import palette_for
from minespeak.window import keyboard
from minespeak.window.desktop import Desktop
from minespeak.window.painter import CanvasPainter, Fonts
from minespeak.window.picture import WindowPicture
from minespeak.window.waking import Bell, ending_signals

# NVDA and JAWS drop their speech to name a window that comes to the front.
SETTLING_MS = 500 if sys.platform == "win32" else 0
_OPENING_MS = 1000
# Drawing at once would take the processor from the voice, just as it starts.
_DRAWING_MS = 25
_WOBBLE_PIXELS = 5
_BUTTONS = {1: MouseButton.LEFT, 2: MouseButton.MIDDLE, 3: MouseButton.RIGHT}
_OLD_MAC_BUTTONS = {1: MouseButton.LEFT, 2: MouseButton.RIGHT, 3: MouseButton.MIDDLE}


class Window(FrontEnd):
    view = View.WINDOW

    def __init__(self, host: Host) -> None:
        self._host = host
        self.desktop = desktop = Desktop(host.settings)
        self._root = desktop.root
        fonts = Fonts(desktop.canvas)
        self.picture = WindowPicture(fonts, desktop.scale)
        self._painter = CanvasPainter(desktop.canvas, fonts)
        self._bell, self._mouse = Bell(), Mouse(_WOBBLE_PIXELS * desktop.scale)
        self._keyboard = keyboard.Keyboard(desktop.system)
        self._just_opened, self._stale, self._focused = True, False, True
        self._held_back = self._next_second = ""  # Tk's names for two timers
        self._caption, self._page = "", 0
        self._clicked = False
        self._status = 0
        self._failure: BaseException | None = None
        self._bind()

    def run(self) -> int:
        try:
            with self._bell.answered(self._root, self._pump), ending_signals(self._signalled):
                self._root.update_idletasks()
                self._host.start(self)
                self._root.after(_OPENING_MS, self._check_focus)
                self._root.mainloop()
        finally:
            self.desktop.close()
        if self._failure:
            raise self._failure
        return self._status

    def wake(self) -> None:
        self._bell.ring()

    def deliver(self, to_outputs: Callable[[], None]) -> None:
        """Any change of window comes first, and the speech waits until that has been noticed."""

        def send() -> None:
            to_outputs()
            if self._host.finished:
                self._root.quit()

        if self._held_back:
            self._root.after_cancel(self._held_back)
        if self._host.finished:
            self._root.withdraw()
        replaced = self.desktop.fill_screen(self._host.settings.fullscreen)
        unsettled = SETTLING_MS and (self._just_opened or replaced or self._host.finished)
        self._just_opened = False
        self._held_back = self._root.after(SETTLING_MS, send) if unsettled else ""
        if not unsettled:
            send()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        if announcement.clipboard:
            self.desktop.copy(announcement.clipboard)
        caption = announcement.said.speech
        self._caption, self._page = caption, self._page + 1 if caption == self._caption else 0
        self._clicked = isinstance(cause, Click | Press | Answer)
        self._draw_soon()

    def draw(self) -> None:
        """Redraw, if anything has changed."""
        if not self._stale or self._host.finished:
            return
        self._stale = False
        scene, desktop, picture = self._host.ticking_scene(), self.desktop, self.picture
        settings = scene.settings
        palette = palette_for(desktop.theme(settings), settings.tiles, settings.number_colours)
        picture.compose(scene, desktop.box, palette, self._page)
        desktop.set_title(picture.title)
        self._painter.paint(picture.parts, palette)
        if settings.caret != "parked":
            pointer = settings.caret == "pointer" and self._focused and not self._clicked
            desktop.place_caret(picture.caret, pointer)
        if self._next_second:
            self._root.after_cancel(self._next_second)
        if scene.timer_runs:
            self._next_second = self._root.after(1000 - scene.milliseconds % 1000, self._draw_soon)

    def _bind(self) -> None:
        root, canvas = self._root, self.desktop.canvas
        root.report_callback_exception = self._fail
        root.protocol("WM_DELETE_WINDOW", self._host.quit)
        if self.desktop.system == "aqua":
            root.createcommand("::tk::mac::Quit", self._host.quit)
        canvas.bind("<Key>", self._key)
        canvas.bind("<KeyRelease>", self._keyboard.release)
        canvas.bind("<Button>", self._button)
        canvas.bind("<ButtonRelease>", lambda event: self._mouse.release())
        canvas.bind("<MouseWheel>", lambda event: self._wheel(event.delta > 0))
        canvas.bind("<FocusIn>", lambda event: self._focus(True))
        canvas.bind("<FocusOut>", lambda event: self._focus(False))
        canvas.bind("<Configure>", lambda event: self._draw_soon())

    def _key(self, event: tkinter.Event) -> str | None:
        put = self._keyboard.press(event)
        if put is None:
            return None  # Tk passes Alt+F4 and its kin on to the system
        self._host.handle(Paste(self.desktop.pasted()) if put == keyboard.PASTE else put)
        return "break"

    def _button(self, event: tkinter.Event) -> None:
        mac = self.desktop.system == "aqua"
        button = (_OLD_MAC_BUTTONS if mac and tkinter.TkVersion < 8.7 else _BUTTONS).get(event.num)
        if (
            button is MouseButton.LEFT and int(event.state) & keyboard.CONTROL
        ):  # a Mac's right click
            button = MouseButton.RIGHT
        if self.desktop.system == "x11" and event.num in (4, 5):
            self._wheel(event.num == 4)
        elif button:
            self.draw()  # a click is aimed at the latest picture
            place, board = (event.x, event.y), self._host.scene().standing.board
            target = self.picture.click_at(*place, button is MouseButton.RIGHT)
            if click := self._mouse.press(button, target, board, place, event.time):
                self._host.handle(click)

    def _wheel(self, up: bool) -> None:
        """The wheel moves only in a list. On the board a brush would lose the player's place."""
        if self.picture.items:
            self._host.handle(Key("up" if up else "down"))

    def _focus(self, gained: bool) -> None:
        if gained != self._focused:
            self._focused = gained
            self._host.handle(Focus(gained))
            self._draw_soon()  # the timer has stopped, or goes on
        if gained:
            self.desktop.restore_caret()

    def _check_focus(self) -> None:
        """A window that opens behind another is never told that it lacks the focus."""
        self._focus(bool(self._root.tk.call("focus")))

    def _signalled(self, number: int) -> None:
        self._status = 128 + number
        self._host.post(Key("ctrl+c"))

    def _pump(self) -> None:
        if self._host.pump():
            self._draw_soon()

    def _draw_soon(self) -> None:
        if not self._stale:
            self._root.after(_DRAWING_MS, self.draw)
        self._stale = True

    def _fail(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        """End on a callback's error. Tk would print it, perhaps to no console, and carry on."""
        self._failure = error
        self._root.quit()
