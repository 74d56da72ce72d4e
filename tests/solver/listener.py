"""A listener who checks each sentence of a hint against the board, and takes nothing on trust.

It knows a mine or a safe square only once a sentence has shown it. The exceptions are claims about
the whole board, and flags, which it checks against the odds.
"""

import re
from functools import cached_property

from minespeak.rules.grid import Direction, Square, neighbours
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from minespeak.wording import phrases

PLACE = r"row \d+ column \d+"
CLUE = rf"the (?:\d|clear square) at {PLACE}"
DIRECTIONS = {str(phrases.direction(way)): way for way in Direction}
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
    def __init__(self, board):
        self.board, self.safe = board, set()
        self.mines = self.odds.mines & board.flags

    @cached_property
    def odds(self):
        return odds(self.board, Budget())

    def hear(self, speech):
        """The patterns of the sentences. One that is false, or not understood, fails."""
        heard = []
        for text in speech.lower().replace("for a safe square: ", "").split(". "):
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
        return {s for s in neighbours(self.board.size)[clue] if s not in self.board.numbers}

    def needs(self, clue):
        return self.board.numbers[clue] - len(self.covered(clue) & self.mines)

    def layouts(self, clues, mines):
        """Every way to give `clues` their mines, by plain search."""
        found, done = [frozenset(mines)], set(mines)
        for clue in clues:
            around = self.covered(clue)
            for square in around - done:
                found += [layout | {square} for layout in found]
            done |= around
            found = [layout for layout in found if len(layout & around) == self.board.numbers[clue]]
        return found

    def learn(self, clues, mines):
        layouts = self.layouts(clues, mines)
        squares = set().union(*map(self.covered, clues))
        return frozenset.intersection(*layouts), squares.difference(*layouts)

    @claim(r"(?:look at|compare|count the) .*|type hint again for the reason|you are on it")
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

    @claim(r"(.*) together prove the mines that follow")
    def prove_together(self, names):
        before = self.mines
        self.mines = before | self.learn(list(clues_in(names)), before)[0]
        return self.mines > before

    @claim(rf"({CLUE}) has (\d) proven mines?: (.*)")
    def proven(self, clue, count, ways):
        named = {clue.step(DIRECTIONS[way]) for way in ways.split(", ")}
        self.subject = clue
        shown, self.mines = self.mines, self.mines - self.covered(clue) | named
        return len(named) == count and named <= shown

    @claim(rf"({CLUE}) has no proven mine yet")
    def none_proven(self, clue):
        return not self.covered(clue) & self.mines

    @claim(r"so the other squares around it are safe")
    def complete(self):
        self.safe |= self.covered(self.subject) - self.mines
        return self.needs(self.subject) == 0

    @claim(rf"({CLUE}) has no mines nearby, so every square around it is safe")
    def zero(self, clue):
        self.subject = clue
        return self.complete()

    @claim(rf"({CLUE}) still needs (\d) mines?, and ({CLUE}) touches all but (\d) of .* hold one")
    def room(self, source, needs, other, room):
        self.source, self.at_least = source, needs - room
        apart = self.covered(source) - self.covered(other) - self.mines
        return (self.needs(source), len(apart)) == (needs, room)

    @claim(rf"({CLUE}) still needs (\d) mines?, and ({CLUE}) touches all of .* hold one")
    def no_room(self, source, needs, other):
        return self.room(source, needs, other, 0)

    @claim(
        rf"so the two clues share at least (\d) mines?, which completes ({CLUE}) "
        "and makes the other squares around it safe"
    )
    def share(self, count, clue):
        self.safe |= self.covered(clue) - self.covered(self.source) - self.mines
        return count == self.at_least == self.needs(clue)

    @claim(r"take these clues together(, with their proven flags)?: (.*)")
    def take(self, flags, names):
        self.together = list(clues_in(names)), self.mines if flags else ()
        return True

    @claim(r"every way to give them all their mines leaves the same square empty")
    def every_way(self):
        self.safe |= self.learn(*self.together)[1]
        return self.safe

    @claim(r"apart from those the clues prove, the board has (\d+) mines?")
    def left(self, count):
        self.ways = self.layouts(sorted(self.board.numbers), ())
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
        self.safe |= set(self.odds.mined).difference(*map(self.covered, self.board.numbers))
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
