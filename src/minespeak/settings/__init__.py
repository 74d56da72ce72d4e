"""The table of settings. The set command, the menu, settings.toml and the flags come from it."""

import re
from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar, cast, overload

from minespeak.base.errors import MinespeakError, quote

T = TypeVar("T")
Value = str | int | bool | None

SYSTEM = "system"
VOICES = ("nvda", "jaws", "sapi", "voiceover", "say", "speechd", "pyttsx3")


class Setting(Generic[T]):
    def __init__(self, default: T, about: str, synonyms: Sequence[str] = ()) -> None:
        self.default = default
        self.about = about
        self.synonyms = synonyms

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.spoken = name.replace("_", " ")

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> Self | T:
        return self if settings is None else cast(T, settings.chosen.get(self.name, self.default))

    @property
    def offered(self) -> Sequence[T]:
        """The values that the menu lists."""
        raise NotImplementedError

    @property
    def allowed(self) -> str:
        *others, last = map(self.text, self.offered)
        return f"{', '.join(others)} or {last}"

    def text(self, value: T) -> str:
        return str(value)

    def parse(self, written: object) -> T:
        """From typed words or from a TOML value."""
        try:
            return self._parse(str(written).strip().lower())
        except LookupError:
            message = f"{self.spoken} can be {self.allowed}, not {quote(str(written))}"
            raise MinespeakError(message) from None

    def _parse(self, word: str) -> T:
        return {self.text(value): value for value in self.offered}[word]


class Choice(Setting[str]):
    def __init__(self, choices: Sequence[str], about: str, synonyms: Sequence[str] = ()) -> None:
        super().__init__(choices[0], about, synonyms)
        self._choices = choices

    @property
    def offered(self) -> Sequence[str]:
        return self._choices

    def _parse(self, word: str) -> str:
        return super()._parse({"off": "none"}.get(word, word))


class Switch(Setting[bool]):
    @property
    def offered(self) -> Sequence[bool]:
        return (True, False)

    def text(self, value: bool) -> str:
        return "on" if value else "off"

    def _parse(self, word: str) -> bool:
        words = {"true": "on", "yes": "on", "false": "off", "no": "off"}
        return super()._parse(words.get(word, word))


class Level(Setting[int | None]):
    """A number up to 100. A default of None leaves it to the player's system."""

    def __init__(
        self, lowest: int, default: int | None, about: str, synonyms: Sequence[str] = ()
    ) -> None:
        super().__init__(default, about, synonyms)
        self._lowest = lowest

    @property
    def offered(self) -> Sequence[int | None]:
        return [*([None] if self.default is None else []), *range(self._lowest, 101, 10)]

    @property
    def allowed(self) -> str:
        numbers = f"{self._lowest} to 100".replace("-", "minus ")
        return f"{numbers}, or {SYSTEM}" if self.default is None else numbers

    def text(self, value: int | None) -> str:
        return SYSTEM if value is None else str(value)

    def _parse(self, word: str) -> int | None:
        number = re.fullmatch(r"(-|minus )?\+?([0-9]{1,3}) ?(%|percent)?", word)
        if not number:
            return {self.text(self.default): self.default, "default": self.default}[word]
        level = -int(number[2]) if number[1] else int(number[2])
        if not self._lowest <= level <= 100:
            raise LookupError(level)
        return level


class Settings:
    verbosity = Choice(("full", "normal", "terse"), "How much is said")
    rate = Level(-100, None, "How fast the game's voice speaks", ["speech rate", "speed"])
    pitch = Level(-100, None, "How high the game's voice is", ["speech pitch"])
    speech_volume = Level(0, None, "How loud the game's voice is", ["volume"])
    voice = Choice(("auto", "none", *VOICES), "What speaks for the game")
    view = Choice(
        ("auto", "board", "quiet", "lines"),
        "The screen: a drawn board, a quiet page for NVDA and JAWS, "
        "or lines for any other screen reader",
    )
    earcons = Switch(True, "Short sounds beside the speech", ["sounds", "sound"])
    earcon_volume = Level(0, 70, "How loud earcons are", ["earcons volume", "sound volume"])
    spatial = Switch(False, "Moves sound too; the column pans an earcon and the row sets its pitch")
    mono = Switch(False, "Earcons are the same in both ears")
    braille = Choice(
        ("auto", "none", "text"),
        "Braille on a display that the game finds, not at all, or as text on the caret's line",
    )
    braille_row = Switch(False, "Braille shows the whole row, one cell per square, on every move")
    braille_cells = Choice(("dots", "letters"), "A braille row as dot patterns or computer braille")
    confirm = Switch(False, "Ask before each reveal", ["ask", "confirm reveal"])
    undo = Switch(False, "Allow moves to be taken back")
    no_guess = Switch(False, "Deal boards that never need a guess", ["noguess"])
    theme = Choice(("terminal", "light", "dark"), "The terminal's own colours, or high contrast")
    squares = Choice(("small", "large", "huge"), "How big squares are drawn", ["size", "zoom"])
    caret = Choice(
        ("follow", "parked"), "The terminal cursor follows the square, or keeps still", ["cursor"]
    )

    def __init__(self) -> None:
        self.chosen: dict[str, Value] = {}


SETTINGS: dict[str, Setting[Any]] = {
    name: setting for name, setting in vars(Settings).items() if isinstance(setting, Setting)
}


def find_setting(name: str) -> Setting[Any] | None:
    spoken = " ".join(name.lower().replace("_", " ").replace("-", " ").split())
    return next((s for s in SETTINGS.values() if spoken in (s.spoken, *s.synonyms)), None)
