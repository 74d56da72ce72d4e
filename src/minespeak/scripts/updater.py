"""Rewriting the words that a script expects."""

import re
from collections.abc import Mapping

from minespeak.base import files
from minespeak.base.errors import MinespeakError, in_file
from minespeak.base.messages import msg
from minespeak.scripts.expectations import EMPTY
from minespeak.scripts.reader import LINE_BREAK, SCRIPT_LIMIT_MB, Script


def rewrite(script: Script, words: Mapping[int, str]) -> None:
    """Put `words` after the keywords of those lines. All the other text stays as it was."""
    path = script.path
    if files.is_stream(path) or files.read_bytes(path, SCRIPT_LIMIT_MB) != script.content:
        problem = msg(
            "Cannot write {path}: it changed while it was checked", path=files.shown(path)
        )
        raise MinespeakError(problem)
    with in_file(path):
        pieces = LINE_BREAK.split(files.decode(script.content, strict=True))
    for line, text in words.items():
        index = 2 * (line - 1)
        keyword = re.match(r"(\s*\S+)(\s*)", pieces[index])
        assert keyword, "an expectation's line begins with its keyword"
        pieces[index] = keyword[1] + (keyword[2] or " ") + (text.strip() or EMPTY)
    files.write_whole(path, "".join(pieces).encode())
