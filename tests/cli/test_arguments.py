import pytest

HUGE = "9" * 5000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seed x", '--seed takes a whole number, not "x"'),
        ("--seed", "--seed needs a value"),
        ("--new=yes", "--new takes no value"),
        ("fixed expert", 'There is no mode "fixed expert"'),
        ("--see 1", '"--see" is not expected here'),
        ("learn x", 'Give one number, not "x"'),
        ("daily --date soon", '"soon" is not a date'),
        ("check", "minespeak check needs SCRIPT_OR_FOLDER"),
        ("check x --language zz", "language can be"),
        ("convert x", "minespeak convert needs --to FORMAT"),
        ("convert x --to png", '--to takes grid, mbf, mine or tatham, not "png"'),
    ],
)
def test_a_bad_argument_is_named_in_one_line(run, arguments, cause):
    result = run(*arguments.split())
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and cause in result.stderr


@pytest.mark.parametrize(
    "before",
    [
        *("", "fixed", "learn", "daily --date", "check", "convert x --to", "convert --to grid"),
        *("--seed", "--view", "--language", "--board", "--record"),
    ],
)
def test_a_huge_argument_is_not_read_back_whole(run, before):
    result = run(*before.split(), HUGE)
    assert result.returncode == 2 and 0 < len(result.stderr) < 300


def test_help_and_errors_follow_the_language(run, home):
    home.mkdir()
    (home / "it.po").write_text(
        'msgid "play no earcons"\nmsgstr "senza suoni, 100%"\n\n'
        'msgid "{option} needs a value"\nmsgstr "{option} vuole un valore"\n'
    )
    assert "--mute: play no earcons\n" in run("--help").stdout
    assert "--mute: senza suoni, 100%\n" in run("--help", "--language", "it").stdout
    assert "--seed vuole un valore" in run("--language=it", "--seed").stderr


@pytest.mark.parametrize("game", ["drills", "puzzles", "learn 3", "puzzle 3", "puzzle1"])
def test_a_game_that_is_nearly_the_name_of_a_command_is_played(run, write, game):
    board = write("puzzle1", "*..\n...\n...\n")
    result = run(game, cwd=board.parent)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("options", [["--language", "de"], ["--language=de"]])
def test_the_language_may_come_before_a_command(run, options):
    before, after = run(*options, "records"), run("records", *options)
    assert (before.returncode, before.stdout) == (0, after.stdout)


def test_a_script_takes_the_automatic_view_in_any_letter_case(run, write):
    script = write("s.minespeak", "start fixed --view Auto\ncontains Arrows move\n")
    assert run("check", script).returncode == 0
