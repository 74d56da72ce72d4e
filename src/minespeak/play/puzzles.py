"""Graded puzzles. Each is a named board, so it has its own save and its own attempts."""

from functools import partial

from minespeak.base.messages import Text, clauses, msg
from minespeak.boards.puzzles import COUNT, Level, Puzzle, deal_puzzle, puzzle_named
from minespeak.events import Event
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Item, Menu
from minespeak.play.grammar.choices import PuzzleChoice
from minespeak.play.grammar.command import Call
from minespeak.play.state.named import NamedBoard, named_round
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.modes import PUZZLE
from minespeak.wording.endings import Lost, Won
from minespeak.wording.levels import LEVEL_TITLES, puzzle_title, solved
from minespeak.wording.puzzles import PuzzleBegan, PuzzleSolved, how_to_solve


class Solving(NamedBoard):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def title(self) -> Text:
        return puzzle_title(self._puzzle)

    def instruction(self, session: Session) -> Text:
        return (
            super().instruction(session) if session.board.ended else how_to_solve(session.context())
        )

    def ended(self, session: Session, event: Won | Lost) -> Event:
        if isinstance(event, Lost):
            return event
        tries = len(session.store.attempts(self._puzzle.name))
        return PuzzleSolved(event, self._puzzle, tries, len(_solved(session, self._puzzle.level)))

    def go_on(self, session: Session) -> Event:
        level, number = self._puzzle
        return begin(session, PuzzleChoice(level, _unsolved(session, level, after=number)))


def puzzle(session: Session, call: Call[PuzzleChoice]) -> Event:
    if call.via.in_words or call.argument:
        return begin(session, call.argument or PuzzleChoice())
    items = [
        Item(
            clauses(LEVEL_TITLES[level], solved(len(_solved(session, level)))),
            partial(begin, session, PuzzleChoice(level)),
        )
        for level in Level
    ]
    return push(session, Menu(msg("Puzzles"), lambda: items, list(Level).index(_level(session))))


def begin(session: Session, choice: PuzzleChoice) -> Event:
    """Unless told otherwise, the first that is unsolved, of the level played last."""
    level = choice.level or _level(session)
    chosen = Puzzle(level, choice.number or _unsolved(session, level))
    round_ = named_round(session, chosen.name, partial(deal_puzzle, chosen))
    round_.no_guess = True
    return take_up(session, round_)


def take_up(session: Session, round_: Round) -> Event:
    chosen = puzzle_named(round_.name or "")
    if chosen is None:  # a later release stored it
        return begin(session, PuzzleChoice())
    attempts = session.store.attempts(chosen.name)
    round_.assisted |= bool(attempts)  # the player has seen this board
    session.switch_to(round_)
    session.guide = Solving(chosen)
    first_ever = not round_.moves and not session.store.attempts_at_all(PUZZLE)
    return PuzzleBegan(chosen, bool(round_.moves), any(game.won for game in attempts), first_ever)


def _level(session: Session) -> Level:
    played = map(puzzle_named, reversed(session.store.slots()))
    return next((puzzle.level for puzzle in played if puzzle), Level.EASY)


def _solved(session: Session, level: Level) -> set[int]:
    attempts = session.store.attempts_at_all(f"{PUZZLE} {level}")
    won = (name for name, games in attempts.items() if any(game.won for game in games))
    return {puzzle.number for puzzle in map(puzzle_named, won) if puzzle}


def _unsolved(session: Session, level: Level, after: int = 0) -> int:
    """Once all are solved, simply the next."""
    done = _solved(session, level)
    numbers: list[int] = [*range(after + 1, COUNT + 1), *range(1, after + 1)]
    return next((number for number in numbers if number not in done), numbers[0])
