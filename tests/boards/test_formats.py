import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak import MinespeakError
from minespeak.boards.formats import WRITERS, grid, load_layout, read_layout
from minespeak.rules.grid import Size, neighbours
from minespeak.rules.layout import Layout

CLEAN = "*...\n..*.\n....\n"


@st.composite
def layouts(draw):
    side = st.integers(1, 12) | st.sampled_from([35, 42, 48, 99])
    size = Size(draw(side), draw(side.filter(lambda rows: rows > 1)))
    chooser = draw(st.randoms(use_true_random=True))
    start, *mines = chooser.sample(list(neighbours(size)), chooser.randint(2, size.area))
    return Layout(size, frozenset(mines), start)


@given(layouts(), st.permutations(list(WRITERS)))
def test_a_layout_survives_every_format(layout, order):
    copy = layout
    for name in order:
        copy = read_layout(WRITERS[name](copy))
    assert (copy.size, copy.mines) == (layout.size, layout.mines)
    assert read_layout(WRITERS["tatham"](layout)) == layout
    assert read_layout(WRITERS["mbf"](layout).hex(" ").upper().encode()).mines == layout.mines


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff*...\r\n..*.\r\n....",
        "\n\n*...  \n\n..*.\t\n   \n....\n\n",
        "My board\nmade on Friday\n\n*...\n..*.\n....",
        "# mix\n*...\n..*.\n....",
        "4x3\n*...\n..*.\n....",
        "Level 2\n4 3 2\n*...\n..*.\n....",
        "4x3x2\nX---\n--x-\n----",
        "M,0,0,0\n0,0,m,0\n0,0,0,0",
        '"*";".";".";".";\n;;;;\n".";".";"*";".";\n".";".";".";".";',
        "*\t.\t.\t.\n.\t.\t*\t.\n.\t.\t.\t.",
        "* . . .\n. . * .\n. . . .",
        "*211\n12*1\n0111",
        "*   \n  * \n    ",
        "*,,,\n,,*,\n,,,",
        ",*,.,.,.,\n,.,.,*,.,\n,.,.,.,.,",
        '"*...",,\n"..*.",,\n"....",,',
        "*, ., ., .\t\n., ., *, .\t\n., ., ., .\t",
        "*211\n12*1\n 111",
        "```text\n*...\n..*.\n....\n```",
        "Board\r\n04 03 00 02\r\n\r\n00 00 02 01\r\n",
        "0403000202010000",
        "A position\n4X3X2\n\nf2hh\nhh?h \nhhhh\nsaved by a friend",
        "4x3x2\nM,2,1,1\n1,2,m,1\n0,1,1,1",
        "Try this\n4x3:U820\n",
        "https://example.org/mines.html#4x3n2%3A820",
    ],
)
def test_a_board_reads_the_same_however_it_was_saved(text):
    assert grid.write(read_layout(text.encode())) == CLEAN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no board in it"),
        (b"*...\n..*\n", "line 2 has 3 squares, but line 1 has 4"),
        (b"*.o.\n..*.\n", 'line 1, square 3 is "o"'),
        (b"*,1.0,0.0\n1.0,*,0.0\n", 'line 1, square 2 is "1.0"'),
        (b"*;1,0\n1,0;*\n", 'line 1, square 2 is "1,0"'),
        (b'*,"0,0"\n"0,0",*\n', 'line 1, square 2 is "0,0"'),
        (b"*\t0.0\n0.0\t*\n", 'line 1, square 2 is "0.0"'),
        (b"* 0.0\n0.0 *\n", 'line 1, square 2 is "0.0"'),
        (b"*,-1\n-1,*\n", 'line 1, square 2 is "-1"'),
        (b"*,00\n00,*\n", 'line 1, square 2 is "00"'),
        (b"*,,.,.\n.,.,,.\n", "line 1, square 2 is empty"),
        (b"*,1,,1,*\n1,1,,1,1\n", "line 1, square 3 is empty"),
        (b"*1 1*\n11 11\n", r'line 1, square 1 is "\*1"'),
        ("……\n*.*.*.\n".encode(), 'line 1, square 1 is "…"'),
        (b"*.oo\n..*.\n", 'line 1, square 3 is "o"'),
        (b"OOOO\n0*00\n0000\n", 'line 1, square 1 is "O"'),
        (b"  *\n\n* *\n", "line 2 is empty, and could be a row"),
        (b"*.\x1b[2J\n....\n", r'square 3 is "\?"'),
        (b"*3..\n....\n", "line 1, square 2 is a 3"),
        (b"5x3\n*...\n..*.\n....", "line 1 says"),
        (b"Mine\n----\n*...\n..*.", "row or an underline"),
        (b"*\n  *\n", "line 2 has 3 squares"),
        (b"....\n....\n", "no mines"),
        (b"**\n**\n", "no safe square"),
        (b"*" + b"." * 99, "not 100 by 1"),
        ("*...\n".encode("utf-16")[:-1], "not UTF-8"),
        (b"*...\n.\xb7*.\n", "line 2 is not UTF-8"),
        (b"\xb7\xb7\xb7\xb7\n..*.\n", "line 1 is not UTF-8"),
        (b"\x04\x03\x00\x02\x00\x00", "8 bytes, not 6"),
        (b"\x04\x03\x00\x01\x04\x00", "off the board"),
        (b"\x04\x03\x00\x02\x00\x00\x00\x00", "repeated"),
        (b"04 03 00 02 00 00 02 0", "half a byte"),
        (b"4x3x2\nFHHH\nHHHH\nHHHH", "marks 1 of its 2"),
        (b"4x3x2\nF0HH\nHH?H\nHHHH", "line 2, square 2 is a 0"),
        (b"4x3x2\nFHHH\nHH?H", "promises 3 rows"),
        (b"4x2x2\nFHHH\nHH?H\nHHHH", "one row more"),
        (b"9x9n10#12345", "holds no layout"),
        (b"9x9:r10,u,4f2a", "holds no layout"),
        (b"4x3:u82", "3 hex digits, not 2"),
        (b"4x3:9,9,u820", "off the board"),
        (b"4x3:u820\n4x3:u810", "second game ID"),
    ],
)
def test_a_broken_board_names_its_cause_and_place(content, cause):
    with pytest.raises(MinespeakError, match=cause):
        read_layout(content)


@pytest.mark.parametrize(
    "content",
    [
        "💣⬜⬜\n⬜⬜💣\n".encode(),
        b"||:bomb:||||:one:||\n||:one:||||:one:||\n",
        "1️⃣💣\n1️⃣1️⃣\n".encode(),
        b'{"width": 4, "height": 3, "mines": [[0, 0], [2, 1]]}',
        b"<html>\n<body>\n---\nA page about mines\n</body>",
        b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00\xa4\xd2[Content_Types].xml",
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x10",
        b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\xd3\xd2\x03\x02",
        bytes(100),
        pytest.param(b"a\n" * 400_000, id="endless lines"),
    ],
)
def test_a_file_of_another_kind_is_told_which_formats_are_read(content):
    with pytest.raises(MinespeakError, match=r"none of the formats.*grid.*MBF.*mine.*Tatham"):
        read_layout(content)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_text(CLEAN + "\n" * 2**20)
    with pytest.raises(MinespeakError, match="limit of 1 MB"):
        load_layout(str(tmp_path / "big"))


@given(st.text('*.xmMHF?0123489a ,;\t\n\r:#u"-\x00\x1b', max_size=30))
def test_any_text_is_a_board_or_one_printable_line(text):
    try:
        assert read_layout(text.encode()).mines
    except MinespeakError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("form", ["grid", "mine", "tatham"])
def test_utf_16_reads_as_utf_8_does(form, encoding):
    text = WRITERS[form](read_layout(CLEAN.encode())).decode().replace("\n", "\r\n")
    assert grid.write(read_layout(f"\ufeff{text}".encode(encoding))) == CLEAN


@pytest.mark.parametrize("body", [CLEAN, "4x3x2\n?HHH\nHH?H\nHHHH", "4x3:u820", "0403000202010000"])
@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Für Jürgen \u2013 Nr. 1", "cp1252"),
        ("Été 2", "cp850"),
        ("Доска 1", "cp1251"),
        ("Поле 10", "cp866"),
        ("盤面 1", "shift-jis"),
    ],
)
def test_a_title_in_an_old_code_page_is_a_title(body, title, encoding):
    assert grid.write(read_layout(f"{title}\n{body}".encode(encoding))) == CLEAN
