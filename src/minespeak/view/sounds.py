"""When, where and at what pitch each sound of a reply is played."""

from collections.abc import Iterator, Sequence

from minespeak.base.data import Data
from minespeak.events.reply import Announcement
from minespeak.rules.grid import Direction
from minespeak.settings import Settings

_OCTAVES_EACH_WAY = 0.5
_FAR_EAR = 0.15  # never nothing, for those who hear on one side
_NEAR = 0.6  # how far off a neighbour sounds, where 1 is the edge of the board

# In seconds, from the start of one sound to the start of the next.
_BEAT = 0.13
_LONGER = {"opening": 0.26, "same": 0.26, "progress": 0.26}
_REST = 0.07
_GROUP = 3  # like beats come in threes, which the ear counts without trying


class Cue(Data):
    name: str
    left: float  # the gain for that ear
    right: float
    at: float = 0.0  # seconds after the first
    speed: float = 1.0  # above 1 it is shorter and higher


def centred(name: str, volume: int) -> Cue:
    return Cue(name, volume / 100, volume / 100)


def cues(announcement: Announcement, settings: Settings) -> tuple[Cue, ...]:
    """Pan and pitch only repeat what the order, the rhythm or the words tell."""
    names = announcement.reply.sounds
    if announcement.reply.event == "around" and len(names) == len(Direction):
        return tuple(_around(names, settings))
    cursor, size = announcement.standing.cursor, announcement.standing.board.size
    down = _scaled(cursor.row, size.rows) if settings.spatial else 0.0
    across = _scaled(cursor.column, size.columns) if settings.spatial else 0.0
    return tuple(_in_rhythm([_placed(name, down, across, settings) for name in names]))


def _around(names: Sequence[str], settings: Settings) -> Iterator[Cue]:
    """In reading order, with a rest between rows."""
    for index, (name, direction) in enumerate(zip(names, Direction, strict=True)):
        down, across = direction.value
        cue = _placed(name, down * _NEAR, across * _NEAR, settings)
        yield cue._replace(at=index * _BEAT + (down + 1) * _REST)


def _in_rhythm(sounds: Sequence[Cue]) -> Iterator[Cue]:
    at, run = 0.0, 0
    for index, cue in enumerate(sounds):
        run = run + 1 if index and cue.name == sounds[index - 1].name else 0
        if run and not run % _GROUP:
            at += _REST
        yield cue._replace(at=at)
        at += _LONGER.get(cue.name, _BEAT) / min(1.0, cue.speed)  # a lower sound lasts longer


def _placed(name: str, down: float, across: float, settings: Settings) -> Cue:
    """`down` and `across` run from -1 to 1."""
    volume, across = (settings.earcon_volume or 0) / 100, 0.0 if settings.mono else across
    left, right = (volume * (1 - (1 - _FAR_EAR) * max(0.0, away)) for away in (across, -across))
    return Cue(name, left, right, speed=2 ** (-_OCTAVES_EACH_WAY * down))


def _scaled(number: int, count: int) -> float:
    """1 to `count` as -1 to 1."""
    return (2 * number - count - 1) / max(1, count - 1)
