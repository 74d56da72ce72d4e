"""The table of settings. The set command, the menu, settings.toml and the flags come from it."""

from difflib import get_close_matches
from typing import Any

from minespeak.base.errors import MinespeakError, quote
from minespeak.base.messages import ENGLISH, Language, Message, folded, msg, msg_in
from minespeak.settings import views
from minespeak.settings.kinds import (
    AUTO,
    NONE,
    OFF,
    ON,
    SYSTEM,
    Amount,
    Choice,
    Colour,
    LanguageChoice,
    Setting,
    Switch,
    Value,
)

__all__ = [
    "GROUPS",
    "KEYS_TABLE",
    "SETTINGS",
    "SYSTEM",
    "VOICES",
    "Setting",
    "Settings",
    "Value",
    "find_setting",
    "setting_called",
]

KEYS_TABLE = "keys"  # holds the remapped keys, in settings.toml
VOICES = ("nvda", "jaws", "sapi", "voiceover", "say", "speechd", "pyttsx3")


class Settings:
    verbosity = Choice(
        msg_in("typed setting", "verbosity"),
        msg("How much is said"),
        {
            "full": msg_in("typed verbosity", "full"),
            "normal": msg_in("typed verbosity", "normal"),
            "terse": msg_in("typed verbosity", "terse"),
        },
    )
    spelling = Switch(
        False,
        msg_in("typed setting", "spelling, spelling alphabet, spell, phonetic"),
        msg("Say the letters of squares as words, such as Alpha and Bravo"),
    )
    rate = Amount(
        -100,
        None,
        msg_in("typed setting", "rate, speech rate, speed"),
        msg("How fast the game's voice speaks"),
    )
    pitch = Amount(
        -100,
        None,
        msg_in("typed setting", "pitch, speech pitch"),
        msg("How high the game's voice is"),
    )
    speech_volume = Amount(
        0,
        None,
        msg_in("typed setting", "speech volume, volume"),
        msg("How loud the game's voice is"),
    )
    voice = Choice(
        msg_in("typed setting", "voice"),
        msg("What speaks for the game"),
        {"auto": AUTO, "none": NONE, **{name: name for name in VOICES}},
    ).only_in(views.DESKTOP)
    view = Choice(
        msg_in("typed setting", "view"),
        msg(
            "The screen: a drawn board, a quiet page for NVDA and JAWS, "
            "or lines for any other screen reader"
        ),
        {
            "auto": AUTO,
            "board": msg_in("typed view", "board"),
            "quiet": msg_in("typed view", "quiet"),
            "lines": msg_in("typed view", "lines"),
        },
    ).only_in(views.TERMINAL)
    earcons = Switch(
        True,
        msg_in("typed setting", "earcons, sounds, sound"),
        msg("Short sounds beside the speech"),
    )
    earcon_volume = Amount(
        0,
        70,
        msg_in("typed setting", "earcon volume, earcons volume, sound volume"),
        msg("How loud earcons are"),
    )
    tones = Choice(
        msg_in("typed setting", "tones"),
        msg("Moves, jumps and finishes are told in tones, beside the speech or in its place"),
        # Translators: "only" is tones with no speech.
        {"off": OFF, "on": ON, "only": msg_in("typed tones", "only")},
    )
    spatial = Switch(
        False,
        msg_in("typed setting", "spatial"),
        msg("Moves sound too; the column pans an earcon and the row sets its pitch"),
    )
    mono = Switch(False, msg_in("typed setting", "mono"), msg("Earcons are the same in both ears"))
    braille = Choice(
        msg_in("typed setting", "braille"),
        msg("Braille on a display that the game finds, not at all, or as text on the caret's line"),
        {"auto": AUTO, "none": NONE, "text": msg_in("typed braille", "text")},
    ).only_in(views.DESKTOP)
    braille_row = Switch(
        False,
        msg_in("typed setting", "braille row"),
        msg("Braille shows the whole row, one cell per square, on every move"),
    )
    braille_width = Choice(
        msg_in("typed setting", "braille width"),
        msg("The cells on a display that your screen reader drives"),
        {"auto": AUTO} | {str(n): str(n) for n in (12, 14, 16, 18, 20, 24, 28, 30, 32, 40, 80)},
    )
    braille_rows = Choice(
        msg_in("typed setting", "braille rows"),
        msg("The rows on that display; with several, it shows the board"),
        {str(rows): str(rows) for rows in range(1, 11)},
    )
    braille_cells = Choice(
        msg_in("typed setting", "braille cells"),
        msg("A braille row as dot patterns or computer braille"),
        {"dots": msg_in("typed braille", "dots"), "letters": msg_in("typed braille", "letters")},
    )
    confirm = Switch(
        False,
        msg_in("typed setting", "confirm, ask, confirm reveal"),
        msg("Ask before each reveal"),
    )
    undo = Switch(False, msg_in("typed setting", "undo"), msg("Allow moves to be taken back"))
    no_guess = Switch(
        False,
        msg_in("typed setting", "no guess, noguess"),
        msg("Deal boards that never need a guess"),
    )
    tap = Choice(
        msg_in("typed setting", "tap"),
        msg("Whether a tap only selects a square, or acts on it"),
        {"auto": AUTO, "select": msg_in("typed tap", "select"), "act": msg_in("typed tap", "act")},
    ).only_in(views.FINGER)
    theme = Choice(
        msg_in("typed setting", "theme"),
        msg("The system's own colours, high contrast, or your own ink and paper"),
        {
            "terminal": msg_in("typed theme", "system, terminal"),
            "light": msg_in("typed theme", "light"),
            "dark": msg_in("typed theme", "dark"),
            # Translators: yellow on black.
            "yellow": msg_in("typed theme", "yellow"),
            "custom": msg_in("typed theme", "custom"),
        },
    ).only_in(views.DRAWN)
    ink = Colour(
        "#ffffff", msg_in("typed setting", "ink"), msg("The custom theme's text colour")
    ).only_in(views.DRAWN)
    paper = Colour(
        "#000080", msg_in("typed setting", "paper"), msg("The custom theme's background colour")
    ).only_in(views.DRAWN)
    cursor_colour = Colour(
        "#ffff00",
        msg_in("typed setting", "cursor colour, cursor color"),
        msg("The custom theme's cursor colour"),
    ).only_in(views.DRAWN)
    tiles = Switch(
        False, msg_in("typed setting", "tiles"), msg("Covered squares are solid tiles")
    ).only_in(views.DRAWN)
    number_colours = Switch(
        False,
        msg_in("typed setting", "number colours, number colors"),
        msg("Each number has its own colour"),
    ).only_in(views.DRAWN)
    status_line = Choice(
        msg_in("typed setting", "status line"),
        msg("How much of the status line is drawn"),
        {
            "full": msg_in("typed status line", "full"),
            "short": msg_in("typed status line", "short"),
            "none": NONE,
        },
    ).only_in(views.TERMINAL | views.WINDOWED)
    fullscreen = Switch(
        False,
        msg_in("typed setting", "full screen, fullscreen"),
        msg("The window fills the screen"),
    ).only_in(views.WINDOWED)
    squares = Choice(
        msg_in("typed setting", "squares, size, zoom"),
        msg("How big squares are drawn"),
        {
            "small": msg_in("typed size", "small"),
            "large": msg_in("typed size", "large"),
            "huge": msg_in("typed size", "huge"),
        },
    ).only_in(views.DRAWN)
    caret = Choice(
        msg_in("typed setting", "caret, cursor"),
        msg("The caret follows the square, keeps still, or takes the mouse pointer with it"),
        {
            "follow": msg_in("typed caret", "follow"),
            "parked": msg_in("typed caret", "parked"),
            "pointer": msg_in("typed caret", "pointer, mouse"),
        },
    ).only_in(views.TERMINAL | views.WINDOWED)
    headset = Switch(
        False,
        msg_in("typed setting", "headset"),
        msg("The microphone cannot hear the game, so your voice may interrupt it"),
    ).only_in(views.DESKTOP)
    push_to_talk = Switch(
        False,
        msg_in("typed setting", "push to talk"),
        msg("The microphone opens for one command after the talk key"),
    ).only_in(views.DESKTOP)
    language = LanguageChoice(msg_in("typed setting", "language"), msg("The game's language"))

    def __init__(self) -> None:
        self.chosen: dict[str, Value] = {}


SETTINGS: dict[str, Setting[Any]] = {
    name: setting for name, setting in vars(Settings).items() if isinstance(setting, Setting)
}


def find_setting(name: str, language: Language = ENGLISH) -> Setting[Any] | None:
    if name in SETTINGS:
        return SETTINGS[name]
    words = folded(name)
    for tongue in (ENGLISH, language):
        for setting in SETTINGS.values():
            if words in tongue.forms(setting.typed):
                return setting
    return None


def setting_called(name: str, language: Language = ENGLISH) -> Setting[Any]:
    if setting := find_setting(name, language):
        return setting
    names = [language.say(setting.spoken) for setting in SETTINGS.values()]
    for near in get_close_matches(name.lower()[:40], names, n=1):
        raise MinespeakError(
            msg("there is no setting {name} (the nearest is {near})", name=quote(name), near=near)
        )
    raise MinespeakError(msg("there is no setting {name}", name=quote(name)))


# The settings by subject, as the menu and the set command give them.
_NAMES = {
    msg_in("settings", "Speech"): "verbosity spelling rate pitch speech_volume voice view",
    msg_in("settings", "Sound"): "earcons earcon_volume tones spatial mono",
    msg_in("settings", "Braille"): "braille braille_row braille_width braille_rows braille_cells",
    msg_in("settings", "Play"): "no_guess undo confirm tap",
    msg_in("settings", "Screen"): "theme ink paper cursor_colour squares tiles number_colours "
    "status_line fullscreen caret",
    msg_in("settings", "Voice commands"): "headset push_to_talk",
}
# The language is in none, so that a player who cannot read the titles still finds it.
GROUPS: dict[Message, list[Setting[Any]]] = {
    title: [SETTINGS[name] for name in names.split()] for title, names in _NAMES.items()
}
