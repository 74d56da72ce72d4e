"""Records, read out in sentences."""

from collections.abc import Mapping, Sequence

from minespeak.base.messages import Text, clauses, msg, sentence, sentences
from minespeak.events.records import RecordsRead, Result
from minespeak.events.standing import Standing
from minespeak.rules.modes import MODES
from minespeak.rules.wins import Records, Win
from minespeak.wording.coach import count
from minespeak.wording.phrases import duration
from minespeak.wording.say import Context, Say, words

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


@words(RecordsRead)
def records_read(event: RecordsRead, context: Context) -> Say:
    return Say(sentences(*event.lines))


def result_words(result: Result, now: Standing) -> Say | None:
    """What a win's announcement adds. An empty form adds nothing."""
    if result.best:
        return Say(msg("new best score") if now.seconds is None else msg("new best time"))
    if now.assisted and now.seconds is not None:
        return Say(msg("assisted, so no best time"), "")
    return None


def summaries(played: Mapping[str, int], wins: Sequence[Win]) -> list[Text]:
    """One line for each mode that has been played."""
    modes = [mode for mode in {**MODES, **played} if mode in played]
    return [
        _summary(mode, played[mode], [w for w in wins if w.mode == mode]) for mode in modes
    ] or ["No games played yet"]


def latest_first(wins: Sequence[Win]) -> list[Text]:
    return [
        clauses(
            f"{_mode(win.mode)} won on {_date(win.date)}{_taking(win)}",
            f"score {win.score}",
            "assisted" if win.assisted else None,
        )
        for win in reversed(wins)
    ]


def _summary(mode: str, played: int, wins: list[Win]) -> Text:
    records = Records()
    for each in wins:
        records.add(each._replace(no_guess=None))
    if (win := next(iter(records.best.values()), None)) is None:
        best = None
    elif win.milliseconds is None:
        best = f"best score {win.score}"
    else:
        best = f"best time {duration(win.milliseconds // 1000)}, on {_date(win.date)}"
    assisted = sum(win.assisted for win in wins)
    tally = f"{_mode(mode)}: {count(played, 'game')} played, {len(wins)} won"
    return sentences(clauses(tally, f"{assisted} assisted" if assisted else None), best)


def _mode(name: str) -> Text:
    size, custom, mines = name.partition("/")
    return (
        f"{size.replace('x', ' by ')} with {count(int(mines), 'mine')}"
        if custom
        else sentence(name)
    )


def _taking(win: Win) -> str:
    return "" if win.milliseconds is None else f" in {duration(win.milliseconds // 1000)}"


def _date(date: str) -> str:
    year, month, day = map(int, date.split("-"))
    return f"{day} {_MONTHS[month - 1]} {year}"
