"""Sending each input to the open dialog or to the board."""

from minespeak.base.errors import MinespeakError, printable
from minespeak.events import Event, inputs
from minespeak.events.dialogs import Closed, Entered, Quit, State
from minespeak.events.moves import Moved, Routed
from minespeak.events.refusals import NotUnderstood, Refusal, Refused, Unbound
from minespeak.play.commands import acting, guidance, moving
from minespeak.play.dialogs import layers
from minespeak.play.dialogs.menus import Menu
from minespeak.play.dialogs.prompt import Prompt, run_line
from minespeak.play.grammar.command import Request, Via
from minespeak.play.grammar.parsing import parse_line
from minespeak.play.state.session import Session
from minespeak.rules.moves import Action, Move

DOUBLE_ESCAPE_MS = 400
# A terminal reports focus, and then the click that gave it.
FOCUS_CLICK_MS = 250

# How a player who types whole lines works a menu or answers a question.
_LINES_FOR_KEYS = {
    **{key: key for key in ("up", "down", "left", "right", "enter", "escape")},
    "yes": "y",
    "no": "n",
}
_BY_KEY = Request(Via.KEY)


class Dispatcher:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.focused = True
        self._escaped_at: int | None = None
        self._focused_at: int | None = None

    def respond(self, put: inputs.Input, now: int) -> Event | None:
        """A key or a line always gets an event."""
        session = self._session
        if isinstance(put, inputs.Focus):
            self.focused, self._focused_at = put.gained, now
            return None
        if isinstance(put, inputs.Suspend):
            self.focused = False
            return Entered(State.SUSPENDED)
        focusing = not self.focused or _within(FOCUS_CLICK_MS, self._focused_at, now)
        self.focused = True
        if isinstance(put, inputs.Click) and focusing:
            self._focused_at = None
            return None
        escaped_at, self._escaped_at = self._escaped_at, None
        session.has_keys = not isinstance(put, inputs.Line)
        lesson = session.lesson
        try:
            if put == inputs.Key("escape"):
                event = self._escape(escaped_at, now)
            else:
                event = self._route(put)
        except MinespeakError as error:
            return NotUnderstood(str(error))
        if lesson and lesson is session.lesson and not session.layers:
            return lesson.observe(session, event)
        return event

    @property
    def _top(self) -> layers.Layer | None:
        return self._session.layers[-1] if self._session.layers else None

    def _escape(self, escaped_at: int | None, now: int) -> Event:
        session = self._session
        if not _within(DOUBLE_ESCAPE_MS, escaped_at, now):
            self._escaped_at = now
            return self._key("escape")
        if isinstance(self._top, layers.Cover):
            return layers.close(session)
        return layers.hide(session, _BY_KEY)

    def _route(self, put: inputs.Input) -> Event:
        session, top = self._session, self._top
        match put:
            case inputs.Key(name=key):
                return self._key(key)
            case inputs.Line(text=text):
                return self._line(text)
            case inputs.Resume():
                return top.describe(session) if top else Closed(session.spot)
            case _ if isinstance(top, layers.Screen):
                return Refused(top.refusal)
            case inputs.Paste(text=text):
                return top.paste(text) if isinstance(top, Prompt) else Refused(Refusal.PASTE)
            case inputs.Route() if top:
                return top.describe(session)
            case inputs.Route(square=square):
                moved = moving.move_to(session, square or session.round.cursor)
                return Routed(moved.spot, moved.origin) if isinstance(moved, Moved) else moved
            case inputs.ItemClick(index=index) if isinstance(top, Menu):
                in_menu = 0 <= index < len(top.panel(session).lines)
                return top.choose(session, index) if in_menu else Refused(Refusal.CLICK)
            case inputs.ModeClick() if not top:
                return acting.switch_flag_mode(session, _BY_KEY)
            case inputs.SquareClick(square=square, right=right) if not top:
                action = Action.FLAG if right or session.round.flag_mode else Action.REVEAL
                return acting.attempt(session, Move(action, square))
        return Refused(Refusal.CLICK)

    def _key(self, key: str) -> Event:
        session, top = self._session, self._top
        if key == "ctrl+c":
            return Quit()
        if key == "escape":
            return top.dismiss(session) if top else guidance.menu(session, _BY_KEY)
        if top:
            return top.press(session, key)
        command = session.commands.on_key(key)
        return command.run(session, _BY_KEY) if command else Unbound(key, in_dialog=False)

    def _line(self, text: str) -> Event:
        session, top = self._session, self._top
        if len(text) > inputs.LINE_LIMIT:
            return NotUnderstood(f"A line holds at most {inputs.LINE_LIMIT} characters")
        line = printable(text).strip()
        key = line if len(line) == 1 else _LINES_FOR_KEYS.get(line.lower().rstrip(".!"))
        if key and (key in ("escape", "enter") or (top and not isinstance(top, Prompt))):
            return self._key(key)
        if not isinstance(top, layers.Screen):
            return run_line(session, line)
        try:
            return top.command(session, parse_line(line, session.commands)[0].name)
        except MinespeakError:
            return Refused(top.refusal)


def _within(limit: int, since: int | None, now: int) -> bool:
    return since is not None and now - since <= limit
