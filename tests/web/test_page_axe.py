"""axe-core on every screen, in both layouts, and on every theme."""

import pytest

from tests.rigs import ROOT
from tests.web.phone import PHONE, VOICES, choose

AUDIT = """async (rules) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...rules });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
ONLY_COLOURS = {"runOnly": ["color-contrast"]}
# Both layouts take their colours from one list, so each need try only some of the themes.
THEMES = {"keyboard": ("light", "yellow"), "touch": ("dark", "custom")}
LAYOUTS = {"keyboard": {"viewport": {"width": 800, "height": 600}}, "touch": PHONE}


def load_axe(tab):
    tab.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text())


def give(tab, *lines):
    """By the command box, which the touch layout has out of sight."""
    for line in lines:
        tab.page.evaluate(
            """(line) => {
              document.getElementById("command-line").value = line;
              document.getElementById("command").requestSubmit();
            }""",
            line,
        )
        tab.settle()


def coloured_screens(tab):
    """Between them, these put every colour of a theme beside every other that it meets."""
    give(tab, "new fixed", "reveal 1 1", "flag 9 9", "clues")
    yield "clues"
    give(tab, "reveal 3 1")
    yield "lost"
    give(tab, "learn 3", "flag 2 3", "reveal 3 3")
    yield "won"
    give(tab, "menu")
    yield "menu"
    give(tab, "escape")
    choose(tab, "Page options")
    yield "options"
    tab.press("Escape")


def other_screens(tab):
    give(tab, "new intermediate", "reveal 8 8")
    yield "a board that scrolls"
    for name, keys in {"question": "r", "prompt": ":", "help": "?"}.items():
        tab.press(keys)
        yield name
        give(tab, "escape")
    for name in ("pause", "hide"):
        give(tab, name)
        yield name
        give(tab, name)
    choose(tab, "Menu", "Settings", "Sound")
    yield "settings"
    give(tab, "escape", "new fixed")
    tab.page.evaluate("document.getElementById('open-practice').click()")
    yield "practice"
    tab.press("Escape")
    choose(tab, "Page options")
    tab.page.get_by_label("Line for a braille display").check()
    tab.press("Escape")
    tab.page.get_by_role("textbox", name="Board").wait_for()
    yield "braille"


def faults(tab, screens, rules=None):
    return {name: found for name in screens if (found := tab.page.evaluate(AUDIT, rules))}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_screen_and_theme(new_tab, layout):
    tab = new_tab(**LAYOUTS[layout])
    tab.page.add_init_script(VOICES)
    load_axe(tab.visit("?mode=fixed"))
    assert faults(tab, ["first"]) == {}
    tab.start()
    assert faults(tab, coloured_screens(tab)) == {}
    tab.page.emulate_media(color_scheme="dark")
    assert faults(tab, coloured_screens(tab), ONLY_COLOURS) == {}
    for theme in THEMES[layout]:
        give(tab, f"set theme {theme}")
        assert faults(tab, coloured_screens(tab), ONLY_COLOURS) == {}, theme
    assert faults(tab, other_screens(tab)) == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screen_of_a_failure(new_tab, host, scheme):
    host.missing = ("worker.js",)
    tab = new_tab(color_scheme=scheme).visit()
    tab.page.get_by_role("button", name="Load the page again").wait_for()
    load_axe(tab)
    assert faults(tab, ["failure"]) == {}


def test_the_audit_can_fail(tab):
    load_axe(tab.visit())
    tab.page.evaluate("document.documentElement.style.setProperty('--on-accent', '#24a')")
    assert faults(tab, ["first"], ONLY_COLOURS)
