"""The page's Python side needs no browser, so these are quick."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak.web import visit

PIECES = (
    *"?&=#%+ /x-0\x00\x1b\u202e\u0663<",
    *("mode=", "seed=", "language=", "expert", "9x9/10", "de", "%ff", "9" * 5000),
    *("MS-", "daily", "2026-02-30"),
)
ADDRESSES = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@pytest.fixture(autouse=True, scope="module")
def recording(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(visit, "_RECORDING", tmp_path_factory.mktemp("web") / "recording.txt")
        yield


def greeting(address, languages=("en",)):
    request = {"now": 0, "view": "page", "returning": None, "languages": languages}
    visit._RECORDING.unlink(missing_ok=True)
    page = visit.Visit()
    page.greet(json.dumps(request | {"address": f"http://localhost/{address}"}))
    page._recorder.close()
    return json.loads(page.answer())["reply"]["speech"]


def test_each_part_is_read_in_any_case_and_others_are_ignored():
    assert greeting("?utm_source=x&Mode=EXPERT&language=de-AT", ["fr"]) == greeting(
        "?mode=expert&language=de"
    )
    assert "20 by 10 with 30 mines" in greeting(f"?mode={quote('20x10/30')}&seed=")


@pytest.mark.parametrize("mistake", ["mode=huge", "seed=many", "language=xx", "language=klingon"])
def test_a_mistake_is_named_and_costs_only_its_own_part(mistake):
    speech = greeting(f"?mode=practice&{mistake}" if "mode" not in mistake else f"?{mistake}")
    assert mistake.partition("=")[2] in speech
    assert ("9 by 9" if "mode" in mistake else "6 by 6") in speech


@given(ADDRESSES, st.lists(st.text(max_size=8), max_size=3))
def test_any_address_gives_a_short_printable_greeting(address, languages):
    speech = greeting(f"?{address}", languages)
    assert speech.isprintable() and 0 < len(speech) < 1000
