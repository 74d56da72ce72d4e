"""minespeak analyze."""

import argparse
import json
from collections.abc import Iterator

from minespeak.base.errors import MinespeakError, in_file
from minespeak.base.messages import msg
from minespeak.boards.formats import load_position
from minespeak.boards.formats.positions import solving
from minespeak.cli.parser import Parser, language_of
from minespeak.rules.board import Board
from minespeak.solver.advice import Proof
from minespeak.solver.coach import best_move
from minespeak.solver.constraints import WORK_LIMIT, Budget
from minespeak.solver.odds import Odds, odds
from minespeak.wording.hints import odds_by_row, whole_hint

_LIMIT = 3 * WORK_LIMIT  # no key is waiting for the answer


def declare(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--json", action="store_true", help=msg("print one JSON object"))


def run(options: argparse.Namespace) -> int:
    say = language_of(options.given).say
    board = load_position(options.file)
    with in_file(options.file):
        known = _odds(board)
    move = best_move(board, known, board.size.centre)
    if options.json:
        kind = "safe" if isinstance(move, Proof) else "guess"
        hint = {"kind": kind, "square": move.square, "text": say(whole_hint(move))}
        print(json.dumps({"probabilities": list(_probabilities(board, known)), "hint": hint}))
    else:
        print(*map(say, [whole_hint(move), *odds_by_row(board, known)]), sep=".\n", end=".\n")
    return 0


def _odds(board: Board) -> Odds:
    with solving(board):
        known = odds(board, Budget(_LIMIT))
    if not known.mined:
        raise MinespeakError(msg("the position has no covered square"))
    return known


def _probabilities(board: Board, known: Odds) -> Iterator[list[float | None]]:
    for row in board.size.each_row():
        yield [known.mined[s] / known.layouts if s in known.mined else None for s in row]
