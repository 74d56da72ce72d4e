"""A player who knows only what is announced, and holds at most four clues at once."""

import re
from itertools import combinations
from string import ascii_lowercase

from tools.puzzles.checker import settled

_MOST_GROUPS = 10
# Letters come in the alphabet's order, which tells "2 abc" from "2 beyond".
_FELT_CLUE = re.compile(rf"\b(\d) (?=[a-z])({'?'.join(ascii_lowercase)}?)(?=\.|$)")


def heard_clues(heard):
    """From speech at any verbosity, or from braille."""
    heard = _FELT_CLUE.sub(lambda clue: f"{clue[1]} of {clue[2].upper()}", heard)
    lines = re.findall(r"\b(\d) of ((?:[A-Z](?:, | )?)+)(?:\.|$)", heard)
    return [(frozenset(re.findall("[A-Z]", letters)), int(mines)) for mines, letters in lines]


def conclusion(clues, count=None):
    """The key for an action, and a letter, from as few clues as will do. Revealing comes first."""
    for size in range(4) if count else range(1, 5):
        found = [settled(some, count) for some in combinations(clues, size)]
        for key, letters in zip(" f", zip(*found, strict=True), strict=False):
            if any(letters):
                return key, min(frozenset().union(*letters))
    return None


def whole_list(press, key):
    """Its clues, and what was said first. A long list is heard to its end with the arrows."""
    heard = press(key)
    clues = heard_clues(heard)
    if re.search(r"\d+ more clue", heard):
        heard += f". {press('End')}"
        while not (line := heard_clues(press("Up"))) or line[0] not in clues:
            clues += line
    return clues, heard


def next_move(press):
    """From the first group that settles a letter, or else from them all and the mines left."""
    every = set()
    for key in [";", *["PageDown"] * _MOST_GROUPS]:
        clues, heard = whole_list(press, key)
        if keys := conclusion(clues):
            return keys
        if every >= set(clues):
            break
        every.update(clues)
        if not re.search(r"group \d", heard, re.I):
            break
    left = re.search(r"(\d+) mines?\b", heard)
    free = re.search(r"[Ii]n no clue: ([A-Z](?:, [A-Z])*|[a-z]+)", heard)
    letters = frozenset(re.findall("[A-Z]", free[1].upper()) if free else ())
    return left and conclusion(every, (letters.union(*(some for some, _ in every)), int(left[1])))


def solve_by_ear(press):
    """One conclusion at a time, from the clues that the last move changed or else a whole list.

    True on a win with no mistake.
    """
    heard = ""
    while keys := conclusion(heard_clues(heard)) or next_move(press):
        heard = [press(key) for key in keys][-1]
        if re.search("You won|Perfect|Mistake", heard, re.I):
            return "mistake" not in heard.lower()
    return False


def guess(press, chance):
    """It reveals any letter of the thinnest clue. True if that wins with no mistake."""
    while clues := whole_list(press, ";")[0]:
        letters, _ = min(clues, key=lambda clue: clue[1] / len(clue[0]))
        heard = [press(key) for key in (" ", chance.choice(sorted(letters)))][-1]
        if re.search("You won|Perfect|Mistake", heard, re.I):
            return "mistake" not in heard.lower()
    return False


def mash(press, times=60):
    """J and D in turn, with no listening. True on a win."""
    return any("You won" in press(key) for key in "jd" * times)
