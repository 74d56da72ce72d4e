"""What the lessons teach, which are done, and which comes next.

Their numbers are typed by players and scripts, so new ones go last.
"""

from minespeak.base.data import Data
from minespeak.base.messages import Message, clauses, msg
from minespeak.boards.names import LAST_ESSENTIAL_LESSON
from minespeak.play.activities.lessons import steps
from minespeak.play.state.session import Session
from minespeak.rules.grid import Direction, Square
from minespeak.wording import phrases

_LATEST = "lesson at"


class Plan(Data):
    title: Message
    # An open square is o, a covered one a dot, a mine a star, and a wrong flag f.
    board: tuple[str, ...]
    cursor: Square
    steps: tuple[steps.Step, ...]
    closing: Message
    clues_heard: bool = False  # so that the first jump finds a pair
    premise: Message | None = None  # said once, before the first step
    for_braille: bool = False  # so New game passes over it for other players
    with_tones: bool = False  # and New game passes over it when earcons are off


_WIN = steps.JumpAndFinish(msg("Now jump and finish to win"))
_SHORT_FORMS = clauses(
    *(phrases.labelled(phrases.short_direction(way), phrases.direction(way)) for way in Direction)
)

# All that a player needs before the first puzzle. The other lessons are only offered.
ESSENTIALS = (1, 2, 3, 4, LAST_ESSENTIAL_LESSON)

# fmt: off
COURSE = (
    Plan(msg("Moving and flagging"), ("..*", "...", "..."), Square(1, 1), (
        steps.GoTo(msg("Go to the top right corner of this small board"), Square(1, 3)),
        steps.Flag(msg("The top right corner hides the only mine. Mark it with a flag"),
                   Square(1, 3)),
        steps.GoTo(msg("A flag stops a square from being revealed. Go to the bottom right corner"),
                    Square(3, 3)),
        steps.Open(msg("The bottom right corner is safe. Reveal it"), Square(3, 3)),
    ), msg("A square with no mine beside it is called clear. Revealing one reveals its "
           "neighbours too"),
    premise=msg("Mines lie hidden in a grid of covered squares. "
                "You win by revealing every square that has no mine")),

    Plan(msg("What a number counts"), ("*oo.", "ooo.", "oo*."), Square(2, 2), (
        steps.Listen(msg("The clue at row 2 column 2 is a two. Hear the squares around it"),
                     "around", "around", Square(2, 2)),
        steps.Listen(msg("Both its mines are on diagonals, which count too. "
                         "Now hear the squares around a corner"), "around", "around", Square(3, 1)),
    ), msg("A corner has only 3 neighbours, and an edge square has 5"),
    premise=msg("A revealed number is a clue. It counts the mines in the 8 squares around it")),

    Plan(msg("A single covered neighbour"), ("ooo", "oo*", "oo."), Square(1, 3), (
        steps.Listen(msg("The top right corner is a 1. Hear what it needs"),
                     "where", "where", Square(1, 3)),
        steps.Flag(msg("The corner needs one mine, and has one place for it. Flag that square"),
                   Square(2, 3)),
        steps.Open(msg("The 1 at row 2 column 2 touches that mine too, "
                       "so its other covered square is safe"), Square(3, 3)),
    ), msg("Find a mine with one clue, and it frees squares around the others")),

    Plan(msg("Jump and finish"), ("ooooo", "ooo*.", "o*...", "....."), Square(1, 3), (
        steps.Listen(msg("You need not search square by square. Jump to a clue with work left"),
                     "jump", "jumped"),
        steps.FlagByFinishing(msg("The 1 at row 1 column 3 needs as many mines as it has covered "
                                  "squares. Finish it, to flag them"), Square(2, 4), Square(1, 3)),
        steps.JumpAndFinish(msg("Keep jumping. Finish a clue when it needs no more mines, "
                                "or when every covered square must be one")),
    ), msg("Jump and finish will do most of any board")),

    Plan(msg("Overlapping clues"), ("oooo", "*..*"), Square(1, 1), (
        steps.Listen(msg("The 1 at the left end has two covered squares, so it cannot decide "
                         "alone. Compare it with the next clue"),
                     "compare", "compare", Square(1, 1)),
        steps.ByLetter(msg("The first clue has its mine in A, B. That meets the second clue too, "
                           "so its third square is safe: C"), "reveal", Square(2, 3)),
        steps.PlayOn(msg("The two clues at the right end work the same way. "
                         "Reveal the last safe square")),
    ), msg("When no single clue helps, compare two"),
    premise=msg("When clues are compared, letters stand for their covered squares")),

    Plan(msg("A flag is only an assumption"), ("ooo", "*oo", "foo"), Square(1, 1), (
        steps.Listen(msg("Someone has flagged row 3 column 1, and the board has only one mine. "
                         "Check the clue in the top left corner"), "where", "where", Square(1, 1)),
        steps.Unflag(msg("The only mine is just below that corner, so the flag is wrong. "
                         "Remove it"), Square(3, 1)),
        steps.Open(msg("Row 3 column 1 is safe. Reveal it"), Square(3, 1)),
    ), msg("The game never checks a flag until the end, so place one only when you can prove it")),

    Plan(msg("The mine total"), ("o*.", "...", "..."), Square(1, 1), (
        steps.Listen(msg("The only clue is a 1 with three covered squares. "
                         "Hear how many mines are left"), "status", "status"),
        steps.Open(msg("The only mine touches the 1 in the corner, "
                       "so every square further off is safe"), Square(3, 3)),
        _WIN,
    ), msg("Near the end of a game, count the mines that are left")),

    Plan(msg("A true guess"), ("o.", "o*"), Square(1, 2), (
        steps.Listen(msg("Two covered squares hold one mine, and both clues touch both. "
                         "Hear the odds on one"), "odds", "odds", Square(1, 2)),
        steps.PlayOn(msg("Nothing can tell the two squares apart. Choose one, and reveal it")),
    ), msg("That was chance, and no mistake. "
           "The no guess setting deals boards that never come to this")),

    Plan(msg("Pairs"), ("ooo", "*.*"), Square(1, 1), (
        steps.Listen(msg("No clue here decides alone. When no clue has changed, "
                         "a jump finds two that overlap"), "jump", "jumped"),
        steps.ByLetter(msg("The first clue allows one mine in A, B. The second needs two, "
                           "so its own square is a mine: C"), "flag", Square(2, 3)),
        _WIN,
    ), msg("The game acts on a pair as it is told, and does not check your reasoning"),
    clues_heard=True),

    Plan(msg("Directions in braille"), ("*oo.", "ooo.", "oo*."), Square(2, 2), (
        steps.Listen(msg("In braille, directions are shortened: {forms}. "
                         "Read the squares around the 2",
                         forms=_SHORT_FORMS), "around", "around", Square(2, 2)),
        steps.Listen(msg("A clue in braille starts with the mines that it needs, of how many "
                         "covered squares, and then gives their directions"),
                     "where", "where", Square(2, 2)),
    ), msg("At terse verbosity, nearly every reply fits 20 cells"), for_braille=True),

    Plan(msg("Tones"), ("ooooo", "ooo*.", "o*...", "....."), Square(1, 1), (
        steps.GoTo(msg("Tones are quicker than words. A breath is a revealed square. Hear one"),
                    Square(1, 2)),
        steps.GoTo(msg("After the breath, a bell rings for each mine nearby. Hear two bells"),
                    Square(2, 3)),
        steps.GoTo(msg("A knock is a covered square. Hear one"), Square(2, 4)),
        steps.Listen(msg("The squares around a clue play in reading order, with one beat each"),
                     "around", "around", Square(2, 3)),
        steps.Listen(msg("A jump plays one beat for each covered neighbour: "
                         "bells for the mines needed, and knocks for the rest"), "jump", "jumped"),
        steps.Listen(msg("When bells and knocks are mixed, move on"), "jump", "jumped"),
        steps.JumpAndFinish(msg("When the beats are all alike, finish. You hear a chirp for each "
                                "flag, or a pip for each square revealed")),
    ), msg("Chords count the quarters of the way to a win. A hum means no clue has changed. "
           "The tones setting keeps all these"), with_tones=True),

    Plan(msg("Letters"), ("ooo", "*.*"), Square(1, 1), (
        steps.Listen(msg("Each clue says how many mines it needs, and of which letters"),
                     "clues", "clues"),
        steps.ByLetter(msg("The first clue has just one mine in A, B. The second needs two, "
                           "so its other mine is C"), "flag", Square(2, 3)),
        steps.ByLetter(msg("Where a clue needs no mine, its letters are safe"),
                       "reveal", Square(2, 2)),
    ), msg("Puzzles are played this way. The menu has more lessons, "
           "on tones, braille and supposing"),
    premise=msg("The list of clues gives each covered square a letter")),

    Plan(msg("Supposing"), ("o*", "o.", "o*"), Square(1, 1), (
        steps.Listen(msg("First hear the clues"), "clues", "clues"),
        steps.ByLetter(msg("Every clue has the letter B. Suppose it is a mine"),
                       "supposemine", Square(2, 2)),
        steps.ByLetter(msg("That would meet the first clue. So suppose its other letter is safe"),
                       "supposesafe", Square(1, 2)),
        steps.ByLetter(msg("The second clue would have one place left for its other mine"),
                       "supposemine", Square(3, 2)),
        steps.ByLetter(msg("So what you first supposed was wrong. Rub the marks out"),
                       "rubout"),
        steps.ByLetter(msg("The middle square cannot be a mine, so it is safe"),
                       "reveal", Square(2, 2)),
    ), msg("If supposing leads to a clue that cannot be met, the opposite is true"),
    premise=msg("When you cannot see the answer, suppose one. "
                "It is only a pencil mark, and changes nothing on the board")),
)
# fmt: on


def note_begun(session: Session, number: int) -> None:
    session.store.remember(_LATEST, str(number))


def note_done(session: Session, number: int) -> None:
    session.store.remember(f"lesson {number}", "done")


def is_done(session: Session, number: int) -> bool:
    return session.store.recall(f"lesson {number}") is not None


def following(session: Session, number: int) -> int | None:
    """The next essential lesson, or after an extra one the next extra that suits this player."""
    later = range(number + 1, len(COURSE) + 1)
    alike = (n for n in later if (n in ESSENTIALS) == (number in ESSENTIALS))
    return next((n for n in alike if _suits(COURSE[n - 1], session)), None)


def _suits(plan: Plan, session: Session) -> bool:
    if plan.with_tones:
        return session.settings.earcons
    return session.reads_braille or not plan.for_braille


def waiting(session: Session) -> int | None:
    """Where the player left the course. None before it is begun, and after its end."""
    latest = session.store.recall(_LATEST)
    number = next((n for n in range(1, len(COURSE) + 1) if str(n) == latest), None)
    while number and is_done(session, number):
        number = following(session, number) if number in ESSENTIALS else None
    return number


def due(session: Session) -> int:
    """The lesson for a player who names none. After the essential ones come the others."""
    suited = (n for n, plan in enumerate(COURSE, 1) if _suits(plan, session))
    return waiting(session) or next(
        (n for n in (*ESSENTIALS, *suited) if not is_done(session, n)), 1
    )
