"""Deductions as a person tells them: each clue passes a limit on to the next.

    1 of A, B, C, so at most 1 of B, C. 2 of B, C, D, E, so at least 1 of D, E.
    1 of D, E, F, so F is safe.

A chain may branch, but uses each clue once, so it misses a proof that goes round a ring of clues.
"""

from collections.abc import Iterator, Sequence, Set
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget, Constraint, by_square

MOST_CLUES = 4
_STEPS_PER_LINK = 6


class Limit(Enum):
    AT_LEAST = auto()
    AT_MOST = auto()
    EXACTLY = auto()


class Link(NamedTuple):
    """What `rule` says of `squares`, given the links before it."""

    rule: Constraint
    limit: Limit
    mines: int
    squares: frozenset[Square]


class Chain(NamedTuple):
    """Given the `links`, `rule` makes `squares` all safe or all mines."""

    links: tuple[Link, ...]
    rule: Constraint
    squares: frozenset[Square]
    mined: bool

    @property
    def rules(self) -> list[Constraint]:
        return [*(link.rule for link in self.links), self.rule]

    @property
    def length(self) -> int:
        """In letters to be heard."""
        return sum(len(rule.squares) for rule in self.rules)


class _Cover(NamedTuple):
    """Links that together limit the mines on all of some squares but those `left`."""

    links: tuple[Link, ...]
    mines: int
    left: frozenset[Square]
    exact: bool


def chains(
    rules: Sequence[Constraint], clues: int, budget: Budget, about: Set[Square] | None = None
) -> list[Chain]:
    """The deductions from just that many rules, shortest first. Raises TooHard.

    Only a rule that touches `about` is tried as the last.
    """
    search, found = _Search(rules, budget), []
    for rule in (rule for rule in rules if about is None or not about.isdisjoint(rule.squares)):
        for at_most in (False, True):
            for links, mines, left, _ in search.covers(rule.squares, at_most, {rule}, clues - 1):
                settled = rule.mines - mines == (len(left) if at_most else 0)
                if left and settled and len(links) == clues - 1:
                    found.append(Chain(links, rule, left, mined=at_most))
    return sorted(found, key=lambda chain: chain.length)


def clash(
    rules: Sequence[Constraint], budget: Budget
) -> tuple[tuple[Link, ...], Constraint] | None:
    """The fewest links that leave a rule too many mines or too few, and that rule."""
    search = _Search(rules, budget)
    for room, rule, at_most in product(range(1, MOST_CLUES), rules, (False, True)):
        for links, mines, left, _ in search.covers(rule.squares, at_most, {rule}, room):
            if mines + len(left) < rule.mines if at_most else mines > rule.mines:
                return links, rule
    return None


class _Search:
    def __init__(self, rules: Sequence[Constraint], budget: Budget) -> None:
        self._rules, self._touching, self._budget = rules, by_square(rules), budget

    def covers(
        self, squares: frozenset[Square], at_most: bool, used: set[Constraint], room: int
    ) -> Iterator[_Cover]:
        """Each way to limit the mines on `squares` with at most `room` rules that are not used."""
        yield _Cover((), 0, squares, exact=True)
        if not room:
            return
        for index in sorted({index for square in squares for index in self._touching[square]}):
            if (rule := self._rules[index]) in used:
                continue
            for links in self._limits(rule, squares & rule.squares, at_most, used, room):
                last, spent = links[-1], used.union(link.rule for link in links)
                for rest in self.covers(squares - last.squares, at_most, spent, room - len(links)):
                    exact = rest.exact and last.limit is Limit.EXACTLY
                    # The longer aside comes first, so that a lone clue is heard where it is used.
                    first, then = sorted((links, rest.links), key=len, reverse=True)
                    yield _Cover(first + then, last.mines + rest.mines, rest.left, exact)

    def _limits(
        self,
        rule: Constraint,
        part: frozenset[Square],
        at_most: bool,
        used: set[Constraint],
        room: int,
    ) -> Iterator[tuple[Link, ...]]:
        """The fewer mines the rest of a rule's squares hold, the more `part` holds."""
        for rest in self.covers(rule.squares - part, not at_most, used | {rule}, room - 1):
            self._budget.spend(_STEPS_PER_LINK)
            mines = rule.mines - rest.mines - (0 if at_most else len(rest.left))
            if mines < len(part) if at_most else mines > 0:  # or else it tells nothing
                loose = Limit.AT_MOST if at_most else Limit.AT_LEAST
                limit = Limit.EXACTLY if rest.exact and not rest.left else loose
                yield (*rest.links, Link(rule, limit, mines, part))
