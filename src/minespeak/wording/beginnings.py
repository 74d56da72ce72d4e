"""The start of a game, fresh or resumed."""

from typing import ClassVar

from minespeak.base.data import Data
from minespeak.base.messages import Text, clauses, joined, msg, msg_in, plural, sentence, sentences
from minespeak.boards.names import LAST_ESSENTIAL_LESSON
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via
from minespeak.events.standing import Standing
from minespeak.rules.records import Outcome
from minespeak.settings import Settings, views
from minespeak.settings.views import View
from minespeak.wording import phrases
from minespeak.wording.endings import outcome_words, short_outcome
from minespeak.wording.standing import progress, time_taken


class Introduction(Data):
    """How an activity presents its game. This one says the mode, and where the game stands."""

    kind: ClassVar[str] = "started"  # of the event

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        """`aside` is about something other than this game."""
        return where_it_stands(now, aside, msg("new game"))


class Greeting(Introduction):
    """The usual introduction at launch, which does not say "new game"."""

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        return where_it_stands(now, aside)


class Revisit(Introduction):
    """A game that has ended, and is back for its review or its challenge."""

    outcome: Outcome

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        result = phrases.labelled(phrases.mode_name(now.mode), outcome_words(self.outcome))
        brief = sentence(msg("game over. {Result}", result=result))
        return Words(sentences(brief, msg("{New} for a new game", new=context.how("new"))), brief)


class Welcome(Introduction):
    """The greeting of a first run."""

    view: View

    def words(self, now: Standing, aside: Text | None, context: Context) -> Words:
        key = context.key
        opening = msg(
            "Welcome to Minespeak: {game}, starting at {place}",
            game=_described(now),
            place=phrases.place(now.cursor),
        )
        if context.via is Via.SPOKEN:
            # Translators: the recogniser knows only English, so leave the quoted words as they are.
            controls = msg(
                'Say "up", "down", "left" or "right" to move, then "reveal" or "flag". '
                '"Jump" finds a clue, "finish" acts on it, and "help" lists the rest'
            )
        elif context.via is Via.TOUCH and self.view is View.SIGHT:
            controls = msg("Tap a square to reveal it, and hold it to flag it")
        elif context.via is Via.TOUCH:
            controls = msg(
                "Choose a square, then {reveal} or {flag} at the bottom. "
                "{jump} finds a clue, and {finish} acts on it",
                **{name: key(name) for name in ("reveal", "flag", "jump", "finish")},
            )
        elif context.via.in_words:
            # Translators: these are commands to type, in your language's words for them.
            controls = msg(
                "Move with up, down, left, right or go 3 5. Then type reveal or flag. "
                "Jump finds a clue, finish acts on it, and help lists the rest"
            )
        else:
            # NVDA echoes the caret after an arrow key, but not after a digit.
            movers = msg("Arrows or 8, 2, 4 and 6") if self.view is View.QUIET else msg("Arrows")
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
        if context.via is Via.TOUCH:
            lessons = msg("Lessons are in the menu")
        safe = _safe_start(now)
        line = sentences("Minespeak", _described(now), start, safe, lessons, controls, aside)
        return Words(sentences(opening, safe, lessons, controls, aside), braille=line)


def _view_notice(view: View | None, context: Context) -> Text | None:
    if view is None or view not in views.TERMINAL:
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
        if self.lesson == LAST_ESSENTIAL_LESSON:
            return msg("{Learn} for the last lesson", learn=context.how("learn"))
        if self.lesson:
            return msg(
                "{Learn} for lesson {number}", learn=context.how("learn"), number=self.lesson
            )
        return msg("Today's daily board is waiting") if self.daily else None


class Began(Event):
    standing: Standing
    introduction: Introduction
    to_beat: Outcome | None  # a friend's result
    view: View | None = None  # named on a first run
    waiting: Waiting = Waiting()  # at a later launch that names no game

    def reported_as(self) -> str:
        return self.introduction.kind

    def words(self, context: Context) -> Words:
        aside = _view_notice(self.view, context) or self.waiting.words(context)
        words = self.introduction.words(self.standing, aside, context)
        if not self.to_beat:
            return words
        goal = msg("to beat: {result}", result=outcome_words(self.to_beat))
        # Translators: {result} is a time such as 1:05, or a share of the board such as 60%.
        short = msg_in("braille", "beat {result}", result=short_outcome(self.to_beat))
        return words.preceded_by(goal)._replace(braille=sentences(short, words.cells, goal))


def where_it_stands(now: Standing, waiting: Text | None = None, news: Text | None = None) -> Words:
    board, name = now.board, phrases.mode_name(now.mode)
    spot = board.spot(now.cursor)
    # Translators: the board was dealt from a number that the player chose.
    unusual = msg("seeded") if now.seeded else None
    if board.numbers or board.flags:
        resumed = msg("Resumed {mode}: {progress}", mode=name, progress=progress(now))
        full = clauses(resumed, time_taken(now), unusual)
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
    if safe := _safe_start(now):
        full, brief = sentences(full, safe), sentences(brief, safe)
    return Words(
        joined(". ", [sentences(full, waiting), phrases.phrase(spot)]),
        joined(". ", [sentences(brief, waiting), phrases.short_phrase(spot)]),
        braille=joined("; ", [phrases.braille(spot), full, waiting]),
        terse_braille=joined("; ", [phrases.braille(spot), brief, waiting]),
    )


def _safe_start(now: Standing) -> Text | None:
    if now.safe_start == now.cursor:
        return msg("You start on a safe square")
    return now.safe_start and msg("{place} is a safe start", place=phrases.place(now.safe_start))


def _described(now: Standing) -> Text:
    mode = now.mode
    return clauses(
        phrases.mode_name(mode),
        None if phrases.is_custom(mode) else phrases.a_board(mode.size, mode.mines),
        # Translators: the board can be won without a guess.
        msg("no guessing") if now.no_guess else None,
    )
