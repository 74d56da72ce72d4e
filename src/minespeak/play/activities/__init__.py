"""The kinds of game. Each has a file here, its words in wording/, and a row in the table below."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from minespeak.boards import names
from minespeak.boards.names import GameName
from minespeak.boards.naming import stored_name
from minespeak.events import Event
from minespeak.play.activities.challenges import Challenged, FriendsBoard
from minespeak.play.activities.daily import Daily
from minespeak.play.activities.drills import Drill
from minespeak.play.activities.free_play import FreePlay
from minespeak.play.activities.imported import ImportedPuzzle
from minespeak.play.activities.lessons import Lesson
from minespeak.play.activities.puzzles import Solving
from minespeak.play.activities.rounds import resume, take_up
from minespeak.play.state.activity import Activity
from minespeak.play.state.round import Round
from minespeak.play.state.saves import Unreadable, from_saved
from minespeak.play.state.session import Session
from minespeak.storage.saved_games import Claim, Copy, Saved

_ACTIVITIES: dict[type[GameName], Callable[[Any], Activity]] = {
    names.ModeName: FreePlay,
    names.BoardName: FreePlay,
    names.SharedName: FreePlay,
    names.DayName: Daily,
    names.PuzzleName: Solving,
    names.ImportedPuzzleName: ImportedPuzzle,
    names.DrillName: Drill,
    names.LessonName: Lesson,
    names.CodeName: Challenged,
    names.FriendsBoardName: FriendsBoard,
}


def activity_for(name: GameName) -> Activity:
    return _ACTIVITIES[type(name)](name)


def begin(session: Session, name: GameName) -> Event:
    """Put the game of that name in play. The one that was in play is kept."""
    activity = activity_for(name)
    return activity.instead_of_starting(session) or take_up(session, activity.open(session, False))


def activity_in(slot: str) -> Activity | None:
    """None for a slot that only a later release knows."""
    activity = activity_for(name) if (name := stored_name(slot)) else None
    return activity if activity and activity.slot == slot else None


def saved_round(session: Session, slot: str) -> Round | None:
    activity = activity_in(slot)
    return resume(session, activity) if activity else None


def round_of(claim: Claim) -> Round | None:
    """A look at a save, which leaves the store as it is. None if it cannot be read."""
    with suppress(Unreadable):
        if activity := activity_in(claim.copy.slot):
            return from_saved(activity, claim.saved)
    return None


def is_readable(slot: str, saved: Saved) -> bool:
    return round_of(Claim(Copy(slot, ""), saved)) is not None
