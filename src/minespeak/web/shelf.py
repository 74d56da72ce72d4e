"""The store's rows, which the worker keeps in IndexedDB."""

from collections.abc import Mapping

from minespeak.base.messages import msg
from minespeak.storage.shelf import MemoryShelf
from minespeak.wording.storage import CannotSave, SavingAgain

# Translators: these three fill {cause} in "Cannot save: {cause}. Play goes on".
_CAUSES = {
    "refused": msg("this browser refuses storage to the page"),
    "full": msg("this browser's storage is full"),
    "newer": msg("the saved games are from a newer version, which reloading the page brings"),
}


class BrowserShelf(MemoryShelf):
    def take_rows(self, rows: Mapping[str, str]) -> None:
        """As another tab has left them. The store then acts as it does for another window."""
        self._rows = dict(rows)

    def note(self, trouble: str | None) -> bool:
        """How the latest write went. True if that is news."""
        was_failing, self.failing = self.failing, trouble is not None
        if self.failing != was_failing:
            self.notices.append(CannotSave(_CAUSES[trouble]) if trouble else SavingAgain())
        return self.failing != was_failing
