"""Graded puzzles. Each is a named board, so it has its own save and its own attempts."""

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Text, msg
from minespeak.boards.names import PuzzleName
from minespeak.boards.puzzles import Level, Puzzle, deal_puzzle, puzzle_named
from minespeak.play.activities.named import NamedBoard
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.layout import Layout
from minespeak.rules.modes import PUZZLE
from minespeak.rules.records import Finished
from minespeak.wording.levels import puzzle_title
from minespeak.wording.puzzles import PuzzleIntroduction, PuzzleUpshot, how_to_solve


class Solving(NamedBoard):
    mode_name = PUZZLE
    swept = True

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
        """Unless told otherwise, the first that is unsolved, of the level played last."""
        if self._name.level and self._name.number:
            return super().open(session, new)
        level = self._name.level or latest_level(session)
        chosen = PuzzleName(level, self._name.number or _unsolved(session, level))
        if self._name.number and self._name.number > level.puzzles:
            raise MinespeakError(msg("The puzzles are numbered 1 to {last}", last=level.puzzles))
        return Solving(chosen).open(session, new)

    def introduce(self, session: Session) -> PuzzleIntroduction:
        resumed, attempts = bool(session.round.moves), session.store.attempts(self.slot)
        first_ever = not resumed and not session.store.attempts_at_all(PUZZLE)
        return PuzzleIntroduction(self._puzzle, resumed, any(g.won for g in attempts), first_ever)

    def title(self, session: Session) -> Text:
        return puzzle_title(self._puzzle)

    def instruction(self, session: Session) -> Text:
        ended = session.board.ended
        return super().instruction(session) if ended else how_to_solve(session.context())

    def upshot(self, session: Session, game: Finished | None) -> PuzzleUpshot:
        tries = len(session.store.attempts(self.slot))
        return PuzzleUpshot(self._puzzle, tries, len(solved(session, self._puzzle.level)))

    def following(self, session: Session) -> Round:
        level, number = self._puzzle
        next_one = PuzzleName(level, _unsolved(session, level, after=number))
        return Solving(next_one).open(session, False)


def latest_level(session: Session) -> Level:
    played = map(puzzle_named, reversed(session.store.slots()))
    return next((puzzle.level for puzzle in played if puzzle), Level.EASY)


def solved(session: Session, level: Level) -> set[int]:
    attempts = session.store.attempts_at_all(f"{PUZZLE} {level}")
    won = (name for name, games in attempts.items() if any(game.won for game in games))
    return {puzzle.number for puzzle in map(puzzle_named, won) if puzzle}


def _unsolved(session: Session, level: Level, after: int = 0) -> int:
    """Once all are solved, simply the next."""
    done = solved(session, level)
    numbers: list[int] = [*range(after + 1, level.puzzles + 1), *range(1, after + 1)]
    return next((number for number in numbers if number not in done), numbers[0])
