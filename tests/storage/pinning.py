"""Writes this release's store, export and browser rows to tests/fixtures.

Run `python -m tests.storage.pinning 4` just before release 4, and never once it is out.
"""

import json
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.desktop import open_store
from tests.players import Player
from tests.rigs import ROOT
from tests.storage.stores import reveal, sql, win, win_in

FIXTURES = ROOT / "tests/fixtures"


def play(first, second):
    """Something of every kind that is stored, in two windows on one store."""
    older = export.read((FIXTURES / "export-1.json").read_bytes(), "", is_readable)
    export.merge(first, older, is_readable)
    player = Player("classic", first, luck=400)
    win_in(player, 15)
    player.type("new", "reveal 5 5", "hint"), win(player)
    player.type("learn 2", "daily"), reveal(player)
    player.type("bookmark c", "puzzle totals 1", "clues", "note 1 of a b")
    reveal(player, mine=True)
    player.type("new 12x12/30", "reveal 6 6")
    Player("12x12/30", second).type("covered", "flag")
    reveal(player)


def pin(release):
    with tempfile.TemporaryDirectory() as home:
        os.environ["MINESPEAK_HOME"] = home
        with closing(open_store()) as store, closing(open_store()) as second:
            play(store, second)
            rows, contents = store.snapshot().under(""), export.collect(store, is_readable)
        (path := FIXTURES / f"store-{release}.db").unlink(missing_ok=True)
        sql(Path(home), f"VACUUM INTO '{path}'")
    (FIXTURES / f"export-{export.VERSION}.json").write_bytes(export.write(contents))
    (FIXTURES / f"browser-{release}.json").write_text(json.dumps(rows, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    pin(int(sys.argv[1]))
