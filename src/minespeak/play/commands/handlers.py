"""Naming a handler without importing it. The greeting needs the table, but none of its handlers."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from typing import Any

from minespeak.play.grammar.command import Call, Outcome
from minespeak.play.state.session import Session
from minespeak.rules.grid import Direction


class Handler:
    """`path` is from play/, as in "commands.acting.flag". `bound` come before the session."""

    def __init__(self, path: str, *bound: object) -> None:
        self._path = path
        self._bound = bound

    @cached_property
    def function(self) -> Callable[[Session, Call[Any]], Outcome]:
        module, _, name = self._path.rpartition(".")
        return partial(getattr(import_module(f"minespeak.play.{module}"), name), *self._bound)

    def __call__(self, session: Session, call: Call[Any]) -> Outcome:
        return self.function(session, call)


class Step(Handler):
    """Moves one way: a square, a typed number of squares, or to the edge."""

    def __init__(self, way: Direction, squares: int = 1) -> None:
        super().__init__("commands.moving.step", way, squares)
        self.way = way
