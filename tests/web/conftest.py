import os
from contextlib import closing

import pytest
from filelock import FileLock

from tests.rigs import require_module
from tests.rigs.browser import Host, Tab, build_site, launch_options


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once for a run, by whichever of its workers asks first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        return shared / "site" if (shared / "site").exists() else build_site(shared / "site")


@pytest.fixture(scope="module")
def playwright():
    """Not for the whole run: its event loop would be left running under other tests."""
    with require_module("playwright.sync_api").sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture
def host(site):
    with closing(Host(site)) as serving:
        yield serving


@pytest.fixture
def new_tab(browser, host):
    """Each is in a profile of its own, with Playwright's context options, or else beside a tab.

    An uncaught error or a breach of the content security policy fails the test.
    """
    tabs = []

    def open_tab(beside=None, **options):
        usual = {"locale": "en-GB", "service_workers": "block"}
        context = beside.page.context if beside else browser.new_context(**usual | options)
        tabs.append(Tab(context.new_page(), host))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
