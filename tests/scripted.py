"""Running an announcement script, for tests that look at each of its expectations."""

from minespeak.cli.check import load
from minespeak.scripts.checker import Checked, findings


def outcomes_of(path):
    return (finding for finding in findings(load(str(path)).steps) if isinstance(finding, Checked))
