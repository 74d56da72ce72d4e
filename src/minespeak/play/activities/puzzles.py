"""Graded puzzles, and the path through them."""

from minespeak.base.messages import Text, sentences
from minespeak.boards.names import PuzzleName
from minespeak.boards.naming import puzzle_named
from minespeak.boards.puzzles import Level, Puzzle, deal_puzzle
from minespeak.boards.puzzles.path import PATH, Path
from minespeak.events import Event
from minespeak.play.activities.daily import today
from minespeak.play.activities.proving import Proving
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import PUZZLE
from minespeak.rules.records import Finished
from minespeak.wording.levels import EXAMPLES, level_tally, puzzle_title, where_you_are
from minespeak.wording.puzzles import PuzzleIntroduction, PuzzleUpshot, played_by_name
from minespeak.wording.refusals import NotShared


class Solving(Proving):
    # The path's level when this puzzle began, or None if the player had left the path.
    _began_at: Level | None = None

    def __init__(self, name: PuzzleName) -> None:
        super().__init__(name)
        self._name = name

    @property
    def _puzzle(self) -> Puzzle:
        assert self._name.level and self._name.number, "`open` completes the name"
        return Puzzle(self._name.level, self._name.number)

    def deal(self) -> Layout:
        return deal_puzzle(self._puzzle)

    def in_a_code(self, session: Session) -> Puzzle:
        return self._puzzle

    def open(self, session: Session, new: bool) -> Round:
        level, number = self._name.level, self._name.number
        if level and number:
            return super().open(session, new)
        if number:
            return _round_of(session, Puzzle(_latest_level(session, number), number))
        path = path_of(session)
        return _round_of(
            session, path.unsolved(level) if level else path.next_puzzle(today(session))
        )

    def introduce(self, session: Session) -> PuzzleIntroduction:
        puzzle, path, resumed = self._puzzle, path_of(session), bool(session.round.moves)
        returning = puzzle in path.returning(today(session))
        self._began_at = path.level if returning or puzzle.level is path.level else None
        fresh = not (resumed or returning)
        return PuzzleIntroduction(
            puzzle,
            resumed=resumed,
            returning=returning,
            solved_before=puzzle.number in path.solved(puzzle.level),
            first_ever=not resumed and not session.store.attempts_at_all(PUZZLE),
            example=EXAMPLES.get(puzzle.level)
            if fresh and path.needs_example(puzzle.level)
            else None,
        )

    def title(self, session: Session) -> Text:
        return puzzle_title(self._puzzle)

    def instruction(self, session: Session) -> Text:
        example = None if session.board.ended else EXAMPLES.get(self._puzzle.level)
        return sentences(super().instruction(session), example)

    def share(self, session: Session, path: str | None) -> Event | None:
        """No board ID can hold the hidden numbers and totals of the path's puzzles."""
        return NotShared(played_by_name(self.slot)) if self._puzzle.level in PATH else None

    def upshot(self, session: Session, game: Finished | None) -> PuzzleUpshot:
        path, level = path_of(session), self._puzzle.level
        counted = path.counted(self._puzzle)
        repeat = not (counted and counted.id == session.round.id)
        if self._began_at:
            return PuzzleUpshot(where_you_are(path), repeat, path.level is not self._began_at)
        return PuzzleUpshot(level_tally(level, len(path.solved(level))), repeat)

    def following(self, session: Session) -> Round:
        path, puzzle = path_of(session), self._puzzle
        if self._began_at:
            return _round_of(session, path.next_puzzle(today(session), leaving=puzzle))
        return _round_of(session, path.unsolved(puzzle.level, after=puzzle.number))


def path_of(session: Session) -> Path:
    return Path(session.store.attempts_at_all(PUZZLE))


def _round_of(session: Session, puzzle: Puzzle) -> Round:
    return Solving(PuzzleName(*puzzle)).open(session, False)


def _latest_level(session: Session, number: int) -> Level:
    """Of the levels that have a puzzle of that number, the one played last."""
    played = filter(None, map(puzzle_named, reversed(session.store.slots())))
    return next((each.level for each in played if number <= each.level.puzzles), Level.EASY)
