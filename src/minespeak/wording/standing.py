"""Greetings and the status line."""

from minespeak.events.standing import Greeting, Restarted, Standing, Started, Status, Welcome
from minespeak.rules.board import Phase
from minespeak.wording import phrases
from minespeak.wording.phrases import clauses, count, sentence, sentences
from minespeak.wording.say import Context, Say, words

_ENDINGS = {Phase.WON: "game won", Phase.LOST: "game lost"}


def status_line(standing: Standing) -> str:
    board = standing.board
    return clauses(
        _progress(standing),
        f"{count(board.flags_left, 'mine')} left",
        f"score {board.score}",
        _time(standing),
        phrases.mode_name(standing.mode),
        "assisted" if standing.assisted else None,
        _ENDINGS.get(board.phase) or f"{input_mode(standing.flag_mode)} mode",
    )


def input_mode(flag_mode: bool) -> str:
    return "Flag" if flag_mode else "Reveal"


@words(Status)
def status(event: Status, context: Context) -> Say:
    now, board = event.standing, event.standing.board
    unusual = _ENDINGS.get(board.phase) or _flag_mode(now)
    return Say(
        status_line(now),
        clauses(_progress(now), _time(now), unusual),
        braille=clauses(
            f"{len(board.numbers)}/{board.safe_count} open",
            f"{len(board.flags)}/{board.mine_count} flags",
            None if now.seconds is None else phrases.short_duration(now.seconds),
            f"score {board.score}",
            now.mode.name,
            unusual,
        ),
    )


@words(Welcome)
def welcome(event: Welcome, context: Context) -> Say:
    now, key = event.standing, context.key
    opening = f"Welcome to Minespeak: {_described(now)}, starting at {phrases.place(now.cursor)}"
    if context.typing:
        controls = "Type up, down, left, right or go 3 5 to move, reveal, flag, or help"
    else:
        # NVDA echoes the caret after an arrow key, but not after a digit.
        movers = "Arrows or 8, 2, 4 and 6" if event.view == "quiet" else "Arrows"
        controls = (
            f"{movers} move, {key('reveal')} reveals, {key('flag')} flags, "
            f"and {key('help')} is help"
        )
    view = view_notice(event.view, context)
    return Say(sentences(opening, controls, view), braille=sentences("Minespeak", controls, view))


def view_notice(view: str | None, context: Context) -> str | None:
    return view and f"This is the {view} view; change it in the menu, on {context.key('menu')}"


@words(Greeting)
def greeting(event: Greeting, context: Context) -> Say:
    return _opening(event.standing, "")


@words(Started)
def started(event: Started, context: Context) -> Say:
    return _opening(event.standing, "new game, ")


@words(Restarted)
def restarted(event: Restarted, context: Context) -> Say:
    return Say(
        f"Restarted on the same board. {phrases.phrase(event.spot)}",
        f"restarted, {phrases.place(event.spot.square)}",
        braille=f"restarted {phrases.short_place(event.spot.square)}",
    )


def _opening(now: Standing, prefix: str) -> Say:
    board, name = now.board, phrases.mode_name(now.mode)
    spot = board.spot(now.cursor)
    unusual = clauses("seeded" if now.seeded else None, _flag_mode(now))
    if board.numbers or board.flags:
        full = clauses(f"Resumed {name}: {_progress(now)}", _time(now), unusual)
        brief = clauses(f"resumed {name}, {len(board.numbers)} of {board.safe_count}", unusual)
    else:
        full = sentence(clauses(prefix + _described(now), unusual))
        brief = clauses(prefix + name, unusual)
    return Say(
        f"{full}. {phrases.phrase(spot)}",
        f"{brief}. {phrases.short_phrase(spot)}",
        braille=f"{phrases.braille(spot)}; {brief}",
    )


def _described(now: Standing) -> str:
    size, name = now.mode.size, phrases.mode_name(now.mode)
    measures = f"{size.columns} by {size.rows}, {count(now.mode.mines, 'mine')}"
    named = name == now.mode.name
    return clauses(name, measures if named else None, "no guessing" if now.no_guess else None)


def _progress(now: Standing) -> str:
    board = now.board
    return (
        f"{len(board.numbers)} of {board.safe_count} safe squares revealed, "
        f"{len(board.flags)} of {board.mine_count} flags placed"
    )


def _time(now: Standing) -> str | None:
    return None if now.seconds is None else f"time {phrases.duration(now.seconds)}"


def _flag_mode(now: Standing) -> str | None:
    return "Flag mode" if now.flag_mode else None
