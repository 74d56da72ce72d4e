"""The page as a magnifier or a contrast theme shows it. axe-core sees none of this."""

import base64

import pytest

from tests.web.phone import PHONE, VOICES, Hand, button, centre, spoken, square
from tests.web.screens import click, drawn, every_screen, give

ZOOMED = {"viewport": {"width": 320, "height": 256}}
LAYOUTS = {"keyboard": {"viewport": {"width": 800, "height": 600}}, "touch": PHONE}

# Each word that is on the screen with nothing over it, as its text, its element and its boxes.
_WORDS = """function* words(root = document.querySelector("dialog[open]") ?? document.body) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    for (const { 0: text, index } of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const boxes = [...range.getClientRects()];
      const onTop = (x, y) => node.parentElement.contains(document.elementFromPoint(x, y));
      const showing = ({ left, right, top, bottom }) =>
        onTop(left + 1, top + 3) && onTop(right - 1, bottom - 3);
      if (boxes.length && boxes.every(showing)) yield { text, element: node.parentElement, boxes };
    }
  }
}"""
# In a screenshot: the words whose pixels have too little contrast, and the cursor if it has none.
FAINT = f"""async (png) => {{
  {_WORDS}
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const SHARES = [0.2126, 0.7152, 0.0722];
  const linear = (c) => (c <= 10 ? c / 3295 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  const contrast = (...box) => {{
    const {{ data }} = canvas.getImageData(...box.map(Math.round));
    const light = Array.from({{ length: data.length / 4 }}, (_, at) =>
      SHARES.reduce((sum, share, c) => sum + share * linear(data[4 * at + c]), 0.05));
    return Math.max(...light) / Math.min(...light);
  }};
  const seen = [...words()];
  const faint = seen.filter(({{ boxes: [{{ x, y, width, height }}] }}) =>
    contrast(x, y + height / 4, width, height / 2) < 4.5).map(({{ text }}) => text);
  const cursor = document.querySelector("#squares .cursor");
  const {{ x, y, width, height }} = cursor?.getBoundingClientRect() ?? {{}};
  if (width && document.elementFromPoint(x + 1, y + height / 2) === cursor) {{
    const ring = getComputedStyle(cursor, "::after");
    const [from, thick] = [ring.left, ring.borderLeftWidth].map(parseFloat);
    const acrossItsEdge = [x + from + thick / 2, y + height / 2, thick / 2 + 2, 1];
    if (contrast(...acrossItsEdge) < 3) faint.push("the cursor");
  }}
  return seen.length ? faint : ["no words at all"];
}}"""
# Words that are under 14 pixels times the player's enlargement, and labels broken within a word.
MISFITS = f"""(scale) => {{
  {_WORDS}
  const misfits = [...words()].filter(({{ element, boxes }}) =>
    !element.closest("#board, #cover, .calendar") &&
    (parseFloat(getComputedStyle(element).fontSize) < 14 * scale ||
      boxes.length > (element.closest("#controls, #offers") ? 1 : 2)));
  const wide = ["html", "#listing", "dialog[open]"].filter((selector) => {{
    const element = document.querySelector(selector);
    return element?.scrollWidth > Math.min(element?.clientWidth + 1, 320);
  }});
  return [...misfits.map(({{ text }}) => text), ...wide];
}}"""
IN_CAPTION = f"""() => {{
  {_WORDS}
  return [...words(document.getElementById("caption"))].map(({{ text }}) => text);
}}"""
ENLARGE = "document.documentElement.style.fontSize = '200%'"


def faint(tab):
    found = []
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        drawn(tab)
        png = base64.b64encode(tab.page.screenshot()).decode()
        found += [(scheme, text) for text in tab.page.evaluate(FAINT, png)]
    return found


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_screen_can_be_read_in_both_forced_colour_schemes(new_tab, layout):
    tab = new_tab(forced_colors="active", reduced_motion="reduce", **LAYOUTS[layout])
    assert faint(tab.visit("?mode=fixed")) == []
    tab.start("silent" if layout == "keyboard" else "reader")
    assert {name: found for name in every_screen(tab) if (found := faint(tab))} == {}


def test_the_pixels_show_a_label_that_forced_colours_have_blanked(new_tab, host):
    host.missing = ("worker.js",)
    tab = new_tab(forced_colors="active").visit()
    button(tab, "Load the page again").wait_for()
    assert faint(tab) == []
    tab.page.evaluate("document.documentElement.style.forcedColorAdjust = 'auto'")
    assert {("light", "again"), ("dark", "again")} <= set(faint(tab))


def read_on(tab, turn_page):
    """The words of the caption that come into view, until no more do."""
    seen, pages = set(), 0
    while drawn(tab) or not seen >= (words := set(tab.page.evaluate(IN_CAPTION))):
        seen, pages = seen | words, pages + 1
        turn_page()
    return seen, pages


def words_of(tab):
    return set(tab.page.evaluate("caption.textContent.match(/[\\p{L}\\d]+/gu)"))


def test_at_400_percent_a_long_reply_is_read_to_its_end_by_key(new_tab):
    tab = new_tab(**ZOOMED)
    tab.play("?mode=fixed", "silent")
    tab.press("+")
    give(tab, "puzzle master 2")  # a level's first puzzle begins with a worked example
    whole = words_of(tab)
    seen, pages = read_on(tab, lambda: tab.press("a"))
    assert seen >= whole and pages > 1
    tab.press("Tab", "End")
    tab.page.wait_for_selector("#read-on[data-at-end]")


def test_at_400_percent_the_caption_has_the_title_and_the_outcome(new_tab):
    tab = new_tab(**ZOOMED)
    tab.play("?mode=fixed", "silent")
    for lines, word in [(["learn 3"], "Lesson"), (["flag 2 3", "reveal 3 3"], "won")]:
        give(tab, *lines)
        drawn(tab)
        assert word in tab.page.evaluate(IN_CAPTION)


def test_with_the_own_voice_and_large_text_a_finger_reads_the_welcome_to_its_end(new_tab):
    tab = new_tab(**PHONE)
    tab.page.add_init_script(VOICES)
    tab.visit("?mode=fixed").page.evaluate(ENLARGE)
    tab.start("voice")
    button(tab, "Read on").wait_for()
    hand = Hand(tab).down(centre(button(tab, "Read on"))).wait().up()
    seen, pages = read_on(tab, hand.double_tap)
    assert seen == words_of(tab) and pages > 3
    assert tab.reply["event"] == "greeting"

    tab.page.set_viewport_size({"width": 320, "height": 440})
    for _ in range(4):
        hand.down((240, 425)).wait().up()
    assert spoken(tab)["text"] == "Menu"


@pytest.mark.parametrize(("language", "way"), [("ru", "reader"), ("de", "silent")])
def test_at_200_percent_words_wrap_and_never_shrink(new_tab, language, way):
    tab = new_tab(**PHONE).visit(f"?mode=fixed&language={language}")
    tab.start(way)
    tab.page.evaluate(ENLARGE)
    misfits = {name: drawn(tab) or tab.page.evaluate(MISFITS, 2) for name in every_screen(tab)}
    assert {name: found for name, found in misfits.items() if found} == {}


def test_each_step_of_zoom_enlarges_and_the_next_visit_begins_with_the_saved_look(new_tab, host):
    tab = new_tab(viewport={"width": 1280, "height": 800})
    tab.play("?mode=classic", "silent")
    sides = []
    for _ in range(3):
        sides.append(square(tab, 1, 1).bounding_box()["width"])
        tab.press("+")
    assert 1.2 * sides[0] < sides[1] < sides[2] / 1.2

    click(tab, "[data-command=menu]", "[data-name=set] button", "#items [data-line='4'] button")
    assert tab.page.get_by_role("checkbox", name="Number colours").is_checked()
    button(tab, "custom").click()
    tab.page.get_by_role("combobox", name="Paper").select_option("white")
    tab.settle()
    assert faint(tab) == []
    button(tab, "dark").click()
    tab.settle()

    tab.page.route("**/main.js", lambda route: route.abort())  # so only what comes before it counts
    root = tab.visit().page.locator("html")
    look = "(root) => ['backgroundColor', 'fontSize'].map((name) => getComputedStyle(root)[name])"
    assert root.evaluate(look) == ["rgb(0, 0, 0)", "25.6px"]
