"""Records, read out in sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from minespeak.base.data import Data
from minespeak.base.errors import printable
from minespeak.base.messages import Text, clauses, msg, msg_in, plural, sentence, sentences
from minespeak.boards.naming import puzzle_named
from minespeak.boards.puzzles.path import Path
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.rules.grid import Size
from minespeak.rules.modes import DAILY, IMPORTED, MODES, PUZZLE, Mode
from minespeak.rules.records import (
    Category,
    Finished,
    Records,
    Streak,
    daily_streak,
    day_of,
    winning_streak,
)
from minespeak.wording import phrases
from minespeak.wording.levels import grade, level_records, puzzle_title, where_you_are
from minespeak.wording.phrases import duration, labelled, short_duration, spaced
from minespeak.wording.standing import progress, revealed_so_far

_MONTHS = (
    # Translators: each month as it stands in a date, such as "25 December 2026".
    msg_in("month", "January"),
    msg_in("month", "February"),
    msg_in("month", "March"),
    msg_in("month", "April"),
    msg_in("month", "May"),
    msg_in("month", "June"),
    msg_in("month", "July"),
    msg_in("month", "August"),
    msg_in("month", "September"),
    msg_in("month", "October"),
    msg_in("month", "November"),
    msg_in("month", "December"),
)
NO_GAMES = msg("No games played yet")
_NEW_BEST = msg("new best time")


class RecordsRead(Event):
    kind = "records"
    lines: tuple[Text, ...]

    def words(self, context: Context) -> Words:
        return Words(sentences(*self.lines))


def result_words(game: Finished | None, is_best: bool, earlier: Finished | None) -> Words | None:
    """What a win's announcement adds, given the `earlier` best. An empty form adds nothing."""
    if game is None:
        return None
    if game.milliseconds is None:
        return Words(msg("new best score")) if is_best else None
    if game.assisted:
        return Words(msg("assisted, so no best time"), "")
    words = Words(_NEW_BEST)
    if earlier and earlier.milliseconds is not None:
        words = _against(abs(game.milliseconds // 1000 - earlier.milliseconds // 1000), is_best)
    if game.efficiency is None:
        return words
    if not earlier:  # a first win, so efficiency is explained
        explained = plural(
            "efficiency {percent} percent: the board takes {count} reveal, and you made {actions}",
            "efficiency {percent} percent: the board takes {count} reveals, and you made {actions}",
            game.bbbv or 0,
            percent=game.efficiency,
            actions=plural("{count} move", "{count} moves", game.actions or 0),
        )
        full = sentences(words.full, explained)
        return Words(full, words.full, braille=full, terse_braille=words.cells)
    full, cells = sentences(words.full, _efficiency(game.efficiency)), f"{game.efficiency}%"
    return Words(full, words.full, words.terse, clauses(words.cells, cells))


def _against(seconds: int, faster: bool) -> Words:
    gap = duration(seconds) if seconds else msg("under a second")
    if faster:
        full = msg("new best time by {time}", time=gap)
        return Words(full, None, _NEW_BEST, spaced(_NEW_BEST, f"-{short_duration(seconds)}"))
    # Translators: slower than the player's best time by this much, as in "best +0:12".
    cells = msg_in("braille", "best +{time}", time=short_duration(seconds))
    return Words(msg("slower than your best by {time}", time=gap), braille=cells)


class Tally(Data):
    """What the games of one category add up to."""

    category: Category
    played: int
    won: int
    assisted: int
    best: Finished | None
    streak: Streak

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.played)

    @property
    def assisted_words(self) -> Text | None:
        # Translators: a number of games that were won with help, such as a hint.
        return (
            plural("{count} assisted", "{count} assisted", self.assisted) if self.assisted else None
        )

    def words(self) -> Text:
        played, streak = self.played, self.streak
        counts = clauses(
            plural("{count} game played", "{count} games played", played),
            # Translators: a number of games.
            plural("{count} won", "{count} won", self.won),
            self.assisted_words,
        )
        rate = plural("win rate {count} percent", "win rate {count} percent", self.percent)
        # Translators: wins in a row, or days in a row for the daily board.
        run = msg("streak {current}, longest {longest}", **streak._asdict())
        return sentences(
            labelled(category_name(self.category), counts),
            self.best and _best(self.best),
            rate if played > 1 else None,
            run if played > 1 and streak.longest else None,
        )


def summaries(records: Records, today: str) -> list[Text]:
    lines = [tally.words() for tally in tallies(records, today)]
    lines += [level.words() for level in level_records(records.attempts)] + other_summaries(records)
    return lines or [NO_GAMES]


def tallies(records: Records, today: str) -> Iterator[Tally]:
    """One for each mode that has been played, and another for its no-guess boards."""
    by_category: dict[Category, list[Finished]] = defaultdict(list)
    for game in records.games:
        by_category[game.category].append(game)
    for mode in dict.fromkeys([*MODES, *records.played, *(each.mode for each in by_category)]):
        no_guess = records.played_no_guess[mode]
        for kind, begun in ((False, records.played[mode] - no_guess), (True, no_guess)):
            games = by_category[category := Category(mode, kind)]
            if (mode == PUZZLE and games) or not (begun > 0 or games):
                continue
            wins = [game for game in games if game.won]
            streak = daily_streak(games, today) if mode == DAILY else winning_streak(games)
            # The count can fall short if its row was skipped, or if release 1 began the game.
            played, assisted = max(begun, len(wins), 1), sum(win.assisted for win in wins)
            yield Tally(category, played, len(wins), assisted, records.best.get(category), streak)


def other_summaries(records: Records) -> list[Text]:
    """A line each for the path through the puzzles, imported puzzles and challenges."""
    lines: list[Text] = []
    if any(puzzle_named(name) for name in records.attempts):
        lines.append(where_you_are(Path(records.attempts)))
    if imported := [name for name in records.attempts if name.startswith(f"{PUZZLE} {IMPORTED}")]:
        solved = plural("{count} solved", "{count} solved", len(imported))
        lines.append(labelled(msg("Imported puzzles"), solved))
    if verdicts := records.verdicts:
        won = sum(verdicts)
        tally = clauses(
            plural("{count} won", "{count} won", won),
            # Translators: a number of challenges.
            plural("{count} lost", "{count} lost", len(verdicts) - won),
        )
        lines.append(labelled(msg("Challenges"), tally))
    return lines


def _best(win: Finished) -> Text:
    if win.milliseconds is None:
        return msg("best score {score}", score=win.score)
    time = duration(win.milliseconds // 1000)
    return msg("best time {time}, on {date}", time=time, date=date_words(win.date))


def latest_first(games: Sequence[Finished]) -> Iterator[Text]:
    return (clauses(outcome(game), details(game)) for game in reversed(games))


def details(game: Finished) -> Text:
    return clauses(
        phrases.score(game.score),
        *_measures(game),
        grade(game) if game.mode == PUZZLE else None,
        msg("assisted") if game.assisted else None,
        None if game.beat_rival is None else verdict(game.beat_rival),
    )


def imported_title(name: str) -> Text:
    """`name` ends in a digest, whose start is enough to tell the few that a class is set apart."""
    code = name.split()[-1][:4].upper()
    if name.startswith(PUZZLE):
        # Translators: someone else's puzzle. {code} is four letters or digits that identify it.
        return msg("Puzzle {code}, imported", code=code)
    # Translators: a number may follow, so the code must not come last.
    return msg("Board {code}, imported", code=code)


def game_title(game: Finished) -> Text:
    return _board_title(game.board or "") or category_name(game.category)


def saved_game(slot: str, now: Standing, in_full: bool) -> Text:
    """A menu's item. `in_full` adds the flags, which may be all that parts two versions."""
    state = progress(now) if in_full else revealed_so_far(now)
    name = _board_title(slot) or phrases.mode_name(now.mode)
    name = clauses(name, msg("seeded") if now.seeded else None)
    return sentence(labelled(name, msg("game over") if now.board.ended else state))


def _board_title(board: str) -> Text | None:
    if IMPORTED in board.split():
        return imported_title(board)
    if day := day_of(board):
        return msg("Daily board for {date}", date=date_words(day))
    return puzzle_title(puzzle) if (puzzle := puzzle_named(board)) else None


def verdict(beat_rival: bool) -> Text:
    return msg("challenge won") if beat_rival else msg("challenge lost")


def outcome(game: Finished) -> Text:
    mode, date = game_title(game), date_words(game.date)
    if not game.won:
        return msg("{mode} lost on {date}", mode=mode, date=date)
    if game.milliseconds is None:
        return msg("{mode} won on {date}", mode=mode, date=date)
    time = duration(game.milliseconds // 1000)
    return msg("{mode} won on {date} in {time}", mode=mode, date=date, time=time)


def _measures(game: Finished) -> list[Text | None]:
    if game.bbbv is None or game.mode == PUZZLE:  # where sweeping does most of the clearing
        return []
    # Translators: 3BV, the fewest reveals that clear a board, has that name in every language.
    size = msg("a 3BV of {whole}", whole=game.bbbv)
    if not game.won:
        return [
            msg("solved {solved} of 3BV {whole}", solved=game.bbbv_solved or 0, whole=game.bbbv)
        ]
    pace = None
    if game.bbbv_per_second is not None:
        units, hundredths = f"{game.bbbv_per_second:.2f}".split(".")
        # Translators: 3BV cleared each second, as in "pace 0.75 a second". Use your decimal mark.
        pace = msg("pace {units}.{hundredths} a second", units=units, hundredths=hundredths)
    return [size, pace, None if game.efficiency is None else _efficiency(game.efficiency)]


def _efficiency(percent: int) -> Text:
    return plural("efficiency {count} percent", "efficiency {count} percent", percent)


def category_name(category: Category) -> Text:
    """A mode that only a later release knows goes by its stored name."""
    size = re.fullmatch(r"(\d+)x(\d+)/(\d+)", category.mode)
    columns, rows, mines = map(int, size.groups()) if size else (0, 0, 0)
    mode = Mode(category.mode, Size(columns, rows), mines)
    name = category.mode if phrases.is_custom(mode) else phrases.mode_name(mode)
    if size:  # a line must not begin with a number, since the last may have ended with one
        name = phrases.a_board(mode.size, mines)
    # Translators: a mode, played on boards that never need a guess.
    return sentence(msg("no-guess {mode}", mode=name) if category.no_guess else name)


def date_words(date: str) -> Text:
    year, month, day = map(int, date.split("-"))
    # Translators: a date, as in "25 December 2026".
    return msg("{day} {month} {year}", day=day, month=_MONTHS[month - 1], year=year)


def side_by_side(players: Mapping[str, Sequence[Finished]]) -> Iterator[Text]:
    """For a teacher, a line for each board and player. Random boards are taken by their mode."""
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
    return sentences(clauses(outcome(first), *_aids(first)), tally if games[1:] else None)


def _aids(game: Finished) -> Iterator[Text]:
    if game.hints is not None:
        yield plural("{count} hint", "{count} hints", game.hints)
    if game.mistakes is not None and game.mode == PUZZLE:
        yield plural("{count} mistake", "{count} mistakes", game.mistakes)
    if game.assisted and not game.hints and game.mode != IMPORTED:  # which always is assisted
        yield msg("assisted")
