"""Moving, revealing, flagging, winning and losing."""

from collections.abc import Sequence

from minespeak.events import moves as events
from minespeak.rules.board import Spot
from minespeak.rules.grid import Direction, Square
from minespeak.rules.modes import LESSON
from minespeak.wording import phrases
from minespeak.wording.cells import row_line
from minespeak.wording.coach import verdict_in_brief
from minespeak.wording.phrases import braille, clauses, count, phrase, sentences, short_state
from minespeak.wording.say import Context, Say, words
from minespeak.wording.standing import input_mode

_SIDES = {Direction.ABOVE: "top", Direction.BELOW: "bottom"}


@words(events.Moved)
def moved(event: events.Moved, context: Context) -> Say:
    spot, origin = event.spot, event.origin
    if spot.square.row == origin.row and spot.square != origin:
        change = f"column {spot.square.column}"
    elif spot.square.column == origin.column and spot.square != origin:
        change = f"row {spot.square.row}"
    else:
        change = phrases.place(spot.square)
    normal = f"{short_state(spot)}, {change}"
    terse = short_state(spot) if origin.distance(spot.square) == 1 else normal
    sound = "step" if context.settings.spatial else None
    return Say(phrase(spot), normal, terse, braille(spot), sound, on_square=True)


@words(events.Routed)
def routed(event: events.Routed, context: Context) -> Say:
    line = row_line(context, event.spot.square.row, braille(event.spot))
    return moved(events.Moved(event.spot, event.origin), context)._replace(braille=line)


@words(events.Edge)
def edge(event: events.Edge, context: Context) -> Say:
    side = _SIDES.get(event.side) or phrases.direction(event.side)
    name = f"{side} {'corner' if ' ' in side else 'edge'}"
    full = f"{phrases.sentence(name)}. {phrase(event.spot)}"
    return Say(full, name, "edge", f"{braille(event.spot)} edge", "edge", on_square=True)


@words(events.Revealed)
def revealed(event: events.Revealed, context: Context) -> Say:
    spot, opened = event.spot, len(event.opened)
    if spot.number or opened == 1:
        return _changed(spot, short_state(spot), event.elsewhere, "reveal")
    clues = count(sum(1 for s in event.opened if context.board.numbers[s]), "clue")
    return Say(
        sentences(phrase(spot), _flood(event.opened)),
        f"opened {opened}, {clues}",
        f"opened {opened}",
        f"{braille(spot)} +{opened}",
        "opening",
        on_square=True,
    )


@words(events.FinishOpened)
def finish_opened(event: events.FinishOpened, context: Context) -> Say:
    spot, opened = event.spot, len(event.opened)
    if event.flooded:
        detail, sound = _flood(event.opened), "opening"
    else:
        found = (
            f"{phrases.offset(spot.square, square)} {short_state(context.board.spot(square))}"
            for square in event.opened
        )
        detail, sound = f"opened {opened}: {', '.join(found)}", "reveal"
    brief = f"opened {opened}"
    return Say(
        sentences(phrase(spot), detail), brief, None, f"{braille(spot)} +{opened}", sound, True
    )


@words(events.Flagged)
def flagged(event: events.Flagged, context: Context) -> Say:
    say = _changed(event.spot, "flagged", event.elsewhere, "flag")
    if event.flags_left:
        return say
    return say._replace(
        full=sentences(say.full, "no flags left"), normal=f"{say.normal}, last flag"
    )


@words(events.FinishFlagged)
def finish_flagged(event: events.FinishFlagged, context: Context) -> Say:
    spot, brief = event.spot, f"flagged {len(event.squares)}"
    full = sentences(phrase(spot), f"{brief}: {phrases.directions(spot.square, event.squares)}")
    return Say(
        full, brief, "flagged", f"{brief} by {phrases.short_place(spot.square)}", "flag", True
    )


@words(events.Unflagged)
def unflagged(event: events.Unflagged, context: Context) -> Say:
    say = _changed(event.spot, "unflagged", event.elsewhere, "unflag")
    return say._replace(full=sentences(say.full, "flag removed"))


@words(events.Won)
def won(event: events.Won, context: Context) -> Say:
    now = event.standing
    if now.mode.name == LESSON:
        return Say(sentences(phrase(event.spot), "You won"), "You won", sound="win")
    score = f"score {now.board.score}"
    if now.seconds is None:
        result, brief, best = f"You won, {score}", "", "new best score"
    else:
        result, best = f"You won in {phrases.duration(now.seconds)}", "new best time"
        brief = f" {phrases.short_duration(now.seconds)}"
    note = best if event.best else None
    assisted = "assisted, so no best time" if now.assisted and now.seconds is not None else None
    return Say(
        sentences(
            phrase(event.spot),
            result if now.seconds is None else f"{result}, {score}",
            note or assisted,
            f"{context.how('new')} for a new game",
        ),
        sentences(result, note),
        braille=clauses(f"You won{brief}", note, score),
        sound="win",
    )


@words(events.Lost)
def lost(event: events.Lost, context: Context) -> Say:
    wrong = event.wrong_flags
    verdict = verdict_in_brief(event.verdict) if event.verdict else None
    flags = f"wrong {'flag' if len(wrong) == 1 else 'flags'}"
    named = f"{flags} at {phrases.places(wrong, 3)}" if wrong else None
    restart = f"{context.how('restart')} to {'try again' if context.typing else 'restart'}"
    undo = f"{context.how('undo')} to take it back, or " if event.can_undo else ""
    return Say(
        sentences(phrase(event.spot), "You lost", verdict, named, undo + restart),
        sentences("You lost", verdict, named, restart),
        sentences("You lost", named, restart),
        sentences(
            f"You lost {phrases.short_place(event.spot.square)}",
            verdict,
            f"{flags} {' '.join(map(phrases.short_place, wrong))}" if wrong else None,
            restart,
        ),
        "loss",
    )


@words(events.Undone)
def undone(event: events.Undone, context: Context) -> Say:
    spot = event.spot
    normal = f"undone, {phrases.short_phrase(spot)}"
    return Say(f"Move taken back. {phrase(spot)}", normal, None, f"{braille(spot)} undone")


@words(events.FlagMode)
def flag_mode(event: events.FlagMode, context: Context) -> Say:
    name = f"{input_mode(event.on)} mode"
    return Say(f"{name}. Space, Enter and a click now {'flag' if event.on else 'reveal'}", name)


def _changed(spot: Spot, news: str, elsewhere: bool, sound: str) -> Say:
    """The briefer forms name the square only when it is not the one the player was on."""
    brief = clauses(news, phrases.place(spot.square) if elsewhere else None)
    return Say(phrase(spot), brief, news, braille(spot), sound, on_square=True)


def _flood(opened: Sequence[Square]) -> str:
    return f"opened {count(len(opened), 'square')}, {phrases.extent(opened)}"
