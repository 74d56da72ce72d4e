"""Reading and writing the files that a player names."""

import os

from minespeak.base.errors import MinespeakError, printable
from minespeak.base.messages import msg

MEGABYTE = 1024 * 1024
_LONGEST_PATH = 260


def read_bytes(path: str, megabytes: int) -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        problem = msg("Cannot read {path}: {cause}", path=shown(path), cause=cause(error))
        raise MinespeakError(problem) from error
    if len(content) > megabytes * MEGABYTE:
        raise MinespeakError(
            msg("{path} is over the limit of {size} MB", path=shown(path), size=megabytes)
        )
    return content


def decode(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        problem = msg("line {line} is not UTF-8 text; save the file as UTF-8", line=line)
        raise MinespeakError(problem) from error


def write_whole(path: str, content: bytes) -> None:
    """Afterwards `path` holds all of `content`, or is as it was."""
    import shutil
    import tempfile

    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # renaming would replace the device or pipe itself
                device.write(content)
            return
        target = os.path.realpath(path)
        with tempfile.TemporaryDirectory(dir=os.path.dirname(target)) as folder:
            draft = os.path.join(folder, "draft")
            with open(draft, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if os.path.exists(target):
                shutil.copymode(target, draft)
            os.replace(draft, target)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from error


def write_new(path: str, content: bytes) -> None:
    target = os.path.expanduser(path)
    if os.path.lexists(target):
        raise already_exists(path)
    write_whole(target, content)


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
