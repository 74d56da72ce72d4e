"""What the scene gives the web page to draw, and that the page is told only what works there."""

from datetime import date

import pytest

from minespeak.events.inputs import Focus, ItemClick, Press, SquareClick
from minespeak.rules.grid import Square
from minespeak.solver.constraints import Budget
from minespeak.solver.odds import odds
from minespeak.view.shown import shown
from tests.players import Player
from tests.web.screens import seasoned_store


def on_the_page(game=None, view="page", **options):
    return Player(game, view=view, **options)


def drawn(player):
    return shown(player.conversation.scene(), None)


def entries(player):
    return {entry["label"]: entry for entry in drawn(player)["panel"]["entries"]}


def test_the_home_view_says_where_the_player_stands_and_starts_any_mode():
    player = on_the_page(store=seasoned_store(date(2026, 12, 25)))
    assert player.put(Press("menu")).speech == Player().press("m").speech
    cards = entries(player)
    today = cards["Daily board"]["depiction"]
    assert today["detail"] == "Friday 25 December 2026. Streak 3 days"
    assert today["steps"] == ["", "", "tried", "won", "won", "won", ""]
    modes = cards["New game"]["control"]["options"]
    player.put(ItemClick(list(cards).index("New game"), modes.index("Expert")))
    assert (drawn(player)["title"], drawn(player)["panel"]) == ("Expert", None)


def test_a_mode_s_shortcut_asks_before_it_gives_up_a_game():
    player = on_the_page("fixed")
    player.type("reveal 1 1")
    player.put(Press("menu"))
    cards = entries(player)
    fixed = cards["New game"]["control"]["options"].index("Fixed")
    reply = player.put(ItemClick(list(cards).index("New game"), fixed))
    assert reply.speech.startswith("Give up") and reply.revealed


def test_each_picture_of_the_records_has_its_facts_in_words():
    player = on_the_page(store=seasoned_store(date(2026, 12, 25)))
    player.put(Press("records"))
    calendar, chart = drawn(player)["panel"]["plots"]
    assert calendar["text"] == (
        "Days that count for a streak: 22 December 2026 to 24 December 2026. "
        "Other days played: 21 December 2026"
    )
    monday, *_, friday = calendar["points"][-5:]
    assert len(calendar["points"]) % 7 == 5
    assert (monday["label"], monday["state"], friday["label"]) == ("21", "tried", "25")
    assert [bar["label"] for bar in chart["points"]] == ["1:35", "1:11", "1:20", "0:48", "1:02"]
    assert [bar["state"] for bar in chart["points"]] == ["", "", "", "best", ""]
    assert chart["text"].endswith("1 minute 20 seconds, 48 seconds, 1 minute 2 seconds")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt_BR", "ru"])
def test_each_row_has_a_cell_for_each_heading(language):
    player = on_the_page(store=seasoned_store(date(2026, 12, 25)), language=language)
    player.put(Press("records"))
    panel = drawn(player)["panel"]
    rows = [entry["depiction"] for entry in panel["entries"]]
    assert rows and all(len(row["cells"]) == len(row["columns"]) > 1 for row in rows)
    assert len(panel["plots"][0]["labels"]) == 7


def test_the_caption_leaves_out_only_what_is_drawn_elsewhere():
    player = on_the_page("fixed")
    player.press("m", "down")
    player.put(Focus(False))
    assert drawn(player)["news"] == ""
    assert player.press("?").speech == drawn(player)["news"]
    player.press("escape")
    player.type("reveal 1 1")
    player.lose()
    assert drawn(player)["outcome"] == "You lost"
    assert drawn(player)["news"] and "You lost" not in drawn(player)["news"]


def test_a_typed_value_is_among_a_setting_s_choices():
    player = on_the_page()
    player.type("set rate 55")
    player.press("m", "s", "enter", "enter")
    control = entries(player)["Rate: 55"]["control"]
    assert control["options"][control["chosen"]] == "55"


@pytest.mark.parametrize("key", ["f5", "tab", "shift+tab", "ctrl+b", "alt+x", "insert", "f11"])
def test_a_key_that_the_browser_keeps_is_refused_there_alone(key):
    assert on_the_page().type(f"set key {key} status").event == "refused"
    assert Player().type(f"set key {key} status").event == "setting"


def test_the_page_names_no_key_or_setting_that_it_lacks():
    player = on_the_page()
    assert player.type("set key shift+left status").event == "setting"
    assert player.type("set voice nvda").event == "refused"
    player.press("?")
    ways = [entry["depiction"]["cells"][:1] for entry in entries(player).values()]
    assert ["J"] in ways and "Tab" not in str(ways)


def test_by_sight_only_the_buttons_that_are_drawn_are_named():
    player = on_the_page("fixed", "sight")
    assert [button["label"] for button in drawn(player)["buttons"]] == ["Clues", "Hint", "Menu"]
    assert str(player.session.context().how("jump")) == "choose Menu, This game, Jump"
    player.type("learn 1")
    assert str(player.session.context().how("jump")) == "choose Jump"


@pytest.mark.parametrize("view", ["page", "window", "board"])
def test_a_mouse_goes_where_a_lesson_asks_without_being_warned_off(view):
    player = on_the_page("learn 1", view)
    player.wait(1)
    clicks = [SquareClick(Square(1, 3)), SquareClick(Square(1, 3), right=True)]
    replies = [player.put(click) for click in (*clicks, *[SquareClick(Square(3, 3))] * 2)]
    assert not any("could be a mine" in reply.speech for reply in replies)
    assert [reply.phase for reply in replies].index("won") == 3


def test_a_puzzle_shows_its_totals_its_mistakes_and_a_perfect_solve():
    player = on_the_page("puzzle totals 1")
    board, layout = drawn(player)["board"], player.session.round.layout
    rows = [(row, total) for row, total in enumerate(board["row_totals"], 1) if total is not None]
    columns = [(n, total) for n, total in enumerate(board["column_totals"], 1) if total is not None]
    assert len(rows + columns) == len(layout.totals) > 0
    assert all(total == sum(mine.row == row for mine in layout.mines) for row, total in rows)
    assert all(total == sum(mine.column == n for mine in layout.mines) for n, total in columns)
    player.type("reveal {} {}".format(*min(layout.mines - player.session.board.flags)))
    assert (drawn(player)["mistakes"], drawn(player)["outcome"]) == (1, "")

    player.type("puzzle easy 1")
    while not player.session.board.ended:
        known = odds(player.session.board, Budget())
        verb, squares = ("reveal", known.safe) if known.safe else ("flag", known.mines)
        player.type("{} {} {}".format(verb, *min(squares - player.session.board.flags)))
    assert (drawn(player)["perfect"], drawn(player)["outcome"]) == (True, "Perfect")
    player.put(Press("records"))
    rows = [entry["depiction"]["cells"] for entry in entries(player).values()]
    assert ["Easy puzzles", "1", "1", "0 seconds, perfect"] in rows
