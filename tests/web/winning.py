"""Keys that win the fixed board, for the runs that press them from outside the browser."""

_WANDERING = ("Right", "Left", "Left", "Left", "Escape", "Down", "Escape", "colon", "w", "Return")


def winning_keys(game):
    """Each with its reply, as X names them, once the opening has been revealed in `game`."""
    for key in _WANDERING:
        yield key, game.press(":" if key == "colon" else key)
    while True:
        yield "j", game.press("j")
        yield "d", (reply := game.press("d"))
        if reply.phase != "playing":
            return
