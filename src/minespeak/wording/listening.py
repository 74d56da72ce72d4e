"""Words for voice commands."""

from enum import Enum

from minespeak.base.messages import Text, msg
from minespeak.events import Event, Words
from minespeak.events.context import Context, press
from minespeak.events.listening import Microphone
from minespeak.events.notices import Notice, Remark


class NotHearing(Enum):
    """Why voice commands do not work, with the words that say so."""

    NOT_INSTALLED = msg(
        "Voice commands are not installed. Install Minespeak with the extra {name}",
        name="minespeak[voice]",
    )
    OTHER_MODEL = msg(
        "Voice commands need another speech model. Install the package {package}",
        package="pocketsphinx 5.1.1",
    )
    NO_MICROPHONE = msg("No microphone. Connect one, or use the keyboard")
    BUSY = msg("Another program has taken the microphone. Close that program")
    DENIED = msg(
        "The system blocks the microphone. Allow it in the privacy settings, "
        "where the game is called Python"
    )
    SILENT = msg(
        "The microphone gives only silence. Unmute it, or allow it in the privacy "
        "settings, for your terminal or for Python"
    )
    RECOGNISER = msg("Voice commands stopped working, and will be tried again")


# Translators: the microphone is open for voice commands.
_LISTENING = msg("Listening")
_OFF = msg("Microphone off")
NOW_LISTENING = Remark(_LISTENING)


class MicrophoneSet(Event):
    kind = "microphone"
    state: Microphone  # ABSENT while the device has yet to answer

    def words(self, context: Context) -> Words:
        match self.state:
            case Microphone.ABSENT:
                return Words(msg("Opening microphone"))
            case Microphone.OPEN | Microphone.ONCE:
                return Words(_LISTENING, sound="listening")
            case Microphone.ASLEEP:
                # Translators: voice commands are English, so leave "start listening" as it is.
                asleep = msg('The microphone now takes only "start listening"')
                # Translators: the microphone takes only the command that wakes it.
                return Words(asleep, terse=msg("Asleep"))
            case Microphone.ON_KEY:
                return Words(_on_key(context.how("talk")))
        return Words(_OFF)


class Ignored(Event):
    """An utterance that is no command."""

    kind = "ignored"
    kept = False

    def words(self, context: Context) -> Words:
        # Translators: what the microphone heard was not a voice command.
        return Words("" if context.settings.earcons else msg("No command"), sound="ignored")


def listening_on_key(key: str | None) -> Notice:
    return Remark(_on_key(press(key)) if key else _OFF)


def _on_key(how: Text) -> Text:
    return msg("{Talk} before each voice command", talk=how)
