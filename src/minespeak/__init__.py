"""Minesweeper in speech and braille. These three names are the API; every submodule is private."""

from minespeak.conversation import Reply
from minespeak.errors import MinespeakError
from minespeak.game import Game

__all__ = ["Game", "MinespeakError", "Reply"]
