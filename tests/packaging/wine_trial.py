"""The built downloads, tried as a new user would. packaging/try-windows runs this."""

import os
import shutil
import subprocess
import zipfile
from configparser import ConfigParser
from contextlib import suppress

import downloads
import pytest

from minespeak import Game
from minespeak.base.release import VERSION
from tests.packaging.machine import new_machine
from tests.players import play_by_ear
from tests.rigs import ROOT, eventually
from tests.rigs.windows import WINE
from tests.window.desk import desk_rig

INSTALLER = ROOT / f"dist/minespeak-{VERSION}-setup.exe"
STILL_RUNNING = 3
ARROWS = "Up", "Down", "Left", "Right"


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with desk_rig() as desk, new_machine(tmp_path_factory.mktemp("machine"), desk) as machine:
        yield machine


@pytest.fixture(scope="module")
def portable(machine):
    with zipfile.ZipFile(ROOT / f"dist/minespeak-{VERSION}-windows.zip") as archive:
        archive.extractall(machine.drive / "Мои игры")
    return machine.drive / "Мои игры/Minespeak"


@pytest.fixture
def console(machine, portable):
    return lambda *words, **options: machine.run(
        portable / "Tools/minespeak.exe", *words, **options
    )


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def uninstall(machine, folder):
    machine.run(folder / "Uninstall Minespeak.exe", "/S")  # it goes on from a copy of itself
    eventually(lambda: not machine.listed_in_apps(), 45)


def test_install_win_close_upgrade_resume_and_uninstall(machine, tmp_path):
    folder = machine.drive / "Jogos do João"
    folder.mkdir()
    (folder / "my notes.txt").touch()
    (tmp_path / "older/program").mkdir(parents=True)
    (tmp_path / "older/program/stale.py").touch()
    downloads.make_installer(tmp_path / "older", "0.1.0", tmp_path / "older.exe", tmp_path)
    assert machine.install(tmp_path / "older.exe", folder) == 0
    assert "program/stale.py" in files(folder)
    assert machine.install(INSTALLER) == 0  # to where the older one is
    assert "program/stale.py" not in files(folder)
    assert VERSION in machine.listed_in_apps()
    assert len(files(machine.menu)) == 5

    shortcut = "start", "/wait", machine.path(machine.menu / "Minespeak.lnk")
    game, greeting = machine.open(*shortcut)
    assert "Welcome" in greeting
    for key in "colon", *"play fixed":
        machine.press(key)
    assert "fixed" in machine.press("Return").lower()
    mirror, expected, before = Game("fixed"), [], len(machine.said)

    def press(key):
        expected.append(mirror.press(key).speech)
        return machine.press(key)

    press("space")
    assert play_by_ear(press)
    assert machine.said[before:-1] == expected[:-1]  # the win goes on to name a record
    assert "You won" in machine.said[-1]
    machine.press("n")
    for key in "space", "Next", "End", "f":
        machine.press(key)

    installed = files(folder)
    assert machine.install(INSTALLER) == STILL_RUNNING
    assert files(folder) == installed
    assert machine.close(game) == 0
    assert machine.install(INSTALLER) == 0
    game, greeting = machine.open(*shortcut)
    assert "row 9 column 9, covered, flagged" in greeting
    assert machine.close(game) == 0
    assert "fixed" in machine.run(folder / "Tools/minespeak.exe", "records", "--csv")[1]
    machine.run(folder / "Tools/minespeak.exe", "doctor")  # the fallback voice writes a cache

    uninstall(machine, folder)
    assert os.listdir(folder) == ["my notes.txt"]
    assert not machine.menu.exists()
    assert "minespeak.db" in files(machine.saves)


def test_the_installer_is_worked_with_enter_alone_and_starts_the_game(machine):
    desk, before = machine.desk, len(machine.said)
    setup = desk.open([WINE, INSTALLER], machine.rig.environment, "Minespeak Setup")
    assert press_enter_until_it_ends(desk, setup) == 0
    assert eventually(lambda: machine.said[before:])
    folder = machine.user / "AppData/Local/Programs/Minespeak"
    assert machine.is_running("Minespeak.exe")
    desk.press("alt+F4")
    eventually(lambda: not machine.is_running("Minespeak.exe"))
    uninstall(machine, folder)
    assert not folder.exists()


def press_enter_until_it_ends(desk, process):
    """A dialog can be in front before it takes keys."""
    for _ in range(30):
        desk.press("Return")
        with suppress(subprocess.TimeoutExpired):
            return process.wait(2)
    return None


def test_the_portable_game_plays_and_writes_nothing_beside_itself(machine, portable):
    before = files(portable)
    game, _ = machine.open(portable / "Minespeak.exe", "fixed", "--new", "--no-save")
    assert machine.press("Right") == "row 1 column 2, covered"
    assert machine.close(game) == 0
    assert files(portable) == before


def test_the_download_starts_no_hidden_shell_and_leaves_its_children_their_own_libraries(portable):
    assert "program/DLLs/_wmi.pyd" in files(portable)  # without it, platform runs cmd.exe
    for name, *_ in downloads.LAUNCHERS:
        launcher = (portable / name).read_bytes()
        assert b"AddDllDirectory" in launcher and b"SetDllDirectory" not in launcher


def test_each_window_has_a_jaws_key_map_that_frees_the_arrows(portable):
    for launcher in portable.glob("*.exe"):
        key_map = ConfigParser()
        key_map.read_string((portable / f"Tools/JAWS/{launcher.stem}.jkm").read_text("ascii"))
        assert {key_map["Common Keys"][f"{way}Arrow"] for way in ARROWS} == {""}


def test_the_licences_allow_passing_on_and_name_the_source(portable):
    [runtime] = portable.glob("Licences/vc14_runtime*")
    assert "Distributable Code" in runtime.read_text()
    [nvda] = portable.glob("Licences/NVDA*")
    assert "source/NVDAHelper" in nvda.read_text() and "LESSER GENERAL" in nvda.read_text()


def test_voice_play_starts_its_recogniser_and_says_that_wine_has_no_microphone(machine, portable):
    before = len(machine.said)
    game, _ = machine.open(portable / "Play by voice.exe", "--no-save")
    eventually(lambda: "no microphone" in " ".join(machine.said[before:]).lower(), 45)
    assert machine.close(game) == 0


def test_a_recording_is_heard(console, machine):
    folder = machine.drive / "gravações"
    folder.mkdir()
    speak = ["flite", "-voice", "rms", "-t", "go to row three column five", "-o", folder / "go.wav"]
    subprocess.run(speak, check=True)
    (folder / "voice.txt").write_text("start fixed\nhear go.wav\nsays row 3 column 5, covered\n")
    status, report = console("check", machine.path(folder / "voice.txt"))
    assert status == 0, report


def test_the_announcement_scripts_hold(console):
    """They reach most of the game, so they would miss a module or a file that was left out."""
    status, report = console("check", f"Z:{ROOT}/tests/scripts")
    assert status == 0, report


def test_the_download_holds_every_sound_and_the_puzzles(console, portable):
    sounds = portable / "program/Lib/site-packages/minespeak/sounds"
    assert files(sounds) >= {path.name for path in ROOT.glob("sounds/*.wav")} > {"win.wav"}
    for level in "easy", "medium", "hard":
        status, said = console("puzzle", level, "1", "--json", lines="clues\n")
        assert status == 0 and '"event": "clues"' in said, said


def test_the_terminal_game_is_drawn(machine, portable, terminal):
    environment = machine.rig.environment
    command = portable / "Tools/minespeak.exe", "fixed", "--no-save", "--view", "board"
    game = terminal(*map(str, command), command=WINE, environment=environment)
    eventually(lambda: game.read() or "0 of 71 safe squares" in " ".join(game.lines), 45)


def test_doctor_finds_nvda_and_misses_no_package(machine, portable):
    report = machine.run("cmd", "/c", machine.path(portable / "Tools/Doctor.cmd"), lines="\n")[1]
    assert "NVDA: works" in report
    assert "pip install" not in report


def test_the_game_opens_the_manual_and_a_pipe_does_not(machine, portable, console):
    opened = r"HKCU\Software\Opened"  # in place of a browser, reg.exe notes each page here
    browser = rf'C:\windows\system32\reg.exe add {opened} /v "%1" /d page /f'
    machine.run("reg", "add", r"HKCR\.html", "/ve", "/d", "noted", "/f")
    machine.run("reg", "add", r"HKCR\noted\shell\open\command", "/ve", "/d", browser, "/f")
    assert "docs folder" in console("fixed", lines="manual\n")[1]
    assert machine.run("reg", "query", opened)[0] != 0
    game, _ = machine.open(portable / "Minespeak.exe", "fixed", "--no-save")
    window = machine.desk.active
    for key in "colon", *"manual":
        machine.press(key)
    assert machine.press("Return") == "Opening the manual in your browser"
    eventually(lambda: "index.html" in machine.run("reg", "query", opened)[1])
    eventually(lambda: machine.desk.active == window)
    assert machine.close(game) == 0


def test_the_installer_follows_the_systems_language(machine):
    """Wine takes it from the locale of each program."""
    environment = machine.rig.environment | {"LC_ALL": "ru_RU.UTF-8"}
    setup = machine.desk.open([WINE, INSTALLER], environment, "Установка Minespeak")
    machine.desk.press("Escape")
    assert setup.wait(30) == 1


def test_a_launcher_that_was_not_unpacked_says_so(machine, portable):
    alone = shutil.copy(portable / "Minespeak.exe", machine.drive)
    dialog = machine.desk.open([WINE, alone], machine.rig.environment)
    assert press_enter_until_it_ends(machine.desk, dialog) == 2
