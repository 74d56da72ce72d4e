"""The real window and host inside the test's process, with no outputs and a clock that is set."""

from unittest.mock import Mock

from minespeak.cli.play import parse_game, start_from
from minespeak.events.inputs import Line
from minespeak.live.host import Host
from minespeak.play.conversation import Conversation, Follower
from minespeak.play.state.world import real_world
from minespeak.storage.store import Store
from minespeak.window.loop import Window
from tests.rigs import eventually


class Inside(Follower):
    def __init__(self, desk, game, monkeypatch):
        """`game` is a command line, or a conversation and its view."""
        if isinstance(game, str):
            start = start_from(parse_game(game.split()), real_world(Store()).reading())
            game = Conversation(start, real_world(Store())), "window"
        conversation, view = game
        self.desk, self.now, self.received, self.latest = desk, 0, [], None
        conversation.followers.append(self)
        self.outputs = Mock(take_notices=list, has_braille_display=False)
        monkeypatch.setattr("minespeak.live.host.Outputs", lambda *_: self.outputs)
        monkeypatch.setattr("minespeak.live.mouse.DOUBLE_CLICK_MS", -1)  # each click stands alone
        monkeypatch.setattr("minespeak.live.host.now_ms", lambda: self.now)
        monkeypatch.setattr(Host, "view", view)
        self.host = Host(conversation, voice_given=False, use_braille=False)
        self.window = Window(self.host)
        self.root, self.canvas = self.window.desktop.root, self.window.desktop.canvas
        self.picture = self.window.picture
        self.root.report_callback_exception = lambda kind, error, trace: self._errors.append(error)
        self._errors = []
        self.host.start(self.window)
        self.until(lambda: self.canvas.winfo_viewable() and self.root.focus_displayof())

    def receiving(self, put, now):
        self.received.append(put)

    def announced(self, announcement):
        self.latest = announcement or self.latest

    def until(self, condition):
        eventually(lambda: self.root.update() or self._errors or condition())
        assert not self._errors
        self.window.draw()

    def act(self, *xdotool):
        """The input that the game gets from what xdotool does."""
        count = len(self.received)
        self.desk.xdotool(*xdotool)
        self.until(lambda: len(self.received) > count)
        return self.received[-1]

    def press(self, key):
        return self.act("key", "--delay", "0", key)

    def click(self, box, button=1):
        x, y = box.centre
        left, top = self.canvas.winfo_rootx(), self.canvas.winfo_rooty()
        return self.act("mousemove", left + x, top + y, "click", "--delay", "0", button)

    def button(self, put):
        return next(box for box, its in self.picture.buttons.items() if its == put)

    def sizes(self):
        """The height of each text's font, in pixels."""
        canvas = self.canvas
        items = (item for item in canvas.find_all() if canvas.type(item) == "text")
        return {
            canvas.itemcget(item, "text"): -int(
                canvas.tk.call("font", "configure", canvas.itemcget(item, "font"), "-size")
            )
            for item in items
        }

    def put(self, put):
        self.host.post(put)
        self.host.pump()
        self.window.draw()

    def send(self, *lines):
        for line in lines:
            self.put(Line(line))

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}+0+0")
        self.until(lambda: self.window.desktop.box[2:] == (width, height))

    def texts(self):
        """What is written on the canvas, with the box that each text takes."""
        canvas = self.canvas
        items = (item for item in canvas.find_all() if canvas.type(item) == "text")
        found = [(canvas.itemcget(item, "text"), canvas.bbox(item)) for item in items]
        return [(text, box) for text, box in found if text]

    @property
    def caption(self):
        [group] = self.picture.parts["caption"]
        return " ".join(figure.text for figure in group.figures if hasattr(figure, "text"))

    def close(self):
        for waiting in self.root.tk.call("after", "info"):
            self.root.after_cancel(waiting)
        self.window.desktop.close()
