"""A tour of every screen of the page, in any language and layout."""

from datetime import date, timedelta

from minespeak.play.activities import is_readable
from minespeak.rules.records import Finished
from minespeak.storage import export
from minespeak.storage.store import Store

TIMES = (95, 71, 80, 48, 62)  # of the wins at Classic, in seconds
_THREE_FRAMES = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def seasoned_store(today):
    """Wins at Classic, and daily boards: three won up to yesterday, after one that was lost."""
    store = Store()
    for number, seconds in enumerate(TIMES):
        won = Finished("classic", str(today), 1000 * seconds, 710, False, bbbv=20, bbbv_solved=20)
        store.count_game(f"classic-{number}", "classic", False)
        store.add_finished(won._replace(id=f"classic-{number}"))
    for ago in (4, 3, 2, 1):
        day = str(today - timedelta(ago))
        tried = Finished("daily", day, 200_000, 900, False, won=ago < 4, board=f"daily {day}")
        store.count_game(f"daily {day}", "daily", True)
        store.add_finished(tried._replace(id=f"daily-{ago}", on_the_day=True))
    return store


def import_records(tab):
    content = export.write(export.collect(seasoned_store(date.today()), is_readable))
    give(tab, "import")
    tab.page.set_input_files("#file", {"name": "games.json", "mimeType": "", "buffer": content})
    tab.page.wait_for_function("() => !rig.reply.event.startsWith('choose')")
    tab.settle()


def give(tab, *lines):
    """By the command box, even where that is out of sight."""
    for line in lines:
        tab.page.evaluate(
            """(line) => {
              document.getElementById("command-line").value = line;
              document.getElementById("command").requestSubmit();
            }""",
            line,
        )
        tab.settle()


def click(tab, *selectors):
    for selector in selectors:
        tab.page.locator(selector).first.dispatch_event("click")
        tab.settle()


def drawn(tab):
    """Waits for what the page leaves until after the announcement, such as scrolling."""
    tab.page.evaluate(_THREE_FRAMES)


def coloured_screens(tab):
    """Between them, these put every colour of a theme beside every other that it meets."""
    give(tab, "new fixed", "reveal 1 1", "flag 9 9")
    click(tab, "[data-button=clues]")
    yield "clues"
    give(tab, "reveal 3 1")
    yield "lost"
    give(tab, "learn 3", "flag 2 3", "reveal 3 3")
    assert tab.reply["phase"] == "won"
    yield "won"
    click(tab, "[data-command=menu]")
    yield "home"
    click(tab, "[data-name=set] button", "#items [data-line='4'] button")
    yield "settings"
    click(tab, "[data-command=records]")
    yield "records"
    click(tab, "[data-button=escape]", "#open-options")
    yield "options"
    click(tab, "#options .dialog-head button")


def other_screens(tab):
    give(tab, "new intermediate", "reveal 8 8")
    yield "a large board"
    for name, key in {"question": "r", "prompt": ":"}.items():
        tab.press(key)
        yield name
        click(tab, "[data-button=escape]")
    click(tab, "[data-command=help]")
    yield "help"
    click(tab, "[data-command=menu]", "#items [data-line='4'] button")
    yield "a submenu"
    click(tab, "[data-command=pause]")
    yield "pause"
    click(tab, "[data-button=resume]")
    give(tab, "hide")
    yield "cover"
    give(tab, "hide", "learn 1")
    yield "lesson"
    click(tab, "#open-practice")
    yield "practice"
    click(tab, "#practice button")


def every_screen(tab):
    """From the first screen, once a way to play has been chosen."""
    import_records(tab)
    yield from coloured_screens(tab)
    yield from other_screens(tab)
