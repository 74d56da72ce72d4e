"""Writes the earcons beside this file. Run it after changing a note.

They are pure tones, which cover almost none of the spectrum of speech, and peak at an eighth of
full scale. Every note starts and ends at zero, so nothing clicks.
"""

import math
import struct
import wave
from pathlib import Path

RATE = 22050
PEAK = 0.125
ATTACK_SECONDS = 0.006

# Each note is a starting pitch, an ending pitch and a length in seconds. Pitch 0 is a rest.
EARCONS = {
    "step": [(520, 520, 0.025)],
    "reveal": [(780, 780, 0.06)],
    "opening": [(400, 1100, 0.2)],
    "flag": [(880, 880, 0.04), (1320, 1320, 0.06)],
    "unflag": [(1100, 1100, 0.04), (440, 440, 0.06)],
    "edge": [(190, 150, 0.08)],
    "refused": [(350, 350, 0.05), (0, 0, 0.03), (350, 350, 0.05)],
    "working": [(660, 660, 0.02), (0, 0, 0.08)] * 2 + [(660, 660, 0.02)],
    "listening": [(587, 587, 0.09), (0, 0, 0.02), (1175, 1175, 0.19)],
    "ignored": [(620, 480, 0.15)],
    "win": [(523, 523, 0.08), (659, 659, 0.08), (784, 784, 0.08), (1047, 1047, 0.2)],
    "loss": [(330, 110, 0.4)],
}


def note(start: float, end: float, seconds: float) -> list[float]:
    count, phase, samples = round(seconds * RATE), 0.0, []
    for index in range(count):
        progress = index / (count - 1)
        phase += math.tau * (start + (end - start) * progress) / RATE
        attack = math.sin(math.pi / 2 * min(1, index / RATE / ATTACK_SECONDS)) ** 2
        samples.append(PEAK * attack * math.cos(math.pi / 2 * progress) ** 2 * math.sin(phase))
    return samples


def write(folder: Path) -> None:
    for name, notes in EARCONS.items():
        samples = [round(32767 * sample) for each in notes for sample in note(*each)]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    write(Path(__file__).parent)
