def test_a_game_is_played_from_the_first_screen(tab):
    assert "fixed, 9 by 9" in tab.play("?mode=fixed")
    assert tab.press("ArrowRight") == "row 1 column 2, covered"
    assert tab.type("go 3 5") == "row 3 column 5, covered"
