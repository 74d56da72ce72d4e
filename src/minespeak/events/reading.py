"""Events of reading many squares at once."""

from minespeak.events import Event
from minespeak.rules.board import Spot


class Around(Event):
    kind = "around"
    spot: Spot
    neighbours: tuple[Spot, ...]


class RowRead(Event):
    kind = "row"
    number: int


class ColumnRead(Event):
    kind = "column"
    number: int


class Overview(Event):
    kind = "overview"
