"""Telling a click from the gestures that finish a clue: middle button, both, or a double click.

Each press is answered at once, so a gesture is known only at its second press. By then the first
may have scrolled the board, revealed a square or closed a menu.
"""

from enum import Enum, auto
from math import dist
from typing import NamedTuple

from minespeak.events.inputs import Click, FinishClick, Input, ModeClick, SquareClick
from minespeak.rules.board import Board
from minespeak.rules.grid import Square

DOUBLE_CLICK_MS = 500  # Windows' default


class MouseButton(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class _Press(NamedTuple):
    button: MouseButton
    target: Input
    place: tuple[int, int]
    time: int
    clue: Square | None


class Mouse:
    def __init__(self, wobble: float = 0) -> None:
        """The pointer may move by `wobble` between the presses of a gesture."""
        self._wobble = wobble
        self._held: MouseButton | None = None
        self._last: _Press | None = None

    def release(self) -> None:
        self._held = None

    def press(
        self, button: MouseButton, target: Input, board: Board, place: tuple[int, int], now: int
    ) -> Input | None:
        """`target` is what a lone click would be. None for a second press that should not act."""
        square = target.square if isinstance(target, SquareClick) else None
        if button is MouseButton.MIDDLE:
            return FinishClick(square) if square else Click()
        clue = square if square and board.numbers.get(square) else None
        both, self._held = self._held not in (None, button), button
        first, press = self._last, _Press(button, target, place, now, clue)
        if first and self._follows(first, press, both):
            self._last = first._replace(time=now, clue=None)
            if first.clue:
                return FinishClick(first.clue)
            # The first press may have put something else under the pointer, even at the same index.
            if both or not (target == first.target == ModeClick()):
                return None
        self._last = press
        return FinishClick(clue) if both and clue else target

    def _follows(self, first: _Press, second: _Press, both: bool) -> bool:
        near = second.target == first.target or dist(first.place, second.place) <= self._wobble
        soon = 0 <= second.time - first.time <= DOUBLE_CLICK_MS
        return near and soon and (both or first.button is second.button is MouseButton.LEFT)
