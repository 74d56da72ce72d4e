"""The log that --log asks for. Until it is opened, a note costs one test."""

import logging
import re

from minespeak.base.files import Kind
from minespeak.base.messages import msg

LOG = Kind(
    lambda path: msg("{path} is not a log; choose another name", path=path),
    re.compile(rb"\d{4}-\d\d-\d\d [\d:,]+ \w+: Minespeak ").match,
)
_logger: logging.Logger | None = None


def open_log(path: str) -> None:
    """Adds to an earlier log. Raises OSError."""
    global _logger
    handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(threadName)s: %(message)s"))
    _logger = logging.Logger("minespeak")
    _logger.addHandler(handler)
    logging.raiseExceptions = False  # a full disk must not put a traceback among the replies


def note(template: str, *values: object, error: BaseException | None = None) -> None:
    """For whoever reads a bug report, so never translated. `error` adds its traceback."""
    if _logger:
        _logger.info(template, *values, exc_info=error)
