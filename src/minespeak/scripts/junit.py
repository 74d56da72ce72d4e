"""The results of `check` as JUnit XML, with one test case for each script."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from minespeak.base.errors import printable
from minespeak.base.files import Kind, decode
from minespeak.base.messages import msg

PASSED, FAILED, BAD = 0, 1, 2  # also the exit statuses
_TAGS = {FAILED: "failure", BAD: "error"}
REPORT = Kind(
    lambda path: msg("{path} is not a JUnit report; choose another name", path=path),
    lambda content: re.match(r"\s*(<[?!][^>]*>\s*)*<testsuites?\b", decode(content)),
)


class Result(NamedTuple):
    path: str
    status: int
    seconds: float
    report: list[str]  # its last line sums it up


def to_xml(results: list[Result]) -> bytes:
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
    for path, status, seconds, report in results:
        name, lines = printable(path), [printable(line) for line in report]
        case = SubElement(suite, "testcase", classname="minespeak", name=name, file=name)
        case.set("time", f"{seconds:.3f}")
        if status == PASSED:
            SubElement(case, "system-out").text = "\n".join(lines)
        else:
            SubElement(case, _TAGS[status], message=lines[-1]).text = "\n".join(lines)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
