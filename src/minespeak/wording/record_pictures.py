"""The records as the web page draws them: tables, a calendar of the streak and a chart of times."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta

from minespeak.base.messages import Text, clauses, msg, msg_in, sentence, sentences
from minespeak.events.scene import Depiction, Plot, PlotPoint
from minespeak.rules.records import Finished, Records
from minespeak.wording import records as words
from minespeak.wording.levels import LEVEL_TITLES, LevelRecord
from minespeak.wording.phrases import duration, score, short_duration

Say = Callable[[Text], str]

_WEEKS, _BARS = 5, 8
# Translators: the headings of a table with a row for each mode, with commas between.
_TALLY_COLUMNS = msg("Game, Played, Won, Best, Streak, Longest streak")
# Translators: the headings of a table with a row for each finished game, with commas between.
_GAME_COLUMNS = msg("Game, Date, Result, Time, Details")
# Translators: the headings of a table with a row for each level of puzzle, with commas between.
_LEVEL_COLUMNS = msg("Level, Solved, Perfect, Best")
# Translators: the head of a calendar, in two letters each, with commas between.
_WEEKDAYS = msg("Mo, Tu, We, Th, Fr, Sa, Su")


def tally_row(tally: words.Tally, say: Say) -> Depiction:
    best, (current, longest) = tally.best, tally.streak
    won = clauses(f"{tally.won} ({tally.percent}%)", tally.assisted_words)
    record = best and clauses(_time(best) or score(best.score), words.date_words(best.date))
    cells = words.category_name(tally.category), tally.played, won, record or "", current, longest
    return _row(msg("Totals"), _TALLY_COLUMNS, cells, say)


def level_row(record: LevelRecord, say: Say) -> Depiction:
    cells = LEVEL_TITLES[record.level], record.solved, record.perfect, record.best_words or ""
    return _row(msg("Levels"), _LEVEL_COLUMNS, cells, say)


def game_row(game: Finished, say: Say) -> Depiction:
    result = msg_in("result", "Won") if game.won else msg_in("result", "Lost")
    day, details = words.date_words(game.date), sentence(words.details(game))
    cells = words.game_title(game), day, result, _time(game), details
    return _row(msg("Latest games"), _GAME_COLUMNS, cells, say)


def _row(section: Text, columns: Text, cells: tuple[Text | int, ...], say: Say) -> Depiction:
    said = tuple(str(cell) if isinstance(cell, int) else say(cell) for cell in cells)
    return Depiction(section=say(section), columns=tuple(say(columns).split(", ")), cells=said)


def _time(game: Finished) -> str:
    return "" if game.milliseconds is None else short_duration(game.milliseconds // 1000)


def plots(records: Records, today: date, say: Say) -> Iterator[Plot]:
    if firsts := {game.day: game for game in records.games if game.day}:
        yield _calendar(firsts, today, say)
    wins = [game for game in records.games if game.competes and game.milliseconds]
    wins = [game for game in wins if game.category == wins[-1].category][-_BARS:]
    if len(wins) > 1:
        yield _chart(wins, records.best[wins[-1].category], say)


def day_state(first: Finished | None) -> str:
    """A day is "won" only if it counts for the streak."""
    if not first:
        return ""
    return "won" if first.won and first.on_the_day and not first.assisted else "tried"


def _calendar(firsts: dict[str, Finished], today: date, say: Say) -> Plot:
    count = 7 * (_WEEKS - 1) + today.isoweekday()
    days = [today - timedelta(ago) for ago in reversed(range(count))]
    points = tuple(PlotPoint(str(day.day), day_state(firsts.get(str(day)))) for day in days)

    def listed(state: str) -> Text:
        """Each run of days as its first and its last."""
        chosen = {day for day, point in zip(days, points, strict=True) if point.state == state}
        starts = [d for d in days if d in chosen and d - timedelta(1) not in chosen]
        ends = [d for d in days if d in chosen and d + timedelta(1) not in chosen]
        return say(clauses(*map(_span, starts, ends)))

    won, tried = listed("won"), listed("tried")
    text = sentences(
        msg("Days that count for a streak: {days}", days=won) if won else None,
        msg("Other days played: {days}", days=tried) if tried else None,
    )
    said = say(text) or say(msg("No daily board was played in these weeks"))
    weekdays = tuple(say(_WEEKDAYS).split(", "))
    return Plot("calendar", say(msg_in("menu", "Daily board")), said, weekdays, points)


def _span(first: date, last: date) -> Text:
    start, end = (words.date_words(str(day)) for day in (first, last))
    # Translators: two dates.
    return start if first == last else msg("{first} to {last}", first=start, last=end)


def _chart(wins: list[Finished], best: Finished, say: Say) -> Plot:
    times = [win.milliseconds or 0 for win in wins]
    points = tuple(
        PlotPoint(_time(win), "best" if win == best else "", time / max(times))
        for win, time in zip(wins, times, strict=True)
    )
    spoken = clauses(*(duration(time // 1000) for time in times))
    text = msg("Your latest unassisted wins, earliest first: {times}", times=spoken)
    return Plot("bars", say(words.category_name(best.category)), say(text), (), points)
