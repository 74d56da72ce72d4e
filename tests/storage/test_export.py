import copy
import json
import random
import re
from functools import partial
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minespeak.base.errors import MinespeakError
from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from tests.players import Player
from tests.rigs import ROOT, require_module
from tests.storage.stores import dump, put_released_store, reveal, sql, win, win_in
from tests.storage.test_faults import full_disk

RELEASED = ROOT / "tests/fixtures/export-1.json"


def file_of(store):
    return export.write(export.collect(store, is_readable))


def take_in(store, content):
    return export.merge(store, export.read(content, "a.json", is_readable), is_readable)


def device(luck=0, today="2026-12-25"):
    player = Player("practice", Store(MemoryShelf()), luck=luck, undo=True)
    player.session.world = player.session.world._replace(today=lambda: today)
    return player


def carry(source, target, path):
    path.write_bytes(file_of(source.store))
    return target.type(f"import {path}")


LINES = ["new", "restart", "undo", "hint", "flag 1 2", "daily", "puzzle easy 1", "play practice"]
ACTS = [*LINES, "drill", "learn 2", "reveal", "reveal", "reveal", "win", "lose", "carry", "carry"]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(ACTS)), min_size=15, max_size=40))
@pytest.mark.slow
def test_imports_come_to_the_same_in_any_order_and_twice(tmp_path_factory, acts):
    players, path = [device(100 * n) for n in range(3)], tmp_path_factory.mktemp("x") / "a.json"
    for who, act in acts:
        player = players[who]
        player.wait(1)
        if act == "carry":
            assert carry(player, players[who - 1], path).event == "import"
        elif act in ("reveal", "lose", "win"):
            for _ in range(40 if act == "win" else 1):
                reveal(player, mine=act == "lose")
        else:
            player.type(act)
    files, results = [file_of(player.store) for player in players], []
    for first, *others in permutations(range(3)):
        store = Store(MemoryShelf(players[first].store.shelf.under("")))
        for other in others:
            take_in(store, files[other])
        records = store.records()
        results.append((file_of(store), records.played, records.games))
        assert all(store.best(category) == best for category, best in records.best.items())
        assert not any(any(take_in(store, content)) for content in files)
        assert file_of(store) == results[-1][0]
    assert all(result == results[0] for result in results)


def test_a_game_travels_there_and_back_and_counts_once(tmp_path):
    desk, phone, path = device(), device(50), tmp_path / "a.json"
    desk.type("play classic", "reveal 5 5", "bookmark here")
    desk.wait(30)
    status = desk.type("status")
    phone.type("down")
    assert carry(desk, phone, path).speech.startswith("Added 1 game in play. Resumed classic")
    assert phone.type("status") == status
    further = reveal(phone).revealed
    assert carry(phone, desk, path).revealed == further
    assert "New best time" in win(desk).speech
    assert carry(desk, phone, path).speech == "Added 1 finished game"
    assert "already ended elsewhere" in win(phone).speech
    for player in desk, phone:
        assert player.type("records").speech.startswith("Classic: 1 game played, 1 won")


def test_two_games_in_one_mode_are_both_kept_and_both_reached(tmp_path):
    desk, phone = device(), device(50)
    desk.type("flag 1 1", "flag 1 2"), phone.type("flag 1 1")
    assert "Another version" in carry(desk, phone, tmp_path / "a.json").speech
    assert [phone.type("play practice").flags for _ in range(3)] == [2, 1, 2]


def test_a_streak_joins_up_and_the_earliest_attempt_at_a_day_stands():
    desk, phone = Store(MemoryShelf()), Store(MemoryShelf())
    for store, day, wins in [
        (desk, 2, 1),
        (phone, 3, 1),
        (desk, 4, 1),
        (phone, 4, 0),
        (phone, 1, 0),
        (desk, 1, 1),
    ]:
        player = Player("classic", store)
        player.session.world = player.session.world._replace(today=lambda d=day: f"2026-03-0{d}")
        player.type("daily")
        win(player) if wins else player.lose()
    take_in(desk, file_of(phone))
    player = Player("classic", desk)
    player.session.world = player.session.world._replace(today=lambda: "2026-03-04")
    summary = "Daily: 4 games played, 3 won. Win rate 75 percent. Streak 3, longest 3"
    assert player.type("records").speech.startswith(summary)


def test_a_win_of_a_game_that_was_lost_first_elsewhere_loses_its_best_time(tmp_path):
    desk, phone = device(), device(50)
    desk.type("play classic", "reveal 5 5")
    carry(desk, phone, tmp_path / "a.json")
    desk.lose(), win(phone)
    carry(desk, phone, tmp_path / "a.json")
    assert "New best time." in win_in(phone, 500).speech


@pytest.mark.parametrize("lines", [["play classic", "reveal 5 5"], ["daily"]])
def test_a_hint_on_another_device_counts_once_it_is_imported(tmp_path, lines):
    desk, phone = device(), device(50)
    desk.type(*lines), reveal(desk)
    carry(desk, phone, tmp_path / "a.json")
    phone.type("hint", "hint")
    reveal(desk)
    carry(phone, desk, tmp_path / "a.json")
    desk.win()
    assert [game.assisted for game in desk.store.records().games] == [True]


def test_an_import_leaves_the_player_in_a_puzzle_that_they_are_thinking_about(tmp_path):
    desk, phone = device(), device(50)
    desk.type("puzzle medium 3", "clues")
    phone.type("daily"), reveal(phone)
    carry(phone, desk, tmp_path / "a.json")
    assert desk.session.round.slot == "puzzle medium 3"
    assert desk.type("daily").revealed == phone.type("status").revealed


def test_a_pipe_that_does_not_save_says_that_the_store_is_left_out(run, tmp_path):
    lines = [f"export {tmp_path / 'a.json'}", f"import {RELEASED}"]
    assert run(lines=lines).stdout.count("Without --save") == 2
    assert "Without --save" not in run("--save", lines=lines[1:]).stdout


def test_only_settings_that_suit_any_device_travel_and_own_ones_stay(launch, home, tmp_path):
    phone = device()
    phone.type("set verbosity terse", "set confirm on", "set rate 50", "set braille cells 20")
    home.mkdir()
    (home / "settings.toml").write_text("# mine\nConfirm = false\n")
    desk = launch()
    assert carry(phone, desk, tmp_path / "a.json").speech == "Added 1 setting"
    for chosen in desk.session.settings, launch().session.settings:
        assert (chosen.verbosity, chosen.confirm, chosen.rate) == ("terse", False, None)
    assert (home / "settings.toml").read_text() == '# mine\nConfirm = false\nverbosity = "terse"\n'


def test_settings_of_an_import_that_was_killed_arrive_at_the_next_launch(launch, home):
    launch()
    sql(home, """INSERT INTO rows (key, text) VALUES ('arriving/verbosity', '"terse"')""")
    assert launch().session.settings.verbosity == "terse"
    assert not sql(home, "SELECT * FROM rows WHERE key LIKE 'arriving%'")


def test_the_command_line_carries_everything(run, home, tmp_path):
    put_released_store(home, 2)
    path, records = tmp_path / "a.json", run("records").stdout
    assert run("export", path).stdout.startswith("Exported 10 finished games, 8 games in play and ")
    assert run("export", path).returncode == 0
    assert run("export", home / "minespeak.db").returncode == 2
    assert run("import", path).stdout == "Nothing new to import.\n"
    home.rename(tmp_path / "gone")
    assert run("import", path).stdout.startswith("Added 10 finished games")
    assert run("records").stdout == records
    assert run("--save").stdout.startswith("Resumed daily")


def test_an_export_keeps_the_games_that_only_its_old_file_held(run, home, tmp_path):
    (path := tmp_path / "backup.json").write_bytes(RELEASED.read_bytes())
    run("fixed", "--save", lines=["flag 9 9"])
    said = run("export", path).stdout
    assert "11 games in play" in said and "The file keeps 12 finished games, 10 games" in said
    assert run("import", path).stdout.startswith("Added 12 finished games, 10 games in play")
    assert "The file keeps" not in run("export", path).stdout


@pytest.mark.parametrize("spoil", [lambda c: c[:-99], lambda c: c.replace(b'n":1', b'n":9', 1)])
def test_an_export_that_cannot_be_read_is_not_replaced(run, tmp_path, spoil):
    (path := tmp_path / "backup.json").write_bytes(content := spoil(RELEASED.read_bytes()))
    result = run("export", path)
    assert (result.returncode, path.read_bytes()) == (2, content)
    assert "choose another name" in result.stderr


@pytest.mark.parametrize("item", ["[],", "{},", '"ab",', "1.5,", "[[[[[[[[]]]]]]]],", "0,"])
def test_a_huge_file_is_refused_within_a_gigabyte(run, tmp_path, item):
    resource = require_module("resource")
    body = item * (60 * 2**20 // len(item))
    (path := tmp_path / "a.json").write_text(f'{{"format":"minespeak export","games":[{body}0]}}')
    limit = partial(resource.setrlimit, resource.RLIMIT_AS, (2**30, 2**30))
    result = run("import", path, preexec_fn=limit)
    assert result.returncode == 2 and result.stderr.count("\n") == 1 and str(path) in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_released_export_is_read_however_it_was_saved(encoding):
    text = json.dumps(json.loads(RELEASED.read_bytes()), indent=1).replace("\n", "\r\n")
    take_in(store := Store(MemoryShelf()), text.encode(encoding))
    assert_is_the_released_one(Player(store=store))


def test_the_released_store_of_format_2_opens_whole(launch, home):
    put_released_store(home, 3)
    assert_is_the_released_one(launch())


def assert_is_the_released_one(player):
    assert "Resumed friend's board" in player.greeting.speech
    assert "Challenge won" in win(player).speech
    records = player.store.records()
    assert (len(records.games), records.played["classic"], records.played["daily"]) == (13, 6, 6)
    assert [game.beat_rival for game in records.games[-3:]] == [None, False, True]
    assert player.store.recall("drill counting") == "8"
    assert player.type("puzzle medium 12").phase == "playing" and player.session.round.moves
    assert player.type("play fixed").revealed == 24


def spoiled(change):
    document = json.loads(RELEASED.read_bytes())
    change(document)
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: RELEASED.read_bytes()[:-200], "cut short"),
        (lambda: RELEASED.read_bytes().replace(b"19500", b"9500"), "has been changed"),
        (lambda: spoiled(lambda document: document["games"].pop()), "has been changed"),
        (lambda: spoiled(lambda document: document.update(version=3)), "newer version"),
        (lambda: spoiled(lambda document: document.update(version="2")), "has been changed"),
        (lambda: b'{"games": []}', "not a Minespeak export"),
        (lambda: b'["minespeak export"]', "not a Minespeak export"),
        (lambda: b"", "not a Minespeak export"),
        (lambda: b'{"format": "minespeak export", "games": ' + b"[" * 100_000, "damaged"),
        (lambda: RELEASED.read_bytes() + b" " * 2**26, "over the limit of 64 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name_with_nothing_changed(run, home, tmp_path, content, cause):
    (path := tmp_path / "a.json").write_bytes(content())
    result = run("import", path)
    assert (result.returncode, result.stderr.count("\n"), home.exists()) == (2, 1, False)
    assert cause in result.stderr and str(path) in result.stderr


def test_an_import_onto_a_full_disk_changes_nothing(run, home):
    run("fixed", "--save", lines=["reveal"])
    # Room for the log's index, but not for the import, which takes 37,000 bytes or more.
    before, result = dump(home), run("import", RELEASED, **full_disk(home, 33_000))
    assert result.returncode == 2 and "Nothing was imported" in result.stderr
    assert [line for line in dump(home) if "clock" not in line] == [
        line for line in before if "clock" not in line
    ]


WRONG = [None, True, -1, 0, 2**53 - 1, 2**62 - 1, 2**70, 1.5, float("nan"), [], [[]], {}, {"a": 1}]
WRONG += [
    "",
    "a/b",
    "\ud800",
    "\x1b[2J",
    "9" * 5000,
    "inf",
    "-1",
    "99",
    {"\ud800": [1, 1]},
    [99, 99],
]
WRONG += [
    "classic",
    "shared",
    "daily",
    "puzzle",
    "challenge",
    "imported",
    "lesson",
    "0x0/0",
    "1x1/9",
]
WRONG += ["daily x", "daily 9999-12-31", "daily 0001-01-01", "0001-01-01", "9999-12-31"]
WRONG += ["puzzle easy 2", "puzzle easy 99999", "puzzle hard", "challenge 0123456789ab", "learn 2"]
USES = ["records", "jump", "hint", "hint", "clues", "status", "challenge", "review", "bookmark"]


def forged(chooser, original):
    """With one wrong value, and a digest that is right again."""
    holder = body = copy.deepcopy(original)
    while True:
        key = chooser.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], list | dict) and holder[key]) or chooser.random() < 0.1:
            break
        holder = holder[key]
    holder[key] = chooser.choice(WRONG)
    return export.write(export.Contents(**body))


def test_a_forged_file_is_refused_or_leaves_a_game_that_plays(rounds):
    chooser, outcomes, player = random.Random(0), set(), device()
    player.type("learn 2", "drill", "play classic", "reveal 5 5", "hint")
    take_in(player.store, RELEASED.read_bytes())
    sound = export.collect(player.store, is_readable)
    small = [save for save in sound.saves if len(save.saved.game["mines"] or ()) < 30]
    for _ in range(rounds(100, long=5000)):
        few = sound._replace(saves=chooser.sample(small, 2))
        content, store = (
            forged(chooser, json.loads(json.dumps(few._asdict()))),
            Store(MemoryShelf()),
        )
        try:
            take_in(store, content)
        except MinespeakError:
            outcomes.add("refused")
            continue
        outcomes.add("taken")
        said = [(player := Player(store=store)).greeting]
        games = [*store.slots(), "daily", "puzzle", "drill", "learn"]
        for game in games:
            said += [player.type(f"play {game}"), player.type("play"), player.press("escape")]
            player.wait(100)
            said += map(player.type, USES)
            if game in store.slots():
                said += [reveal(player, mine=True), player.type("challenge"), player.type("new")]
        said.append(player.type("records"))
        json.dumps(store.shelf.under(""), ensure_ascii=False).encode()  # as SQLite would have to
        assert not any(r and re.search("damaged|cannot be read", r.speech) for r in said)
        take_in(Store(MemoryShelf()), file_of(store))
    assert outcomes == {"refused", "taken"}


def test_a_recording_of_an_export_and_an_import_passes_on_another_machine(run, tmp_path):
    path, script = tmp_path / "a.json", tmp_path / "game.txt"
    lines = ["flag", f"export {path}", f"import {path}", "where"]
    assert "Nothing new" in run("--save", "--mute", "--record", script, lines=lines).stdout
    path.unlink()
    assert run("check", script).returncode == 0 and not path.exists()
