import json
import os
import random
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from minespeak.storage.desktop import database, syncer
from tests.rigs import COMMAND, clean_environment, eventually, require_module
from tests.storage import kills
from tests.storage.stores import set_aside, sql


@pytest.mark.parametrize("mode", ["40x40/1500", "99x99/9000"], ids=["short save", "long save"])
def test_an_announced_move_survives_kills_in_plain_mode(home, run, mode):
    dealt = json.loads(
        run(mode, "--json", "--save", lines=["reveal 40 40"]).stdout.splitlines()[-1]
    )
    assert dealt["phase"] == "playing"
    chooser, announced = random.Random(0), 0
    squares = [f"flag {row} {column}\n" for row in range(1, 21) for column in range(1, 41)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    for _ in range(8):
        command = [COMMAND, mode, "--json", "--save"]
        with subprocess.Popen(command, env=clean_environment(home), **pipes) as game:
            saved = json.loads(game.stdout.readline())["flags"]
            assert announced <= saved <= announced + 1
            game.stdin.write("".join(squares[saved : saved + 50]))
            game.stdin.flush()
            first = game.stdout.readline()
            time.sleep(chooser.random() / 100)
            game.kill()
            heard = [line for line in (first, *game.stdout) if line.endswith("\n")]
            announced = json.loads(heard[-1])["flags"]
    assert not set_aside(home)


@pytest.mark.parametrize("kill", [kills.in_terminal, kills.in_upgrade, kills.in_import])
def test_an_announced_move_survives_kills(home, kill, rounds):
    require_module("termios")
    chooser = random.Random(0)
    for _ in range(rounds(4, long=250)):
        assert kill(home, chooser).safe


def test_an_announced_move_survives_kills_in_the_window(home, desk, rounds):
    chooser = random.Random(0)
    for _ in range(rounds(2, long=250)):
        assert kills.in_window(home, chooser, desk).safe


def test_a_move_is_flushed_with_no_more_input_and_no_key_waits_for_it(launch, home, monkeypatch):
    flushed, disk_answers, fsync = [], threading.Event(), os.fsync

    def slow_fsync(descriptor):
        flushed.append(os.fstat(descriptor).st_ino)
        disk_answers.wait(60)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", slow_fsync)
    player = launch("fixed")
    try:
        player.type("flag 1 1")
        assert eventually(lambda: flushed) == [(home / "minespeak.db-wal").stat().st_ino]
        assert player.type("flag 1 2").flags == launch("fixed").greeting.flags == 2
        assert len(flushed) == 1
    finally:
        disk_answers.set()
    eventually(lambda: len(flushed) == 2)


def test_a_flush_that_fails_is_announced_once(launch, monkeypatch):
    def broken_fsync(descriptor):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(os, "fsync", broken_fsync)
    player = launch("fixed")
    eventually(lambda: player.type("where").speech.startswith("Cannot save: Input/output error"))
    assert player.type("where").speech == "row 1 column 1, covered"


def test_no_window_can_commit_while_the_log_is_emptied(launch, home, monkeypatch):
    """That race loses commits before SQLite 3.51.3."""
    locked, open_file = [], database.open_file

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(open_file(str(home / "minespeak.db"))) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    locked.append(False)
                except sqlite3.OperationalError:
                    locked.append(True)

    def watched(*arguments, **options):
        db = open_file(*arguments, **options)
        db.set_trace_callback(try_to_write)
        return db

    monkeypatch.setattr(database, "open_file", watched)
    launch("fixed")
    assert eventually(lambda: locked) == [True]


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch, supported):
    """Against a stand-in for macOS."""
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError(45, "Operation not supported")

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(syncer, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    syncer.flush_to_disk(7)
    assert calls == (["full"] if supported else ["full", "plain"])


def test_a_long_log_is_emptied_while_the_player_thinks(launch, home):
    player, log = launch("fixed"), home / "minespeak.db-wal"
    while not log.exists() or log.stat().st_size < 4_100_000:
        player.type(*["flag"] * 50)
    eventually(lambda: log.stat().st_size < 100_000)
    assert sql(home, "PRAGMA user_version") == [(3,)]
    assert player.type("flag").flags == launch("fixed").greeting.flags == 1
