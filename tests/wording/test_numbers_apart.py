"""Two numbers side by side are heard as one, or the wrong way round."""

import random
import re
from itertools import islice

from tests.players import Player
from tests.rigs.monkey import random_inputs
from tests.wording.test_scripts import SCRIPTS, outcomes

NUMBER = r"(?:\d+|\b(?:one|two|three|four|five|six|seven|eight)\b)"
# What is meant to be a run of numbers: the promised phrase of a square, an example to type, the
# digit keys, a pattern's name, a decimal, a code or an ID, and the player's own words.
MEANT = (
    r"row \d+ column \d+, (?=\d mines? nearby)|go 3 5|as in 3 5|8, 2, 4|pattern[ \d]+|\d(-\d,? ?)+"
    r"|\d\.\d|\bM S, .*|\bMS-.*|\d+x\d+\S*|\".*?\"|bookmark .*|to 3 4$|written to .*|Cannot read .*"
)


def collisions(announcements):
    found = {}
    for announcement in announcements:
        if announcement.reply.event != "prompt":
            speech = re.sub(MEANT, "-", announcement.said.speech, flags=re.IGNORECASE)
            if match := re.search(rf"(?i).{{0,30}}{NUMBER}[ ,.:;]+{NUMBER}.{{0,20}}", speech):
                found[type(announcement.event).__name__, re.sub(r"\d+", "9", match[0])] = match[0]
    return found


def test_in_every_scripted_event():
    english = (path for path in SCRIPTS if path.parent.name != "languages")
    assert collisions(o.announcement for path in english for o in outcomes(path)) == {}


def test_in_random_play():
    def announcements():
        for seed, verbosity in enumerate(["full", "normal", "terse"] * 2):
            player = Player("classic", luck=seed, verbosity=verbosity)
            for put in islice(random_inputs(random.Random(seed), player), 1500):
                player.put(put)
                if player.session.language.code == "en":
                    yield player.latest

    assert collisions(announcements()) == {}
