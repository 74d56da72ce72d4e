"""An audio device that plays one sound at a time."""

import sys
import threading
from array import array
from collections.abc import Generator, Sequence

import miniaudio

from minespeak.output.driver import OutputError
from minespeak.wording.outputs import Fault

RATE = 44100
CHANNELS = 2
_BUFFER_MS = 15  # at 20 a tone starts after speech would; at 10 a busy machine leaves gaps
_FADE_SAMPLES = 256
_PATIENCE_SECONDS = 1.0

# Left to choose, miniaudio falls back to a silent device and reports no error.
_BACKENDS = {"win32": ("WASAPI", "DSOUND", "WINMM"), "darwin": ("COREAUDIO",)}
_UNIX_BACKENDS = ("PULSEAUDIO", "ALSA")


def decode(wav: bytes, speed: float = 1.0) -> "array[int]":
    """Stereo samples. At a `speed` above 1 they are shorter and higher."""
    sound = miniaudio.decode(wav, nchannels=CHANNELS, sample_rate=round(RATE / speed))
    samples: array[int] = sound.samples
    return samples


def faded(samples: Sequence[int]) -> "array[int]":
    """The first few milliseconds, dying away, as stopping dead would click."""
    tail = samples[:_FADE_SAMPLES]
    return array("h", (s * (len(tail) - n) // len(tail) for n, s in enumerate(tail)))


class Speaker:
    def __init__(self) -> None:
        names = _BACKENDS.get(sys.platform, _UNIX_BACKENDS)
        self._lock = threading.Lock()
        self._samples = memoryview(array("h"))
        self._called = threading.Event()
        self._finished = threading.Event()
        self._played_since_check = False
        try:
            self._device = miniaudio.PlaybackDevice(
                sample_rate=RATE,
                nchannels=CHANNELS,
                buffersize_msec=_BUFFER_MS,
                backends=[miniaudio.Backend[name] for name in names],
                app_name="Minespeak",
            )
        except miniaudio.MiniaudioError as error:
            raise OutputError(Fault.NO_AUDIO) from error

    def play(self, samples: "array[int]") -> None:
        with self._lock:
            self._samples = memoryview(faded(self._samples) + samples)
            self._finished.clear()
        self._played_since_check = True
        self._start()

    def stop(self) -> None:
        self.play(array("h"))

    def check(self) -> None:
        """When the sound server dies, the callbacks just stop.

        Playing silence would cost 2 percent of a core, so an idle device rests between checks.
        """
        self._start()
        if not self._called.wait(_PATIENCE_SECONDS):
            raise OutputError(Fault.NO_AUDIO)
        if not self._played_since_check and not self._samples:
            self._device.stop()
        self._called.clear()
        self._played_since_check = False

    def drain(self) -> None:
        if self._samples:
            self._finished.wait(len(self._samples) / CHANNELS / RATE + _PATIENCE_SECONDS)

    def close(self) -> None:
        self._device.close()

    def _start(self) -> None:
        if not self._device.running:
            feed = self._feed()
            next(feed)
            self._device.start(feed)

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            with self._lock:
                count = frames * CHANNELS
                chunk, self._samples = self._samples[:count], self._samples[count:]
                if not chunk and not self._finished.is_set():
                    self._finished.set()
            if not self._called.is_set():
                self._called.set()
            frames = yield chunk.tobytes()
