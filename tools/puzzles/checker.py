"""Checks the banks with plain sets and plain search. It shares no code with the makers."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import combinations, permutations
from statistics import median
from typing import NamedTuple, TypeVar

from minespeak.boards.puzzles import Level, Puzzle, deal_puzzle
from minespeak.rules.clues import Span
from minespeak.rules.layout import Layout

T = TypeVar("T")
Place = tuple[int, int]
Claim = tuple[frozenset[Place], int]  # so many mines among these squares


class Skill(NamedTuple):
    clues: int | None  # held at once; None for all that there are
    count: bool = False  # the count of mines is held as well
    nested: bool = False
    totals: bool = True


class Grade(NamedTuple):
    won_with: list[Skill]  # simplest first
    not_with: list[Skill]
    steps: int  # at least, at which `not_with` settles nothing


_NESTED, _TWO, _THREE, _FOUR = Skill(2, nested=True), Skill(2), Skill(3), Skill(4)
_COUNTING = [Skill(0, True), _TWO, Skill(1, True), _THREE, Skill(2, True)]
GRADES = {
    Level.EASY: Grade([_TWO], [], 3),
    Level.MEDIUM: Grade([_TWO, _THREE], [_TWO], 2),
    Level.HARD: Grade([_TWO, _THREE, _FOUR], [_TWO, _THREE], 1),
    Level.SUBSET: Grade([_NESTED], [Skill(0, True)], 3),
    Level.OVERLAP: Grade([_NESTED, _TWO], [_NESTED, Skill(1, True)], 2),
    Level.COUNTING: Grade(_COUNTING, [Skill(None), Skill(0, True)], 1),
    Level.CHAIN: Grade([_TWO, _THREE], [_TWO, Skill(1, True)], 2),
    Level.TOTALS: Grade([_TWO, _THREE], [Skill(None, True, totals=False)], 2),
    Level.MASTER: Grade([*_COUNTING, _FOUR, Skill(3, True)], [Skill(3, True)], 1),
}


def fillings(clues: Collection[tuple[frozenset[T], int]]) -> list[frozenset[T]]:
    """Every set of mines that meets them all."""
    found, done = [frozenset[T]()], frozenset[T]()
    for squares, mines in clues:
        fresh, done = squares - done, done | squares
        found = [
            so_far.union(more)
            for so_far in found
            if (short := mines - len(so_far & squares)) >= 0
            for more in combinations(fresh, short)
        ]
    return found


def settled(
    clues: Collection[tuple[frozenset[T], int]], count: tuple[frozenset[T], int] | None = None
) -> tuple[frozenset[T], frozenset[T]]:
    """The squares that must be safe, and those that must be mines."""
    ways, squares = fillings(clues), frozenset[T]().union(*(squares for squares, _ in clues))
    safe = mines = frozenset[T]()
    if count:
        rest = count[0] - squares
        ways = [way for way in ways if 0 <= count[1] - len(way) <= len(rest)]
        spare = {count[1] - len(way) for way in ways}
        safe, mines = (rest if spare == {number} else frozenset() for number in (0, len(rest)))
    return safe | squares.difference(*ways), mines | frozenset.intersection(*ways)


class Position(NamedTuple):
    numbers: set[Claim]
    totals: set[Claim]
    count: Claim

    def proofs(self, skill: Skill) -> dict[frozenset[Claim], frozenset[Place]]:
        """Each set of clues that settles any squares, with those squares."""
        clues = self.numbers | self.totals if skill.totals else self.numbers
        if skill.clues is None or skill.count:
            size = len(clues) if skill.clues is None else min(skill.clues, len(clues))
            sets = set(map(frozenset, combinations(clues, size)))
        else:
            sets = _touching(clues, skill.clues)
        if skill.nested:
            sets = {pair for pair in sets if any(a[0] < b[0] for a, b in permutations(pair))}
        count = self.count if skill.count else None
        found = {some: frozenset.union(*settled(some, count)) for some in sets}
        return {some | {count} if count else some: found[some] for some in sets if found[some]}


class Thought(NamedTuple):
    position: Position
    skill: Skill


def thoughts(layout: Layout, skills: Sequence[Skill]) -> list[Thought] | None:
    """Each step draws every conclusion of the first skill that has any. None if that cannot win."""
    size, mines = layout.size, frozenset[Place](layout.mines)
    every = [(r, c) for r in range(1, size.rows + 1) for c in range(1, size.columns + 1)]
    around = {
        (r, c): {(r + down, c + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
        for r, c in every
    }
    lines = [{s for s in every if s[span is Span.COLUMN] == n} for span, n in layout.totals]
    unknown, steps = frozenset(every) - layout.opened - {layout.start}, []

    def claims(areas: list[set[Place]]) -> set[Claim]:
        return {(some, len(some & mines)) for area in areas if (some := unknown & area)}

    while unknown - mines:
        shown = set(every) - unknown - mines - layout.hidden
        numbers, totals = claims([around[square] for square in shown]), claims(lines)
        found = [squares for squares, needs in numbers | totals if needs in (0, len(squares))]
        if not found:
            position = Position(numbers, totals, (unknown, len(unknown & mines)))
            for skill in skills:
                if found := list(position.proofs(skill).values()):
                    steps.append(Thought(position, skill))
                    break
            else:
                return None
        unknown = unknown.difference(*found)
    return steps


def problems(level: Level, numbers: Sequence[int]) -> Iterator[str]:
    """With those puzzles of the level."""
    grade, solved = GRADES[level], []
    for number in numbers:
        layout = deal_puzzle(Puzzle(level, number))
        if not (steps := thoughts(layout, grade.won_with)):
            yield f"{number} is not won by the steps of its level"
            continue
        if sum(not any(map(s.position.proofs, grade.not_with)) for s in steps) < grade.steps:
            yield f"{number} has too few steps that need the idea of its level"
        if not layout.start:  # the first three levels promise no more than that
            solved.append(steps)
            if len(steps) < 3 or not layout.hidden or layout.size.area - len(layout.opened) > 26:
                yield f"{number} has under three steps, no hidden number, or too many letters"
    if solved:
        yield from _too_long_or_alike(level, solved)


def _too_long_or_alike(level: Level, solved: list[list[Thought]]) -> Iterator[str]:
    lists = [[s.position.numbers | s.position.totals for s in steps] for steps in solved]
    lengths = [len(clues) for each in lists for clues in each]
    usual = 8 if level in (Level.TOTALS, Level.MASTER) else 6
    if median(lengths) > usual or max(lengths) > 10:
        yield f"lists have a median of {median(lengths)} clues, and up to {max(lengths)}"
    if len({_outline(each[0]) for each in lists}) < len(lists):
        yield "two puzzles open with the same list"
    # In a smaller sample, one step is too large a share.
    varied = level in (Level.CHAIN, Level.TOTALS, Level.MASTER) and len(solved) >= 100
    if varied and (share := commonest_shape(level, solved)) > 0.05:
        yield f"one shape is {share:.0%} of the hardest steps"


def commonest_shape(level: Level, solved: list[list[Thought]]) -> float:
    """Its share of the puzzles' hardest steps. A step with several proofs counts for each."""
    hardest: list[Thought] = []
    for steps in solved:
        skill = max((step.skill for step in steps), key=GRADES[level].won_with.index)
        hardest += [step for step in steps if step.skill == skill]
    shapes = Counter(s for at, skill in hardest for s in set(map(_shape, at.proofs(skill))))
    return max(shapes.values()) / len(hardest)


def _shape(clues: Collection[Claim]) -> Hashable:
    """Equal just if renaming the squares and reordering the clues makes one set the other."""
    squares = frozenset[Place]().union(*(among for among, _ in clues))
    return min(
        (
            tuple(mines for _, mines in order),
            tuple(sorted(tuple(square in among for among, _ in order) for square in squares)),
        )
        for order in permutations(clues)
    )


def _outline(clues: Collection[Claim]) -> Hashable:
    """Lists that sound the same have the same outline, however their letters are given out."""
    rows = (
        (len(one), mines, *sorted((len(one & other), len(other), needs) for other, needs in clues))
        for one, mines in clues
    )
    return tuple(sorted(rows))


def _touching(clues: set[Claim], size: int) -> set[frozenset[Claim]]:
    """Clues that share no square settle no more together than apart."""
    sets = {frozenset([clue]) for clue in clues}
    for _ in range(size - 1):
        sets = {
            some | {clue}
            for some in sets
            for clue in clues - some
            if any(clue[0] & squares for squares, _ in some)
        }
    return sets
