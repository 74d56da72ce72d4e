"""The maker of the six levels of one idea: it changes a square at a time until a board will do."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, product
from math import fsum, log

from minespeak.boards.deal import Chance, chance_from
from minespeak.rules.grid import Square
from minespeak.solver.arguments import refute
from minespeak.solver.chains import chains
from minespeak.solver.constraints import Budget, Constraint
from tools.puzzles.ideas import IDEAS, ease, faults, holds_for_everyone, needs
from tools.puzzles.thinking import (
    BOARD,
    EVERY,
    LINES,
    MOST_UNKNOWN,
    SIDE,
    Draft,
    Reach,
    Rule,
    each,
    play,
    proofs,
    settled,
    swept,
    turned,
)

COUNT = 300  # of each level
_MINES = range(8, 12)
_TOTALS = range(2, 5)
_PATIENCE = 400  # changes before starting again
# Starting from nothing takes seconds. So a puzzle grows from a recent one, turned on its side. It
# must differ by so many mines, and share no list of a hard step with so many puzzles before it.
_MOVED, _RECENT = 4, 20
_TOLERANCE = 0.14  # a draft that is this much further off is kept about one time in three
_UNTESTED = 0.2  # so that reaching the slow tests is no setback
_SAFE = ".,o?"  # as boards/puzzles reads them


class Maker:
    """Of one level. Each puzzle depends only on its number and on the puzzles before it."""

    def __init__(self, level: str, bank: Iterable[str] = ()) -> None:
        self._idea, self._seed = IDEAS[level], 1_000_000 * (1 + list(IDEAS).index(level))
        self._kept: list[Draft] = []
        self._recent_lists: set[Hashable] = set()
        self._openings: set[Hashable] = set()
        self._shapes: Counter[Hashable] = Counter()
        for line in bank:
            self._keep(_from_line(line))

    def more_lines(self, count: int) -> Iterator[str]:
        for _ in range(count):
            self._keep(draft := self._make())
            yield _as_line(draft)

    def _keep(self, draft: Draft) -> None:
        self._kept.append(draft)
        self._recent_lists = set().union(*map(self._lists, self._kept[-_RECENT:]))
        self._openings.add(_opening(draft))
        self._shapes += self._hard_shapes(draft)

    def _make(self) -> Draft:
        chance = chance_from(self._seed + len(self._kept))
        recent, draft = self._kept[-_RECENT:], None
        while not draft:
            if recent:
                draft = self._climb(turned(recent[int(chance() * len(recent))]), _PATIENCE, chance)
            else:
                draft = self._climb(self._first_draft(chance), 20 * _PATIENCE, chance)
        return draft._replace(opened=BOARD & ~draft.mines & ~_start(draft))

    def _climb(self, origin: Draft, patience: int, chance: Chance) -> Draft | None:
        draft, best = origin, sum(self._faults(origin, origin))
        for _ in range(patience):
            changed = _changed(draft, chance)
            if changed == draft or not self._is_allowed(changed):
                continue
            worst, distance = best - _TOLERANCE * log(1 - chance()), 0.0
            for distance in accumulate(self._faults(changed, origin)):
                if distance > worst:
                    break
            else:
                if not distance:
                    return changed
                draft, best = changed, distance
        return None

    def _first_draft(self, chance: Chance) -> Draft:
        while True:
            mines = _some(BOARD, 9, chance)
            opened, hidden = _some(BOARD & ~mines, 9, chance), _some(BOARD & ~mines, 7, chance)
            totals = _some(sum(LINES), 3, chance) if self._idea.totals else 0
            if self._is_allowed(draft := Draft(mines, opened, hidden, totals)):
                return draft

    def _is_allowed(self, draft: Draft) -> bool:
        return (
            draft.mines.bit_count() in _MINES
            and (draft.totals.bit_count() in _TOTALS or not self._idea.totals)
            and _start(draft).bit_count() <= MOST_UNKNOWN
        )

    def _faults(self, draft: Draft, origin: Draft) -> Iterator[float]:
        """The slow tests are only for a draft that has passed the rest."""
        flawed, number = False, len(self._kept) + 1
        yield (alike := 0.1 * max(0, _MOVED - (draft.mines ^ origin.mines).bit_count()))
        for fault in faults(draft, self._idea, ease(self._idea, number)):
            flawed |= bool(fault)
            yield fault
        yield (heard := 0.25 * len(self._recent_lists & self._lists(draft)))
        if flawed or alike or heard:
            yield _UNTESTED
            return
        often, start = 2 + self._idea.share * number, _start(draft)
        idle = any(not LINES[line] & start for line in each(draft.totals))
        yield 0.2 * (idle or not draft.hidden or _opening(draft) in self._openings)
        yield 0.2 * any(self._shapes[s] + n > often for s, n in self._hard_shapes(draft).items())
        steps, _ = play(draft, self._idea.kinds)
        yield 0.2 * sum(not any(map(_can_be_told, proofs(*step))) for step in steps)
        yield 0.2 * (not holds_for_everyone(draft, self._idea))
        yield 0.2 * (_luck(draft, start) > ease(self._idea, number).luck)

    def _lists(self, draft: Draft) -> set[Hashable]:
        steps, _ = play(draft, self._idea.kinds)
        return {_shape(stall.rules) for stall, _ in steps if needs(stall, self._idea)}

    def _hard_shapes(self, draft: Draft) -> Counter[Hashable]:
        """Of the steps that need the idea, or the most clues. One step may have several."""
        steps, _ = play(draft, self._idea.kinds)
        hardest = max((kind for _, kind in steps), key=self._idea.kinds.index)
        return Counter(
            shape
            for stall, kind in steps
            if kind == hardest or needs(stall, self._idea)
            for shape in set(map(_shape, proofs(stall, kind)))
        )


def _start(draft: Draft) -> int:
    return swept(draft, BOARD & ~draft.opened).unknown


def _opening(draft: Draft) -> Hashable:
    return _shape(swept(draft, BOARD & ~draft.opened).rules)


@lru_cache(maxsize=20_000)
def _shape(rules: Collection[Rule]) -> Hashable:
    """The same however the squares are named and the clues are ordered."""
    return tuple(
        sorted(
            (mines, *sorted(((squares & s).bit_count(), s.bit_count(), m) for s, m in rules))
            for squares, mines in rules
        )
    )


@lru_cache(maxsize=1000)
def _luck(draft: Draft, unknown: int) -> float:
    """The chance that revealing any square of the thinnest clue, again and again, is all proved."""
    stall = swept(draft, unknown)
    if not stall.unknown & ~draft.mines or not stall.mines_left:
        return 1
    density = {area: mines / area.bit_count() for area, mines in stall.rules or [stall.count]}
    thinnest = min(density.values())
    tried = [square for area in density if density[area] == thinnest for square in each(area)]
    proved = settled(stall, Reach(EVERY, EVERY)) & ~draft.mines
    return fsum(_luck(draft, stall.unknown & ~s) for s in tried if s & proved) / len(tried)


@lru_cache(maxsize=20_000)
def _can_be_told(proof: tuple[Rule, ...]) -> bool:
    """Whether a hint can pass a limit from clue to clue, or with four clues suppose one square."""
    rules = [
        Constraint(Square(index, 0), frozenset(Square(0, bit) for bit in each(squares)), mines)
        for index, (squares, mines) in enumerate(proof)
    ]
    if chains(rules, len(rules), Budget()):
        return True
    tries = product({square for rule in rules for square in rule.squares}, (False, True))
    return len(rules) == 4 and any(refute(rules, *supposed, Budget()) for supposed in tries)


def _changed(draft: Draft, chance: Chance) -> Draft:
    """One square becomes something else, two change places, or a total comes or goes."""
    mines, opened, hidden, totals = draft
    roll, square = chance(), _some(BOARD, 1, chance)
    if totals and roll < 0.1:
        moved = _some(totals, 1, chance) if chance() < 0.5 else 0
        return draft._replace(totals=totals ^ moved ^ _some(sum(LINES), 1, chance))
    if roll < 0.55:
        both = square | _some(BOARD, 1, chance)
        mines, opened, hidden = (s ^ both if (s & both).bit_count() == 1 else s for s in draft[:3])
    else:
        becomes = int(chance() * 5)  # 0 to 3 are safe, with a bit for open and a bit for hidden
        mines, opened, hidden = (
            s & ~square | square * bool(becomes & bit)
            for s, bit in ((mines, 4), (opened, 1), (hidden, 2))
        )
    return Draft(mines, opened, hidden, totals)


def _some(squares: int, count: int, chance: Chance) -> int:
    pool = list(each(squares))
    return sum(pool.pop(int(chance() * len(pool))) for _ in range(count))


def _as_line(draft: Draft) -> str:
    marks = "".join(
        "*" if s & draft.mines else _SAFE[2 * bool(s & draft.opened) + bool(s & draft.hidden)]
        for s in each(BOARD)
    )
    rows = (marks[start : start + SIDE] for start in range(0, len(marks), SIDE))
    lines = (divmod(line.bit_length() - 1, SIDE) for line in each(draft.totals))
    return " ".join(["/".join(rows), *(f"{'rc'[axis]}{index + 1}" for axis, index in lines)])


def _from_line(line: str) -> Draft:
    picture, *totals = line.split()
    marks = list(zip(each(BOARD), picture.replace("/", ""), strict=True))
    mines, opened, hidden = (
        sum(square for square, mark in marks if mark in kinds) for kinds in ("*", "o?", ",?")
    )
    lines = sum(1 << "rc".index(total[0]) * SIDE + int(total[1]) - 1 for total in totals)
    return Draft(mines, opened, hidden, lines)
