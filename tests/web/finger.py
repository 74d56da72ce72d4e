"""A player on a phone, who knows only the buttons' names and what is announced, and only clicks."""

import re

from tests.players import play_by_ear
from tests.puzzles.listener import conclusion, heard_clues

_SHOWN = """[...document.querySelectorAll("button")]
  .filter((button) => button.checkVisibility({ visibilityProperty: true }))"""
_NAME = "(button.ariaLabel ?? button.textContent)"
_NAMES = f"() => {_SHOWN}.map((button) => {_NAME})"
# By name, since a long caption brings its own button a frame later.
_CLICK = f"(name) => {_SHOWN}.find((button) => {_NAME} === name).click()"
_PLACE = r"row \d+ column \d+"
_MOST_TRIES = 60


class Finger:
    def __init__(self, tab):
        self._tab = tab
        self.activations = 0

    @property
    def heard(self):
        return self._tab.heard

    def names(self):
        """Exploring costs no activation."""
        return self._tab.page.evaluate(_NAMES)

    def choose(self, *patterns):
        for pattern in patterns:
            names = self.names()
            matching = [name for name in names if re.fullmatch(pattern, name)]
            assert matching, (pattern, self.heard, names[-20:])
            self._tab.page.evaluate(_CLICK, matching[0])
            self.activations += 1
            self._tab.settle()
        return self.heard

    def reveal(self, row, column):
        return self.choose(f".*, row {row} column {column}", "Reveal")

    def play_on(self):
        """Jump, Finish and a pair's letters. True on a win, and False when they do not help."""
        verb = None

        def press(key):
            """A finger chooses the letter first."""
            nonlocal verb
            if key in " f":
                verb = "Flag" if key == "f" else "Reveal"
                return ""
            if key.isupper() and key not in self.names():  # the last reveal's flood has opened it
                return self.heard
            return self.choose(*{"j": ["Jump"], "d": ["Finish"]}.get(key, [key, verb]))

        return "You won" in self.heard or play_by_ear(press)

    def solve_puzzle(self):
        """By the list of clues and its letters. True on a win."""
        button = "Clues"
        for _ in range(_MOST_TRIES):
            if more := re.search(r"\d+ more clues?", self.choose(button)):
                self.choose(more[0])
            step = conclusion(heard_clues(". ".join(self.names())))
            button = "Clues" if step else "Next group"
            if step and "You won" in self.choose(step[1], "Flag" if step[0] == "f" else "Reveal"):
                return True
        return False

    def take_lesson(self):
        """Chooses what the lesson names, and the hint when it names nothing new."""
        for _ in range(_MOST_TRIES):
            if re.search("for the next lesson|for a puzzle", self.heard):
                return True
            for name in self._named() or ["Hint"]:
                self._find(name)
        return False

    def _named(self):
        way = re.findall(r"\b[Cc]hoose ([^.]*)", self.heard)
        label = rf"{_PLACE}|\b[A-Z][a-z]*(?: (?:mine|safe|out|game))?"
        return re.findall(label, way[-1]) if way else []

    def _find(self, name):
        """A button that is not at the bottom just now is in the menu."""
        if re.fullmatch(_PLACE, name):
            self.choose(f".*, {name}")
        elif name == "Hint" and name not in self.names():
            self.choose("Menu", "This game", "Hint")
        else:
            self.choose(f"{name}(, .*)?")
