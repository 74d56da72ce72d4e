"""A listener who checks each sentence of a hint against the board, and takes nothing on trust.

It knows a mine or a safe square only once a sentence has shown it. The exceptions are claims about
the whole board, and flags, which it checks against the odds.
"""

import re
from functools import cached_property
from itertools import combinations

from minespeak.rules.clues import MINES_LEFT, Span, Total, squares_of
from minespeak.rules.grid import Direction, Square
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from minespeak.wording import phrases

PLACE = r"row \d+ column \d+"
CLUE = rf"the (?:\d|clear square) at {PLACE}"
SQUARES = rf"(?:[a-z]|{PLACE})(?:, (?:[a-z]|{PLACE}))*"
DIRECTIONS = {str(phrases.direction(way)): way for way in Direction}
_NO_CLAIM = r"new letters\. |for a safe square: |take these together: "
CLAIMS = {}


def places_in(text):
    return [Square(*map(int, m)) for m in re.findall(r"(?i)row (\d+) column (\d+)", text)]


def clues_in(text):
    found = re.findall(rf"(?i)the (\d|clear square) at ({PLACE})", text)
    return {places_in(where)[0]: int(n) if n.isdigit() else 0 for n, where in found}


def claim(pattern):
    def register(check):
        CLAIMS[pattern] = check
        return check

    return register


class Listener:
    def __init__(self, board, letters=None):
        self.board, self.safe, self.stated, self.before_supposing = board, set(), [], None
        self.letters = {letter.lower(): square for square, letter in (letters or {}).items()}
        self.mines = self.odds.mines & board.flags

    @cached_property
    def odds(self):
        return odds(self.board, Budget())

    @cached_property
    def sources(self):
        return [*sorted(filter(self.board.shows_number, self.board.numbers)), *self.board.totals]

    def hear(self, speech):
        """The patterns of the sentences. One that is false, or not understood, fails."""
        heard = []
        for text in re.sub(_NO_CLAIM, "", speech.lower()).split(". "):
            (pattern,) = [p for p in CLAIMS if re.fullmatch(p, text)] or [None]
            assert pattern, text
            assert CLAIMS[pattern](self, *map(self._value, re.fullmatch(pattern, text).groups())), (
                f"{text!r} in {speech!r}"
            )
            heard.append(pattern)
        return heard

    def _value(self, text):
        if text and text.isdigit():
            return int(text)
        return places_in(text)[0] if text and re.fullmatch(f"{CLUE}|{PLACE}", text) else text

    def covered(self, clue):
        return {s for s in squares_of(clue, self.board.size) if s not in self.board.numbers}

    def needs(self, clue):
        return self.board.numbers[clue] - len(self.covered(clue) & self.mines)

    def layouts(self, clues, mines):
        """Every way to give `clues` their mines, by plain search."""
        found, done = [frozenset(mines)], set(mines)
        for clue in clues:
            around, number = self.covered(clue), self.board.clue(clue).number
            found = [
                layout.union(more)
                for layout in found
                if (needs := number - len(layout & around)) >= 0
                for more in combinations(around - done, needs)
            ]
            done |= around
        return found

    def learn(self, clues, mines):
        layouts = self.layouts(clues, mines)
        squares = set().union(*map(self.covered, clues))
        return frozenset.intersection(*layouts), squares.difference(*layouts)

    def named(self, names):
        if isinstance(names, Square):
            return {names}
        return {self.letters.get(name) or places_in(name)[0] for name in names.split(", ")}

    def counts(self, names):
        """The mines that the clues just stated allow there, given what has been shown."""
        ways = [way for way in self.layouts(self.stated, self.mines) if not way & self.safe]
        assert self.named(names) <= self.covered(self.stated[-1])
        return {len(way & self.named(names)) for way in ways}

    @claim(r"(?:look at|count the) .*|type hint again for the reason|you are on it")
    def direction(self):
        return True

    @claim(r"a flag contradicts the clues")
    def contradiction(self):
        return self.odds.safe & self.board.flags

    @claim(rf"({CLUE}) proves a mine at ({PLACE})")
    def plain_mine(self, clue, mine):
        return mine in self.learn([clue], ())[0] - self.board.flags

    @claim(rf"({CLUE}) has just (\d) covered neighbours?, which must (?:be a mine|all be mines)")
    def full(self, clue, count):
        self.mines |= self.covered(clue)
        return len(self.covered(clue)) == count == self.board.numbers[clue]

    @claim(r"(.*) each have only as many covered neighbours as mines")
    def each_full(self, names):
        return all(self.full(clue, number) for clue, number in clues_in(names).items())

    @claim(rf"({CLUE}) has (\d) proven mines?: (.*)")
    def proven(self, clue, count, ways):
        named = {clue.step(DIRECTIONS[way]) for way in ways.split(", ")}
        self.subject = clue
        shown, self.mines = self.mines, self.mines - self.covered(clue) | named
        return len(named) == count and named <= shown

    @claim(r"so the other squares around it are safe")
    def complete(self):
        self.safe |= self.covered(self.subject) - self.mines
        return self.needs(self.subject) == 0

    @claim(rf"({CLUE}) has no mines nearby, so every square around it is safe")
    def zero(self, clue):
        self.subject = clue
        return self.complete()

    @claim(rf"mines left: (\d+) of ({SQUARES})")
    def total(self, mines, names):
        return self.clue(mines, names, [MINES_LEFT])

    @claim(rf"(row|column) (\d+): (\d) of ({SQUARES})( cannot be met)?")
    def line(self, span, number, mines, names, unmet):
        return (self.unmet if unmet else self.clue)(
            mines, names, [Total(Span[span.upper()], number)]
        )

    @claim(rf"mines left: (\d+) of ({SQUARES}) cannot be met")
    def total_unmet(self, mines, names):
        return self.unmet(mines, names, [MINES_LEFT])

    @claim(rf"(\d) of ({SQUARES})")
    def clue(self, mines, names, among=()):
        squares, flags = self.named(names), self.odds.mines & self.board.flags
        for clue in among or filter(self.board.shows_number, self.board.numbers):
            around, number = self.covered(clue), self.board.clue(clue).number
            if (around - flags, number - len(around & flags)) == (squares, mines):
                self.stated.append(clue)
                return True
        return False

    @claim(rf"you are on ({PLACE})")
    def arrived(self, square):
        first, self.stated = next(s for s in self.stated if isinstance(s, Square)), []
        return self.covered(square) - self.mines == self.covered(first) - self.mines

    @claim(rf"({PLACE}) gets the letter ([a-z])")
    def spare_letter(self, square, letter):
        return self.letters.setdefault(letter, square) == square

    @claim(rf"known mines?: ({SQUARES})")
    def recalled(self, names):
        return self.named(names) <= self.mines

    @claim(rf"so at most (\d) of ({SQUARES})")
    def at_most(self, mines, names):
        return all(count <= mines for count in self.counts(names))

    @claim(rf"so at least (\d) of ({SQUARES})")
    def at_least(self, mines, names):
        return all(count >= mines for count in self.counts(names))

    @claim(rf"that leaves (\d) of ({SQUARES})")
    def exactly(self, mines, names):
        return self.counts(names) <= {mines}

    @claim(rf"so (?:this is|these are) (safe|a mine|mines): ({SQUARES})")
    def settled(self, kind, names):
        squares = self.named(names)
        if self.before_supposing and not self.stated:
            supposed, (self.mines, self.safe) = self.supposed, self.before_supposing
            follows = supposed == (kind == "safe", squares)
        else:
            follows = self.counts(names) <= {0 if kind == "safe" else len(squares)}
        self.stated = []
        (self.safe if kind == "safe" else self.mines).update(squares)
        return follows

    @claim(rf"suppose this is (safe|a mine): ({SQUARES})")
    def suppose(self, kind, names):
        self.supposed = kind != "safe", self.named(names)
        self.unrefuted = set(self.mines), set(self.safe)
        (self.safe if kind == "safe" else self.mines).update(self.named(names))
        return True

    @claim(rf"(\d) of ({SQUARES}) cannot be met")
    def unmet(self, mines, names, among=()):
        unmet = self.clue(mines, names, among) and not self.counts(names)
        self.stated, self.before_supposing = [], self.unrefuted
        return unmet

    @claim(r"every way to meet them all leaves the same square empty")
    def every_way(self):
        self.safe |= self.learn(self.stated, self.mines)[1]
        return self.safe

    @claim(r"apart from those the clues prove, the board has (\d+) mines?")
    def left(self, count):
        self.ways = self.layouts(self.sources, ())
        return len(frozenset.intersection(*self.ways)) + count == self.board.mine_count

    @claim(r"the clues prove where every mine is")
    def all_proven(self):
        return self.left(0)

    @claim(r"so all the other covered squares are safe")
    def rest(self):
        self.safe |= self.odds.mined.keys() - frozenset.intersection(*self.ways)
        return self.safe

    @claim(r"the clues need that many, so squares that touch no clue are safe")
    def untouched(self):
        self.safe |= set(self.odds.mined).difference(*map(self.covered, self.sources))
        return min(map(len, self.ways)) == self.board.mine_count

    @claim(r"every way to fit exactly that many leaves the same square empty")
    def fit(self):
        self.safe |= self.odds.safe
        return self.safe

    @claim(rf"({PLACE}) is safe(, so its flag is wrong)?")
    def answer(self, square, wrong):
        return square in self.safe and bool(wrong) == (square in self.board.flags)

    @claim(rf"({CLUE}) has (\d) flags? around it, so a flag is wrong")
    def crowded(self, clue, flags):
        return len(self.covered(clue) & self.board.flags) == flags > self.board.numbers[clue]

    @claim(r"no square is provably safe, so you must guess")
    def guess(self):
        return not self.odds.safe

    @claim(rf"the safest is ({PLACE}), where the chance of a mine is (?:about )?(\d+) percent")
    def safest(self, square, percent):
        least = self.odds.mined[square] == min(self.odds.mined.values())
        return least and round(100 * self.odds.chance(square)) == percent
