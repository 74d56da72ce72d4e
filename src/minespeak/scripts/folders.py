"""Finding the scripts in a folder."""

import os
from collections.abc import Iterator
from pathlib import Path

SUFFIX = ".minespeak"


def script_paths(folder: str) -> list[str]:
    """Every .minespeak and .txt file in it or below it, through links too.

    A folder that cannot be listed, or a link to nowhere, is listed itself: reading it says why.
    """
    top = Path(os.path.realpath(folder))
    return list(map(str, _walk(Path(folder), {top, *top.parents})))


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        yield folder
        return
    for name in names:
        path = folder / name
        if name.startswith("."):  # some other program's
            continue
        if os.path.isdir(path):
            if (real := Path(os.path.realpath(path))) not in seen:
                seen.add(real)
                yield from _walk(path, seen)
        elif path.suffix.lower() in (SUFFIX, ".txt") or not (path.suffix or os.path.exists(path)):
            yield path
