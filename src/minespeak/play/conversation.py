"""The middle of the program: one input in, at most one announcement out.

Curses play, plain play, scripts and Game all go through here, so a script tests what a player
hears. Time is passed in, as milliseconds on any steady clock.
"""

import time

from minespeak.base.data import Data
from minespeak.base.errors import printable
from minespeak.events import Event
from minespeak.events.board import Greeting, Standing, Welcome
from minespeak.events.dialogs import BrailleLine, Quit, Said
from minespeak.events.inputs import Input
from minespeak.play import lessons
from minespeak.play.commands import preferences
from minespeak.play.commands.table import MENUS
from minespeak.play.dialogs.layers import Layer
from minespeak.play.dispatch import Dispatcher
from minespeak.play.grammar.command import Commands
from minespeak.play.state.round import Round
from minespeak.play.state.saves import to_saved
from minespeak.play.state.session import Session, World
from minespeak.play.state.starting import Start, first_round
from minespeak.rules.board import Phase
from minespeak.wording import announce
from minespeak.wording.phrases import sentences


class Reply(Data):
    """One announcement, and where the game stands after it."""

    event: str
    speech: str
    braille: str
    sounds: tuple[str, ...]
    phase: str
    cursor: tuple[int, int]
    revealed: int
    flags: int
    score: int
    seconds: int | None


class Announcement(Data):
    reply: Reply
    braille: BrailleLine
    event: Event
    said: Said  # the event's own words
    notices: tuple[str, ...]  # these lead the reply's speech and braille
    standing: Standing


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Conversation:
    def __init__(self, start: Start, world: World) -> None:
        self.session = session = Session(world, Commands(MENUS))
        self._dispatcher = Dispatcher(session)
        self._start = start
        self._timed_until: int | None = None
        self.finished = False
        preferences.load(session)
        session.settings.chosen.update(start.settings)

    @property
    def notices(self) -> list[str]:
        """Add to these, and they ride on the next announcement."""
        return self.session.store.notices

    @property
    def top_layer(self) -> Layer | None:
        return self.session.layers[-1] if self.session.layers else None

    def greet(self, now: int, view: str | None = None) -> Announcement:
        """Without a view, the player is taken to type whole lines."""
        session = self.session
        session.view, session.has_keys = view, view is not None
        first_run = not session.store.slots()
        event: Event
        if self._start.lesson is not None:
            event = lessons.begin(session, self._start.lesson)
            event = event._replace(view=view) if first_run else event
        else:
            session.switch_to(first_round(session, self._start))
            standing = session.round.standing()
            event = Welcome(standing, view) if first_run else Greeting(standing)
            if self._start.new:
                self._save(session.round)
        self._time_from(now)
        return self._announce(event, "greeting")

    def handle(self, put: Input, now: int) -> Announcement | None:
        """The game is saved before the announcement is returned, so what was heard is safe."""
        session, round_ = self.session, self.session.round
        if self._timed_until is not None:
            round_.milliseconds += now - self._timed_until
        event = self._dispatcher.respond(put, now)
        if round_.slot != session.round.slot:
            self._save(round_)
        self._save(session.round)
        self._time_from(now)
        if isinstance(event, Quit):
            self.finished = True
            if round_.slot and round_.in_play:
                session.store.sign_off()
        return self._announce(event, event.reported_as()) if event else None

    def _save(self, round_: Round) -> None:
        if round_.slot:
            self.session.store.save(round_.slot, to_saved(round_))

    def _time_from(self, now: int) -> None:
        session = self.session
        playing = session.round.mode.timed and session.board.phase is Phase.PLAYING
        running = playing and self._dispatcher.focused and not session.layers
        self._timed_until = now if running else None

    def _announce(self, event: Event, kind: str) -> Announcement:
        session = self.session
        said, sound = announce(event, session.context())
        notices = tuple(self.notices)
        self.notices.clear()
        speech, braille = printable(sentences(*notices, said.speech)), said.braille
        if notices:
            braille = BrailleLine(sentences(*notices, braille.text))
        braille = braille._replace(text=printable(braille.text))
        if event.kept or notices:
            session.history.append(Said(speech, braille))
            session.steps_back, session.last_event = 0, event
        standing, board = session.round.standing(), session.board
        reply = Reply(
            event=kind,
            speech=speech,
            braille=braille.text,
            sounds=(sound,) if sound else (),
            phase=board.phase.value,
            cursor=(standing.cursor.row, standing.cursor.column),
            revealed=len(board.numbers),
            flags=len(board.flags),
            score=board.score,
            seconds=standing.seconds,
        )
        return Announcement(reply, braille, event, said, notices, standing)
