"""Writes the earcons beside this file. Run it after changing a note.

They are narrow in spectrum, so they hide little of the speech, and peak at an eighth of full
scale at most. Every note starts and ends at zero, so nothing clicks.
"""

import math
import random
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
PEAK = 0.125
ATTACK_SECONDS = 0.006


class Partial(NamedTuple):
    ratio: float  # to the note's pitch
    level: float
    phase: float = 0.0


# The levels make a beat of any timbre about as loud as a pure one.
PURE = [Partial(1, 1)]
WOOD = [Partial(1, 0.55), Partial(2.3, 0.45)]
BELL = [Partial(1, 0.52), Partial(2.76, 0.12)]
REED = [Partial(1, 0.6), Partial(3, 0.35), Partial(5, 0.15)]
CHORD = [Partial(1, 0.28), Partial(5 / 4, 0.28), Partial(3 / 2, 0.28)]
_chance = random.Random(1)
AIR = [Partial(0.3 + n / 30, 0.072, math.tau * _chance.random()) for n in range(48)]

TIMBRES = {
    "covered": WOOD,
    "mine": BELL,
    "open": AIR,
    "hidden": AIR,
    "same": REED,
    "progress": CHORD,
}

# Each note is a starting pitch, an ending pitch and a length in seconds. Pitch 0 is a rest.
EARCONS: dict[str, list[tuple[float, float, float]]] = {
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
    "perfect": [(hz, hz, 0.05) for hz in (1047, 1319, 1047, 784, 1047)] + [(1319, 1319, 0.18)],
    "mistake": [(415, 415, 0.08), (294, 294, 0.14)],
    "loss": [(330, 110, 0.4)],
    "covered": [(480, 340, 0.07)],
    "mine": [(1568, 1568, 0.1)],
    "open": [(760, 760, 0.1)],
    "hidden": [(330, 600, 0.1)],
    "same": [(262, 262, 0.2)],
    "progress": [(784, 784, 0.2)],
}


def note(start: float, end: float, seconds: float, timbre: list[Partial]) -> list[float]:
    count, phase, samples = round(seconds * RATE), 0.0, []
    for index in range(count):
        progress = index / (count - 1)
        phase += math.tau * (start + (end - start) * progress) / RATE
        attack = math.sin(math.pi / 2 * min(1, index / RATE / ATTACK_SECONDS)) ** 2
        level = sum(each.level * math.sin(each.ratio * phase + each.phase) for each in timbre)
        samples.append(PEAK * attack * math.cos(math.pi / 2 * progress) ** 2 * level)
    return samples


def write(folder: Path) -> None:
    for name, notes in EARCONS.items():
        timbre = TIMBRES.get(name, PURE)
        samples = [round(32767 * sample) for each in notes for sample in note(*each, timbre)]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    write(Path(__file__).parent)
