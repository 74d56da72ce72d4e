"""The store in files: minespeak.db and settings.toml."""

from minespeak.storage.desktop.shelf import FileShelf
from minespeak.storage.store import Store


def open_store() -> Store:
    return Store(FileShelf())
