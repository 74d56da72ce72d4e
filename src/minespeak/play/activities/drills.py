"""Drills: one position after another, each answered by one move.

A move is judged and never made, so a position never changes and a miss costs nothing.
"""

from bisect import bisect
from fractions import Fraction
from itertools import accumulate

from minespeak.base.messages import Text
from minespeak.boards.deal import chance_from
from minespeak.boards.drills import PATTERNS, Pattern, deal_drill
from minespeak.boards.names import DrillName
from minespeak.events import Event
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.session import Session
from minespeak.rules.grid import Square
from minespeak.rules.modes import DRILL, Mode
from minespeak.rules.moves import Move, opens, targets
from minespeak.solver.coach import explain
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from minespeak.storage.store import Store
from minespeak.wording import drills as events
from minespeak.wording.beginnings import Began
from minespeak.wording.drills import Slip, instruction
from minespeak.wording.refusals import Refusal, Refused

# A pattern's weight is its share of the deals. A miss doubles it, and a right answer halves it.
_LIGHTEST, _UNTRIED, _HEAVIEST = 1, 4, 16


class Drill(Activity):
    def __init__(self, name: DrillName) -> None:
        self._name = name
        self._patterns = [pattern for pattern in PATTERNS if name.idea in (None, pattern.idea)]
        self._number = self._tried = self._right = 0

    def open(self, session: Session, new: bool) -> Round:
        seed = self._name.seed
        self._chance = chance_from(session.fresh_seed() if seed is None else seed)
        # A seed deals the same to everyone, so it starts from nobody's weights.
        self._store = session.store if seed is None else Store()
        return self.following(session)

    def following(self, session: Session) -> Round:
        totals = list(accumulate(map(self._weight, self._patterns)))
        pattern = self._patterns[bisect(totals, self._chance() * totals[-1])]
        self._position, layout = deal_drill(pattern, self._chance)
        board = self._position.board
        round_ = Round(self, Mode(DRILL, board.size, board.mine_count), 0, layout)
        round_.board = round_.opening_board = board
        round_.cursor = min(board.numbers)
        round_.flag_mode = self._number > 0 and session.round.flag_mode
        for square in board.numbers:  # all are read out, so a jump goes straight to the pairs
            round_.memory.hear_clue(board, square)
        round_.memory.stalled_on = board
        round_.memory.worksheet.letter_every_square(board)
        self._odds = odds(board, Budget())
        self._number += 1
        self._scored = self._hinted = self._missed = False
        return round_

    def introduce(self, session: Session) -> events.DrillSet:
        return events.DrillSet(self._number, self._position, with_task=self._number == 1)

    def restart(self, session: Session) -> Event:
        session.round.leap(min(self._position.board.numbers))
        again = self.introduce(session)._replace(with_task=True)
        return Began(session.round.standing(), again, None)

    def instruction(self, session: Session) -> Text:
        return instruction(session.context())

    def hint(self, session: Session) -> Event:
        self._score(right=False)
        whole, self._hinted = self._hinted, True
        reason = self._reason(session, min(session.board.numbers)) if whole else None
        return events.DrillHint(self._position.pattern, reason)

    def note_aid(self, session: Session, command: str) -> bool:
        self._score(right=False)
        return False

    def farewell(self, session: Session) -> Event:
        return events.DrillsOver(right=self._right, tried=self._tried)

    def prevent(self, session: Session, move: Move) -> Event:
        board = session.board
        if move.square in board.flags:
            return Refused(Refusal.FLAG_IS_GIVEN)
        risk, claim = self._odds.chance, 0 if opens(board, move) else 1
        wrong = [square for square in targets(board, move) if risk(square) != claim]
        self._score(right=not wrong)
        if not wrong:
            pattern = self._position.pattern
            session.switch_to(self.following(session))
            return events.DrillSolved(pattern, session.round.standing(), self.introduce(session))
        if not self._missed:
            self._missed = True
            return events.NotProven(opening=not claim)
        square = max(wrong, key=lambda square: abs(risk(square) - claim))
        slips = {Fraction(1): Slip.OPENED_A_MINE, Fraction(0): Slip.FLAGGED_A_SAFE_SQUARE}
        session.round.leap(square)
        slip = slips.get(risk(square), Slip.GUESSED)
        return events.DrillMissed(slip, square, self._reason(session, square))

    def _reason(self, session: Session, near: Square) -> events.DrillReason:
        proof = explain(session.board, self._odds, near)
        assert proof, "every position proves a square"
        mined = proof.square in self._odds.mines
        return events.DrillReason(proof, mined, session.letters_for(proof))

    def _score(self, right: bool) -> None:
        """Only the first answer to a position counts."""
        if self._scored:
            return
        self._scored = True
        self._tried += 1
        self._right += right
        pattern = self._position.pattern
        weight = self._weight(pattern) // 2 if right else max(self._weight(pattern), _UNTRIED) * 2
        self._store.remember(f"{DRILL} {pattern.name}", str(_in_range(weight)))

    def _weight(self, pattern: Pattern) -> int:
        try:
            return _in_range(int(self._store.recall(f"{DRILL} {pattern.name}") or _UNTRIED))
        except ValueError:
            return _UNTRIED


def _in_range(weight: int) -> int:
    return min(max(weight, _LIGHTEST), _HEAVIEST)
