"""A player who knows only what is announced, and holds at most four clues at once."""

import re
from itertools import combinations
from string import ascii_lowercase

from tools.puzzles.checker import fillings

_MOST_GROUPS = 10
# Letters come in the alphabet's order, which tells "2 abc" from "2 beyond".
_FELT_CLUE = re.compile(rf"\b(\d) (?=[a-z])({'?'.join(ascii_lowercase)}?)(?=\.|$)")


def heard_clues(heard):
    """From speech at any verbosity, or from braille."""
    heard = _FELT_CLUE.sub(lambda clue: f"{clue[1]} of {clue[2].upper()}", heard)
    lines = re.findall(r"\b(\d) of ((?:[A-Z](?:, | )?)+)(?:\.|$)", heard)
    return [(frozenset(re.findall("[A-Z]", letters)), int(mines)) for mines, letters in lines]


def conclusion(clues):
    """The key for an action, and a letter, from as few clues as will do. Revealing comes first."""
    for count in range(1, 5):
        safe, mines = set(), set()
        for some in combinations(clues, count):
            ways = fillings(some)
            safe |= frozenset().union(*(letters for letters, _ in some)).difference(*ways)
            mines |= frozenset.intersection(*ways)
        if safe or mines:
            return (" ", min(safe)) if safe else ("f", min(mines))
    return None


def whole_list(press, key):
    """A long list is heard to its end with the arrows."""
    heard = press(key)
    clues = heard_clues(heard)
    if re.search(r"\d+ more clue", heard):
        press("End")
        while not (line := heard_clues(press("Up"))) or line[0] not in clues:
            clues += line
    return clues


def solve_by_ear(press):
    """It hears a whole list before each move, and draws one conclusion from it. True on a win."""
    while True:
        lists = (whole_list(press, key) for key in [";", *["PageDown"] * _MOST_GROUPS])
        if not (keys := next(filter(None, map(conclusion, lists)), None)):
            return False
        heard = [press(key) for key in keys][-1]
        if "You won" in heard or "You lost" in heard:
            return "You won" in heard


def mash(press, times=60):
    """J and D in turn, with no listening. True on a win."""
    return any("You won" in press(key) for key in "jd" * times)
