"""Whether tones carry the game through a real audio device, and how much time they save."""

import statistics
import sys
from contextlib import closing
from unittest.mock import patch

from benchmarks.by_ear import seconds_to_say
from minespeak.output.earcons import EarconPlayer
from minespeak.output.speaker import RATE
from minespeak.view.sounds import cues
from tests.players import Player, play_by_ear
from tests.rigs.ear import Ear, mixed
from tests.rigs.speech import speech_rig

CLASSIC_BOARDS = 20


def decode():
    with (
        speech_rig() as rig,
        rig.recording() as recording,
        patch.dict("os.environ", rig.environment),
        closing(EarconPlayer()) as mixer,
    ):

        def play(sounds):
            mixer.send(sounds)
            return recording.sound()

        ear = Ear(play)
        won = sum(map(ear.plays, range(CLASSIC_BOARDS)))
    print(f"Classic, by recorded mono audio: {won} of {CLASSIC_BOARDS} won")
    print(f"Routine steps: {ear.steps}, misheard: {len(ear.errors)}", *ear.errors, sep="\n")


def expert_seconds(seed):
    """Of a won game, with each reply heard out. Speech and its earcon sound together."""
    player = Player("expert", seed=seed, verbosity="terse", no_guess=True, tones="only")
    seconds = []

    def press(key):
        speech = player.press(key).speech
        left, _ = mixed(cues(player.latest, player.session.settings))
        seconds.append(max(len(left) / RATE, seconds_to_say(speech) if speech else 0))
        return player.latest.said.speech

    player.type("go 8 15")
    return sum(seconds) if "You won" in press(" ") or play_by_ear(press) else None


def main(boards):
    won = list(filter(None, map(expert_seconds, range(boards))))
    median, most = statistics.median(won), max(won)
    print(f"Expert, tones only, {len(won)} won: median {median:.0f} seconds, most {most:.0f}")
    decode()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
