"""What all puzzles share: a move stands only if the clues prove it, so none can be lost."""

from minespeak.base.messages import Text
from minespeak.events import Event
from minespeak.play.activities.named import NamedBoard
from minespeak.play.activities.rounds import take_up
from minespeak.play.state.session import Session
from minespeak.rules.board import Board
from minespeak.rules.grid import Square
from minespeak.rules.groups import LETTERS, groups
from minespeak.rules.modes import PUZZLE
from minespeak.rules.moves import Move, opens, targets
from minespeak.solver.advice import InLetters
from minespeak.solver.coach import arrangement
from minespeak.solver.constraints import Budget, TooHard
from minespeak.solver.odds import Odds, odds
from minespeak.solver.proofs import mine_proof, safe_proof
from minespeak.wording import mistakes
from minespeak.wording.puzzles import how_to_solve
from minespeak.wording.refusals import Refusal, Refused
from minespeak.wording.standing import Restarted


class Proving(NamedBoard):
    mode_name = PUZZLE
    swept = proved = True
    free_aids = ("sweep", "undo", "restart")  # they show nothing that was not proved
    # The latest move that was not proved: its board, its square, and whether it was a reveal.
    _unproved: tuple[Board, Square, bool] | None = None

    def prevent(self, session: Session, move: Move) -> Event | None:
        round_, board = session.round, session.board
        try:
            known = odds(board, Budget())
            if not board.flags <= known.mines:  # release 3 allowed that, and saved it
                while not session.board.flags <= odds(session.board, Budget()).mines:
                    round_.undo()
                return mistakes.GuessTakenBack()
        except TooHard:
            return Refused(Refusal.TOO_HARD)
        squares, opening = set(targets(board, move)), opens(board, move)
        if squares & board.flags:
            return Refused(Refusal.FLAG_IS_PROVED)
        proved, disproved = (known.safe, known.mines) if opening else (known.mines, known.safe)
        if squares <= proved:
            return None
        round_.mistakes += 1
        if forbidden := squares & disproved:
            self._unproved = None
            return _forbidden(session, known, min(forbidden), mined=opening)
        self._unproved = board, min(squares - proved), opening
        return mistakes.NotProved(round_.mistakes, min(squares - proved))

    def hint(self, session: Session) -> Event | None:
        """Just after an unproved move, show how it could be wrong.

        That settles no square, so it is not counted as a hint.
        """
        unproved, self._unproved = self._unproved, None
        if not unproved or unproved[0] is not session.board:
            return None
        board, square, opening = unproved
        among = board.covered()
        if len(among) > len(LETTERS):  # then only the squares that the square's clues lead to
            near = (group.squares for group in groups(board) if square in group.covered)
            among = [square, *next(near, ())][: len(LETTERS)]
        try:
            mines = frozenset(arrangement(board, square, opening, among))
        except TooHard:
            return None
        letters = session.name_squares(among)
        return mistakes.Counterexample(square, mines, board.flags_left - len(mines), letters)

    def instruction(self, session: Session) -> Text:
        ended = session.board.ended
        return super().instruction(session) if ended else how_to_solve(session.context())

    def note_aid(self, session: Session, command: str) -> bool:
        session.round.hints += command == "share"  # so the solve is not perfect
        return super().note_aid(session, command)

    def restart(self, session: Session) -> Event:
        """The attempt goes on, with its mistakes and its time."""
        round_ = session.round
        if round_.board.ended:
            take_up(session, self.fresh_round())
        while session.round.moves:
            round_.undo()
        return Restarted(session.spot)


def _forbidden(session: Session, known: Odds, square: Square, mined: bool) -> Event:
    board, count = session.board, session.round.mistakes
    proof = (
        mine_proof(board, known, square) if mined else safe_proof(board, known, {square}, square)
    )
    letters = session.letters_for(proof) if isinstance(proof, InLetters) else {}
    return mistakes.Forbidden(count, square, mined, proof, letters)
