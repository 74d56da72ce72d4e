"""The middle of the program: one input in, at most one announcement out.

Every front end, script and Game goes through here, so a script tests what a player hears.
Time is passed in, as milliseconds on any steady clock.
"""

import time
from typing import TypeVar

from minespeak.base.errors import printable
from minespeak.base.messages import sentence, sentences
from minespeak.events import Event
from minespeak.events.inputs import Focus, Input, News, Press, ViewChanged
from minespeak.events.notices import Notice
from minespeak.events.reply import Announcement, Rendered, Reply
from minespeak.events.scene import Button, Covered, Listing, Paused, Scene
from minespeak.play.commands import listing
from minespeak.play.commands.table import MENU
from minespeak.play.dispatch import Dispatcher
from minespeak.play.grammar.command import Commands
from minespeak.play.opening import open_game
from minespeak.play.state import buttons
from minespeak.play.state.round import Round
from minespeak.play.state.saves import to_saved
from minespeak.play.state.session import Session
from minespeak.play.state.start import Start, load_settings, mention_language, suit_front_end
from minespeak.play.state.world import World
from minespeak.rules.board import Phase
from minespeak.settings import Settings
from minespeak.settings.views import View
from minespeak.view.braille import LongLine
from minespeak.wording import announce, screen
from minespeak.wording.cells import uncontracted
from minespeak.wording.dialogs import MenuItem, PageLine
from minespeak.wording.settings import TAP_MODES
from minespeak.wording.standing import drawn_status
from minespeak.wording.storage import SignedOff
from minespeak.wording.tones import is_routine, tones
from minespeak.wording.units import braille_line, ready_made

A = TypeVar("A", bound=Announcement | None)


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Follower:
    """Follows a conversation without taking part in it."""

    def starting(self, view: View, now: int) -> None:
        """Before the greeting, while the store is still as it was found."""

    def receiving(self, put: Input, now: int) -> None:
        """Before the input is handled, so that even one that crashes the game is seen."""

    def announced(self, announcement: Announcement | None) -> None:
        """After the greeting and after each input. None if the input got no answer."""


class Conversation:
    def __init__(self, start: Start, world: World) -> None:
        self.session = session = Session(world, Commands(MENU))
        self._start = start
        self._dispatcher = Dispatcher(session)
        self._timed_until: int | None = None
        self._long_line = LongLine()
        self.finished = False
        self.followers: list[Follower] = []
        load_settings(session, start)

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def notices(self) -> list[Notice]:
        """Add to these, and they ride on the next announcement."""
        return self.session.store.notices

    def scene(self) -> Scene:
        """What a front end draws, after the greeting."""
        session, latest = self.session, self._latest
        context, say = session.context(), session.language.say
        return Scene(
            title=say(sentence(session.activity.title(session))),
            task=say(session.activity.task(session) or ""),
            milliseconds=session.round.milliseconds,
            timer_runs=self._timed_until is not None,
            buttons=tuple(map(self._button, session.usual_buttons())),
            offers=tuple(map(self._button, session.offers())),
            tap_modes=tuple(
                Button(say(sentence(TAP_MODES.say(m))), Press("tapmode", m), m == session.tap_mode)
                for m in TAP_MODES.offered
            ),
            standing=latest.standing,
            marks=latest.marks,
            letters=listing.letters(session),
            panel=session.top.panel(session) if session.top else listing.panel(session),
            caption=latest.said.speech,
            reads_a_line=isinstance(latest.event, MenuItem | PageLine),
            notices=(*latest.notices, *self._worded_notices()),
            braille=latest.long_line,
            status=say(drawn_status(latest.standing, session.settings.status_line)),
            mode_control=say(screen.mode_control(latest.standing.flag_mode)),
            quiet_page=say(screen.quiet_page(context.how("help"))),
            settings=session.settings,
            language=session.language,
        )

    def greet(self, now: int, view: View = View.PLAIN) -> Announcement:
        for follower in self.followers:
            follower.starting(view, now)
        session = self.session
        session.view = View(view)
        session.via = session.usual_via
        suit_front_end(session)
        event = open_game(session, self._start)
        mention_language(session)
        if self._start.new or session.activity.makes_opening:
            self._save(session.round)
        self._time_from(now)
        return self._tell(self._announce(event, "greeting"))

    def handle(self, put: Input, now: int) -> Announcement | None:
        """The game is saved before the announcement is returned, so what was heard is safe."""
        if not self._dispatcher.admits(put):
            return None
        for follower in self.followers:
            follower.receiving(put, now)
        session, round_, board = self.session, self.session.round, self.session.board
        if self._timed_until is not None:
            round_.milliseconds += now - self._timed_until
        session.clock_waits &= isinstance(put, Focus | News | ViewChanged)
        event = self._dispatcher.respond(put, now)
        if round_.slot != session.round.slot:
            self._save(round_, played=False)
        if event or self._timed_until is not None:
            self._save(session.round, played=session.board is not board)
        self._time_from(now)
        if event and event.ends_run:
            self.finished = True
            self._sign_off()
        return self._tell(self._announce(event, event.reported_as()) if event else None)

    def amended(self) -> Announcement:
        """The latest announcement, not yet given, with the notices that have come since."""
        latest, history = self._latest, self.session.history
        if history and history[-1].braille is latest.braille:
            history.pop()
        self.notices[:0] = (notice for notice in self._told if not isinstance(notice, SignedOff))
        if self.finished:  # whether the game is saved is known only now
            self._sign_off()
        return self._announce(latest.event, latest.reply.event)

    def _button(self, spec: buttons.ButtonSpec) -> Button:
        say = self.session.language.say
        if isinstance(spec, str):
            return Button(say(self.session.commands.all[spec].label), Press(spec))
        return Button(say(spec[1]), spec[0])

    def _tell(self, announcement: A) -> A:
        for follower in self.followers:
            follower.announced(announcement)
        return announcement

    def _worded_notices(self) -> tuple[str, ...]:
        """Without repeats, since a replayed recording may supply one that its game also raises."""
        return tuple(dict.fromkeys(self.session.language.say(n.words()) for n in self.notices))

    def _save(self, round_: Round, played: bool = True) -> None:
        if round_.slot:
            self.session.store.save(round_.slot, to_saved(round_), played)

    def _sign_off(self) -> None:
        round_ = self.session.round
        self.session.store.sign_off(bool(round_.slot) and round_.in_play)

    def _time_from(self, now: int) -> None:
        session = self.session
        playing = session.round.timed and session.board.phase is Phase.PLAYING
        running = playing and session.focused and not (session.layers or session.clock_waits)
        self._timed_until = now if running else None

    def _announce(self, event: Event, kind: str) -> Announcement:
        session = self.session
        context = session.context()
        said, sound = announce(event, context, session.history)
        notices = self._worded_notices()
        self._told = self.notices.copy()
        self.notices.clear()
        speech, braille = printable(str(sentences(*notices, said.speech))), said.braille
        if notices:
            braille = braille_line(sentences(*notices, ready_made(braille)), session.language)
        braille = braille._replace(text=printable(braille.text))
        if speech and (event.kept or notices):
            session.history.append(Rendered(speech, braille, session.worksheet.listed_letters()))
            session.steps_back = 0
        panel = session.top.panel(session) if session.top else None
        on_show = None if isinstance(panel, Listing | Paused | Covered) else context
        long_line = self._long_line.of(braille, self.settings, on_show)
        standing, board = session.round.standing(), session.board
        wanted = "on" if session.activity.teaches_tones else self.settings.tones
        played = [] if wanted == "off" else tones(event, board)
        wordless = wanted == "only" and is_routine(event) and not notices
        reply = Reply(
            event=kind,
            speech="" if wordless else speech,
            braille=long_line.text,
            sounds=tuple(played) or ((sound,) if sound else ()),
            phase=board.phase.value,
            cursor=(standing.cursor.row, standing.cursor.column),
            revealed=len(board.numbers),
            flags=len(board.flags),
            score=board.score,
            seconds=standing.seconds,
            mistakes=standing.mistakes,
            other=(other.row, other.column) if (other := event.other()) else None,
        )
        language, copied = session.language, event.clipboard()
        self._latest = Announcement(
            reply, braille, event, said, notices, standing, event.marks(), language.code,
            language.say(copied) if copied else None, on_show, uncontracted(long_line, context),
        )  # fmt: skip
        return self._latest
