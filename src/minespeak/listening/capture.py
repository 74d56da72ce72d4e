"""The default microphone."""

import sys
from collections.abc import Callable, Generator

import miniaudio

from minespeak.listening.utterances import RATE
from minespeak.wording.listening import NotHearing

# macOS opens a microphone that privacy settings block, and gives zeros. Elsewhere zeros are only a
# headset's noise gate.
SILENT_WHEN_BLOCKED = sys.platform == "darwin"
_CAUSES = {
    miniaudio.lib.MA_ACCESS_DENIED: NotHearing.DENIED,
    miniaudio.lib.MA_BUSY: NotHearing.BUSY,
}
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


def cause_of(error: miniaudio.MiniaudioError) -> NotHearing:
    """Why the microphone failed. The error's last argument is miniaudio's result code."""
    return _CAUSES.get(error.args[-1], NotHearing.NO_MICROPHONE)
