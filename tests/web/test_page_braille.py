"""The page's braille line, where a screen reader's routing key moves the caret."""


def with_braille_line(tab, address, *settings):
    tab.play(address)
    tab.page.get_by_role("button", name="Page options").click()
    tab.page.get_by_label("Line for a braille display").check()
    tab.press("Escape")
    tab.page.wait_for_function("() => document.activeElement.id === 'braille'")
    for setting in settings:
        tab.press(":", *f"set braille {setting}", "Enter")


def route(tab, cell, event):
    tab.page.evaluate("cell => document.activeElement.setSelectionRange(cell, cell)", cell)
    tab.page.wait_for_function("event => rig.reply.event === event", arg=event)
    return tab.settle()


def test_the_line_holds_the_whole_board_when_the_player_gives_the_size(tab):
    with_braille_line(tab, "?mode=fixed", "width 40", "rows 9")
    assert route(tab, 8 * 40 + 6, "moved") == "row 9 column 7, covered"
    line = tab.page.input_value("#braille")
    assert [line[start : start + 9] for start in range(0, 360, 40)] == [
        *["⠿" * 9] * 8,
        "⠿⠿⠿⠿⠿⠿⣿⠿⠿",
    ]
    assert tab.page.evaluate("document.activeElement.selectionStart") == 8 * 40 + 6


def test_a_routing_key_over_a_count_goes_to_that_clue(tab):
    with_braille_line(tab, "#puzzle-medium-7")
    tab.press(";")
    assert route(tab, tab.page.input_value("#braille").index("3 cdefg"), "clue") == (
        "3 of C, D, E, F, G"
    )
