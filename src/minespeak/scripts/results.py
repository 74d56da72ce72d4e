"""What came of checking each script, and the same as JUnit XML."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from minespeak.base.errors import printable
from minespeak.base.files import Kind, decode
from minespeak.base.messages import msg

PASSED, FAILED, BAD = 0, 1, 2  # also the exit statuses
SKIPPED = -1  # a file in a folder that is no script, such as a board
_TAGS = {FAILED: "failure", BAD: "error"}
JUNIT_REPORT = Kind(
    lambda path: msg("{path} is not a JUnit report; choose another name", path=path),
    lambda content: re.match(r"\s*(<[?!][^>]*>\s*)*<testsuites?\b", decode(content)),
)


class ReportLine(NamedTuple):
    text: str
    is_warning: bool


class Result(NamedTuple):
    path: str
    status: int
    seconds: float
    report: list[ReportLine]  # its last line sums it up
    updated: bool = False

    @property
    def text(self) -> str:
        return "\n".join(printable(line.text) for line in self.report)


def to_junit(results: list[Result]) -> bytes:
    """One test case for each script."""
    statuses = [result.status for result in results]
    counts = {
        "name": "minespeak",
        "tests": str(len(results)),
        "failures": str(statuses.count(FAILED)),
        "errors": str(statuses.count(BAD)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, skipped="0")
    for result in results:
        name = printable(result.path)
        case = SubElement(suite, "testcase", classname="minespeak", name=name, file=name)
        case.set("time", f"{result.seconds:.3f}")
        if result.status == PASSED:
            SubElement(case, "system-out").text = result.text
        else:
            summary = result.text.rpartition("\n")[2]
            SubElement(case, _TAGS[result.status], message=summary).text = result.text
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
