"""The default microphone."""

import sys
from collections.abc import Callable, Generator

import miniaudio

from minespeak.listening.utterances import RATE

_BUFFER_MS = 30
# Left to choose, miniaudio falls back to a silent device and reports no error.
_BACKENDS = {"win32": ("WASAPI", "DSOUND", "WINMM"), "darwin": ("COREAUDIO",)}
_UNIX_BACKENDS = ("PULSEAUDIO", "ALSA")


def open_microphone(take: Callable[[bytes], None]) -> Callable[[], None]:
    """`take` is called on the device's thread. Returns what closes it. Raises MiniaudioError."""

    def receive() -> Generator[None, bytes, None]:
        while True:
            take(bytes((yield)))

    device = miniaudio.CaptureDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_BUFFER_MS,
        backends=[miniaudio.Backend[name] for name in _BACKENDS.get(sys.platform, _UNIX_BACKENDS)],
        app_name="Minespeak",
    )
    receiver = receive()
    next(receiver)
    device.start(receiver)
    close: Callable[[], None] = device.close
    return close
