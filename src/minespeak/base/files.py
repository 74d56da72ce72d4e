"""Reading and writing the files that a player names."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from minespeak.base.errors import MinespeakError, printable
from minespeak.base.messages import Text, msg

MEGABYTE = 1024 * 1024
UNREADABLE = "\ufffd"  # what `decode` puts for a byte that is not text
_LONGEST_PATH = 260


class Kind(NamedTuple):
    """The kind of file that an option writes, and so the only kind that it may replace."""

    refusal: Callable[[str], Text]  # says that the file at a path is something else
    recognises: Callable[[bytes], object]  # is given the file's first megabyte


def read_bytes(path: str, megabytes: int) -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise cannot_read(path, error) from error
    if len(content) > megabytes * MEGABYTE:
        raise MinespeakError(
            msg("{path} is over the limit of {size} MB", path=shown(path), size=megabytes)
        )
    return content


def read_typed(read: Callable[[str, int], bytes], path: str, megabytes: int) -> bytes:
    """If no file has just that name, a space before it was a slip, or dictation added a stop."""
    try:
        return read(path, megabytes)
    except MinespeakError as error:
        if not isinstance(error.__cause__, FileNotFoundError):
            raise
    return read(as_dictated(path), megabytes)


def as_dictated(text: str) -> str:
    return re.sub(r"^ +|[.!?]$", "", text)


def unquoted(text: str) -> str:
    quoted = re.fullmatch(r'(?s) *"(.*)"[.!?]?', text)
    return quoted[1] if quoted else text


def encoding_of(content: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows writes. json's rule serves any text."""
    return json.detect_encoding(content)


def decode(content: bytes, strict: bool = False) -> str:
    """Be `strict` with a file that will be written back, where a replaced byte would be lost."""
    try:
        return content.decode(encoding_of(content), "strict" if strict else "replace")
    except UnicodeDecodeError as error:
        raise not_text(error.object.count(b"\n", 0, error.start) + 1) from error


def check_target(path: str, kind: Kind, inputs: Iterable[str | None] = ()) -> None:
    """Refuse a `path` that is one of `inputs`, is read-only, or holds anything but a `kind`.

    Every option that names a file to write calls this first, before it does any work.
    """
    try:
        if is_stream(path):
            return
        if any(other and _same_file(path, other) for other in inputs):
            raise MinespeakError(
                msg("this command already uses {path}; choose another name", path=shown(path))
            )
        with suppress(FileNotFoundError), open(path, "rb") as file:
            if (start := file.read(MEGABYTE)) and not _is_of(kind, start):
                raise MinespeakError(kind.refusal(shown(path)))
        _refuse_read_only(path)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error


def write_whole(path: str, content: bytes) -> None:
    """Afterwards `path` holds all of `content`, or is as it was."""
    try:
        if is_stream(path):
            with open(path, "ab") as stream:
                stream.write(content)
        else:
            _refuse_read_only(path)
            _replace(os.path.realpath(path), content)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error


def write_new(path: str, content: bytes) -> None:
    target = os.path.expanduser(path)
    if os.path.lexists(target):
        raise already_exists(path)
    write_whole(target, content)


def is_stream(path: str) -> bool:
    """A device or a pipe, where writing replaces nothing."""
    special = os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))
    return special or path in ("/dev/stdout", "/dev/stderr")  # even if these lead to a file


def holds_something(path: str) -> bool:
    """Whether writing to `path` would replace anything."""
    return not is_stream(path) and os.path.isfile(path) and os.path.getsize(path) > 0


def _same_file(path: str, other: str) -> bool:
    try:
        return os.path.samefile(path, other)
    except OSError:  # one is yet to be made
        return os.path.realpath(path) == os.path.realpath(other)


def _is_of(kind: Kind, content: bytes) -> bool:
    try:
        return bool(kind.recognises(content))
    except MinespeakError:
        return False


def _refuse_read_only(path: str) -> None:
    """Renaming over a file asks only its folder, and root may write anything."""
    if os.path.exists(path) and not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
        raise MinespeakError(msg("Cannot write {path}: it is read-only", path=shown(path)))


def _replace(target: str, content: bytes) -> None:
    """The draft's name is fixed, so that the next write clears one that a kill has left."""
    folder, name = os.path.split(target)
    draft = os.path.join(folder, f".{name[:50]}.minespeak-draft")
    try:
        with suppress(FileNotFoundError):
            os.remove(draft)
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.remove(draft)
        raise


def not_text(line: int) -> MinespeakError:
    return MinespeakError(msg("line {line} is not UTF-8 text; save the file as UTF-8", line=line))


def cannot_read(path: str, error: Exception) -> MinespeakError:
    return MinespeakError(msg("Cannot read {path}: {cause}", path=shown(path), cause=cause(error)))


def cannot_write(path: str, error: Exception) -> MinespeakError:
    return MinespeakError(msg("Cannot write {path}: {cause}", path=shown(path), cause=cause(error)))


def already_exists(path: str) -> MinespeakError:
    return MinespeakError(msg("{path} already exists; choose another name", path=shown(path)))


def shown(path: str) -> str:
    """`path` as a message repeats it."""
    return printable(path if len(path) <= _LONGEST_PATH else f"{path[:40]}...{path[-40:]}")


def cause(error: Exception) -> str:
    """An error in words, without its number."""
    return printable(getattr(error, "strerror", None) or str(error))
