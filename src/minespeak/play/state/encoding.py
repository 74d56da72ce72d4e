"""The long parts of a save as JSON, each kept from one save to the next."""

import json
from collections.abc import Mapping

from minespeak.rules.grid import Square
from minespeak.rules.layout import Layout
from minespeak.rules.moves import Move

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def encode_with(fields: Mapping[str, object], **encoded: str) -> str:
    """An object of `fields`, then of further fields whose values are JSON already."""
    pieces = [encode(fields).removesuffix("}")]
    for name, value in encoded.items():
        pieces += f',"{name}":', value
    return "".join([*pieces, "}"])


class Encoder:
    """For one round."""

    def __init__(self) -> None:
        self._layout: Layout | None = None
        self._clues: dict[Square, str] = {}
        self._pairs: set[str] = set()
        self._moves: list[tuple[Move, int]] = []  # each with where its text begins
        self._mines_text, self._clues_text, self._pairs_text = "null", "[]", "[]"
        self._moves_text = ""

    def mines(self, layout: Layout | None) -> str:
        if layout is not self._layout:
            self._layout, self._mines_text = layout, encode(layout and sorted(layout.mines))
        return self._mines_text

    def clues(self, clues: dict[Square, str]) -> str:
        if clues != self._clues:
            self._clues, self._clues_text = clues.copy(), encode(list(clues.items()))
        return self._clues_text

    def pairs(self, pairs: set[str]) -> str:
        if pairs != self._pairs:
            self._pairs, self._pairs_text = pairs.copy(), encode(sorted(pairs))
        return self._pairs_text

    def moves(self, moves: list[Move]) -> str:
        """Moves come and go only at the end, and each is a new object. So if the last one known
        is still in its place, all before it are too."""
        known, text = self._moves, self._moves_text
        end = len(text)
        while known and (len(known) > len(moves) or known[-1][0] is not moves[len(known) - 1]):
            end = known.pop()[1]
        pieces = [text[:end]]
        for move in moves[len(known) :]:
            pieces.append(("," if known else "") + encode(move if move.apart_from else move[:2]))
            known.append((move, end))
            end += len(pieces[-1])
        self._moves_text = "".join(pieces)
        return f"[{self._moves_text}]"
