"""Words for voice commands."""

from minespeak.base.messages import Text, msg
from minespeak.events import listening as events
from minespeak.events.listening import Microphone, Trouble
from minespeak.wording.say import Context, Say, notice_words, press, words

# Translators: the microphone is open for voice commands.
_LISTENING = msg("Listening")
_OFF = msg("Microphone off")


@words(events.MicrophoneSet)
def microphone_set(event: events.MicrophoneSet, context: Context) -> Say:
    match event.state:
        case Microphone.ABSENT:
            return Say(msg("Opening microphone"))
        case Microphone.OPEN | Microphone.ONCE:
            return Say(_LISTENING, sound="listening")
        case Microphone.ASLEEP:
            # Translators: voice commands are English, so leave "start listening" as it is.
            asleep = msg('The microphone now takes only "start listening"')
            # Translators: the microphone takes only the command that wakes it.
            return Say(asleep, terse=msg("Asleep"))
        case Microphone.ON_KEY:
            return Say(_on_key(context.how("talk")))
    return Say(_OFF)


@words(events.Ignored)
def ignored(event: events.Ignored, context: Context) -> Say:
    # Translators: what the microphone heard was not a voice command.
    return Say("" if context.settings.earcons else msg("No command"), sound="ignored")


@notice_words(events.NowListening)
def now_listening(notice: events.NowListening) -> Text:
    return _LISTENING


@notice_words(events.ListeningOnKey)
def listening_on_key(notice: events.ListeningOnKey) -> Text:
    return _on_key(press(notice.key)) if notice.key else _OFF


@notice_words(events.CannotListen)
def cannot_listen(notice: events.CannotListen) -> Text:
    return {
        Trouble.NOT_INSTALLED: msg(
            "Voice commands are not installed. Install Minespeak with the extra {name}",
            name="minespeak[voice]",
        ),
        Trouble.NO_MICROPHONE: msg("No microphone. Connect one, or use the keyboard"),
        Trouble.RECOGNISER: msg("Voice commands stopped working, and will be tried again"),
    }[notice.trouble]


def _on_key(how: Text) -> Text:
    return msg("{Talk} before each voice command", talk=how)
