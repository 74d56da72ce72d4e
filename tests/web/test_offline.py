"""The service worker: play with no network, installing, and updates."""

import shutil

import pytest

from tests.rigs import eventually

KEPT = "navigator.serviceWorker.controller !== null"
BUILDS = """async () => {
  const page = new URL(".", location).href, whole = [];
  for (const cacheName of await caches.keys())
    if (await caches.match(page, { cacheName })) whole.push(cacheName.split(" ").at(-1));
  return whole;
}"""
UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""


@pytest.fixture
def tab(new_tab):
    tab = new_tab(service_workers="allow")
    tab.play("?mode=fixed")
    tab.press("f")
    eventually(lambda: tab.page.evaluate(KEPT))
    return tab


def release(site, folder, name):
    """The same site as another build."""
    shutil.copytree(site, folder / name)
    old = next((folder / name).glob("build-*"))
    for path in (
        old / "main.js",
        folder / name / "index.html",
        folder / name / "service-worker.js",
    ):
        path.write_text(path.read_text("utf-8").replace(old.name, name), "utf-8")
    old.rename(old.with_name(name))
    return folder / name


def test_after_one_visit_it_plays_offline_in_any_language_and_has_a_manifest(tab, new_tab):
    manifest = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == tab.host.address
    tab.host.down = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    later = new_tab(beside=tab)
    later.play("index.html?language=ru")
    assert later.reply["flags"] == 1 and "столбец 2" in later.press("ArrowRight")
    for address in ("manual/index.html", "manual/", "manual"):
        assert "Minespeak" in later.visit(address).page.title()
        assert later.page.url.startswith(tab.host.address + "manual/")


def test_an_update_arrives_whole_or_not_at_all_and_waits_for_the_next_load(tab, site, tmp_path):
    [first] = tab.page.evaluate(BUILDS)
    tab.host.folder, tab.host.missing = release(site, tmp_path, "build-2"), ("library.bin",)
    tab.page.evaluate(UPDATE)
    assert tab.page.evaluate(BUILDS) == [first]

    tab.host.folder, tab.host.missing = release(site, tmp_path, "build-3"), ()
    # A request that comes while the browser is making a check of its own is merged with that one.
    eventually(lambda: tab.page.evaluate(UPDATE) or len(tab.page.evaluate(BUILDS)) == 2)
    tab.page.evaluate(UPDATE)
    tab.host.down = True
    assert tab.page.evaluate(BUILDS) == [first, "build-3"]
    assert tab.press("ArrowRight", "f") == "row 1 column 2, covered, flagged"
    assert tab.page.evaluate(f"fetch('{first}/sounds/win.wav').then(({{ ok }}) => ok)")

    tab.page.reload()
    tab.start()
    assert tab.reply["flags"] == 2
    assert "/build-3/" in tab.page.workers[0].url

    tab.host.folder, tab.host.down = release(site, tmp_path, "build-4"), False
    tab.page.evaluate(UPDATE)
    assert tab.page.evaluate("caches.keys().then((names) => names.length)") == 2
