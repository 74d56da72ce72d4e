"""Playing a puzzle with the game's own solver, for tests of what happens around the moves."""

from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds


def solve(player):
    while not (board := player.session.board).ended:
        reply = player.type("reveal {} {}".format(*min(odds(board, Budget()).safe)))
    return reply


def open_question(player):
    """A square that the clues do not settle."""
    known = odds(player.session.board, Budget())
    return min(known.mined.keys() - known.safe - known.mines)


def slip(player):
    return player.type("reveal {} {}".format(*open_question(player)))
