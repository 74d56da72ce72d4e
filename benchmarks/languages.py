"""Terse speech in each language against English, over the same games by ear.

Given language codes, it measures only those.
"""

import sys

from benchmarks.by_ear import seconds_to_say
from minespeak import Game
from minespeak.settings.kinds import SHIPPED
from tests.players import play_by_ear

_GAMES = 40
_VOICES = {"en": "en-us", "pt_BR": "pt-br"}


def keys_of(seed):
    game, keys = Game("classic", seed=seed, verbosity="terse"), []

    def press(key):
        keys.append(key)
        return game.press(key).speech

    game.send("go 5 5")
    return keys if "You won" in press(" ") or play_by_ear(press) else []


def seconds(code, games):
    total = 0
    for seed, keys in enumerate(games):
        game = Game("classic", seed=seed, verbosity="terse", language=code)
        game.send("go 5 5")
        total += sum(
            seconds_to_say(game.press(key).speech, _VOICES.get(code, code)) for key in keys
        )
    return total


if __name__ == "__main__":
    games = [keys_of(seed) for seed in range(_GAMES)]
    english = seconds("en", games)
    for code in sys.argv[1:] or [code for code in SHIPPED if code != "en"]:
        print(f"{code}: {seconds(code, games) / english:.2f} times English")
