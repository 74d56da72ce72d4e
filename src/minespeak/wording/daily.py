"""The daily board, and its line to share."""

from datetime import date

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.rules.records import Finished, Outcome
from minespeak.wording import phrases
from minespeak.wording.beginnings import Introduction, where_it_stands
from minespeak.wording.endings import Ended, Upshot, outcome_words
from minespeak.wording.records import date_words


class Attempt(Data):
    """How the first attempt at a day's board ended."""

    day: date
    outcome: Outcome
    streak: int  # days won in a row, ending with this one


_WEEKDAYS = (
    *(msg("Monday"), msg("Tuesday"), msg("Wednesday"), msg("Thursday")),
    *(msg("Friday"), msg("Saturday"), msg("Sunday")),
)
_FIRST_ONLY = msg("only the first attempt counts")


def line_to_share(attempt: Attempt) -> Text:
    """Words alone, for a friend's screen reader, and nothing of where a mine is."""
    title = msg("Minespeak daily, {date}", date=_date(attempt.day))
    return phrases.labelled(title, _outcome(attempt))


def earlier_day(day: date, first: Finished | None, begun: bool) -> Text:
    """An item in the list of earlier boards."""
    if first and first.won:
        return msg("{date}: won", date=_date(day))
    if first:
        return msg("{date}: lost", date=_date(day))
    return msg("{date}: unfinished", date=_date(day)) if begun else sentence(_date(day))


class DailyIntroduction(Introduction):
    kind = "daily"
    day: date
    resumed: bool
    streak: int | None  # that a win would add to; None where a win counts for no streak
    first: Attempt | None  # the attempt that counted, if this is a replay
    yesterday_waits: bool  # it was begun on its day, and is unfinished

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        if self.yesterday_waits:
            aside = msg(
                "Yesterday's board is unfinished, and still counts. {Yesterday} to finish it",
                yesterday=context.how("yesterday"),
            )
        return self._board(now, context).followed_by(aside)

    def _board(self, now: Standing, context: Context) -> Words:
        board, spot, day = now.board, now.board.spot(now.cursor), _date(self.day)
        title, note = msg("Daily board for {date}", date=day), self._stakes()
        if self.resumed:
            return where_it_stands(now).followed_by(day, note)
        game = phrases.a_board(board.size, board.mine_count)
        opened = plural("revealed {count} square", "revealed {count} squares", len(board.numbers))
        if self.first:
            line = line_to_share(self.first)
            replay = msg("you can play it again, but only the first attempt counts")
            full = joined(". ", [sentences(line, replay), phrases.phrase(spot)])
            brief = sentences(_outcome(self.first), day, _FIRST_ONLY, phrases.braille(spot))
            return Words(full, sentences(line, _FIRST_ONLY), braille=brief)
        start = sentences(
            phrases.labelled(title, clauses(game, msg("no guessing"))),
            note,
            clauses(opened, phrases.extent(list(board.numbers))),
        )
        way_on = msg("{jump} for the first clue", jump=context.how("jump"))
        sweeping = msg("sweeping is no assistance here: {sweep}", sweep=context.how("sweep"))
        free = msg("sweeping is free")
        name = phrases.mode_name(now.mode)
        area = phrases.spaced(opened, phrases.short_extent(list(board.numbers)))
        return Words(
            sentences(joined(". ", [start, phrases.phrase(spot)]), sweeping, way_on),
            sentences(clauses(name, day, game), note, free, phrases.short_phrase(spot)),
            braille=joined(
                "; ", [phrases.braille(spot), clauses(name, day, game, note, free, area)]
            ),
        )

    def _stakes(self) -> Text | None:
        if self.first:
            return _FIRST_ONLY
        return msg("counts for no streak") if self.streak is None else streak_words(self.streak)


class DailyUpshot(Upshot):
    first: Attempt
    replay: bool

    def words(self, ended: Ended, context: Context) -> Words:
        """The line comes last, so that it is heard whole and apart."""
        move = ended.last_move(context, with_time=self.replay)
        if self.replay:
            return move.followed_by(_FIRST_ONLY)
        line, won = line_to_share(self.first), self.first.outcome.percent == 100
        result = sentences(_outcome(self.first), _date(self.first.day))
        offer = msg("{share} for this line to pass on", share=context.how("share"))
        felt = (result, phrases.braille(ended.spot)) if won else (move.cells, result)
        return move.followed_by(line)._replace(
            full=sentences(move.full, phrases.labelled(sentence(offer), line)),
            braille=sentences(*felt),
        )


class AtStake(Event):
    """Said in place of the first command that would spoil a first attempt."""

    kind = "refused"
    command: str
    streak: bool

    def words(self, context: Context) -> Words:
        how = context.how(self.command)
        if self.streak:
            warning = msg("That ends your streak. {How} again to go on", how=how)
        else:
            warning = msg("That makes your first attempt assisted. {How} again to go on", how=how)
        return Words(warning, sound="refused")


class DailyShared(Event):
    kind = "share"
    line: Text
    path: str | None

    def clipboard(self) -> Text:
        return self.line

    def words(self, context: Context) -> Words:
        if self.path:
            line = msg_in("braille", "written to {path}", path=self.path)
            return Words(msg("Result written to {path}", path=self.path), braille=line)
        return Words(self.line)


def _outcome(attempt: Attempt) -> Text:
    return clauses(outcome_words(attempt.outcome), streak_words(attempt.streak))


def streak_words(days: int) -> Text | None:
    # Translators: the daily board has been won on this many days in a row.
    return plural("streak {count} day", "streak {count} days", days) if days else None


def _date(day: date) -> Text:
    weekday = _WEEKDAYS[day.weekday()]
    return msg("{weekday} {date}", weekday=weekday, date=date_words(day.isoformat()))
