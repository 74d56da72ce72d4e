"""Sending each input to the open dialog or to the board."""

from minespeak.base.errors import MinespeakError, printable, words_of
from minespeak.base.keyboards import is_hebrew, is_hebrew_w, latin_key, likely_letter, within_a_slip
from minespeak.base.messages import folded
from minespeak.boards.naming import name_in_message
from minespeak.events import Event, inputs
from minespeak.events.context import Via
from minespeak.events.notices import Noticed
from minespeak.play import hearing
from minespeak.play.commands import acting, by_letter, listing, moving
from minespeak.play.dialogs.confirming import perform
from minespeak.play.dialogs.menus import Menu
from minespeak.play.dialogs.prompt import Prompt, run_line
from minespeak.play.dialogs.screens import Cover, Screen
from minespeak.play.grammar.command import Call
from minespeak.play.grammar.letters import Lettered
from minespeak.play.grammar.lines import parse_line
from minespeak.play.grammar.meanings import Meaning, answer_for, key_called, meaning_of
from minespeak.play.grammar.squares import Place
from minespeak.play.repeats import Repeats
from minespeak.play.state.session import Session
from minespeak.play.state.worksheet import OpenList
from minespeak.settings.views import TERMINAL, View
from minespeak.wording.dialogs import Closed, Entered, Quit, State
from minespeak.wording.moves import Moved, Routed
from minespeak.wording.refusals import LINE_TOO_LONG, NotUnderstood, Refusal, Refused, Unbound

DOUBLE_ESCAPE_MS = 400
# A terminal reports focus, and then the click that gave it.
FOCUS_CLICK_MS = 250
_TYPES_HEBREW = "types hebrew"  # remembered from the first Hebrew key in a terminal


class Dispatcher:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._escaped_at: int | None = None
        self._list_escaped: OpenList | None = None  # what the first of two Escapes closed
        self._focused_at: int | None = None
        self._last_key: inputs.Key | None = None  # None if another kind of input has come since
        # All that a terminal tells of the keyboard's layout. A script ignores the system's.
        self._last_letter = likely_letter(session.world.languages if session.store.lasting else ())
        self._expects_letter = False  # the player does, after Space or F
        self._repeats = Repeats(session)

    def admits(self, put: inputs.Input) -> bool:
        """False for a held key or a double click that is to be ignored."""
        return self._repeats.admits(put, self._by_place(put) if isinstance(put, inputs.Key) else "")

    def respond(self, put: inputs.Input, now: int) -> Event | None:
        """A key or a line always gets an event."""
        session = self._session
        if isinstance(put, inputs.Focus):
            session.focused, self._focused_at = put.gained, now
            return None
        if isinstance(put, inputs.News):
            session.store.notices.append(put.notice)
            return Noticed()
        if isinstance(put, inputs.Suspend):
            session.focused = False
            return Entered(State.SUSPENDED)
        if isinstance(put, inputs.ViewChanged):
            session.view = View(put.view)
            session.via = session.usual_via
            return None
        focusing = not session.focused or _within(FOCUS_CLICK_MS, self._focused_at, now)
        session.focused = True
        on_a_button = session.view is View.WINDOW and isinstance(put, inputs.Press | inputs.Answer)
        if focusing and (on_a_button or isinstance(put, inputs.Click)):
            self._focused_at = None
            return None
        escaped_at, self._escaped_at = self._escaped_at, None
        last_key, self._last_key = self._last_key, put if isinstance(put, inputs.Key) else None
        session.via = self._via_of(put)
        session.has_braille_display |= isinstance(put, inputs.Route) and session.via is Via.KEY
        activity, listed = session.activity, session.worksheet.open
        try:
            if isinstance(put, inputs.Heard):
                event = hearing.respond(session, put, self._line)
            else:
                escape = put == inputs.Key("escape")
                event = self._escape(escaped_at, now) if escape else self._route(put, last_key)
        except MinespeakError as error:
            return NotUnderstood(words_of(error))
        event = event and listing.follow(session, event)
        expected = self._expects_letter and activity is session.activity
        self._expects_letter = listing.warn_if_closed(session, listed, expected, event)
        if event and activity is session.activity and not session.layers:
            return activity.observe(session, event)
        return event

    def _via_of(self, put: inputs.Input) -> Via:
        """A line typed at the prompt comes from a player who has keys."""
        if isinstance(put, inputs.Heard):
            return Via.SPOKEN
        if self._session.usual_via is Via.TOUCH and not isinstance(put, inputs.Key):
            return Via.TOUCH
        at_prompt = self._session.via is Via.KEY and isinstance(self._session.top, Prompt)
        return Via.TYPED if isinstance(put, inputs.Line) and not at_prompt else Via.KEY

    def _escape(self, escaped_at: int | None, now: int) -> Event:
        session = self._session
        if not _within(DOUBLE_ESCAPE_MS, escaped_at, now):
            self._escaped_at, self._list_escaped = now, session.worksheet.open
            return self._key("escape")
        session.worksheet.open = self._list_escaped
        if isinstance(session.top, Cover):
            return session.close_dialogs()
        return perform(session, Call("hide", Via.KEY))

    def _route(self, put: inputs.Input, last_key: inputs.Key | None) -> Event:
        session, top = self._session, self._session.top
        letters = session.worksheet.letters
        match put:
            case inputs.Key(name=key):
                self._note_layout(key)
                slip = last_key is not None and within_a_slip(_place(put), _place(last_key))
                return self._key(self._answer(key, slip) or self._by_place(put))
            case inputs.Line(text=text):
                return self._line(text)
            case inputs.Resume():
                return top.describe(session) if top else Closed(session.spot)
            case inputs.Press(command=name, argument=argument):
                return self._press(name, argument)
            case inputs.Answer(key=key):
                return self._key(key) if top else listing.close(session)
            case _ if isinstance(top, Screen):
                return Refused(top.refusal)
            case inputs.Paste(text=text):
                return top.paste(text) if isinstance(top, Prompt) else self._play_pasted(text)
            case inputs.Route() if top:
                return top.describe(session)
            case inputs.Route(square=square):
                moved = moving.move_to(session, square or session.round.cursor)
                return Routed(moved.spot, moved.origin) if isinstance(moved, Moved) else moved
            case inputs.ItemClick(index=index, option=option) if isinstance(top, Menu):
                return top.click(session, index, option)
            case inputs.ItemClick(index=index) if not top and listing.panel(session):
                return listing.step_to(session, index)
            case inputs.Tap(square=square) | inputs.SquareClick(square=square, right=False) if (
                isinstance(top, by_letter.AskForLetter) and square in letters
            ):
                return self._key(letters[square])
            case inputs.Tap(square=square) if not top:
                return acting.tap(session, square)
            case inputs.ModeClick() if not top:
                return perform(session, Call("flagmode", Via.KEY))
            case inputs.SquareClick(square=square, right=right) if not top:
                listed = session.worksheet.is_listing and square in letters  # then it stays open
                named = Lettered(letters[square]) if listed else Place(*square)
                return perform(session, Call("flag" if right else "reveal", Via.KEY, named))
            case inputs.FinishClick(square=square) if not top:
                return perform(session, Call("finish", Via.KEY, Place(*square)))
        return Refused(Refusal.CLICK)

    def _note_layout(self, key: str) -> None:
        store = self._session.store
        if len(key) == 1 and key.isalpha():
            self._last_letter = key
        if is_hebrew(key) and self._session.view in TERMINAL and not store.recall(_TYPES_HEBREW):
            store.remember(_TYPES_HEBREW, "yes")

    def _may_be_hebrew_w(self, key: str) -> bool:
        """A terminal does not tell when a player has switched back to the Hebrew layout."""
        session, store = self._session, self._session.store
        if key != "'" or session.view not in TERMINAL or not store.lasting:
            return False
        return bool(store.recall(_TYPES_HEBREW) or likely_letter(session.world.languages))

    def _play_pasted(self, text: str) -> Event:
        if not (name := name_in_message(text, self._session.world.reading())):
            return Refused(Refusal.PASTE)
        self._session.layers.clear()
        return perform(self._session, Call("play", Via.TYPED, str(name)))

    def _press(self, name: str, argument: str) -> Event:
        session, top = self._session, self._session.top
        if isinstance(top, Screen):
            return top.command(session, name, Via.TOUCH)
        session.layers.clear()
        return perform(session, parse_line(f"{name} {argument}", session.commands, Via.TOUCH))

    def _answer(self, key: str, slip: bool = False) -> str | None:
        top = self._session.top
        asking = top and Meaning.YES in top.accepts()
        return answer_for(key, self._session.language, slip) if asking else None

    def _by_place(self, put: inputs.Key) -> str:
        """A letter of another alphabet acts by its place, unless it has a use of its own."""
        session, top, key = self._session, self._session.top, put.name
        if isinstance(top, Prompt):
            return key
        if is_hebrew_w(key, put.place, self._last_letter):
            return "w"
        if key.isascii() or session.commands.on_key(key):
            return key
        labels = map(session.language.say, top.choices() if top else ())
        if any(folded(label).startswith(folded(key)) for label in labels):
            return key
        return _place(put)

    def _key(self, key: str) -> Event:
        session, top = self._session, self._session.top
        if key == "ctrl+c":
            return Quit()
        if not top and (event := listing.key_in_list(session, key)):
            return event
        if key == "escape":
            return top.dismiss(session) if top else perform(session, Call("menu", Via.KEY))
        if top:
            meaning = meaning_of(key, top.accepts())
            outcome = top.answer(session, meaning) if meaning else top.press(session, key)
            return perform(session, outcome) if isinstance(outcome, Call) else outcome
        command = session.commands.on_key(key)
        if command is None:
            return Unbound(key, in_dialog=False)
        doubted = command.name == "sweep" and self._may_be_hebrew_w(key)
        return perform(session, Call(command.name, Via.DOUBTED if doubted else Via.KEY))

    def _line(self, text: str, via: Via = Via.TYPED) -> Event:
        session, top = self._session, self._session.top
        if len(text) > inputs.LINE_LIMIT:
            return NotUnderstood(LINE_TOO_LONG)
        line = printable(text).strip()
        key = line if len(line) == 1 else key_called(line, session.language)
        if key and (key in ("escape", "enter") or (top and not isinstance(top, Prompt))):
            return self._key(self._answer(key) or key)
        if len(line) == 1 and not top and (event := listing.key_in_list(session, line)):
            return event
        if isinstance(top, Prompt):
            line = top.completed(session, line)
            if session.via is Via.KEY:
                return top.submit(session, line)
        if not isinstance(top, Screen):
            return run_line(session, line, via)
        try:
            return top.command(session, parse_line(line, session.commands).name, via)
        except MinespeakError:
            return Refused(top.refusal)


def _place(key: inputs.Key) -> str:
    return latin_key(key.name, key.place) or key.name


def _within(limit: int, since: int | None, now: int) -> bool:
    return since is not None and now - since <= limit
