"""A screenful as plain data, so that it can be laid out and tested without curses."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from minespeak.events.inputs import Click
from minespeak.live.mouse import MouseButton

BLOCKS = " \u2580\u2584\u2588"  # empty, the upper half, the lower half, full


class Pointer(NamedTuple):
    """A press at a place on the screen, counted from 0. Without a button, a release."""

    y: int
    x: int
    button: MouseButton | None

    @property
    def right(self) -> bool:
        return self.button is MouseButton.RIGHT


class Style(IntEnum):
    TEXT = auto()
    BAR = auto()
    COVERED = auto()
    HEADING = auto()
    FLAG = auto()
    MINE = auto()
    FOCUS = auto()
    ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT = range(11, 19)


NUMBERS = tuple(style for style in Style if style >= Style.ONE)


class Run(NamedTuple):
    y: int
    x: int
    text: str
    style: Style = Style.TEXT
    solid: bool = False  # in reverse video


class Picture(NamedTuple):
    runs: list[Run]
    caret: tuple[int, int]
    hit: Callable[[Pointer], Click] = lambda pointer: Click()
