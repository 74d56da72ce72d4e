"""The scripts in tests/scripts leave no event out. The pytest plugin runs each as a test."""

from enum import Enum
from functools import cache
from itertools import product

from minespeak.events import Followed
from minespeak.settings import Settings
from minespeak.solver.advice import Advice, InLetters, Proof
from minespeak.wording.beginnings import Introduction
from minespeak.wording.endings import Upshot
from tests.rigs import ROOT
from tests.rigs.events import all_events, descendants
from tests.scripted import outcomes_of

SCRIPTS = sorted((ROOT / "tests/scripts").rglob("*.txt"))


@cache
def outcomes(path):
    return list(outcomes_of(path))


def reasons(kind):
    """An event with an enum in it is really one event for each member."""
    fields = kind.__annotations__.items()
    return {
        n: list(t) for n, t in fields if isinstance(t, type) and issubclass(t, Enum) and n != "side"
    }


def test_every_event_has_a_script_at_every_verbosity():
    expected = {
        (kind.__name__, *members, verbosity)
        for kind in all_events()
        for members in product(*reasons(kind).values())
        for verbosity in Settings.verbosity.offered
    }
    parts = descendants(Advice) - {Proof, InLetters} | descendants(Introduction)
    parts |= descendants(Upshot)
    expected |= {(kind.__name__, v) for kind in parts for v in Settings.verbosity.offered}
    for path in SCRIPTS:
        for outcome in outcomes(path):
            event, verbosity = outcome.announcement.event, outcome.verbosity
            while isinstance(event, Followed):
                event = event.event
            if outcome.expectation.keyword == "says":
                members = (getattr(event, name) for name in reasons(type(event)))
                expected.discard((type(event).__name__, *members, verbosity))
                for part in "advice", "introduction", "upshot":
                    expected.discard((type(getattr(event, part, None)).__name__, verbosity))
    assert sorted(map(str, expected)) == []
