"""Rewriting the words that a script expects."""

import codecs
import re
from collections.abc import Mapping

from minespeak.base import files
from minespeak.scripts.expectations import EMPTY
from minespeak.scripts.reader import LINE_BREAK, Script


def rewrite(script: Script, words: Mapping[int, str]) -> None:
    """Put `words` after the keywords of those lines. Every other byte stays as it was."""
    pieces = LINE_BREAK.split(files.decode(script.content))
    for line, text in words.items():
        index = 2 * (line - 1)
        keyword = re.match(r"(\s*\S+)(\s*)", pieces[index])
        assert keyword, "an expectation's line begins with its keyword"
        pieces[index] = keyword[1] + (keyword[2] or " ") + (text.strip() or EMPTY)
    encoding = "utf-8-sig" if script.content.startswith(codecs.BOM_UTF8) else "utf-8"
    files.write_whole(script.path, "".join(pieces).encode(encoding))
