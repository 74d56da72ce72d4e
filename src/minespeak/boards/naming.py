"""Reading the name of a game, however it is typed, linked or pasted."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from hashlib import sha256
from urllib.parse import unquote

from minespeak.base import files
from minespeak.base.data import Data
from minespeak.base.errors import MinespeakError, in_file, quote
from minespeak.base.messages import ENGLISH, Language, first_form, folded, msg, msg_in, one_of
from minespeak.boards import challenge, formats, names
from minespeak.boards.drills import Idea
from minespeak.boards.formats import mine, puzzlink, tatham
from minespeak.boards.names import GameName
from minespeak.boards.puzzles import Level, Puzzle
from minespeak.boards.sizes import MODE_NAMES, parse_mode
from minespeak.rules.layout import Layout
from minespeak.rules.modes import CHALLENGE, IMPORTED, PUZZLE

# The first word of a name is also a command.
PUZZLE_WORDS = msg_in("typed command", "puzzle, puzzles")
DAILY_WORDS = msg_in("typed command", "daily, daily board, daily today")
YESTERDAY_WORDS = msg_in("typed command", "daily yesterday, yesterday")
DRILL_WORDS = msg_in("typed command", "drill, drills")
LESSON_WORDS = msg_in("typed command", "learn, lesson, lessons, tutorial")
# Translators: names the seeded or imported game, as in "play shared".
SHARED_WORDS = msg_in("typed word", "shared")
LEVEL_NAMES = {
    Level.EASY: msg_in("typed level", "easy"),
    Level.MEDIUM: msg_in("typed level", "medium"),
    Level.HARD: msg_in("typed level", "hard"),
    Level.SUBSET: msg_in("typed level", "subset"),
    Level.OVERLAP: msg_in("typed level", "overlap"),
    Level.COUNTING: msg_in("typed level", "counting"),
    Level.CHAIN: msg_in("typed level", "chain"),
    Level.TOTALS: msg_in("typed level", "totals"),
    Level.MASTER: msg_in("typed level", "master"),
}
# Translators: names the drill on counting the last mines, as in "drill counting".
_COUNTING = msg_in("typed word", "counting")
# Translators: words that may follow a mode's name, as in "new expert game".
_AFTER_MODE = msg_in("typed word", "game, mode")

_LONGEST_KIND = 4  # in words
_GAME_ID = r"(?i)\b\d+x\d+(?:n\d+)?a?[:#][\w,]*\w"
_SEED = r"(?i)(?:^| )(?:--)?seed[ =](-?\d{1,1000})$"
_FRAGMENT = r"#([^\W\d_](?:[\w+/ -]*\w)?)"
_DIGEST = "[0-9a-f]{12}"
_PATH = r"(?!\d+ ?x ?\d+ ?/).*[./\\]\w"


class Reading(Data):
    """What a name may depend on. With the defaults, it can only be one that was stored."""

    today: date | None = None  # later boards are refused
    language: Language = ENGLISH
    in_digits: Callable[[str], str] = staticmethod(str)  # "easy twelve" becomes "easy 12"
    read_file: Callable[[str, int], bytes] | None = None  # None where no file may be named


class _NoFile(MinespeakError):
    """No file of that name can be read, so the text may be some other kind of name."""


def read_name(text: str, reading: Reading) -> GameName:
    """Raises MinespeakError, naming what is wrong."""
    try:
        return _as_written(text, reading)
    except MinespeakError:
        if (dictated := files.as_dictated(text)) != text:
            with suppress(MinespeakError):  # a file has been looked for under both names already
                return _as_written(dictated, reading._replace(read_file=None))
        raise


def _as_written(text: str, reading: Reading) -> GameName:
    if "\n" in text.strip():
        return _of_layout(formats.layout_from_text(text, revealed=True))
    if files.unquoted(text) != text:
        text = files.unquoted(text)
        with suppress(_NoFile):
            return _file(text, reading)
    if name := name_in_message(text, reading):
        return name
    if seed := re.search(_SEED, text.rstrip()):
        unseeded = text[: seed.start()].strip()
        name = names.with_seed(read_name(unseeded, reading) if unseeded else None, int(seed[1]))
    try:
        name = name or _by_kind(text, reading)
    except MinespeakError:
        with suppress(_NoFile):
            return _file(text, reading)  # one called "puzzle 1.mine", say
        raise
    return name or _mode_or_file(text, reading)


def name_from(reading: Reading, text: str, board: str | None, seed: int | None) -> GameName | None:
    """For a caller that takes a board and a seed apart from the name. None if all are empty."""
    if text and board is not None:
        raise MinespeakError(msg("Give {game} or a board, not both", game=quote(text)))
    if board is not None:
        return names.with_seed(read_board(board, reading), seed)
    return names.with_seed(read_name(text, reading) if text else None, seed)


def stored_name(text: str) -> GameName | None:
    """The name in a slot or a record. None for one that only a later release knows."""
    with suppress(MinespeakError):
        if str(name := _by_kind(text, Reading()) or _mode_or_file(text, Reading())) == text:
            return name
    return None


@cache  # the path through the puzzles reads the name in every record
def puzzle_named(text: str) -> Puzzle | None:
    """The graded puzzle that a slot or a record is for, if it is for one."""
    match text.startswith(PUZZLE) and stored_name(text):
        case names.PuzzleName(level=Level() as level, number=int(number)):
            return Puzzle(level, number)
    return None


def name_in_message(text: str, reading: Reading) -> GameName | None:
    """A code, a game ID, a puzzle or a link, among other words. A damaged one is an error."""
    text = unquote(text[: challenge.LONGEST_TEXT])
    if rival := challenge.find(text):
        if isinstance(rival.board, date):
            _require_out(rival.board, reading, linked=True)
        return names.CodeName(rival)
    if game_id := re.search(_GAME_ID, text):
        return names.BoardName(formats.layout_from_text(game_id[0]))
    if position := puzzlink.find(text) or mine.find(text):
        return _of_layout(formats.layout_from_text(position, revealed=True))
    for fragment in re.findall(_FRAGMENT, text):
        if name := _linked(fragment, reading._replace(read_file=None)):
            return name
    if challenge.resembles_code(text):
        raise MinespeakError(challenge.MISTYPED)
    return None


def read_board(text: str, reading: Reading) -> GameName:
    """As `read_name`, for where a file is expected: its name is then never taken for a mode.

    A .mine board that marks every mine starts covered, whatever numbers it shows.
    """
    try:
        return _file(text, reading, revealed=False)
    except _NoFile:
        if "\n" in text or tatham.is_id(text):
            return _of_layout(formats.layout_from_text(text))
        if name := name_in_message(text, reading):
            return name
        raise


def read_day(text: str, reading: Reading, linked: bool = False) -> names.DayName:
    try:
        day = datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        problem = msg("{text} is not a date. Give year, month and day, as in {date}",
                      text=quote(text), date=str(reading.today))  # fmt: skip
        raise MinespeakError(problem) from None
    _require_out(day, reading, linked)
    return names.DayName(day, linked)


def read_mode(text: str, language: Language) -> names.ModeName:
    name, _, last = text.rpartition(" ")
    wordy = name and folded(last) in language.forms(_AFTER_MODE)
    return names.ModeName(parse_mode(name if wordy else text, language))


def begins_a_name(text: str) -> bool:
    """Whether its first word is the English for a mode or a kind of game."""
    kinds = (form for words in (*_KINDS, *MODE_NAMES.values()) for form in ENGLISH.forms(words))
    return folded(text.partition(" ")[0]) in kinds


def _linked(fragment: str, reading: Reading) -> GameName | None:
    """As in #daily-2026-12-25 or #puzzle-easy-3. None for an anchor that names no game."""
    first = fragment.split()[0]
    text = re.sub(r"(?<=[^\W\d])[-_+]", " ", first) if re.search("[-_+]", first) else fragment
    if day := re.fullmatch(r"(?i)daily (\d.*)", text):
        return read_day(day[1], reading, linked=True)
    return read_name(text, reading) if begins_a_name(text) else None


def _by_kind(text: str, reading: Reading) -> GameName | None:
    words = text.split(None, _LONGEST_KIND)
    for length in range(min(len(words), _LONGEST_KIND), 0, -1):
        for typed, read in _KINDS.items():
            if folded(" ".join(words[:length])) in reading.language.forms(typed):
                rest = re.sub(rf"(\s*\S+){{{length}}} ?", "", text.rstrip(), count=1)
                return read(rest, reading)
    return None


def _mode_or_file(text: str, reading: Reading) -> GameName:
    if digest := re.fullmatch(rf"{CHALLENGE} ({_DIGEST})", text):
        return names.FriendsBoardName(digest[1])
    try:
        return read_mode(text.strip(), reading.language)
    except MinespeakError as problem:
        if tatham.is_id(text):
            return read_board(text, reading)
        return _file_or_raise(problem, text, reading)


def _file_or_raise(problem: MinespeakError, text: str, reading: Reading) -> GameName:
    """`problem` says why `text` is no other name, which matters unless it looks like a path."""
    try:
        return _file(text, reading)
    except _NoFile:
        if reading.read_file and re.match(_PATH, text):
            raise
        raise problem from None


def _file(path: str, reading: Reading, revealed: bool = True) -> GameName:
    if not reading.read_file:
        raise _NoFile(msg("A link cannot name a file"))
    try:
        content = files.read_typed(reading.read_file, path, formats.FILE_LIMIT_MB)
    except MinespeakError as error:
        raise _NoFile(*error.args) from error
    with in_file(path):
        return _of_layout(formats.read_layout(content, revealed))


def _of_layout(layout: Layout) -> GameName:
    if layout.opened:
        digest = sha256(formats.write_id(layout).encode()).hexdigest()[:12]
        return names.ImportedPuzzleName(digest, layout)
    return names.BoardName(layout)


def _daily(text: str, reading: Reading) -> GameName:
    if text or not reading.today:
        return read_day(text.strip().removeprefix("--date"), reading)
    return names.DayName(reading.today)


def _yesterday(text: str, reading: Reading) -> GameName:
    if text or not reading.today:
        raise _not_expected(text)
    return names.DayName(reading.today - timedelta(1))


def _require_out(day: date, reading: Reading, linked: bool) -> None:
    if reading.today and (day - reading.today).days > linked:
        raise MinespeakError(msg("The board for {date} is not out yet", date=day.isoformat()))


def _puzzle(text: str, reading: Reading) -> GameName:
    """A level, a number, or both in either order. Or else someone else's puzzle, in a file."""
    if digest := re.fullmatch(rf"{IMPORTED} ({_DIGEST})", text):
        return names.ImportedPuzzleName(digest[1])
    forms = {f: level for level, name in LEVEL_NAMES.items() for f in reading.language.forms(name)}
    plain = reading.in_digits(text)
    numbers = re.findall(r"-?\d{1,9}", plain)
    level = folded(re.sub(r"-?\d{1,9}", " ", plain))
    if len(numbers) > 1 or (level and level not in forms):
        levels = one_of(map(first_form, LEVEL_NAMES.values()))
        problem = msg("Give {levels}, and a number if you wish, not {text}",
                      levels=levels, text=quote(text))  # fmt: skip
        name = _file_or_raise(MinespeakError(problem), files.unquoted(text), reading)
        if isinstance(name, names.BoardName):
            raise MinespeakError(msg("{path} reveals no number, so it is a board and not a puzzle",
                                     path=files.shown(text)))  # fmt: skip
        return name
    number = int(numbers[0]) if numbers else None
    if number is not None:
        last = forms.get(level, Level.EASY).puzzles  # no level has more than easy
        if not 1 <= number <= last:
            raise MinespeakError(msg("The puzzles are numbered 1 to {last}", last=last))
    return names.PuzzleName(forms.get(level), number)


def _drill(text: str, reading: Reading) -> GameName:
    """As in 1-2-1, 121 or "one two one"."""
    if not (plain := folded(reading.in_digits(text))):
        return names.DrillName()
    if plain in reading.language.forms(_COUNTING):
        return names.DrillName(Idea.COUNTING)
    if (needs := "-".join(plain.replace(" ", ""))) in list(Idea):
        return names.DrillName(Idea(needs))
    ideas = one_of(first_form(_COUNTING) if idea is Idea.COUNTING else idea for idea in Idea)
    raise MinespeakError(msg("Give {patterns}, not {text}", patterns=ideas, text=quote(text)))


def _lesson(text: str, reading: Reading) -> GameName:
    if not (plain := reading.in_digits(text)):
        return names.LessonName()
    if not re.fullmatch(r"-?\d{1,9}", plain):
        raise MinespeakError(msg("Give one number, not {text}", text=quote(text)))
    if not 1 <= int(plain) <= names.LESSON_COUNT:
        raise MinespeakError(msg("The lessons are numbered 1 to {last}", last=names.LESSON_COUNT))
    return names.LessonName(int(plain))


def _shared(text: str, reading: Reading) -> GameName:
    if text and folded(text) not in reading.language.forms(_AFTER_MODE):
        raise _not_expected(text)
    return names.SharedName()


def _not_expected(text: str) -> MinespeakError:
    return MinespeakError(msg("{text} is not expected here", text=quote(text)))


_KINDS = {
    PUZZLE_WORDS: _puzzle,
    DAILY_WORDS: _daily,
    YESTERDAY_WORDS: _yesterday,
    DRILL_WORDS: _drill,
    LESSON_WORDS: _lesson,
    SHARED_WORDS: _shared,
}
