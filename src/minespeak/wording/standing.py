"""Greetings and the status line."""

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.events import Event
from minespeak.events.context import Context, Method
from minespeak.events.standing import Standing
from minespeak.events.words import Words
from minespeak.rules.board import Board, Phase, Spot
from minespeak.settings import Settings
from minespeak.wording import phrases

_ENDINGS = {Phase.WON: msg("game won"), Phase.LOST: msg("game lost")}


def status_line(standing: Standing, by_touch: bool = False) -> Text:
    """A tap may only select, so by touch Reveal mode would mislead."""
    board = standing.board
    mode = _flag_mode(standing) if by_touch else input_mode(standing.flag_mode)
    return clauses(
        _progress(standing),
        _mines_left(standing),
        _score(standing),
        _time(standing),
        phrases.mode_name(standing.mode),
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
        _ENDINGS.get(board.phase) or _flag_mode(standing),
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
        unusual = _ENDINGS.get(board.phase) or _flag_mode(now)
        tally, by_touch = _short_progress(board), context.method is Method.TOUCH
        time = None if now.seconds is None else phrases.short_duration(now.seconds)
        return Words(
            status_line(now, by_touch),
            clauses(_progress(now), _time(now), unusual),
            braille=clauses(
                tally,
                _mines_left(now),
                time,
                _score(now),
                now.mode.name if phrases.is_custom(now.mode) else phrases.mode_name(now.mode),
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


class Welcome(Event):
    """The greeting of a first run."""

    kind = "greeting"
    standing: Standing
    view: str | None

    def words(self, context: Context) -> Words:
        now, key = self.standing, context.key
        opening = msg(
            "Welcome to Minespeak: {game}, starting at {place}",
            game=_described(now),
            place=phrases.place(now.cursor),
        )
        view = view_notice(self.view, context)
        if context.method is Method.VOICE:
            # Translators: the recogniser knows only English, so leave the quoted words as they are.
            controls = msg(
                'Say "up", "down", "left" or "right" to move, then "reveal" or "flag". '
                '"Jump" finds a clue, "finish" acts on it, and "help" lists the rest'
            )
        elif context.method is Method.TOUCH and self.view == "sight":
            controls = msg("Tap a square to reveal it, and hold it to flag it")
        elif context.method is Method.TOUCH:
            controls = msg(
                "Choose a square, then {reveal} or {flag} at the bottom. "
                "{jump} finds a clue, and {finish} acts on it",
                **{name: key(name) for name in ("reveal", "flag", "jump", "finish")},
            )
        elif context.method.in_words:
            # Translators: these are commands to type, in your language's words for them.
            controls = msg(
                "Move with up, down, left, right or go 3 5. Then type reveal or flag. "
                "Jump finds a clue, finish acts on it, and help lists the rest"
            )
        else:
            # NVDA echoes the caret after an arrow key, but not after a digit.
            movers = msg("Arrows or 8, 2, 4 and 6") if self.view == "quiet" else msg("Arrows")
            controls = msg(
                "{arrows} move, {reveal} reveals, {flag} flags, {jump} jumps to a clue, "
                "{finish} finishes it, and {help} is help",
                jump=key("jump"),
                finish=key("finish"),
                arrows=movers,
                reveal=key("reveal"),
                flag=key("flag"),
                help=key("help"),
            )
        start = phrases.braille(now.board.spot(now.cursor))
        lessons = msg("{Learn} for the lessons", learn=context.how("learn"))
        if context.method is Method.TOUCH:
            lessons = msg("Lessons are in the menu")
        line = sentences("Minespeak", lessons, controls, view, _described(now), start)
        return Words(sentences(opening, lessons, controls, view), braille=line)


def view_notice(view: str | None, context: Context) -> Text | None:
    if view is None or view not in Settings.view.offered:
        return None
    return msg(
        "This is the {view} view; change it in the menu, on {key}",
        view=Settings.view.say(view),
        key=context.key("menu"),
    )


class Waiting(Data):
    """What a returning player might want, besides the game that resumes."""

    lesson: int | None = None
    daily: bool = False  # today's board is untried
    streak: int = 0

    def words(self, context: Context) -> Text | None:
        """One thing only, and a streak before a lesson, since it can be lost."""
        if self.daily and self.streak:
            return plural(
                "Today's daily board is waiting, and your streak of {count} day",
                "Today's daily board is waiting, and your streak of {count} days",
                self.streak,
            )
        if self.lesson:
            return msg(
                "{Learn} for lesson {number}", learn=context.how("learn"), number=self.lesson
            )
        return msg("Today's daily board is waiting") if self.daily else None


class Greeting(Event):
    kind = "greeting"
    standing: Standing
    waiting: Waiting = Waiting()

    def words(self, context: Context) -> Words:
        return _opening(self.standing, None, self.waiting.words(context))


class Started(Event):
    kind = "started"
    standing: Standing

    def words(self, context: Context) -> Words:
        return _opening(self.standing, msg("new game"))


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


def _opening(now: Standing, news: Text | None, waiting: Text | None = None) -> Words:
    board, name = now.board, phrases.mode_name(now.mode)
    spot = board.spot(now.cursor)
    # Translators: the board was dealt from a number that the player chose.
    unusual = clauses(msg("seeded") if now.seeded else None, _flag_mode(now))
    if board.numbers or board.flags:
        resumed = msg("Resumed {mode}: {progress}", mode=name, progress=_progress(now))
        full = clauses(resumed, _time(now), unusual)
        so_far = msg(
            "resumed {mode}, {open} of {safe} revealed",
            mode=name,
            open=len(board.numbers),
            safe=board.safe_count,
        )
        brief = clauses(so_far, unusual)
    else:
        full = sentence(clauses(news, _described(now), unusual))
        brief = clauses(news, name, unusual)
    return Words(
        joined(". ", [sentences(full, waiting), phrases.phrase(spot)]),
        joined(". ", [sentences(brief, waiting), phrases.short_phrase(spot)]),
        braille=joined("; ", [phrases.braille(spot), full, waiting]),
        terse_braille=joined("; ", [phrases.braille(spot), brief, waiting]),
    )


def _described(now: Standing) -> Text:
    mode = now.mode
    return clauses(
        phrases.mode_name(mode),
        None if phrases.is_custom(mode) else phrases.a_board(mode.size, mode.mines),
        # Translators: the board can be won without a guess.
        msg("no guessing") if now.no_guess else None,
    )


def _progress(now: Standing) -> Text:
    board = now.board
    return clauses(
        _revealed(now),
        plural(
            "{placed} of {count} flags placed",
            "{placed} of {count} flags placed",
            board.mine_count,
            placed=len(board.flags),
        ),
    )


def _score(now: Standing) -> Text:
    return msg("score {score}", score=now.board.score)


def _time(now: Standing) -> Text | None:
    return None if now.seconds is None else msg("time {time}", time=phrases.duration(now.seconds))


def _flag_mode(now: Standing) -> Text | None:
    return input_mode(True) if now.flag_mode else None


def _revealed(now: Standing) -> Text:
    return plural(
        "{open} of {count} safe squares revealed",
        "{open} of {count} safe squares revealed",
        now.board.safe_count,
        open=len(now.board.numbers),
    )


def saved_game(now: Standing) -> Text:
    """As an item of a menu."""
    return sentence(phrases.labelled(phrases.mode_name(now.mode), _revealed(now)))
