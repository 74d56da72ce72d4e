"""A real Speech Dispatcher with eSpeak NG, playing into a PulseAudio sink that can be recorded."""

import html
import re
import socket
import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.rigs import Daemon, clean_environment, eventually, require

RATE = 44100
AUDIBLE = 200  # of 32767
_QUEUEING = b"Queueing message |"

_CONFIGURATION = """
LogLevel 5
LogDir "{folder}"
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "{folder}/espeak-ng.conf"
DefaultModule espeak-ng
DefaultLanguage "en"
DefaultVolume 100
"""


def _listening(path):
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


class SpeechRig:
    def __init__(self, folder):
        self.folder = folder
        self.socket = folder / "speech-dispatcher/speechd.sock"  # the only place it spawns
        self.socket.parent.mkdir()
        self.environment = clean_environment(folder) | {
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/pulse.sock",
            "ALSA_CONFIG_PATH": "/absent",  # or a real sound card would stand in for the sink
            "SPEECHD_ADDRESS": f"unix_socket:{self.socket}",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/absent",
            "TMPDIR": str(folder),
        }
        # In the usual place, so that a daemon which the game spawns logs here too.
        configuration = folder / ".config/speech-dispatcher/speechd.conf"
        configuration.parent.mkdir(parents=True)
        configuration.write_text(_CONFIGURATION.format(folder=folder))
        module = Path("/etc/speech-dispatcher/modules/espeak-ng.conf").read_text()
        (folder / "espeak-ng.conf").write_text(module.replace("Debug 0", "Debug 1"))
        self.audio = Daemon(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"),
                *("--use-pid-file=no", "--realtime=no", "--high-priority=no", "--disable-shm"),
                f"-Lmodule-native-protocol-unix socket={folder}/pulse.sock auth-anonymous=1",
                f"-Lmodule-null-sink sink_name=rig rate={RATE} channels=2 norewinds=1",
            ],
            self.environment,
            lambda: _listening(folder / "pulse.sock"),
        )
        self.voice = Daemon(
            ["speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", self.socket],
            self.environment,
            lambda: _listening(self.socket) and b"started" in self.log,
        )

    @property
    def log(self):
        with suppress(FileNotFoundError):
            return (self.folder / "speech-dispatcher.log").read_bytes()
        return b""

    @property
    def queued(self):
        """The log runs to megabytes and is polled, so it is neither decoded nor matched whole."""
        entries = (part.partition(b"| with priority") for part in self.log.split(_QUEUEING)[1:])
        return [text.decode(errors="replace") for text, complete, _ in entries if complete]

    @property
    def said(self):
        """With the markup that Orca adds taken out."""
        return [html.unescape(re.sub("<[^>]*>", "", text)).strip() for text in self.queued]

    @property
    def language(self):
        """Of the voice that eSpeak NG last loaded, by its own account."""
        log = (self.folder / "espeak-ng.log").read_text(errors="replace")
        return ["", *re.findall('Successfully set voice to "(.*?)"', log)][-1].lower()

    def hears(self, text):
        try:
            eventually(lambda: any(text in said for said in self.said[-1:]))
        except AssertionError:
            raise AssertionError(f"never heard {text!r}; last heard {self.said[-5:]}") from None
        return self.said[-1]

    @contextmanager
    def recording(self):
        command = ["parec", "-d", "rig.monitor", "--latency-msec=5", f"--rate={RATE}"]
        command += ["--format=s16le", "--channels=2"]
        with subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE) as parec:
            try:
                yield Recording(parec.stdout)
            finally:
                parec.kill()

    def stop(self):
        self.voice.kill()
        self.audio.kill()
        for process in psutil.process_iter():  # whatever was spawned for this rig's socket
            with suppress(psutil.Error):
                if process.environ().get("SPEECHD_ADDRESS") == self.environment["SPEECHD_ADDRESS"]:
                    process.kill()


class Recording:
    """What has reached the sink since the last `clear`."""

    def __init__(self, pipe):
        self.last_sound_at, self._quiet_seconds = time.perf_counter(), 0
        self.clear()
        threading.Thread(target=self._listen, args=(pipe,), daemon=True).start()
        eventually(lambda: self.samples)

    def clear(self):
        self.samples, self.first_sound_at = array("h"), None

    def await_silence(self, seconds=0.4):
        """In the sound itself, or a recorder that falls behind would pass for silence."""
        eventually(lambda: self._quiet_seconds > seconds)

    def sound(self):
        """Waits for a sound to start and end, and gives its left and right samples."""
        eventually(lambda: self.first_sound_at)
        self.await_silence()
        loud = [index for index, sample in enumerate(self.samples) if abs(sample) > AUDIBLE]
        both = self.samples[loud[0] // 2 * 2 : loud[-1] // 2 * 2]
        self.clear()
        return both[::2], both[1::2]

    def _listen(self, pipe):
        with suppress(ValueError):
            while len(chunk := pipe.read(256)) == 256:
                samples = array("h", chunk)
                self.samples += samples
                self._quiet_seconds += len(samples) / 2 / RATE
                if max(samples) > AUDIBLE:
                    self._quiet_seconds = 0
                    self.last_sound_at = time.perf_counter()
                    self.first_sound_at = self.first_sound_at or self.last_sound_at


@contextmanager
def speech_rig():
    require("speech-dispatcher", "pulseaudio", "parec")
    with tempfile.TemporaryDirectory(prefix="rig", ignore_cleanup_errors=True) as folder:
        rig = SpeechRig(Path(folder))  # a short path, as sockets need
        try:
            rig.audio.start()
            rig.voice.start()
            yield rig
        finally:
            rig.stop()
