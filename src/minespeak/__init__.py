"""Minesweeper in speech and braille. These three names are the API; every submodule is private."""

from minespeak.base.errors import MinespeakError
from minespeak.game import Game, Reply

__all__ = ["Game", "MinespeakError", "Reply"]
