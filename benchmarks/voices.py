"""Speech for the voice benchmark, from espeak-ng, Flite and Piper. Each utterance is kept."""

import hashlib
import io
import math
import os
import random
import re
import subprocess
import wave
from array import array
from functools import cache
from pathlib import Path

import miniaudio
from platformdirs import user_cache_path

RATE = 16000
CACHE = Path(os.environ.get("MINESPEAK_VOICE_CACHE") or user_cache_path("minespeak-benchmarks"))
# The model was adapted and the thresholds were chosen on these, so they give no reported figure.
TUNING = (
    "espeak:en-us",
    "espeak:en-us+f3",
    "flite:kal16",
    "flite:awb",
    "piper:en_US-ljspeech-medium",
)
REPORTED = (
    "espeak:en-us+m3",
    "espeak:en-us+f2",
    "flite:rms",
    "flite:slt",
    "piper:en_US-john-medium",
    "piper:en_GB-cori-high",
)


def speak(voice, text, pace=1.0):
    """Mono 16-bit samples at RATE. A pace above 1 is faster."""
    path = CACHE / f"{hashlib.sha1(f'{voice} {pace} {text}'.encode()).hexdigest()}.wav"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        engine, name = voice.split(":")
        path.write_bytes(
            {"espeak": _espeak, "flite": _flite, "piper": _piper}[engine](name, text, pace)
        )
    return read(path)


def read(path):
    return miniaudio.decode(path.read_bytes(), nchannels=1, sample_rate=RATE).samples


def recordings(folder, tuning):
    """The word and path of each clip of Google's Speech Commands, from one set of speakers."""
    for path in sorted(Path(folder).rglob("*.wav")):
        named = re.search(r"([a-z]+)[/_]([0-9a-f]{8})_nohash", path.as_posix())
        if named and named[2][0].isdecimal() == tuning:
            yield named[1], path


def silence(seconds):
    return array("h", bytes(2 * round(RATE * seconds)))


def in_a_room(samples, decibels_down, before=1.0, after=1.0):
    """With noise that far below the speech, during it and on both sides."""
    loud = [s for s in samples if abs(s) > 300] or [300]
    level = math.sqrt(sum(s * s for s in loud) / len(loud)) / 10 ** (decibels_down / 20)
    padded, noise = silence(before) + samples + silence(after), _pink_noise()
    start = len(samples) * 7919
    mixed = (int(0.7 * (s + level * noise[(start + i) % len(noise)])) for i, s in enumerate(padded))
    return array("h", (max(-32768, min(32767, s)) for s in mixed))


@cache
def _pink_noise():
    """Twenty seconds at a level of 1, from white noise through three low-pass filters."""
    draw, noise = random.Random(1), []
    slow = middle = fast = 0.0
    for _ in range(20 * RATE):
        white = draw.gauss(0, 1)
        slow, middle = 0.99 * slow + 0.1 * white, 0.9 * middle + 0.3 * white
        fast = 0.3 * fast + 0.8 * white
        noise.append(slow + middle + fast)
    level = math.sqrt(sum(n * n for n in noise) / len(noise))
    return [n / level for n in noise]


def _output(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def _espeak(name, text, pace):
    return _output("espeak-ng", "--stdout", "-v", name, "-s", str(round(160 * pace)), text)


def _flite(name, text, pace):
    stretch = f"duration_stretch={1 / pace}"
    return _output("flite", "-voice", name, "--setf", stretch, "-t", text, "-o", "/dev/stdout")


def _piper(name, text, pace):
    from piper import SynthesisConfig

    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as wav:
        _piper_voice(name).synthesize_wav(f"{text}.", wav, SynthesisConfig(length_scale=1 / pace))
    return buffer.getvalue()


@cache
def _piper_voice(name):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    locale, speaker, quality = name.split("-")
    model = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    hf_hub_download("rhasspy/piper-voices", f"{model}.json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", model))
