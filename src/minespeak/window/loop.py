"""The window's side of a live game: Tk's events go to the host, and its scene is drawn."""

import sys
import tkinter
from types import TracebackType

from minespeak.events.inputs import Click, Focus, Input, Key, Paste
from minespeak.events.reply import Announcement
from minespeak.live.front_end import FrontEnd, Surface
from minespeak.live.host import Host
from minespeak.view.palette import palette_for
from minespeak.window import keyboard
from minespeak.window.desktop import Desktop
from minespeak.window.painter import Fonts, Painter
from minespeak.window.picture import Picture
from minespeak.window.waking import Bell, ending_signals

# NVDA and JAWS drop their speech to name a window that comes to the front.
_GREETING_MS = 500 if sys.platform == "win32" else 0
_OPENING_MS = 1000
# Drawing at once would take the processor from the voice, just as it starts.
_DRAWING_MS = 25


class Window(FrontEnd):
    surface = Surface.WINDOW

    def __init__(self, host: Host) -> None:
        self._host = host
        self.desktop = desktop = Desktop(host.settings)
        self._root = desktop.root
        fonts = Fonts(desktop.canvas)
        self.picture = Picture(fonts, desktop.scale)
        self._painter = Painter(desktop.canvas, fonts)
        self._bell = Bell()
        self._started, self._stale, self._focused = False, False, True
        self._caption, self._page = "", 0
        self._clicked = False
        self._status = 0
        self._failure: BaseException | None = None
        self._bind()

    def run(self) -> int:
        try:
            with self._bell.answered(self._root, self._pump), ending_signals(self._signalled):
                self._root.update_idletasks()
                self._root.after(_GREETING_MS, self.start)
                self._root.after(_OPENING_MS, self._check_focus)
                self._root.mainloop()
        finally:
            self.desktop.close()
        if self._failure:
            raise self._failure
        return self._status

    def start(self) -> None:
        if not self._started:
            self._started = True
            self._host.start(self)

    def wake(self) -> None:
        self._bell.ring()

    def show(self, announcement: Announcement, cause: Input | None) -> None:
        if announcement.clipboard:
            self.desktop.copy(announcement.clipboard)
        caption = announcement.said.speech
        self._caption, self._page = caption, self._page + 1 if caption == self._caption else 0
        self._clicked = isinstance(cause, Click)
        if self._host.finished:
            self._root.quit()
        else:
            self._draw_soon()

    def draw(self) -> None:
        """If anything has changed."""
        if not (self._stale and self._started):
            return
        self._stale = False
        scene, desktop, picture = self._host.scene(), self.desktop, self.picture
        settings = scene.settings
        palette = palette_for(desktop.theme(settings), settings.tiles, settings.number_colours)
        picture.compose(scene, desktop.box, palette, self._page)
        desktop.dress(picture.title, settings.fullscreen)
        self._painter.paint(picture.parts, palette)
        if settings.caret != "parked":
            pointer = settings.caret == "pointer" and self._focused and not self._clicked
            desktop.place_caret(picture.caret, pointer)

    def _bind(self) -> None:
        root, canvas = self._root, self.desktop.canvas
        root.report_callback_exception = self._fail
        root.protocol("WM_DELETE_WINDOW", self._close)
        if self.desktop.system == "aqua":
            root.createcommand("::tk::mac::Quit", self._close)
        canvas.bind("<Key>", self._key)
        canvas.bind("<Button>", self._button)
        canvas.bind("<MouseWheel>", lambda event: self._wheel(event.delta > 0))
        canvas.bind("<FocusIn>", lambda event: self._focus(True))
        canvas.bind("<FocusOut>", lambda event: self._focus(False))
        canvas.bind("<Configure>", lambda event: self._draw_soon())

    def _key(self, event: tkinter.Event) -> str | None:
        system = self.desktop.system
        text = keyboard.typed_text(event.char, event.keysym_num, system)
        put = keyboard.decode(event.keysym, text, int(event.state), system)
        if put is None:
            return None  # Tk passes Alt+F4 and its kin on to the system
        self._handle(Paste(self.desktop.pasted()) if put == keyboard.PASTE else put)
        return "break"

    def _button(self, event: tkinter.Event) -> None:
        mac = self.desktop.system == "aqua"
        if self.desktop.system == "x11" and event.num in (4, 5):
            self._wheel(event.num == 4)
        elif event.num in (1, 3) or (mac and event.num == 2):
            right = event.num != 1 or (mac and bool(int(event.state) & keyboard.CONTROL))
            self.draw()  # a click is aimed at the latest picture
            self._handle(self.picture.click_at(event.x, event.y, right))

    def _wheel(self, up: bool) -> None:
        """In a list only. On the board, a brush of the touchpad would lose the player's place."""
        if self.picture.items:
            self._handle(Key("up" if up else "down"))

    def _focus(self, gained: bool) -> None:
        if gained != self._focused and self._started:
            self._focused = gained
            self._host.handle(Focus(gained))
        if gained:
            self.desktop.restore_caret()

    def _check_focus(self) -> None:
        """A window that opens behind another is never told that it lacks the focus."""
        self._focus(bool(self._root.tk.call("focus")))

    def _handle(self, put: Input) -> None:
        self.start()
        self._host.handle(put)

    def _close(self) -> None:
        self.start()
        self._host.quit()

    def _signalled(self, number: int) -> None:
        self._status = 128 + number
        self._host.post(Key("ctrl+c"))

    def _pump(self) -> None:
        if self._started and self._host.pump():
            self._draw_soon()

    def _draw_soon(self) -> None:
        if not self._stale:
            self._root.after(_DRAWING_MS, self.draw)
        self._stale = self._started

    def _fail(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        """Tk would print it to a console that may not exist, and carry on."""
        self._failure = error
        self._root.quit()
