"""Minesweeper in speech and braille. These three names are the API; every submodule is private."""

from minespeak.base.errors import MinespeakError
from minespeak.events.reply import Reply
from minespeak.game import Game

__all__ = ["Game", "MinespeakError", "Reply"]
