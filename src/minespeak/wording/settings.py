"""Reading and changing settings, keys and the tap mode."""

from collections.abc import Mapping, Sequence
from typing import Any

from minespeak.base.keys import key_name
from minespeak.base.messages import Message, Text, clauses, msg, msg_in, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.settings import Setting, Settings
from minespeak.settings.kinds import Choice
from minespeak.wording.phrases import labelled

TONES_ARE_SILENT = msg("earcons are off, so the tones are silent")
# Translators: what a tap on a square does. "Select" only moves the cursor there.
_MODES = {
    "select": msg_in("typed tap mode", "select"),
    "reveal": msg_in("typed tap mode", "reveal"),
    "flag": msg_in("typed tap mode", "flag"),
}
TAP_MODES = Choice(msg("Tap mode"), msg("Tap mode"), _MODES)

_EFFECTS = {
    "select": (msg("A tap now only selects a square"), msg("taps select")),
    "reveal": (msg("A tap now reveals a square, or finishes a clue"), msg("taps reveal")),
    "flag": (msg("A tap now flags a square, or finishes a clue"), msg("taps flag")),
}


class SettingRead(Event):
    kind = "setting"
    setting: Setting[Any]

    def words(self, context: Context) -> Words:
        said, felt = (_setting(self.setting, context, signed) for signed in (False, True))
        # This is the last thing the game's voice says, so it tells why it stops.
        silenced = self.setting is Settings.view and context.settings.view == "lines"
        warning = msg("the game's voice is off in this view") if silenced else None
        if self.setting is Settings.tones and context.settings.tones != "off":
            warning = None if context.settings.earcons else TONES_ARE_SILENT
        return Words(sentences(sentence(said), warning), braille=felt)


class SettingsListed(Event):
    kind = "setting"
    groups: Mapping[Message, Sequence[Setting[Any]]]

    def words(self, context: Context) -> Words:
        def listing(signed: bool) -> Text:
            groups = (
                labelled(title, clauses(*(_setting(s, context, signed) for s in group)))
                for title, group in self.groups.items()
            )
            return sentences(*groups, _setting(Settings.language, context, signed))

        return Words(listing(signed=False), braille=listing(signed=True))


def _setting(setting: Setting[Any], context: Context, signed: bool) -> Text:
    """Speech drops a minus sign, so only braille is `signed`."""
    value = getattr(context.settings, setting.name)
    said = str(value) if signed and type(value) is int else setting.say(value)
    # Translators: a setting and its value, as in "verbosity terse".
    return msg("{setting} {value}", setting=setting.spoken, value=said)


class KeyBound(Event):
    kind = "setting"
    key: str
    command: str | None

    def words(self, context: Context) -> Words:
        key = key_name(self.key)
        if self.command:
            return Words(
                msg("{Key} is now {command}", key=key, command=context.name_of(self.command))
            )
        return Words(msg("{Key} now does nothing", key=key))


class TapModeSet(Event):
    kind = "flagmode"
    mode: str
    overruled: bool  # for as long as the lesson lasts

    def words(self, context: Context) -> Words:
        full, brief = _EFFECTS[self.mode]
        if self.overruled:
            return Words(
                sentences(
                    msg("In a lesson, a tap only selects"),
                    msg("Afterwards, {effect}", effect=brief),
                )
            )
        return Words(full, brief)
