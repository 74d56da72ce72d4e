"""An announcement in all its forms, before a verbosity and a language are chosen."""

from minespeak.base.data import Data
from minespeak.base.messages import Text


class Words(Data):
    """A form that is left out is the same as the one before it."""

    full: Text
    normal: Text | None = None
    terse: Text | None = None
    braille: Text | None = None
    sound: str | None = None
    on_square: bool = False  # short enough to follow the row, for those who read whole rows
    terse_braille: Text | None = None  # aim at 20 cells
    backdrop: Text | None = None  # braille that follows, on a display of several rows

    @property
    def cells(self) -> Text:
        """The braille form, to make part of a longer one."""
        return self.at("terse") if self.braille is None else self.braille

    def cells_at(self, verbosity: str) -> Text:
        return self.terse_braille if self.terse_braille and verbosity == "terse" else self.cells

    def at(self, verbosity: str) -> Text:
        normal = self.full if self.normal is None else self.normal
        terse = normal if self.terse is None else self.terse
        return {"full": self.full, "normal": normal, "terse": terse}[verbosity]
