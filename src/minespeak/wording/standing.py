"""The status line."""

from minespeak.base.messages import Text, clauses, msg, msg_in, plural
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via
from minespeak.events.standing import Standing
from minespeak.rules.board import Board, Phase, Spot
from minespeak.wording import phrases
from minespeak.wording.levels import mistakes_made

_ENDINGS = {Phase.WON: msg("game won"), Phase.LOST: msg("game lost")}


def status_line(standing: Standing, by_touch: bool = False) -> Text:
    """A tap may only select, so by touch Reveal mode would mislead."""
    board = standing.board
    mode = flag_mode(standing) if by_touch else input_mode(standing.flag_mode)
    return clauses(
        progress(standing),
        _mines_left(standing),
        phrases.score(board.score),
        time_taken(standing),
        phrases.mode_name(standing.mode),
        mistakes_made(standing.mistakes),
        # Translators: the game has used a hint or another aid, so it sets no best time.
        msg("assisted") if standing.assisted else None,
        _ENDINGS.get(board.phase) or mode,
    )


def drawn_status(standing: Standing, length: str) -> Text:
    """As the status line setting has it."""
    if length != "short":
        return status_line(standing) if length == "full" else ""
    board, seconds = standing.board, standing.seconds
    return clauses(
        f"{len(board.numbers)}/{board.safe_count}",
        _mines_left(standing),
        None if seconds is None else phrases.short_duration(seconds),
        _ENDINGS.get(board.phase) or flag_mode(standing),
    )


def _mines_left(now: Standing) -> Text | None:
    """None after a win, when every mine is known, flagged or not."""
    return None if now.board.phase is Phase.WON else phrases.mines_left(now.board)


def input_mode(flag_mode: bool) -> Text:
    # Translators: what Space, Enter and a click do.
    return msg("Flag mode") if flag_mode else msg("Reveal mode")


class Status(Event):
    kind = "status"
    standing: Standing

    def words(self, context: Context) -> Words:
        now, board = self.standing, self.standing.board
        unusual = _ENDINGS.get(board.phase) or flag_mode(now)
        tally, by_touch = _short_progress(board), context.via is Via.TOUCH
        time = None if now.seconds is None else phrases.short_duration(now.seconds)
        return Words(
            status_line(now, by_touch),
            clauses(progress(now), time_taken(now), mistakes_made(now.mistakes), unusual),
            braille=clauses(
                tally,
                _mines_left(now),
                time,
                phrases.score(board.score),
                now.mode.name if phrases.is_custom(now.mode) else phrases.mode_name(now.mode),
                mistakes_made(now.mistakes),
                msg("assisted") if now.assisted else None,
                unusual if unusual or by_touch else input_mode(False),
            ),
            terse_braille=clauses(tally, time, unusual),
        )


def _short_progress(board: Board) -> Text:
    return clauses(
        msg_in("braille", "{open}/{safe} safe", open=len(board.numbers), safe=board.safe_count),
        msg_in("braille", "{flags}/{mines} flags", flags=len(board.flags), mines=board.mine_count),
    )


class Restarted(Event):
    kind = "restarted"
    spot: Spot

    def words(self, context: Context) -> Words:
        spot, brief = self.spot, msg("restarted")
        return Words(
            msg("Restarted on the same board. {square}", square=phrases.phrase(spot)),
            clauses(brief, phrases.place(spot.square)),
            braille=phrases.spaced(brief, phrases.short_place(spot.square)),
        )


def progress(now: Standing) -> Text:
    board = now.board
    return clauses(
        revealed_so_far(now),
        plural(
            "{placed} of {count} flags placed",
            "{placed} of {count} flags placed",
            board.mine_count,
            placed=len(board.flags),
        ),
    )


def time_taken(now: Standing) -> Text | None:
    return None if now.seconds is None else msg("time {time}", time=phrases.duration(now.seconds))


def flag_mode(now: Standing) -> Text | None:
    return input_mode(True) if now.flag_mode else None


def revealed_so_far(now: Standing) -> Text:
    return plural(
        "{open} of {count} safe squares revealed",
        "{open} of {count} safe squares revealed",
        now.board.safe_count,
        open=len(now.board.numbers),
    )
