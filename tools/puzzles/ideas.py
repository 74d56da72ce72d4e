"""What each level asks of a puzzle, and how far a draft is from it."""

from collections.abc import Iterator
from typing import NamedTuple

from tools.puzzles.thinking import (
    AROUND,
    BOARD,
    EVERY,
    Draft,
    Reach,
    Stall,
    each,
    play,
    settled,
    swept,
)


class Idea(NamedTuple):
    kinds: tuple[Reach, ...]  # that win, simplest first
    without: Reach  # a step needs the idea if this settles nothing
    steps: int  # that need it, at least
    share: float  # how often one shape may come up in such steps, for each puzzle in the bank
    totals: bool = False
    shortcut: Reach | None = None  # it may settle a step, but must not win


_NESTED, _TWO, _THREE = Reach(2, nested=True), Reach(2), Reach(3)
IDEAS = {
    "subset": Idea((_NESTED,), Reach(1, 0), 3, 0.6),
    "overlap": Idea((_NESTED, _TWO), Reach(2, 1, nested=True), 2, 0.4),
    "counting": Idea((_TWO, Reach(2, 1), Reach(2, 2)), Reach(EVERY, 0), 1, 0.1),
    "chain": Idea((_TWO, _THREE), Reach(2, 1), 2, 0.06, shortcut=Reach(2, 2)),
    "totals": Idea((_TWO, _THREE), Reach(EVERY, EVERY, totals=False), 2, 0.03, totals=True),
    "master": Idea((_TWO, Reach(2, 1), Reach(3, 2), Reach(4, 3)), Reach(3, 3), 1, 0.03, True),
}

# Players differ on which step is the simplest, so a puzzle must earn its level for all of these.
# The count of mines is a last resort, a clue like any other, the harder of two equals, or free.
_BY_SIZE = [
    [*(Reach(n) for n in (2, 3, 4)), *(Reach(1, n) for n in (1, 2, 3))],
    [Reach(n, n - 1) for n in (2, 3, 4)],
    [kind for n in (2, 3, 4) for kind in (Reach(n), Reach(n, n - 1))],
    [Reach(n, n) for n in (1, 2, 3, 4)],
    [Reach(n, n) for n in (2, 3, 4)],
]
_ORDERS = [
    *_BY_SIZE,
    *([_NESTED, *order] for order in _BY_SIZE),
    [Reach(2, 1, nested=True), *_BY_SIZE[1]],
]
_ORDERS_WITH_TOTALS = [
    *_ORDERS,
    *([k for kind in order for k in (kind._replace(totals=False), kind)] for order in _BY_SIZE),
    *([*(k._replace(totals=False) for k in order if k.clues < 4), *order] for order in _BY_SIZE),
]

_FEWEST_STEPS = 3
_MOST_CLUES_EVER = 10


class Ease(NamedTuple):
    """Limits that keep a puzzle short enough to hear, and not worth guessing at."""

    clues: int  # in any one list
    letters: int  # likewise
    steps: int
    luck: float  # the chance that guessing solves it with no mistake


def ease(idea: Idea, number: int) -> Ease:
    """A level starts gently."""
    clues, letters, steps = (
        (5, 15, 4) if number <= 10 else (6, 19, 5) if number <= 40 else (6, 22, 6)
    )
    if idea.kinds[-1].clues > 2:  # such steps hardly occur in the shortest lists
        clues, letters = 6 + 2 * idea.totals, max(letters, 18) + 4 + idea.totals
    # Pairs of clues are the easiest to pass by guessing, so those levels are held tighter.
    paired = idea.kinds[-1] in (_NESTED, _TWO) and number > 10
    return Ease(clues, letters, steps, 0.012 if paired else 0.04)


def faults(draft: Draft, idea: Idea, limits: Ease) -> Iterator[float]:
    """All 0 for a draft that will do. The cheap ones come first, so that a caller can stop."""
    opening = swept(draft, BOARD & ~draft.opened)
    # However the player goes about it, no list can have more clues than the board has.
    numbered = BOARD & ~draft.mines & ~draft.hidden
    clues = sum(bool(AROUND[square] & opening.unknown) for square in each(numbered))
    yield max(0, clues + draft.totals.bit_count() - _MOST_CLUES_EVER) / 2
    yield _too_long(opening, limits) + (not _is_one_group(opening)) / 2
    steps, unsolved = play(draft, idea.kinds)
    stalls = [stall for stall, _ in steps]
    yield 0.4 * bool(unsolved) + 0.12 * unsolved.bit_count()
    yield max((_too_long(stall, limits) for stall in stalls[1:]), default=0)
    yield max(0, len(steps) - limits.steps) / 2
    # Opening squares should bring news: some later list has a number that the first had not.
    brought = (
        AROUND[s] & t.unknown for t in stalls for s in each(numbered & opening.unknown & ~t.unknown)
    )
    yield 0.3 * (not any(brought))
    if idea.totals:
        yield 0.3 * all(kind.clues < 3 for _, kind in steps)
    # Steps of the hardest kind are halfway to needing the idea.
    yield 0.6 * max(
        0, idea.steps - sum(kind == idea.kinds[-1] or needs(s, idea) for s, kind in steps)
    )
    yield _shortfall(stalls, idea)


def holds_for_everyone(draft: Draft, idea: Idea) -> bool:
    orders = _ORDERS_WITH_TOTALS if idea.totals else _ORDERS
    played = ([stall for stall, _ in play(draft, order)[0]] for order in orders)
    cut_short = idea.shortcut and not play(draft, [idea.shortcut])[1]
    return not cut_short and not any(_shortfall(stalls, idea) for stalls in played)


def needs(stall: Stall, idea: Idea) -> bool:
    return not settled(stall, idea.without)


def _shortfall(stalls: list[Stall], idea: Idea) -> float:
    thought = [stall for stall in stalls if stall.mines_left]
    needing = sum(needs(stall, idea) for stall in thought)
    return 0.6 * max(0, idea.steps - needing) + 0.5 * max(0, _FEWEST_STEPS - len(thought))


def _too_long(stall: Stall, limits: Ease) -> float:
    letters = sum(squares.bit_count() for squares, _ in stall.rules)
    return max(0, len(stall.rules) - limits.clues) / 3 + max(0, letters - limits.letters) / 8


def _is_one_group(stall: Stall) -> bool:
    areas = sorted(squares for squares, _ in stall.rules)
    joined = areas[0] if areas else 0
    for _ in areas:
        for area in areas:
            if area & joined:
                joined |= area
    return all(area & joined for area in areas)
