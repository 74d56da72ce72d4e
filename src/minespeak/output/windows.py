"""NVDA, JAWS and the Windows voice.

accessible-output2's own chooser is not used: it never brailles, and drops text without a word.
"""

import locale
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import Any, ClassVar

from minespeak.base.errors import printable
from minespeak.output.driver import Driver, M, OutputError, Showing, Utterance
from minespeak.output.languages import SystemVoice
from minespeak.wording.outputs import Fault

_STALE_SECONDS = 1.5
_KNOCK_SECONDS = 0.5
_ASYNC, _PURGE, _XML = 1, 2, 8
_DRAIN_MS = 2500
_LANGUAGE_BITS, _MAIN_REGION = 0x3FF, 0x400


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


class SapiVoice(SystemVoice):
    """The Windows voice, called directly because accessible-output2 leaves ampersands unescaped.

    A language is asked for by its number, and SAPI finds the voice most like the player's.
    """

    def __init__(self) -> None:
        super().__init__()
        self._sapi = com_object("SAPI.SpVoice")
        if not self._sapi.GetVoices().Count:
            raise OutputError(Fault.NO_VOICES, lasting=True)

    def send(self, message: Utterance) -> None:
        xml = escape(message.text, quote=False)
        if message.rate is not None:
            xml = f'<rate absspeed="{round(message.rate / 10)}">{xml}</rate>'
        if message.pitch is not None:
            xml = f'<pitch absmiddle="{round(message.pitch / 10)}">{xml}</pitch>'
        if message.volume is not None:
            xml = f'<volume level="{message.volume}">{xml}</volume>'
        if number := self._voice_for(message.language):
            xml = f'<lang langid="{number}">{xml}</lang>'
        self._sapi.Speak(xml, _ASYNC | _PURGE | _XML)

    def drain(self) -> None:
        self._sapi.WaitUntilDone(_DRAIN_MS)

    def _own_language(self) -> str:
        return _code(_language_number(self._sapi.Voice))

    def _installed(self) -> dict[str, str]:
        return {f"{n:x}": _code(n) for n in map(_language_number, _tokens(self._sapi))}


def languages_by_token() -> dict[str, str]:
    return {t.Id: _code(_language_number(t)) for t in _tokens(com_object("SAPI.SpVoice"))}


def _tokens(sapi: Any) -> list[Any]:
    voices = sapi.GetVoices()
    return [voices.Item(index) for index in range(voices.Count)]


def _language_number(token: Any) -> int:
    """The attribute lists hexadecimal numbers, as in 409;9. A voice may lack it."""
    from pythoncom import com_error

    try:
        return int(token.GetAttribute("Language").partition(";")[0], 16)
    except (com_error, ValueError):
        return 0


def _code(number: int) -> str:
    codes = locale.windows_locale
    return codes.get(number) or codes.get(number & _LANGUAGE_BITS | _MAIN_REGION, "")


def com_object(name: str) -> Any:
    """A COM object for the calling thread.

    It is late-bound, since accessible-output2's early binding fails on a damaged gen_py cache.
    """
    import pythoncom
    from win32com.client.dynamic import Dispatch

    pythoncom.CoInitialize()
    try:
        return Dispatch(name)
    except pythoncom.com_error as error:
        raise OutputError(Fault.NOT_INSTALLED, lasting=True) from error
