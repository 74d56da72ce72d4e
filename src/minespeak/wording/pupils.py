"""Several players' results side by side, as a teacher compares them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from minespeak.base.errors import printable
from minespeak.base.messages import Text, clauses, msg, plural, sentences
from minespeak.rules.modes import IMPORTED, PUZZLE
from minespeak.rules.records import Category, Finished
from minespeak.wording.phrases import labelled
from minespeak.wording.records import category_name, outcome


def compared(players: Mapping[str, Sequence[Finished]]) -> Iterator[Text]:
    """A line for each board and player. Random boards are taken together, by their mode."""
    boards: dict[str, dict[str, list[Finished]]] = defaultdict(dict)
    for player, games in players.items():
        for game in games:
            boards[game.board or game.mode].setdefault(player, []).append(game)
    for board in sorted(boards):
        for player, tries in boards[board].items():
            yield labelled(printable(player), _tries(tries))
    for player in (player for player, games in players.items() if not games):
        yield labelled(printable(player), msg("no finished game"))


def _tries(games: Sequence[Finished]) -> Text:
    """On a named board the first try is the one that counts, since it shows the mines."""
    first = games[0]
    tally = clauses(
        plural("{count} game played", "{count} games played", len(games)),
        plural("{count} won", "{count} won", sum(game.won for game in games)),
    )
    if not first.board:
        return clauses(category_name(Category(first.mode, False)), tally)
    return sentences(clauses(outcome(first), *_help(first)), tally if games[1:] else None)


def _help(game: Finished) -> Iterator[Text]:
    if game.hints is not None:
        yield plural("{count} hint", "{count} hints", game.hints)
    if game.mistakes is not None and game.mode == PUZZLE:
        yield plural("{count} mistake", "{count} mistakes", game.mistakes)
    if game.assisted and not game.hints and game.mode != IMPORTED:  # which always is assisted
        yield msg("assisted")
