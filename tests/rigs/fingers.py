"""A simulated player at real BRLTTY, who feels six dots of each cell and knows nothing else.

It finds squares with the routing and panning keys, and acts on them with the keyboard.
"""

import os
import queue
import re
from contextlib import closing, contextmanager
from string import ascii_lowercase
from unittest.mock import patch

from minespeak.output.brlapi import BrlapiDisplay
from minespeak.output.driver import Showing
from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from tests.rigs import eventually
from tools.puzzles.checker import fillings

SIZES = [(20, 1), (40, 1), (32, 8), (40, 9)]
# Computer braille, in the order of Unicode's patterns.
_CHARACTERS = " a1b'k2l@cif/msp\"e3h9o6r^djg>ntq,*5<-u8v.%[$+x!&;:4\\0z7(_?w]#y)="
_FROM_PATTERNS = {0x2800 + dots: _CHARACTERS[dots % 64] for dots in range(256)}
# Letters come in the alphabet's order, which tells "2 abc" from "2 mines".
_CLUE = re.compile(rf"(?:\b(\d+)|no clue:) (?=[a-z])({'?'.join(ascii_lowercase)}?)(?=\.| *$)")
_MOST_GROUPS = 10
_ROUTABLE = range(1, 256)  # the virtual driver can send no other routing key


class _WatchedDisplay(BrlapiDisplay):
    """Tells when a key has been dealt with, so that nothing need wait for a fixed time."""

    def __init__(self):
        self.routed, self.handled = queue.SimpleQueue(), queue.SimpleQueue()
        super().__init__(self.routed.put)

    def _on_key(self, code):
        super()._on_key(code)
        self.handled.put(code)

    @property
    def written(self):
        return self._written[1].translate(_FROM_PATTERNS).lower().rstrip()


class Fingers:
    def __init__(self, rig, display, player):
        self._rig, self._display, self._player = rig, display, player
        self.pans = self.steps = 0  # pans that changed the display; squares acted on
        self._show()

    @property
    def felt(self):
        raised = (sum(1 << int(dot) - 1 for dot in cell) for cell in self._rig.dots)
        return "".join(_CHARACTERS[dots % 64] for dots in raised)

    @property
    def rows(self):
        felt, width = self.felt, self._rig.cells
        return [felt[start : start + width] for start in range(0, len(felt), width)]

    def press(self, *keys):
        self._player.press(*keys)
        self._show()

    def pan(self, step):
        """False if nothing changed."""
        before = self.felt
        self._key("fwinrt" if step > 0 else "fwinlt")
        self._settle()
        self.pans += self.felt != before
        return self.felt != before

    def route(self, row, cell):
        self._key(f"route {row * self._rig.cells + cell}")
        self._player.put(self._display.routed.get_nowait())
        self._show()

    def route_on_board(self, row, cell):
        """Where the virtual driver has no key, by the nearest one and then the arrows."""
        keys = [(y, x) for y in range(row + 1) for x in (cell, cell + 1)]
        keys = [(y, x) for y, x in keys if y * self._rig.cells + x in _ROUTABLE]
        y, x = min(keys, key=lambda key: (key[1], -key[0]))
        self.route(y, x)
        for key in ["Down"] * (row - y) + ["Left"] * (x - cell):
            self.press(key)

    def act(self, key):
        self.press(key)
        self.steps += 1

    def _key(self, command):
        self._rig.command(command)
        self._display.handled.get(timeout=15)

    def _show(self):
        latest = self._player.latest
        self._display.send(Showing(latest.braille, latest.on_show))
        self._settle()

    def _settle(self):
        eventually(lambda: self.felt.rstrip() == self._display.written)

    def find_page(self, wanted):
        """Pans until the page of the board is as wanted, and gives each square's row and cell."""
        for step in (1, -1):
            while not wanted(page := self._page()) and self.pan(step):
                pass
            if wanted(page):
                break
        return page

    def _page(self):
        corner = re.search(r"page (\d+),(\d+)", self.felt)
        top, left = map(int, corner.groups()) if corner else (1, 1)
        page = {}
        for y, row in enumerate(self.rows):
            if row[0] == " ":
                break
            page |= {Square(top + y, left + x): (y, x) for x in range(row.index(" "))}
        return page


@contextmanager
def fingers_on(rig, player):
    environment = patch.dict(os.environ, rig.environment, DISPLAY=":absent")
    with environment, closing(_WatchedDisplay()) as display:
        yield Fingers(rig, display, player)


def win_classic(fingers):
    """From the first cell of a new no-guess board. The game's solver reasons on what was felt."""
    size, cells, several = Size(9, 9), {}, len(fingers.rows) > 1
    row = 1

    def to_row(number):
        nonlocal row
        for _ in range(abs(number - row)):
            fingers.press("Down" if number > row else "Up")
        fingers.press("l")
        row = number

    def read(page):
        rows = fingers.rows
        cells.update({square: rows[y][x] for square, (y, x) in page.items()})
        return len(cells) == size.area

    square = size.centre
    while True:
        if several:
            fingers.route_on_board(*fingers.find_page(lambda page: square in page)[square])  # noqa: B023
        else:
            to_row(square.row)
            fingers.route_on_board(0, square.column - 1)
        fingers.act("Space")
        if ending := re.search("you (won|lost)", fingers.felt):
            return ending[1] == "won"
        if number := re.search(r"(\d) at \d", fingers.felt):
            cells[square] = "-abcdefgh"[int(number[1])]
        elif several:
            cells.clear()
            fingers.find_page(read)
        else:
            for number in range(1, size.rows + 1):
                to_row(number)
                read({at: (0, at.column - 1) for at in size.row(number)})
        numbers = {at: "-abcdefgh".index(cell) for at, cell in cells.items() if cell != "="}
        if not (safe := odds(Board(size, 10, numbers), Budget()).safe):
            return False
        square = min(sorted(safe), key=square.distance)


def win_puzzle(fingers):
    """At terse. It reads a list to its end, and draws one conclusion from it."""
    while True:
        clues, conclusion = set(), None
        for key in [";", *["PageDown"] * _MOST_GROUPS]:
            fingers.press(key)
            text = _read_list(fingers, clues)
            if (conclusion := _conclusion(clues)) or "group" not in text:
                break
        if not (conclusion := conclusion or _by_counting(fingers, clues)):
            return False
        key, letter = conclusion
        _route_to_letter(fingers, letter)
        fingers.act(key)
        if re.search(r"(reveal|flag)\?", fingers.felt):  # the cursor had not left the list
            fingers.press(letter)
        if ending := re.search("you (won|lost)", fingers.felt):
            return ending[1] == "won"


def _words(fingers):
    """Each row, less the board."""
    rows = fingers.rows
    return [row.partition(" ")[2] for row in rows] if len(rows) > 1 else rows


def _clues_in(rows):
    found = (clue for row in rows for clue in _CLUE.finditer(row))
    return {(frozenset(clue[2]), int(clue[1])) for clue in found if clue[1]}


def _read_list(fingers, clues):
    """Adds to `clues`. The rest of a long list is read upwards from its end."""
    rows = _words(fingers)
    while not re.search(r"\d mine", " ".join(rows)) and fingers.pan(1):
        rows += _words(fingers)
    clues |= _clues_in(rows)
    if more := re.search(r"(\d+) more clue", " ".join(rows)):
        fingers.press("End")
        for _ in range(int(more[1])):
            fingers.press("Up")
            clues |= _clues_in(_words(fingers))
    return " ".join(rows)


def _conclusion(clues):
    ways = fillings(sorted(clues, key=lambda clue: sorted(clue[0])))
    safe = frozenset().union(*(letters for letters, _ in clues)).difference(*ways)
    mines = frozenset.intersection(*ways)
    return ("Space", min(safe)) if safe else ("f", min(mines)) if mines else None


def _by_counting(fingers, clues):
    """For a puzzle in which every covered square has a letter."""
    fingers.press(";")
    rows = _words(fingers)
    while fingers.pan(1):
        rows += _words(fingers)
    text = " ".join(" ".join(rows).split())
    free = re.search(r"in no clue: ([a-z]+)", text)
    letters = frozenset(free[1] if free else "").union(*(letters for letters, _ in clues))
    return _conclusion({*clues, (letters, int(re.search(r"(\d+) mine", text)[1]))})


def _route_to_letter(fingers, letter):
    """On the board if it is shown, and otherwise in the list."""
    if len(fingers.rows) > 1:
        fingers.press("Escape")

        def places(page):
            return [(y, x) for y, x in page.values() if fingers.rows[y][x] == letter]

        return fingers.route_on_board(*places(fingers.find_page(places))[0])
    for keys, step in (((), -1), (("c", letter), 1), ((";",), 1)):
        if keys:
            fingers.press(*keys)
        while True:
            for clue in _CLUE.finditer(fingers.felt):
                if letter in clue[2]:
                    return fingers.route(0, clue.start(2) + clue[2].index(letter))
            if not fingers.pan(step):
                break
    raise LookupError(letter)
