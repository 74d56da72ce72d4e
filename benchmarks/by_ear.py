"""The keys and speech that a game costs a simulated player who hears only announcements.

It opens the centre, then jumps, finishes and acts on pairs, and hears every utterance out. The
count starts with the reveal. benchmarks/pairs.py measures Expert.
"""

import io
import statistics
import subprocess
import wave
from functools import cache
from itertools import count, islice

from minespeak import Game
from minespeak.play.activities.lessons.course import ESSENTIALS
from tests.players import Player, play_by_ear, take_lesson


@cache
def seconds_to_say(text, voice="en-us"):
    command = ["espeak-ng", "-v", voice, "-z", "-s", "175", "--stdout"]
    audio = subprocess.run(command, input=text.encode(), capture_output=True).stdout
    with wave.open(io.BytesIO(audio)) as file:
        return len(audio) / file.getsampwidth() / file.getframerate()


def transcript(mode, seed, verbosity):
    """What was said in a won game, or None if clues and pairs do not solve it."""
    game, said = Game(mode, seed=seed, verbosity=verbosity), []

    def press(key):
        said.append(game.press(key).speech)
        return said[-1]

    game.send("go 5 5")
    won = "You won" in press(" ") or play_by_ear(press)
    return said if won else None


def report(mode, games, verbosity):
    won = list(islice(filter(None, (transcript(mode, n, verbosity) for n in count())), games))
    keys = statistics.median(map(len, won))
    seconds = statistics.median(sum(map(seconds_to_say, said)) for said in won)
    print(f"{mode}, {verbosity}, median of {games}: {keys:g} keys, {seconds:.0f} seconds of speech")


def report_lessons():
    player, totals = Player(), []
    for number in ESSENTIALS:
        opening = player.type(f"learn {number}")
        replies = [opening, *take_lesson(player)[1:]]  # without the H that repeats the first step
        totals.append(sum(seconds_to_say(reply.speech) for reply in replies))
    print(f"Lessons: {totals[0]:.0f} seconds of speech to a win, {sum(totals):.0f} to a puzzle")


if __name__ == "__main__":
    for verbosity in ("terse", "normal", "full"):
        report("classic", 200, verbosity)
    report_lessons()
