"""Choosing a voice for a language. Systems write a code as pt_BR, pt-br or pt."""

from collections.abc import Mapping

from minespeak.base.log import note
from minespeak.output.driver import Driver, Utterance

LISTING_SECONDS = 10.0
_NO_LANGUAGE = ("", "c", "posix", "(null)")


def same_language(wanted: str, own: str) -> bool:
    """Whether the languages match, whatever the region. An unknown one counts as English."""
    base = _parts(own)[0]
    return _parts(wanted)[0] == ("en" if base in _NO_LANGUAGE else base)


def best_match(language: str, voices: Mapping[str, str]) -> str | None:
    """The voice for the same region, else the usual region, else any. `voices` gives codes."""
    wanted = _parts(language)
    base = wanted[0]
    liked = [wanted, [base], [base, "us" if base == "en" else base]]
    codes = {voice: _parts(code) for voice, code in voices.items()}
    ranks = {v: [*liked, code].index(code) for v, code in codes.items() if code[0] == base}
    return min(ranks, key=ranks.__getitem__, default=None)


def _parts(code: str) -> list[str]:
    return code.lower().replace("_", "-").split("-")


class SystemVoice(Driver[Utterance]):
    """A synthesiser that can list its voices."""

    def __init__(self) -> None:
        self._chosen: dict[str, str | None] = {}

    def must_look_up(self, message: Utterance) -> bool:
        return message.language not in self._chosen

    def _own_language(self) -> str:
        raise NotImplementedError

    def _installed(self) -> dict[str, str]:
        """Each voice's ID, with the code of its language."""
        raise NotImplementedError

    def _voice_for(self, language: str) -> str | None:
        """None leaves the player's own voice alone."""
        if language not in self._chosen:
            own = same_language(language, self._own_language())
            self._chosen[language] = "" if own else best_match(language, self._installed())
            note("the voice for %s is %s", language, "its own" if own else self._chosen[language])
        self.lacks_language = language if self._chosen[language] is None else None
        return self._chosen[language] or None
