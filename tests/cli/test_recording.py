import pytest

from minespeak.cli.play import parse_game, start_from
from minespeak.events.inputs import Focus, Heard, Key, News, Paste
from minespeak.events.notices import Remark
from minespeak.play.conversation import Conversation
from minespeak.play.state.world import real_world
from minespeak.scripts.recorder import Recorder
from minespeak.storage.store import Store
from tests.rigs import SILENT, eventually
from tests.scripted import outcomes_of

ENTER, ESCAPE = Key("enter"), Key("escape")


def typing(text):
    return [Key("space" if character == " " else character) for character in text]


@pytest.fixture
def record(tmp_path, home):
    """Records inputs a second apart, checks that they replay, and returns the script's lines."""

    def record_inputs(arguments, inputs):
        path, start = (
            str(tmp_path / "recorded.txt"),
            start_from(parse_game(arguments.split()), real_world(Store()).reading()),
        )
        conversation = Conversation(start, real_world(Store()))
        recorder = Recorder(conversation, start, path)
        conversation.followers.append(recorder)
        conversation.greet(0, "quiet")
        for second, put in enumerate(inputs, 1):
            conversation.handle(put, 1000 * second)
        recorder.close()
        assert [(o.expectation, o.actual) for o in outcomes_of(path) if not o.holds] == []
        return (tmp_path / "recorded.txt").read_text("utf-8").splitlines()

    return record_inputs


def test_a_line_at_the_prompt_is_recorded_as_typed_with_its_event(record):
    inputs = [*typing(" :statz"), Key("backspace"), Paste("us"), ENTER, Key("t")]
    lines = record("classic --seed 1", inputs)
    assert [line for line in lines if line.startswith(("press", "type", "paste"))] == [
        *("press space", "press colon", "type status", "press t")
    ]
    assert lines[lines.index("type status") + 1] == "event status"


@pytest.mark.parametrize(
    "inputs",
    [
        [*typing(":help"), ENTER],  # names keys, not typed commands
        [*typing(":where"), ENTER, Key(":"), Key("up"), Key("tab"), ESCAPE],
        [*typing("g3 5"), ENTER],
        [*typing(":escape"), ENTER, *typing(":enter"), ENTER, *typing(":f"), ENTER],
        [*typing(":"), ENTER, *typing(":nonsense"), ENTER],
        [*typing(" :sta"), Focus(False), Focus(True), Key("f1"), *typing("tus"), ENTER],
        [*typing(":sta"), News(Remark("Sound is back")), *typing("tus"), ENTER, Key("e")],
        typing(":never sent"),
    ],
)
def test_the_prompt_replays_as_it_was_heard(record, inputs):
    assert "event prompt" in record("classic --seed 1", inputs)


def test_utterances_and_news_replay(record):
    inputs = [Heard("go 3 5"), Heard("reveal", False), Heard("no"), Heard("", False)]
    lines = record("fixed", [*inputs, News(Remark("The microphone is back"))])
    assert [line for line in lines if line.startswith(("heard", "news", "notice"))] == [
        *("heard go 3 5", "heard doubtfully reveal", "heard no", "heard"),
        "news The microphone is back",
    ]


@pytest.mark.parametrize("start", ["daily", "daily --date 2026-01-31", "drill --seed 4", "drill"])
def test_a_resumed_challenge_replays_without_the_store(run, tmp_path, start):
    script, lines = tmp_path / "recorded.txt", ["jump", "hint", "hint", "hint", "flag", "status"]
    run(*start.split(), "--save", lines=lines)
    run(*start.split(), "--save", "--record", script, lines=[*lines, "new", "records"])
    assert f"\nstart {start.split()[0]}" in script.read_text()
    result = run("check", "--strict", script, env={})
    assert (result.returncode, result.stderr) == (0, ""), result.stdout


def test_a_recording_carries_its_language(run, home, tmp_path):
    home.mkdir()
    for folder in (home, tmp_path):
        (folder / "it.po").write_text('msgid "type {command}"\nmsgstr "scrivi {command}"\n')
    script = tmp_path / "recorded.txt"
    run("fixed", "--language", "it", "--record", script, lines=["nonsense", "help"])
    assert "start fixed --language it\n" in script.read_text()
    assert "crivi " in script.read_text()
    assert run("check", script, env={}).returncode == 0


def test_a_recording_from_a_real_terminal_replays(run, terminal, home, tmp_path):
    home.mkdir()
    for folder in (home, tmp_path):
        (folder / "it.po").write_text('msgid "press {key}"\nmsgstr "premi {key}"\n')
    italian = {"LANG": "it_IT.UTF-8", "LC_CTYPE": "C.UTF-8"}
    script = tmp_path / "recorded.txt"
    game = terminal("classic", "--view", "lines", *SILENT, "--record", script, environment=italian)
    eventually(lambda: script.exists() and "event greeting" in script.read_text())
    game.send(" :set language\r:status\r:quit\r")
    game.exit_status()
    assert "start classic --language it\n" in script.read_text()
    assert "\ntype set language\nevent setting\n" in script.read_text()
    result = run("check", script, env={"LANG": "de_DE.UTF-8"})
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_recording_of_a_resumed_random_game_passes_without_the_store(run, home, tmp_path):
    run(
        "expert",
        "--save",
        lines=["reveal 8 8", "set verbosity terse", "set key i up", "play practice", "reveal"],
    )
    with (home / "settings.toml").open("a") as settings:
        settings.write("a mistake\n")
    lines = [
        "again",
        "status",
        "play expert",
        "jump",
        "i",
        "hint",
        "new classic",
        "reveal 5 5",
        "share",
    ]
    lines += [f"share {tmp_path}", "records", "x" * 5000, "\x01", "quit"]
    script = tmp_path / "recorded.txt"
    run("--save", "--record", script, lines=lines)
    result = run("check", script, env={})
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert script.read_text().count("\nsays ") == len(lines)


def test_a_recording_keeps_earlier_ones_and_replaces_no_other_file(run, tmp_path):
    board, script = tmp_path / "board.txt", tmp_path / "script.txt"
    board.write_text("*.\n..\n")
    assert run("--board", board, "--record", board).returncode == 2
    assert board.read_text() == "*.\n..\n"
    run("fixed", "--record", script)
    edited = b"\xef\xbb\xbf# My note\r\n" + script.read_bytes()
    script.write_bytes(edited)
    assert "kept as script.old.txt" in run("expert", "--record", script).stdout
    run("practice", "--record", script)
    assert (tmp_path / "script.old.txt").read_bytes() == edited
    assert "start expert" in (tmp_path / "script.old2.txt").read_text()
    assert "start practice" in script.read_text() and run("check", script).returncode == 0
