"""Drills. A position is read as it lies, and its pattern is named only after an answer."""

from collections.abc import Callable

from minespeak.base.messages import Text, all_of, clauses, joined, msg, plural, sentence, sentences
from minespeak.boards.drills import Idea, Position
from minespeak.events import drills as events
from minespeak.events.dialogs import Quit
from minespeak.events.drills import Slip
from minespeak.events.reading import ColumnRead, RowRead
from minespeak.rules.grid import Square
from minespeak.wording import phrases
from minespeak.wording.cells import column_line, row_line
from minespeak.wording.patterns import explanation, pattern_name
from minespeak.wording.phrases import labelled, place, short_place
from minespeak.wording.say import Cells, Context, Say, words, words_for
from minespeak.wording.standing import view_notice

_TASK = msg("open one square that must be safe, or flag one that must be a mine")
# Translators: the player's answer was correct.
_CORRECT = msg("correct")


def instruction(context: Context) -> Text:
    keys = msg(
        "{restart} to hear the position again, {hint} for a hint, or {new} for another",
        restart=context.how("restart"),
        hint=context.how("hint"),
        new=context.how("new"),
    )
    return sentences(sentence(_TASK), keys)


@words(events.DrillSet)
def drill_set(event: events.DrillSet, context: Context) -> Say:
    position, board = event.position, event.position.board
    line, left, flags = (
        _read_line(position, context),
        phrases.mines_left(board),
        _flags(position, place),
    )
    task = _TASK if event.with_task else None
    view = view_notice(event.view, context)
    return Say(
        sentences(
            labelled(_title(event), clauses(phrases.dimensions(board.size), left)),
            line,
            flags,
            msg("the rest is covered"),
            msg("you are on {place}", place=place(context.cursor)),
            task,
            view,
        ),
        sentences(line, flags, left, task, view),
        braille=_in_braille(event, context, None, task, view),
    )


@words(events.DrillSolved)
def solved(event: events.DrillSolved, context: Context) -> Say:
    following = drill_set(event.following, context)
    praise = labelled(sentence(_CORRECT), pattern_name(event.pattern))
    return Say(
        sentences(praise, following.full),
        sentences(praise, following.normal),
        sentences(_CORRECT, following.normal),
        _in_braille(event.following, context, _CORRECT, pattern_name(event.pattern)),
        "reveal",
    )


@words(events.DrillMissed)
def missed(event: events.DrillMissed, context: Context) -> Say:
    def verdict(where: Text) -> Text:
        return {
            Slip.OPENED_A_MINE: msg("No, {place} must be a mine", place=where),
            Slip.FLAGGED_A_SAFE_SQUARE: msg("No, {place} must be safe", place=where),
            Slip.GUESSED: msg("A guess: {place} could be safe or a mine", place=where),
        }[event.slip]

    why, said = explanation(event.solution), verdict(place(event.square))
    felt = verdict(short_place(event.square))
    way_on = msg("try again, or {new} for another", new=context.how("new"))
    return Say(
        sentences(said, why.full, way_on),
        sentences(said, why.full),
        sentences(said, why.at("terse")),
        sentences(felt, why.cells),
        "refused",
        terse_braille=sentences(felt, why.cells_at("terse")),
    )


@words(events.DrillHint)
def hint(event: events.DrillHint, context: Context) -> Say:
    if event.whole:
        return explanation(event.solution)
    position = event.solution.position
    if position.pattern.idea is Idea.COUNTING:
        look = msg("count the mines that are left")
    else:
        look = msg("look for {pattern}", pattern=pattern_name(position.pattern))
    again = msg("{hint} again for the reason", hint=context.how("hint"))
    return Say(sentences(sentence(look), again), look)


@words(events.FlagIsGiven)
def flag_is_given(event: events.FlagIsGiven, context: Context) -> Say:
    return Say(msg("The flags in a drill are right, and they stay"), sound="refused")


@words(events.DrillsOver)
def drills_over(event: events.DrillsOver, context: Context) -> Say:
    tally = msg("{right} of {tried} correct first time", right=event.right, tried=event.tried)
    return Say(sentences(tally if event.tried else None, words_for(Quit(), context).full))


def _read_line(position: Position, context: Context) -> Text:
    first, last = position.line[0], position.line[-1]
    read = RowRead(first.row) if first.row == last.row else ColumnRead(first.column)
    return words_for(read, context).full


def _in_braille(
    event: events.DrillSet, context: Context, news: Text | None, *more: Text | None
) -> Cells:
    """The line of clues comes first, so that routing keys reach its squares."""
    position, board = event.position, event.position.board
    first, last = position.line[0], position.line[-1]
    across = first.row == last.row
    name = phrases.row(first.row) if across else phrases.column(first.column)
    facts = [
        news,
        name,
        _flags(position, short_place),
        phrases.mines_left(board),
        phrases.dimensions(board.size),
        _title(event),
    ]
    label = joined("; ", [*facts, *more])
    return (
        row_line(context, first.row, label) if across else column_line(context, first.column, label)
    )


def _title(event: events.DrillSet) -> Text:
    return msg("Drill {number}", number=event.number)


def _flags(position: Position, name: Callable[[Square], Text]) -> Text | None:
    """Those that reading the line leaves out."""
    places = [name(square) for square in sorted(position.board.flags.difference(position.line))]
    if not places:
        return None
    return plural("flag at {places}", "flags at {places}", len(places), places=all_of(places))
