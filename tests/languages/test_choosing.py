"""Which language is spoken, and catalogues that players add."""

import json
from contextlib import closing

import pytest

from minespeak import Game, MinespeakError
from minespeak.wording.languages import catalogue_problems, find_language
from tests.players import Player
from tests.rigs import SILENT, clean_environment
from tests.rigs.terminal import Terminal

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={};\\n"\n\n'
PLACE = 'msgid "row {{row}} column {{column}}"\nmsgstr "{}"\n\n'
NEARBY = (
    'msgid "{count} mine nearby"\nmsgid_plural "{count} mines nearby"\n'
    'msgstr[0] "una mina vicina"\nmsgstr[1] "{count} mine vicine"\n'
)
ITALIAN = "riga {row} colonna {column}"


def catalogue(place=ITALIAN, rule="(n != 1)"):
    return HEADER.format(rule) + PLACE.format(place) + NEARBY


def said(run, *lines, code="it"):
    done = run("fixed", "--json", "--language", code, lines=lines)
    return json.loads(done.stdout.splitlines()[-1])["speech"]


@pytest.mark.parametrize(
    ("written", "code"),
    [("PT-br", "pt_BR"), ("pt", "pt_BR"), ("es-MX", "es"), ("Deutsch", "de"), ("en_GB", "en")],
)
def test_a_code_finds_its_nearest(written, code):
    assert Player(language=written).latest.language == code
    player = Player()
    player.type(f"set language {written}")
    assert player.latest.language == code


def test_an_unknown_language_is_refused_and_the_known_ones_are_named_in_themselves():
    with pytest.raises(MinespeakError, match=r"Español, Deutsch, .*Русский, not \"xx\""):
        Game(language="xx")
    game = Game(language="de")
    assert game.send("set language xx").event == "error"
    assert game.send("where") == Game(language="de").send("where")


def test_programs_get_english_whatever_the_locale_and_the_stored_setting(run, home, monkeypatch):
    for name in ("LC_ALL", "LANGUAGE"):
        monkeypatch.setenv(name, "de_DE.UTF-8")
    assert run("--save", lines=["set language fr"]).returncode == 0
    assert 'language = "fr"' in (home / "settings.toml").read_text("utf-8")
    assert run("fixed", "--save", lines=["where"]).stdout.endswith("row 1 column 1, covered\n")
    assert Game("fixed").send("where").speech == "row 1 column 1, covered"


def test_a_person_gets_the_systems_language_and_is_told_once_how_to_change_it(home):
    environment = clean_environment(home) | {"LANG": "es_MX.UTF-8", "LC_ALL": "es_MX.UTF-8"}
    spanish, greetings = Game("fixed", language="es").send("where").speech, []
    for _ in range(2):
        with closing(Terminal(["fixed", "--plain", *SILENT], environment)) as game:
            game.send("where\rquit\r")
            assert game.exit_status() == 0
            assert spanish in game.text
            greetings.append(game.text)
    assert ["English" in greeting for greeting in greetings] == [True, False]


@pytest.mark.parametrize("name", ["it.po", "IT-it.PO"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_po_file_in_the_settings_folder_is_used(run, home, name, encoding):
    home.mkdir(exist_ok=True)
    (home / name).write_text(catalogue(), encoding, newline="\r\n")
    assert said(run, "reveal 2 2") == "riga 2 colonna 2, 2 mine vicine"
    assert said(run, "reveal 2 1") == "riga 2 colonna 1, una mina vicina"


def test_a_correction_lies_over_the_shipped_catalogue(run, home):
    home.mkdir(exist_ok=True)
    (home / "de.po").write_text(HEADER.format("(n != 1)") + PLACE.format("R{row} S{column}"))
    shipped = Game("fixed", language="de").send("where").speech.partition(", ")[2]
    assert said(run, "where", code="de") == f"R1 S1, {shipped}"


@pytest.mark.parametrize(
    ("place", "problem"),
    [
        ("riga {row}", "lacks the slot column"),
        ("{row} {column} {colore}", "unknown slot"),
        ("{row} {column} {row.__class__}", "unknown slot"),
        ("{row} {column} \x1b[2J", "control character"),
    ],
)
def test_a_broken_entry_is_said_in_english_and_doctor_names_it(run, home, place, problem):
    home.mkdir(exist_ok=True)
    (home / "it.po").write_text(catalogue(place))
    assert said(run, "reveal 2 2") == "row 2 column 2, 2 mine vicine"
    [[found]] = catalogue_problems(str(home)).values()
    assert "row {row} column {column}" in str(found) and problem in str(found)


@pytest.mark.parametrize("rule", ["", "n/0", "n", "__import__('os')", "(" * 500])
def test_a_bad_plural_rule_costs_only_the_plurals(tmp_path, rule):
    (tmp_path / "it.po").write_text(catalogue(rule=rule))
    language = find_language("it", str(tmp_path))
    assert "plural rule" in str(language.problems[0])
    assert language.template("", "{count} mine nearby", "many", 2) == "many"
    assert language.template("", "row {row} column {column}", None, 1) == ITALIAN


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\x00", b"msgid oops", b"#" * 3_000_000], ids=len
)
def test_a_file_that_is_no_catalogue_leaves_the_game_in_english(run, home, content):
    home.mkdir(exist_ok=True)
    (home / "it.po").write_bytes(content)
    assert said(run, "where") == "row 1 column 1, covered"
    trouble = "Your translation it.po is not used: "
    assert said(run).startswith(trouble)
    assert said(run, "set language it", code="en").startswith(trouble)
    assert trouble in run("records", "--language", "it").stderr


@pytest.mark.parametrize(
    ("name", "code", "used"),
    [
        *(("de_DE", "de", True), ("de", "de_AT", True), ("de_DE", "de_AT", True)),
        *(("pt", "pt_BR", True), ("pt_BR", "pt", True), ("pt_PT", "pt", True)),
        *(("pt_PT", "pt_BR", False), ("es", "de", False)),
    ],
)
def test_a_catalogue_is_found_with_or_without_its_region(tmp_path, name, code, used):
    (tmp_path / f"{name}.po").write_text(catalogue())
    language = find_language(code, str(tmp_path))
    assert (language.template("", "row {row} column {column}", None, 1) == ITALIAN) == used
    assert language.template("", "Goodbye", None, 1) != "Goodbye"


@pytest.mark.parametrize("mark", "\u200c\u200d\u200e\u200f\u00ad\u061c\u2067", ids=ascii)
def test_the_unseen_marks_of_spelling_are_said_and_need_not_be_typed(run, home, mark):
    home.mkdir(exist_ok=True)
    where = f'\nmsgctxt "typed command"\nmsgid "where, where am i"\nmsgstr "do{mark}ve"\n'
    (home / "it.po").write_text(catalogue(f"{{row}}{mark}x {{column}}") + where, "utf-8")
    for line in ("dove", f"do{mark}ve{mark}"):
        assert said(run, line) == f"1{mark}x 1, covered"


@pytest.mark.parametrize("slot", ["colore", "count"])
def test_an_invented_plural_is_said_in_english(run, home, slot):
    home.mkdir(exist_ok=True)
    invented = f'msgctxt "square"\nmsgid "covered"\nmsgid_plural "{{{slot}}}"\n'
    invented += f'msgstr[0] "{{{slot}}}"\nmsgstr[1] "{{{slot}}}"\n'
    (home / "it.po").write_text(f"{catalogue()}\n{invented}")
    assert said(run, "where") == "riga 1 colonna 1, covered"


def test_doctor_says_why_an_english_catalogue_does_nothing(tmp_path):
    (tmp_path / "en_GB.po").write_text(catalogue())
    [[problem]] = catalogue_problems(str(tmp_path)).values()
    assert "English cannot be replaced" in str(problem)
