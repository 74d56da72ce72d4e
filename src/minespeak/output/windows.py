"""NVDA and JAWS.

accessible-output2's own chooser is not used: it never brailles, and drops text without a word.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from minespeak.base.errors import printable
from minespeak.output.com import com_object
from minespeak.output.driver import Driver, M, OutputError, Showing, Utterance
from minespeak.wording.outputs import Fault

_STALE_SECONDS = 1.5
_KNOCK_SECONDS = 0.5


class _Door:
    """A call to a frozen screen reader never returns, so the first is made by a spare thread.

    All who come while it is unanswered share its time limit, and the greeting waits only once.
    The limit starts with the call, since connecting is slow on a busy machine.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._knocker: threading.Thread | None = None
        self._deadline = 0.0

    def knock(self, connect: Callable[[], Any]) -> None:
        connected = threading.Event()

        def ask() -> None:
            with suppress(Exception):  # the driver's own call will report it
                try:
                    reader = connect()  # afresh, as a COM object belongs to one thread
                finally:
                    connected.set()
                reader.is_active()

        with self._lock:
            if not (self._knocker and self._knocker.is_alive()):
                self._knocker = threading.Thread(target=ask, daemon=True)
                self._knocker.start()
                connected.wait()
                self._deadline = time.monotonic() + _KNOCK_SECONDS
            knocker = self._knocker
        knocker.join(self._deadline - time.monotonic())
        if knocker.is_alive():
            raise OutputError(Fault.NO_ANSWER)


class _ScreenReader(Driver[M]):
    """The library's calls report no failure, so each is preceded by a check."""

    _door: ClassVar[_Door]

    def __init__(self) -> None:
        self._reader = self._connect()
        self._door.knock(self._connect)
        self.check()

    def _connect(self) -> Any:
        raise NotImplementedError

    def check(self) -> None:
        if not self._reader.is_active():
            raise OutputError(Fault.NOT_RUNNING)

    def _check_in_time(self) -> None:
        asked_at = time.monotonic()
        self.check()
        if time.monotonic() - asked_at > _STALE_SECONDS:  # the message has gone elsewhere
            raise OutputError(Fault.NO_ANSWER)


class _Voice(_ScreenReader[Utterance]):
    def send(self, message: Utterance) -> None:
        self._check_in_time()
        self._reader.speak(message.unmarked, interrupt=True)


class _Braille(_ScreenReader[Showing]):
    def send(self, message: Showing) -> None:
        self._check_in_time()
        if message.line:
            text = printable(message.long_line or message.line.text)
            # For JAWS the text is put inside a script, between quotes.
            self._reader.braille(text.replace("\\", "/").replace('"', "'"))


class _Nvda:
    _door: ClassVar[_Door] = _Door()

    def _connect(self) -> Any:
        from accessible_output2.outputs.nvda import NVDA

        return NVDA()


class _Jaws:
    _door: ClassVar[_Door] = _Door()

    def _connect(self) -> Any:
        api = com_object("FreedomSci.JawsApi")
        from accessible_output2.outputs.jaws import Jaws

        jaws = Jaws.__new__(Jaws)  # its constructor does nothing but use the cache
        jaws.object = api
        return jaws


class NvdaVoice(_Nvda, _Voice):
    pass


class NvdaBraille(_Nvda, _Braille):
    pass


class JawsVoice(_Jaws, _Voice):
    pass


class JawsBraille(_Jaws, _Braille):
    pass
