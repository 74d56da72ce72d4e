"""The daily board, and its line to share."""

from datetime import date

from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import daily as events
from minespeak.events.endings import Won
from minespeak.events.standing import Greeting
from minespeak.wording import phrases
from minespeak.wording.records import date_words
from minespeak.wording.say import Context, Say, notice_words, words, words_for
from minespeak.wording.standing import view_notice

_WEEKDAYS = (
    *(msg("Monday"), msg("Tuesday"), msg("Wednesday"), msg("Thursday")),
    *(msg("Friday"), msg("Saturday"), msg("Sunday")),
)
_FIRST_ONLY = msg("only the first attempt counts")


def line_to_share(attempt: events.Attempt) -> Text:
    """Words alone, for a friend's screen reader, and nothing of where a mine is."""
    title = msg("Minespeak daily, {date}", date=_date(attempt.day))
    return phrases.labelled(title, _outcome(attempt))


@words(events.DailyBegan)
def began(event: events.DailyBegan, context: Context) -> Say:
    now, day = event.standing, _date(event.day)
    board, spot = now.board, now.board.spot(now.cursor)
    title, note = msg("Daily board for {date}", date=day), _stakes(event)
    if event.resumed:
        return _followed_by(words_for(Greeting(now), context), day, note)
    size = phrases.dimensions(board.size)
    game = clauses(size, phrases.mines(board.mine_count))
    opened = plural("opened {count} square", "opened {count} squares", len(board.numbers))
    flag_mode = msg("Flag mode") if now.flag_mode else None
    if event.first:
        line = line_to_share(event.first)
        replay = msg("you can play it again, but only the first attempt counts")
        full = joined(". ", [sentences(line, replay, flag_mode), phrases.phrase(spot)])
        brief = sentences(_outcome(event.first), day, _FIRST_ONLY, flag_mode, phrases.braille(spot))
        return Say(full, sentences(line, _FIRST_ONLY, flag_mode), braille=brief)
    view = view_notice(event.view, context)
    start = sentences(
        phrases.labelled(title, clauses(game, msg("no guessing"), flag_mode)),
        note,
        clauses(opened, phrases.extent(list(board.numbers))),
    )
    way_on = msg("{jump} for the first clue", jump=context.how("jump"))
    name = phrases.mode_name(now.mode)
    area = phrases.spaced(opened, phrases.short_extent(list(board.numbers)))
    return Say(
        sentences(joined(". ", [start, phrases.phrase(spot)]), way_on, view),
        sentences(clauses(name, day, game, flag_mode), note, phrases.short_phrase(spot), view),
        braille=joined(
            "; ", [phrases.braille(spot), clauses(name, day, game, flag_mode, note, area), view]
        ),
    )


@words(events.DailyEnded)
def ended(event: events.DailyEnded, context: Context) -> Say:
    """The line comes last, so that it is heard whole and apart."""
    move = words_for(event.event, context)
    if isinstance(event.event, Won):
        move = _won(event.event, event.replay)
    if event.replay:
        return _followed_by(move, _FIRST_ONLY)
    full, normal, terse, braille = _forms(move)
    line, won = line_to_share(event.first), event.first.won
    result = sentences(_outcome(event.first), _date(event.first.day))
    offer = msg("{share} for this line to pass on", share=context.how("share"))
    return Say(
        sentences(full, phrases.labelled(sentence(offer), line)),
        sentences(normal, line),
        sentences(terse, line),
        sentences(result, phrases.braille(context.board.spot(context.cursor)))
        if won
        else sentences(braille, result),
        move.sound,
    )


@words(events.StreakAtStake)
def streak_at_stake(event: events.StreakAtStake, context: Context) -> Say:
    warning = msg("That ends your streak. {How} again to go on", how=context.how(event.command))
    return Say(warning, sound="refused")


@notice_words(events.DailyGivenUp)
def given_up(notice: events.DailyGivenUp) -> Text:
    return msg("The unfinished board of {date} is given up", date=_date(notice.day))


@words(events.DailyShared)
def shared(event: events.DailyShared, context: Context) -> Say:
    if event.path:
        line = msg_in("braille", "written to {path}", path=event.path)
        return Say(msg("Result written to {path}", path=event.path), braille=line)
    return Say(event.line)


def _won(event: Won, replay: bool) -> Say:
    """Each day's board is another size, so no win is compared with a best time."""
    seconds = event.standing.seconds or 0
    won = msg("You won in {time}", time=phrases.duration(seconds)) if replay else msg("You won")
    return Say(
        sentences(phrases.phrase(event.spot), won),
        won,
        braille=sentences(won, phrases.braille(event.spot)),
        sound="win",
    )


def _followed_by(say: Say, *more: Text | None) -> Say:
    full, normal, terse, braille = (sentences(form, *more) for form in _forms(say))
    return Say(full, normal, terse, braille, say.sound)


def _forms(say: Say) -> tuple[Text, Text, Text, Text]:
    return say.at("full"), say.at("normal"), say.at("terse"), say.cells


def _stakes(event: events.DailyBegan) -> Text | None:
    if event.first:
        return _FIRST_ONLY
    return msg("counts for no streak") if event.streak is None else _streak(event.streak)


def _outcome(attempt: events.Attempt) -> Text:
    if attempt.won:
        result = msg("won in {time}", time=phrases.duration(attempt.seconds))
    else:
        # Translators: the game was lost or given up, with this much of the board cleared.
        result = plural("stopped at {count} percent", "stopped at {count} percent", attempt.percent)
    return clauses(result, msg("assisted") if attempt.assisted else None, _streak(attempt.streak))


def _streak(days: int) -> Text | None:
    # Translators: the daily board has been won on this many days in a row.
    return plural("streak {count} day", "streak {count} days", days) if days else None


def _date(day: date) -> Text:
    weekday = _WEEKDAYS[day.weekday()]
    return msg("{weekday} {date}", weekday=weekday, date=date_words(day.isoformat()))
