import pytest

from tests.rigs import clean_environment, require_module

stress = require_module("tests.rigs.stress").stress


@pytest.mark.parametrize(
    ("view", "variables"),
    [
        ("board", {"TERM": "xterm-256color"}),
        ("quiet", {}),
        ("lines", {"VTE_VERSION": "7006"}),
        ("board", {"TERM": "dumb"}),
        ("board", {"TERM": "vt100", "LC_ALL": "C"}),
        ("board", {"TERM": "linux", "MINESPEAK_HOME": "", "HOME": "/dev/null/absent"}),
    ],
    ids=str,
)
def test_every_random_input_gets_one_answer(view, variables, home, tmp_path, rounds):
    # In several games, so that each recording stays under the limit on a script.
    inputs, environment = rounds(1000, long=10_000), clean_environment(home) | variables
    for seed in range(rounds(1, long=5)):
        assert stress(view, inputs, environment, tmp_path, seed) > inputs
