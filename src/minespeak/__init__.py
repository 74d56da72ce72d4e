"""Minesweeper in speech and braille. These three names are the API; every submodule is private."""

from typing import TYPE_CHECKING

from minespeak.base.errors import MinespeakError

if TYPE_CHECKING:
    from minespeak.game import Game, Reply

__all__ = ["Game", "MinespeakError", "Reply"]


def __getattr__(name: str) -> object:
    """Late, so that the command decides how and when the game is loaded."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from minespeak import game

    return getattr(game, name)


def __dir__() -> list[str]:
    return __all__
