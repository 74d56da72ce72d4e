"""The Windows voice, called directly because accessible-output2 leaves ampersands unescaped."""

import locale
from html import escape
from typing import Any

from minespeak.output.com import com_object
from minespeak.output.driver import OutputError, Utterance
from minespeak.output.languages import SystemVoice
from minespeak.wording.outputs import Fault

_ASYNC, _PURGE, _XML = 1, 2, 8
_DRAIN_MS = 2500
_LANGUAGE_BITS, _MAIN_REGION = 0x3FF, 0x400


class SapiVoice(SystemVoice):
    """A language is asked for by its number, and SAPI finds the voice most like the player's."""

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
