"""Someone else's puzzle, from a file or an address. Its save holds the whole of it."""

from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Text
from minespeak.boards.names import ImportedPuzzleName
from minespeak.play.activities.proving import Proving
from minespeak.play.state.session import Session
from minespeak.rules.board import Board
from minespeak.rules.layout import Layout
from minespeak.rules.modes import PUZZLE
from minespeak.rules.moves import swept
from minespeak.rules.records import Finished
from minespeak.wording import puzzles as words
from minespeak.wording.puzzles import PuzzleUpshot
from minespeak.wording.records import imported_title


class ImportedPuzzle(Proving):
    after_a_win = "share"

    def __init__(self, name: ImportedPuzzleName) -> None:
        super().__init__(name._replace(layout=None))
        self._layout = name.layout

    def deal(self) -> Layout:
        if self._layout is None:
            raise MinespeakError(words.NO_LONGER_SAVED)
        return self._layout

    def opening(self, layout: Layout) -> Board:
        """A beginner's puzzle may need only single clues, and a sweep would leave nothing to do."""
        self.swept = not swept(layout.first_board(), layout).ended
        self._layout = layout  # which a resumed game has only from its save
        return super().opening(layout)

    def in_a_code(self, session: Session) -> None:
        raise MinespeakError(words.NO_CHALLENGE)

    def introduce(self, session: Session) -> words.ImportedIntroduction:
        first_ever = not session.store.attempts_at_all(PUZZLE)
        return words.ImportedIntroduction(self.slot, bool(session.round.moves), first_ever)

    def title(self, session: Session) -> Text:
        return imported_title(self.slot)

    def upshot(self, session: Session, game: Finished | None) -> PuzzleUpshot:
        return PuzzleUpshot(None, leads_on=False)
