"""Keeps the real microphone in step with the conversation, and posts what it hears."""

import threading

from minespeak.events.inputs import Input, News, Suspend
from minespeak.events.listening import Microphone
from minespeak.events.notices import Notice, Remark
from minespeak.events.reply import Announcement
from minespeak.listening.recordings import is_installed
from minespeak.listening.supervisor import Supervisor
from minespeak.live.host import Host
from minespeak.play.commands.listening import follow_setting
from minespeak.play.conversation import Follower
from minespeak.play.grammar.spoken import clauses_of
from minespeak.play.hearing import grammar_for
from minespeak.wording.listening import (
    NOW_LISTENING,
    Ignored,
    MicrophoneSet,
    NotHearing,
    listening_on_key,
)

_LAUNCH_SECONDS = 5.0


def attach(host: Host, listen: bool = True) -> None:
    """Call before the greeting. Without `listen`, nothing opens until the player asks."""
    keeper = _MicrophoneKeeper(host)
    host.conversation.followers.append(keeper)
    if listen:
        keeper.open_at_launch()


class _MicrophoneKeeper(Follower):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._session = host.conversation.session
        self._supervisor: Supervisor | None = None
        self._suspended = False
        self._lock = threading.Lock()  # for these three, which the supervisor's thread uses too
        self._trouble: NotHearing | None = None
        self._owes_news = False  # the player waits to hear that the microphone is open
        self._launching: threading.Event | None = None

    def open_at_launch(self) -> None:
        """Wait for the device, since news of it would cut the greeting short."""
        session, notice = self._session, None
        session.microphone = Microphone.OPEN
        follow_setting(session)
        answered = self._launching = threading.Event()
        self._follow()
        answered.wait(_LAUNCH_SECONDS)
        with self._lock:
            self._launching, self._owes_news = None, not answered.is_set()
            if answered.is_set():
                notice = self._news()
        if notice:
            self._host.conversation.notices.append(notice)

    def receiving(self, put: Input, now: int) -> None:
        self._suspended = isinstance(put, Suspend)

    def announced(self, announcement: Announcement | None) -> None:
        if self._session.microphone is Microphone.ABSENT:
            return
        was_open = self._session.microphone.is_open
        follow_setting(self._session)
        if self._session.microphone.is_open and not was_open:
            with self._lock:
                self._owes_news = True
        event = announcement.event if announcement else None
        if isinstance(event, MicrophoneSet) and self._session.microphone.is_open:
            with self._lock:  # whoever asks again is told again what is wrong
                self._owes_news |= event.state is Microphone.ABSENT
                if self._trouble:
                    self._owes_news = False
                    self._host.post(News(Remark(self._trouble.value)))
        self._follow()
        if self._supervisor and announcement:
            if not self._session.settings.headset:
                self._supervisor.announced(clauses_of(announcement.reply.speech))
            elif isinstance(event, Ignored):  # or through loudspeakers it would answer itself
                self._supervisor.announced(())

    def _follow(self) -> None:
        state = self._session.microphone
        if not self._supervisor:
            if state is Microphone.CLOSED:
                return
            if not is_installed():
                self._state_changed(NotHearing.NOT_INSTALLED)
                return
            self._supervisor = Supervisor(self._host.post, self._state_changed)
            self._host.add_source(self._supervisor.close)
        is_open = state.is_open and not self._suspended
        self._supervisor.listen(grammar_for(self._session), is_open, state is Microphone.ONCE)

    def _state_changed(self, trouble: NotHearing | None) -> None:
        """Each change is told once, however often the device is tried."""
        with self._lock:
            changed, self._trouble = trouble is not self._trouble, trouble
            if self._launching:
                self._launching.set()
            elif (changed or self._owes_news) and (notice := self._news()):
                self._owes_news = False
                self._host.post(News(notice))

    def _news(self) -> Notice | None:
        state = self._session.microphone
        if state is Microphone.CLOSED:
            return None
        if self._trouble:
            return Remark(self._trouble.value)
        if state is Microphone.ON_KEY:
            return listening_on_key(self._session.commands.key_for("talk"))
        return NOW_LISTENING
