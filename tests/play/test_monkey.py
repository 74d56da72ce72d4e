import pytest

from minespeak.settings.kinds import SHIPPED
from tests.rigs.monkey import run_amok


@pytest.mark.parametrize("language", SHIPPED)
def test_random_inputs_give_no_traceback_and_no_unanswered_key(language, rounds):
    run_amok(language, rounds(4000, long=1_000_000 // len(SHIPPED) + 1))
