"""The store's rows, which the worker keeps in IndexedDB."""

from collections.abc import Mapping

from minespeak.base.messages import msg
from minespeak.storage import merging
from minespeak.storage.shelf import KEY, SETTING, MemoryShelf
from minespeak.storage.upgrading import upgrade
from minespeak.wording.storage import SAVING_AGAIN, cannot_save

# Translators: these three fill {cause} in "Cannot save: {cause}. Play goes on".
_CAUSES = {
    "refused": msg("this browser refuses storage to the page"),
    "full": msg("this browser's storage is full"),
    "newer": msg("the saved games are from a newer version, which reloading the page brings"),
}


class BrowserShelf(MemoryShelf):
    def __init__(self) -> None:
        super().__init__()
        self._unstored: set[str] = set()  # keys that have changed since a write last succeeded
        upgrade(self)

    def take_rows(self, rows: Mapping[str, str]) -> None:
        """As another tab has left them. What this tab could not store is merged into them."""
        unstored = MemoryShelf(
            {k: text for k, text in self._rows.items() if k in self._unstored or k[:5] == "save/"}
        )
        self._rows, self._changes = dict(rows), {}
        upgrade(self)
        if self._unstored:
            merging.merge(self, merging.contents_of(unstored))
            for key in self._unstored:
                if key.startswith((SETTING, KEY)):
                    self.put(key, unstored.get(key))

    def take_changes(self) -> dict[str, str | None]:
        self._unstored.update(self._changes)
        return super().take_changes()

    def note(self, trouble: str | None) -> bool:
        """Take in how the latest write went. True if that gave the player a notice."""
        was_failing, self.failing = self.failing, trouble is not None
        if not self.failing:
            self._unstored.clear()
        if self.failing != was_failing:
            self.notices.append(cannot_save(_CAUSES[trouble]) if trouble else SAVING_AGAIN)
        return self.failing != was_failing
