"""The pytest plugin, which makes a test of each announcement script.

Every pytest run loads this, so it is outside the package, whose import loads the whole game.
"""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath

import pytest

_CHANGES = "minespeak update"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("minespeak_scripts", "more patterns for Minespeak scripts", type="args")
    parser.getgroup("minespeak").addoption(
        "--minespeak-update", action="store_true", help="rewrite the words after says and brailles"
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    patterns = parent.config.getini("minespeak_scripts")
    named = file_path.suffix.lower() == ".minespeak" or any(_fits(file_path, p) for p in patterns)
    if named and not file_path.name.startswith("."):  # a hidden file is some other program's
        return ScriptFile.from_parent(parent, path=file_path)
    return None


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """pytest shows nothing of a test that passed, but an update must be read out."""
    for report in terminalreporter.getreports("passed"):
        for _, changes in report.get_sections(f"Captured {_CHANGES}"):
            terminalreporter.line(changes)


def _fits(path: Path, pattern: str) -> bool:
    """As in pytest's python_files, a pattern with a slash is for the end of the whole path."""
    wanted = PurePath(pattern.replace("**/", "")).as_posix()  # a star already spans folders
    return fnmatch(path.as_posix(), f"*/{wanted}") if "/" in pattern else fnmatch(path.name, wanted)


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptTest.from_parent(self, name=self.path.stem)


class ScriptTest(pytest.Item):
    def runtest(self) -> None:
        from minespeak.cli.check import check_script
        from minespeak.scripts.results import PASSED, SKIPPED

        here, update = Path.cwd(), self.config.getoption("minespeak_update")
        path = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        result = check_script(str(path), update=update, may_skip=True)
        if result.status == SKIPPED:
            pytest.skip(result.text)
        if result.status != PASSED:
            pytest.fail(result.text, pytrace=False)
        if result.updated:
            self.add_report_section("call", _CHANGES, result.text)
        try:
            for line in result.report:
                if line.is_warning:
                    self.warn(pytest.PytestWarning(line.text))
        except pytest.PytestWarning:  # as with -W error
            raise pytest.fail.Exception(result.text, pytrace=False) from None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
