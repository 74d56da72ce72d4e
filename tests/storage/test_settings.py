import subprocess
import tomllib
from contextlib import ExitStack

import pytest

from minespeak.settings import SETTINGS
from minespeak.storage.desktop import open_store
from tests.players import Player
from tests.rigs import COMMAND, clean_environment


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def launch(**settings):
    player = Player("fixed", open_store(), **settings)
    player.store.close()
    return player


def test_every_setting_takes_effect_and_is_remembered(path):
    player = launch()
    wanted = {
        name: next(v for v in s.offered[::-1] if v != s.default) for name, s in SETTINGS.items()
    }
    for name, value in wanted.items():
        assert (
            player.type(f"set {SETTINGS[name].spoken} {SETTINGS[name].text(value)}").event
            == "setting"
        )
    assert player.session.settings.chosen == wanted
    assert launch().session.settings.chosen == wanted | {"language": "en"}  # as for any program
    assert tomllib.loads(path.read_text("utf-8"))["language"] == wanted["language"]
    assert path.read_text().count("#") > len(SETTINGS)
    player.type("set rate system")
    assert launch().session.settings.rate is None


def test_only_what_was_set_is_stored_and_it_stays_under_its_comment(path):
    launch().type("set rate 40", "set mono on", "set rate 50")
    assert tomllib.loads(path.read_text()) == {"rate": 50, "mono": True, "keys": {}}
    assert "in both ears: true or false.\nmono = true\n" in path.read_text()


def test_a_flag_holds_for_one_run_only(path):
    launch(verbosity="terse").type("set mono on")
    assert launch().session.settings.verbosity == "full"


def test_a_file_from_notepad_reads_the_same_and_keeps_its_comments(path):
    text = 'My settings\r\n\r\n# fast\r\nRate = 40 # mine\r\nVERBOSITY = "Terse"\r\n'
    text += '[Keys]\r\nI = "Up"\r\n'
    path.write_bytes(text.encode("utf-8-sig"))
    player = launch()
    assert "settings.toml" not in player.greeting.speech
    assert (player.session.settings.rate, player.press("i").speech) == (40, "edge")
    player.type("set rate 50", "set key i down")
    assert path.read_bytes() == text.replace("40", "50").replace("Up", "down").encode()


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("theme = dark", "line 2"),
        ('theme = "dark', "line 2"),
        ("theme = [", "line 2"),
        ("rate = 30", "line 2"),
        ('theme = "purple"', "theme can be"),
        ("pitch = 900", "pitch can be"),
        ('them = "dark"', '"them"'),
        ("keys = 3", '"keys"'),
    ],
)
def test_a_mistake_is_named_and_costs_only_itself(path, line, named):
    path.write_text(f"rate = 10\n{line}\nmono = true\n")
    player = launch()
    settings = player.session.settings
    assert named in player.greeting.speech
    assert (settings.rate, settings.theme, settings.pitch, settings.mono) == (
        10,
        "terminal",
        None,
        True,
    )
    player.type("set mono off")
    assert path.read_text() == f"rate = 10\n{line}\nmono = false\n"


def test_setting_a_value_in_the_game_mends_its_broken_line(path):
    path.write_text("theme = dark\nverbosity = terse\n")
    player = launch()
    assert "lines 1 and 2 should be" in player.greeting.speech
    player.type("set theme dark", "set verbosity terse")
    assert path.read_text().startswith("# theme = dark\n# verbosity = terse\n")
    assert "settings.toml" not in launch().greeting.speech


def test_a_file_that_cannot_be_read_is_never_overwritten(path):
    path.write_bytes(cut_short := "rate = 10".encode("utf-16")[:-1])
    player = launch()
    assert "In settings.toml" in player.greeting.speech
    said = player.type("set rate 20").speech
    assert "not be remembered" in said and "UTF-8" in said
    assert (player.session.settings.rate, path.read_bytes()) == (20, cut_short)


def test_a_setting_that_cannot_be_written_names_the_cause_and_holds_for_now(path):
    (path.parent / "settings.toml.lock").mkdir()
    player = launch()
    assert f"not be remembered: Cannot write {path}: " in player.type("set rate 20").speech
    assert player.type("set rate 30").speech == "Rate 30" and not path.exists()


def test_keys_are_remapped_remembered_and_named_in_help(path):
    launch().type("set key question mark none", "set key help to i", "set key Page Up flag")
    player = launch()
    assert player.press("?").speech.endswith("Press I for help")
    assert player.press("PageUp").event == "flagged"
    player.type("set key page up default")
    assert launch().press("PageUp").event == "edge"


def test_no_remapping_locks_the_player_out_of_the_menu_or_quit(path):
    path.write_text('[keys]\nescape = "flag"\nq = "none"\nm = "none"\nenter = "none"\nup = "none"')
    assert "needed" in launch().greeting.speech
    assert launch().press("q").event == launch().press("Escape", "Up", "Enter").event == "quit"


@pytest.mark.parametrize(
    "line",
    [
        "rate 40",
        "speech rate 40",
        "No-guess: true",
        "verbosty terse",
        "set theme dark",
        "beeps off",
    ],
)
def test_a_first_line_that_looks_like_a_setting_is_named(path, line):
    path.write_text(f"{line}\nmono = true\n")
    player = launch()
    assert "line 1 should be" in player.greeting.speech and player.session.settings.mono


@pytest.mark.parametrize("line", ["Minespeak settings", "Voice settings", "Ann's laptop, 2026"])
def test_a_title_is_not(path, line):
    path.write_text(f"{line}\nmono = true\n")
    player = launch()
    assert "settings.toml" not in player.greeting.speech and player.session.settings.mono


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000", "\u200b"])
def test_an_unusual_space_is_a_space(path, space):
    path.write_text("rate_= 40_\n_\n_mono =_true #_a\n#_b\n".replace("_", space), "utf-8")
    player = launch()
    assert "settings.toml" not in player.greeting.speech
    player.type("set pitch 5")
    settings = launch().session.settings
    assert (settings.rate, settings.mono, settings.pitch) == (40, True, 5)
    assert f"#{space}b" in path.read_text("utf-8")


def test_games_that_set_things_at_once_keep_every_change(path):
    changes = [[f"set key {key} up" for key in keys] for keys in ("abcdefg", "hijklno", "rstuvwx")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command, environment = [COMMAND, "fixed", "--save"], clean_environment(path.parent)
    with ExitStack() as stack:
        games = [
            stack.enter_context(subprocess.Popen(command, env=environment, **pipes))
            for _ in changes
        ]
        assert all(game.stdout.readline() for game in games)
        for game, lines in zip(games, changes, strict=True):
            print(*lines, sep="\n", file=game.stdin, flush=True)
        assert not any("remembered" in game.communicate()[0] for game in games)
    assert len(tomllib.loads(path.read_text())["keys"]) == 21
