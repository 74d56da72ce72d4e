"""A solver that shares nothing with the dealer: plain sets, and plain search."""

from itertools import combinations


def around(square, size):
    row, column = square
    rows = range(max(1, row - 1), min(size.rows, row + 1) + 1)
    columns = range(max(1, column - 1), min(size.columns, column + 1) + 1)
    return {(r, c) for r in rows for c in columns} - {square}


def fillings(clues):
    """Every set of mines that meets them all."""
    found, done = [frozenset()], frozenset()
    for squares, mines in clues:
        fresh, done = squares - done, done | squares
        found = [
            so_far.union(more)
            for so_far in found
            if (short := mines - len(so_far & squares)) >= 0
            for more in combinations(fresh, short)
        ]
    return found


def settled(clues):
    ways, squares = fillings(clues), frozenset().union(*(squares for squares, _ in clues))
    return frozenset.intersection(*ways) | squares.difference(*ways)


def steps(layout, most):
    """How many touching clues each step needs. None if `most` at once do not win."""
    size, mines = layout.size, set(layout.mines)
    every = [(r, c) for r in range(1, size.rows + 1) for c in range(1, size.columns + 1)]
    beside = {square: frozenset(around(square, size)) for square in every}
    known, needed = {tuple(layout.start)}, []
    while len(known - mines) < len(every) - len(mines):
        unknown = {beside[square] - known for square in known - mines} - {frozenset()}
        clues = [(squares, len(squares & mines)) for squares in unknown]
        found = set().union(*(squares for squares, count in clues if count in (0, len(squares))))
        sets, held = {frozenset([clue]) for clue in clues}, 1
        while not found:
            if (held := held + 1) > most:
                return None
            sets = {
                some | {clue}
                for some in sets
                for clue in clues
                if clue not in some and any(clue[0] & squares for squares, _ in some)
            }
            found = set().union(*map(settled, sets))
        needed.append(held)
        known |= found
    return needed
