"""The daily board, and its line to share."""

from collections.abc import Mapping
from datetime import date

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import Event, Mark
from minespeak.events.context import Context
from minespeak.events.standing import Standing
from minespeak.events.words import Words
from minespeak.rules.grid import Square
from minespeak.rules.records import Finished, Outcome
from minespeak.wording import phrases
from minespeak.wording.endings import Won
from minespeak.wording.records import date_words
from minespeak.wording.standing import Greeting, view_notice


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


class DailyBegan(Event):
    kind = "daily"
    day: date
    standing: Standing
    resumed: bool
    streak: int | None  # that a win would add to; None where a win counts for no streak
    first: Attempt | None  # so this is a replay
    view: str | None = None  # named on a first run
    yesterday_waits: bool = False  # it was begun on its day, and is unfinished

    def words(self, context: Context) -> Words:
        if not self.yesterday_waits:
            return self._board(context)
        offer = msg(
            "Yesterday's board is unfinished, and still counts. {Yesterday} to finish it",
            yesterday=context.how("yesterday"),
        )
        return followed_by(self._board(context), offer)

    def _board(self, context: Context) -> Words:
        now, day = self.standing, _date(self.day)
        board, spot = now.board, now.board.spot(now.cursor)
        title, note = msg("Daily board for {date}", date=day), _stakes(self)
        if self.resumed:
            return followed_by(Greeting(now).words(context), day, note)
        game = phrases.a_board(board.size, board.mine_count)
        opened = plural("revealed {count} square", "revealed {count} squares", len(board.numbers))
        flag_mode = msg("Flag mode") if now.flag_mode else None
        if self.first:
            line = line_to_share(self.first)
            replay = msg("you can play it again, but only the first attempt counts")
            full = joined(". ", [sentences(line, replay, flag_mode), phrases.phrase(spot)])
            brief = sentences(
                _outcome(self.first), day, _FIRST_ONLY, flag_mode, phrases.braille(spot)
            )
            return Words(full, sentences(line, _FIRST_ONLY, flag_mode), braille=brief)
        view = view_notice(self.view, context)
        start = sentences(
            phrases.labelled(title, clauses(game, msg("no guessing"), flag_mode)),
            note,
            clauses(opened, phrases.extent(list(board.numbers))),
        )
        way_on = msg("{jump} for the first clue", jump=context.how("jump"))
        name = phrases.mode_name(now.mode)
        area = phrases.spaced(opened, phrases.short_extent(list(board.numbers)))
        return Words(
            sentences(joined(". ", [start, phrases.phrase(spot)]), way_on, view),
            sentences(clauses(name, day, game, flag_mode), note, phrases.short_phrase(spot), view),
            braille=joined(
                "; ", [phrases.braille(spot), clauses(name, day, game, flag_mode, note, area), view]
            ),
        )


class DailyEnded(Event):
    """A win, a loss or a restart, and what it means for the day."""

    event: Event
    first: Attempt
    replay: bool

    def reported_as(self) -> str:
        return self.event.reported_as()

    def marks(self) -> Mapping[Square, Mark]:
        return self.event.marks()

    def words(self, context: Context) -> Words:
        """The line comes last, so that it is heard whole and apart."""
        move = self.event.words(context)
        if isinstance(self.event, Won):
            move = _won(self.event, self.replay)
        if self.replay:
            return followed_by(move, _FIRST_ONLY)
        full, normal, terse, braille = _forms(move)
        line, won = line_to_share(self.first), self.first.outcome.percent == 100
        result = sentences(_outcome(self.first), _date(self.first.day))
        offer = msg("{share} for this line to pass on", share=context.how("share"))
        return Words(
            sentences(full, phrases.labelled(sentence(offer), line)),
            sentences(normal, line),
            sentences(terse, line),
            sentences(result, phrases.braille(context.board.spot(context.cursor)))
            if won
            else sentences(braille, result),
            move.sound,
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


def _won(event: Won, replay: bool) -> Words:
    """Each day's board is another size, so no win is compared with a best time."""
    seconds = event.standing.seconds or 0
    won = msg("You won in {time}", time=phrases.duration(seconds)) if replay else msg("You won")
    return Words(
        sentences(phrases.phrase(event.spot), won),
        won,
        braille=sentences(won, phrases.braille(event.spot)),
        sound="win",
    )


def followed_by(words: Words, *more: Text | None) -> Words:
    full, normal, terse, braille = (sentences(form, *more) for form in _forms(words))
    return Words(full, normal, terse, braille, words.sound)


def preceded_by(news: Text, words: Words) -> Words:
    full, normal, terse, braille = (sentences(sentence(news), form) for form in _forms(words))
    return Words(full, normal, terse, braille, words.sound)


def _forms(words: Words) -> tuple[Text, Text, Text, Text]:
    return words.at("full"), words.at("normal"), words.at("terse"), words.cells


def _stakes(event: DailyBegan) -> Text | None:
    if event.first:
        return _FIRST_ONLY
    return msg("counts for no streak") if event.streak is None else _streak(event.streak)


def _outcome(attempt: Attempt) -> Text:
    return clauses(outcome_words(attempt.outcome), _streak(attempt.streak))


def outcome_words(outcome: Outcome) -> Text:
    if outcome.percent < 100:
        # Translators: the game was lost or given up, with this much of the board cleared.
        result = plural("stopped at {count} percent", "stopped at {count} percent", outcome.percent)
    elif outcome.seconds is None:
        result = msg("won, with no timer")
    else:
        result = msg("won in {time}", time=phrases.duration(outcome.seconds))
    return clauses(result, msg("assisted") if outcome.assisted else None)


def _streak(days: int) -> Text | None:
    # Translators: the daily board has been won on this many days in a row.
    return plural("streak {count} day", "streak {count} days", days) if days else None


def _date(day: date) -> Text:
    weekday = _WEEKDAYS[day.weekday()]
    return msg("{weekday} {date}", weekday=weekday, date=date_words(day.isoformat()))
