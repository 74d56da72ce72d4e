import math
import runpy
import wave
from array import array
from itertools import combinations, pairwise

import pytest

from minespeak.output.earcons import SOUNDS
from minespeak.view.sounds import cues
from minespeak.wording.help import EARCONS
from tests.players import Player
from tests.rigs.ear import mixed


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


def pitch_contour(name):
    """The length, and the pitch of each half from its zero crossings."""
    sound, rate = samples(SOUNDS / f"{name}.wav")
    halves = sound[: len(sound) // 2], sound[len(sound) // 2 :]
    return [len(sound), *(sum(a < 0 <= b for a, b in pairwise(h)) * rate / len(h) for h in halves)]


def test_the_files_are_what_the_script_makes_and_each_has_a_name(tmp_path):
    runpy.run_path(str(SOUNDS / "synthesise.py"))["write"](tmp_path)
    assert {path.stem for path in SOUNDS.glob("*.wav")} == set(EARCONS)
    for name in EARCONS:
        made, kept = (samples(folder / f"{name}.wav")[0] for folder in (tmp_path, SOUNDS))
        assert max(abs(a - b) for a, b in zip(made, kept, strict=True)) <= 1


@pytest.mark.parametrize("name", EARCONS)
def test_an_earcon_is_short_soft_and_free_of_clicks(name):
    sound, rate = samples(SOUNDS / f"{name}.wav")
    assert len(sound) / rate < 0.45
    assert 1000 < max(sound) <= 32768 / 8
    # A click is a jump steeper than the highest tone could make.
    assert max(abs(a - b) for a, b in pairwise([0, *sound, 0])) < 4096 * math.tau * 1400 / rate
    assert max(map(abs, sound[:5] + sound[-5:])) < 40


def test_any_two_earcons_differ_in_length_or_pitch():
    for first, second in combinations(map(pitch_contour, EARCONS), 2):
        assert max(max(pair) / min(pair) for pair in zip(first, second, strict=True)) > 1.4


def test_the_top_row_is_an_octave_above_the_bottom():
    player = Player("fixed", spatial=True)
    high, low = (
        mixed(cues(player.type(f"flag {row} 5") and player.latest, player.session.settings))[0]
        for row in (1, 9)
    )
    assert len(low) / len(high) == pytest.approx(2, 0.01)
