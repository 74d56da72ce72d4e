"""NVDA, JAWS and SAPI.

accessible-output2's own chooser is not used: it never brailles, and drops text without a word.
"""

import time
from html import escape
from typing import Any

from minespeak.base.errors import printable
from minespeak.output.driver import Driver, M, OutputError, Showing, Utterance

_STALE_SECONDS = 1.5
_SAPI_ASYNC, _SAPI_PURGE, _SAPI_XML = 1, 2, 8
_SAPI_DRAIN_MS = 2500


def _com_object(name: str) -> Any:
    """Late-bound, because a damaged gen_py cache breaks the library's own way on every run."""
    import pythoncom
    from win32com.client.dynamic import Dispatch

    pythoncom.CoInitialize()
    try:
        return Dispatch(name)
    except pythoncom.com_error as error:
        raise OutputError("it is not installed", lasting=True) from error


class _ScreenReader(Driver[M]):
    """The library's calls report no failure, so each is preceded by a check."""

    def __init__(self) -> None:
        self._reader = self._connect()
        self.check()

    def _connect(self) -> Any:
        raise NotImplementedError

    def check(self) -> None:
        if not self._reader.is_active():
            raise OutputError("it is not running")

    def _check_in_time(self) -> None:
        asked_at = time.monotonic()
        self.check()
        if time.monotonic() - asked_at > _STALE_SECONDS:  # the message has gone elsewhere
            raise OutputError("it does not answer")


class _Voice(_ScreenReader[Utterance]):
    def send(self, message: Utterance) -> None:
        self._check_in_time()
        self._reader.speak(message.unmarked, interrupt=True)


class _Braille(_ScreenReader[Showing]):
    def send(self, message: Showing) -> None:
        self._check_in_time()
        if message.line:
            # For JAWS the text is put inside a script, between quotes.
            text = printable(message.line.text).replace("\\", "/").replace('"', "'")
            self._reader.braille(text)


class _Nvda:
    def _connect(self) -> Any:
        from accessible_output2.outputs.nvda import NVDA

        return NVDA()


class _Jaws:
    def _connect(self) -> Any:
        api = _com_object("FreedomSci.JawsApi")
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


class SapiVoice(Driver[Utterance]):
    """Called directly, because the library's wrapper leaves ampersands unescaped."""

    def __init__(self) -> None:
        self._voice = _com_object("SAPI.SpVoice")
        if not self._voice.GetVoices().Count:
            raise OutputError("no voice is installed", lasting=True)

    def send(self, message: Utterance) -> None:
        xml = escape(message.text, quote=False)
        if message.rate is not None:
            xml = f'<rate absspeed="{round(message.rate / 10)}">{xml}</rate>'
        if message.pitch is not None:
            xml = f'<pitch absmiddle="{round(message.pitch / 10)}">{xml}</pitch>'
        if message.volume is not None:
            xml = f'<volume level="{message.volume}">{xml}</volume>'
        self._voice.Speak(xml, _SAPI_ASYNC | _SAPI_PURGE | _SAPI_XML)

    def drain(self) -> None:
        self._voice.WaitUntilDone(_SAPI_DRAIN_MS)
