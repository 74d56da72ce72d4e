"""A screenful as plain data, so that it can be laid out and tested without curses."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from minespeak.events.inputs import Click

BLOCKS = " \u2580\u2584\u2588"  # empty, the upper half, the lower half, full


class Pointer(NamedTuple):
    """A click at a place on the screen, counted from 0."""

    y: int
    x: int
    right: bool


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
