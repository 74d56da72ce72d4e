"""The settings by subject, as the menu and the set command give them."""

from typing import Any

from minespeak.base.messages import Message, msg_in
from minespeak.settings import SETTINGS, Setting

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
