"""axe-core on every screen, in both layouts, and on every theme."""

import pytest

from tests.rigs import ROOT
from tests.web.phone import PHONE, VOICES, choose
from tests.web.screens import coloured_screens, every_screen, give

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


def braille_screen(tab):
    choose(tab, "Page options")
    tab.page.get_by_label("Line for a braille display").check()
    tab.press("Escape")
    tab.page.get_by_role("textbox", name="Board").wait_for()
    yield "braille"


def faults(tab, screens, rules=None):
    return {name: found for name in screens if (found := tab.page.evaluate(AUDIT, rules))}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_screen_and_theme(new_tab, layout):
    tab = new_tab(reduced_motion="reduce", **LAYOUTS[layout])
    tab.page.add_init_script(VOICES)
    load_axe(tab.visit("?mode=fixed"))
    assert faults(tab, ["first"]) == {}
    tab.start()
    assert faults(tab, every_screen(tab)) == {}
    tab.page.emulate_media(color_scheme="dark")
    assert faults(tab, coloured_screens(tab), ONLY_COLOURS) == {}
    for theme in THEMES[layout]:
        give(tab, f"set theme {theme}")
        assert faults(tab, coloured_screens(tab), ONLY_COLOURS) == {}, theme
    assert faults(tab, braille_screen(tab)) == {}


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
