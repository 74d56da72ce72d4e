"""minespeak export and minespeak import."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from minespeak.base import files
from minespeak.base.errors import MinespeakError
from minespeak.base.messages import Language, msg, sentences
from minespeak.cli.parser import Parser, language_of
from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.desktop import open_store
from minespeak.storage.desktop.folders import store_and_settings_paths
from minespeak.storage.store import Store
from minespeak.wording.transfer import exported, imported

_EXPORT = files.Kind(
    lambda path: msg("{path} is not an export; choose another name", path=path), export.recognises
)


def declare(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=os.path.expanduser)


def run_export(options: argparse.Namespace) -> int:
    path, language = options.file, language_of(options.given)
    files.check_target(path, _EXPORT, store_and_settings_paths())
    with _store(language) as store:
        contents, kept = export.collect(store, is_readable), export.Contents()
    if older := _older_export(path):
        contents, kept = export.united(contents, older)
    files.write_whole(path, export.write(contents))
    said = language.say(exported(contents.tally(), files.shown(path)))
    if any(only_there := kept.tally()):
        # Translators: {things} is a list, such as "12 finished games and 1 game in play".
        more = msg("The file keeps {things} that import would add here", things=only_there.words())
        said = language.say(sentences(said, more))
    print(said, file=sys.stderr if files.is_stream(path) else None)
    return 0


def _older_export(path: str) -> export.Contents | None:
    """It may be the only backup, so no game that it holds is lost."""
    if not files.holds_something(path):
        return None
    try:
        return export.read(files.read_bytes(path, export.LIMIT_MB), path, is_readable)
    except MinespeakError:
        problem = msg("{path} holds an export that cannot be read here; choose another name",
                      path=files.shown(path))  # fmt: skip
        raise MinespeakError(problem) from None


def run_import(options: argparse.Namespace) -> int:
    path, language = options.file, language_of(options.given)
    contents = export.read(files.read_bytes(path, export.LIMIT_MB), path, is_readable)
    with _store(language) as store:
        new = export.merge(store, contents, is_readable)
        doubled = export.has_doubled(store, new)
    print(f"{language.say(imported(new.tally(), doubled))}.")
    return 0


@contextmanager
def _store(language: Language) -> Iterator[Store]:
    with closing(open_store()) as store:
        try:
            yield store
        finally:
            for notice in store.notices:
                print(f"{language.say(notice.words())}.", file=sys.stderr)
