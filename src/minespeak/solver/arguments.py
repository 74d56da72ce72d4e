"""Putting deductions in a row until they settle a square, always the simplest kind first."""

from collections.abc import Iterable, Sequence, Set

from minespeak.rules.grid import Square
from minespeak.solver.chains import MOST_CLUES, Chain, Link, chains, clash
from minespeak.solver.constraints import Budget, Constraint

_STEPS_PER_RULE = 3


def argue(
    rules: Sequence[Constraint],
    wanted: Set[Square],
    mined: bool,
    most_clues: int,
    budget: Budget,
    about: Set[Square] | None = None,
) -> list[list[Chain]]:
    """The first ways found to show that one of `wanted` is a mine, or safe. Raises TooHard.

    `about` are the squares that can be settled at all, if that is known.
    """
    working = _Working(rules, budget)
    while found := working.simplest(most_clues, about):
        if hits := [c for c in found if c.mined == mined and not wanted.isdisjoint(c.squares)]:
            return [[*working.leading_to(hit.rules), working.as_stated(hit)] for hit in hits]
        working.draw(found)
    return []


def refute(
    rules: Sequence[Constraint], square: Square, mined: bool, budget: Budget
) -> tuple[list[Chain], Constraint, tuple[Link, ...]] | None:
    """What follows from supposing `square` a mine, or safe, and the rule that then fails.

    If it fails only through what other rules leave for its squares, those links come last.
    """
    working = _Working(rules, budget)
    working.suppose(square, mined)
    while not (unmet := working.unmet()):
        if not (found := working.simplest(MOST_CLUES - 1, None)):
            return working.clash()
        working.draw(found)
    ways = ((working.leading_to([rule]), working.stated[rule.clue], ()) for rule in unmet)
    return min(ways, key=lambda way: sum(chain.length for chain in way[0]))


class _Working:
    """The rules less what has been deduced. No square is opened, so no new clue appears."""

    def __init__(self, rules: Sequence[Constraint], budget: Budget) -> None:
        self.stated = {rule.clue: rule for rule in rules}
        self._rules, self._budget = list(rules), budget
        self._reasons: dict[Square, Chain] = {}

    def simplest(self, most_clues: int, about: Set[Square] | None) -> list[Chain]:
        # After a false supposition, two rules on the same squares can disagree. Both are kept.
        said = {(r.squares, r.mines): r for r in reversed(self._rules) if r.squares}
        distinct = list(said.values())
        tries = (chains(distinct, count, self._budget, about) for count in range(1, most_clues + 1))
        return next(filter(None, tries), [])

    def suppose(self, square: Square, mined: bool) -> None:
        self._subtract({square: mined})

    def draw(self, found: Iterable[Chain]) -> None:
        new: dict[Square, Chain] = {}
        for chain in found:
            # After a false supposition chains can disagree. The later one's rule is left to fail.
            if all(new.get(square, chain).mined == chain.mined for square in chain.squares):
                new |= {square: chain for square in chain.squares if square not in new}
        self._reasons |= new
        self._subtract({square: chain.mined for square, chain in new.items()})

    def unmet(self) -> list[Constraint]:
        return [rule for rule in self._rules if not 0 <= rule.mines <= len(rule.squares)]

    def clash(self) -> tuple[list[Chain], Constraint, tuple[Link, ...]] | None:
        if not (found := clash([rule for rule in self._rules if rule.squares], self._budget)):
            return None
        links, rule = found
        leading = self.leading_to([*(link.rule for link in links), rule])
        return leading, self.stated[rule.clue], self._stated_links(links)

    def leading_to(self, rules: Iterable[Constraint]) -> list[Chain]:
        """The deductions that have been subtracted from `rules`, each after those it rests on."""
        needed: set[Chain] = set()
        waiting = list(rules)
        while waiting:
            rule = waiting.pop()
            for square in self.stated[rule.clue].squares - rule.squares:
                if (chain := self._reasons.get(square)) and chain not in needed:
                    needed.add(chain)
                    waiting += chain.rules
        return [self.as_stated(c) for c in dict.fromkeys(self._reasons.values()) if c in needed]

    def as_stated(self, chain: Chain) -> Chain:
        """With its clues as the player hears them in the list."""
        links = self._stated_links(chain.links)
        return chain._replace(links=links, rule=self.stated[chain.rule.clue])

    def _stated_links(self, links: Iterable[Link]) -> tuple[Link, ...]:
        return tuple(link._replace(rule=self.stated[link.rule.clue]) for link in links)

    def _subtract(self, settled: dict[Square, bool]) -> None:
        self._budget.spend(_STEPS_PER_RULE * len(self._rules))
        mines = {square for square, mined in settled.items() if mined}
        safe = settled.keys() - mines
        self._rules = [rule.without(mines).without_safe(safe) for rule in self._rules]
