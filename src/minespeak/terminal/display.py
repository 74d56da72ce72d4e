"""Showing announcements in whichever view is in use."""

from minespeak.events.inputs import Click
from minespeak.events.reply import Announcement
from minespeak.events.scene import Covered
from minespeak.play.conversation import Conversation
from minespeak.terminal import cover, views
from minespeak.terminal.console import Console
from minespeak.terminal.lines import LinesView
from minespeak.terminal.painter import Painter
from minespeak.terminal.picture import Picture
from minespeak.terminal.sequences import Pointer


class Display:
    def __init__(self, console: Console, conversation: Conversation) -> None:
        self._console = console
        self._conversation = conversation
        self._settings = conversation.session.settings
        self._board_view = views.BoardView()
        self._lines_view = LinesView(console)
        self._painter = Painter()
        self._picture = Picture([], (0, 0))
        self._covered = False

    def click_at(self, pointer: Pointer) -> Click:
        return self._picture.hit(pointer)

    def append(self, announcement: Announcement, key: str) -> None:
        """The lines view."""
        was_covered, reply = self._covered, announcement.reply
        self._note_cover()
        self._console.use_mouse(False)
        if self._covered and not was_covered:
            self._lines_view.cover()
        self._lines_view.append(
            reply.braille if self._settings.braille == "text" else reply.speech, key
        )

    def draw(self, announcement: Announcement, view: str) -> None:
        """The board view or the quiet view."""
        conversation, window = self._conversation, self._console.screen()
        height, width = window.getmaxyx()
        scene = conversation.scene()
        self._note_cover()
        self._console.use_mouse(view == "board")
        if isinstance(scene.panel, Covered):
            self._picture = cover.cover_picture(width, height, scene.panel.way_back)
        elif view == "quiet":
            self._picture = views.quiet_picture(scene, width, height)
        else:
            self._picture = self._board_view.picture(scene, width, height)
        self._painter.paint(window, self._picture, self._settings.theme)

    def _note_cover(self) -> None:
        self._covered = isinstance(self._conversation.scene().panel, Covered)
        self._console.show_cover_title(self._covered)
