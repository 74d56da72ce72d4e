"""Speech Dispatcher."""

from contextlib import suppress

from minespeak.base.errors import printable
from minespeak.base.log import note
from minespeak.output.driver import Driver, OutputError, Utterance
from minespeak.output.languages import LISTING_SECONDS, best_match, same_language
from minespeak.output.ssip import Connection

# eSpeak NG lists 13,000 variants, which holds up the daemon for over half a second.
_ESPEAK_HAS = ("en", "es", "de", "fr", "pt_BR", "ru")
_found: dict[str, str | None] = {}  # for each language, the synthesiser's code for it


class SpeechDispatcher(Driver[Utterance]):
    def __init__(self) -> None:
        self._ssip = Connection()
        self._system: dict[str, int] = {}  # the player's own values, for those changed here
        self._sent: dict[str, int] = {}
        try:
            # Its socket may have started it, and then it answers once its voices have loaded.
            self._ssip.ask_patiently("SET SELF CLIENT_NAME user:minespeak:main")
            # Orca speaks at "message". At that the game would wait behind it, and below that
            # Orca's echo of a key would cancel the reply.
            self._ssip.ask("SET SELF PRIORITY important")
            self._own_language = self._ssip.ask("GET LANGUAGE")
            self._own_module = self._ssip.ask("GET OUTPUT_MODULE")
        except BaseException:
            self.close()
            raise
        self._language = self._own_language
        note("its own language is %s, on %s", self._own_language, self._own_module)

    def send(self, message: Utterance) -> None:
        self._ssip.ask("CANCEL SELF")
        if not message.text:
            return
        self._speak_in(message.language)
        self._tune("RATE", message.rate)
        self._tune("PITCH", message.pitch)
        self._tune("VOLUME", None if message.volume is None else 2 * message.volume - 100)
        line = printable(message.text)
        self._ssip.ask("SPEAK")
        self._ssip.ask(f"{'.' if line.startswith('.') else ''}{line}\r\n.")
        if self.must_look_up(message):
            self._confirm(message.language)

    def must_look_up(self, message: Utterance) -> bool:
        return not (
            message.language in _found or same_language(message.language, self._own_language)
        )

    def check(self) -> None:
        self._ssip.ask("GET RATE")

    def close(self) -> None:
        self._ssip.close()

    def _tune(self, name: str, value: int | None) -> None:
        if value is not None and name not in self._system:
            self._system[name] = self._sent[name] = int(self._ssip.ask(f"GET {name}"))
        wanted = self._system.get(name) if value is None else value
        if wanted is not None and wanted != self._sent[name]:
            self._ssip.ask(f"SET SELF {name} {wanted}")
            self._sent[name] = wanted

    def _speak_in(self, language: str) -> None:
        """The daemon accepts any code, and listing its voices is too slow to come before speech.

        So the language is asked for at once, and confirmed while the first words are spoken.
        """
        self.lacks_language = None
        if same_language(language, self._own_language):
            code = self._own_language
        elif language not in _found:
            code = language.replace("_", "-")
        else:
            code = _found[language] or self._own_language
            self.lacks_language = None if _found[language] else language
        if code != self._language:
            note("asking for the language %s", code)
            with suppress(OutputError):  # the last language may have brought its own synthesiser
                self._ssip.ask(f"SET SELF OUTPUT_MODULE {self._own_module}")
            self._ssip.ask(f"SET SELF LANGUAGE {code}")
            self._language = code

    def _confirm(self, language: str) -> None:
        _found[language] = self._language  # stands if the voices cannot be listed
        if language in _ESPEAK_HAS and self._ssip.ask("GET OUTPUT_MODULE") == "espeak-ng":
            return
        with suppress(OutputError):
            voices = self._ssip.ask_patiently("LIST SYNTHESIS_VOICES", LISTING_SECONDS)
            codes = {code: code for voice in voices for code in voice.split("\t")[1:2]}
            if codes:
                _found[language] = best_match(language, codes)
        self._speak_in(language)
