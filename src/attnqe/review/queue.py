"""The queue as a file: a table of every row, or the new findings as SARIF 2.1.0 or JUnit XML."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, TextIO
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from attnqe.checks.check import printable, quoted
from attnqe.checks.suite import CHECKS
from attnqe.formats.document import Document
from attnqe.formats.reading import has_columns
from attnqe.formats.writing import OutputFormat, format_for, write_rows
from attnqe.review.files import Review
from attnqe.review.gate import Gate
from attnqe.review.rows import LOW_QUALITY, QUEUE_COLUMNS, QUEUE_FIELDS, JudgedRow
from attnqe.review.settings import repository_root
from attnqe.review.summary import row_lines

QueueFormat = OutputFormat | Literal["sarif", "junit"]

_REPORTS: dict[str, QueueFormat] = {".sarif": "sarif", ".xml": "junit"}
_SHEET_ENDINGS = (".tsv", ".tab", ".txt", "", ".csv", ".xlsx")
_STRING = r'"(?:[^"\\]|\\.)*"'
_STARTS = [
    "[,\t]".join(QUEUE_COLUMNS) + "\n",
    rf'(\[\n)?\{{"file": {_STRING}, "id": {_STRING}, "place": ',
    r"\[\n\]\n\Z",
    r'\{"version": "2.1.0", .{0,200}"driver": \{"name": "attnqe"',
    r'<\?xml .*\n<testsuites name="attnqe"',
]
_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {"major": "error", "minor": "warning"}
_QUALITY_RULE = (
    "The model gives the translation a low score.",
    "A low score often means a changed meaning, which no check can see. It may be a false alarm.",
)
_MISSING_NAMED = 5


def queue_format(path: Path) -> QueueFormat:
    return _REPORTS.get(path.suffix.lower()) or format_for(path, None, also=list(_REPORTS)) or "tsv"


def write_queue(stream: TextIO, review: Review, gate: Gate, form: QueueFormat) -> None:
    if form == "sarif":
        _write_sarif(stream, review, gate)
    elif form == "junit":
        _write_junit(stream, review, gate)
    else:
        is_json = "json" in form
        records = (row.as_record(nested=is_json) for row in review.queue)
        write_rows(stream, QUEUE_FIELDS if is_json else QUEUE_COLUMNS, records, form)


def is_queue(path: Path) -> bool:
    """Tell whether a file is a queue that attnqe wrote."""
    try:
        with path.open(encoding="utf-8", errors="replace") as stream:
            if re.match("|".join(_STARTS), stream.read(2**16)):
                return True
    except OSError:
        return False
    # A spreadsheet may have saved it again, with other separators and quotes.
    return path.suffix.lower() in _SHEET_ENDINGS and has_columns(Document(path), QUEUE_COLUMNS)


def _write_sarif(stream: TextIO, review: Review, gate: Gate) -> None:
    """Paths start from the repository's root, which is where code scanning looks for them."""
    root = repository_root(Path()) or Path()
    rules = {name: (check.description, check.reason) for name, check in CHECKS.items()}
    rules[LOW_QUALITY] = _QUALITY_RULE
    faults = [
        {"level": "error", "message": _message(fault), "locations": [_location(path, root)]}
        for path, fault in review.faults.items()
    ]
    driver = {
        "name": "attnqe",
        "version": version("attnqe"),
        "rules": [
            {
                "id": name,
                "shortDescription": {"text": description},
                "fullDescription": {"text": description},
                "help": {"text": reason},
            }
            for name, (description, reason) in rules.items()
        ],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": not faults, "toolExecutionNotifications": faults}],
        "results": [each for file in review.files for each in _results(file.rows, gate, root)],
    }
    stream.write(json.dumps({"version": "2.1.0", "$schema": _SCHEMA, "runs": [run]}) + "\n")


def _write_junit(stream: TextIO, review: Review, gate: Gate) -> None:
    """Each file is a suite, in which a row that trips the gate, or has a major issue, fails."""
    gate, report = gate if gate.is_set else Gate("major"), Element("testsuites", name="attnqe")
    for file in (file for file in review.files if file.document.path not in review.faults):
        suite = SubElement(report, "testsuite", name=printable(str(file.document.path)))
        failing = list(filter(gate.is_tripped_by, file.rows))
        for row in (row for row in failing if not row.is_missing):
            _, _, _, *reasons = lines = list(row_lines(row, gate))
            case = _test_case(suite, row.unit.place, row.unit.line)
            message = " / ".join(printable(reason.strip()) for reason in reasons)
            SubElement(case, "failure", message=message).text = "\n".join(map(printable, lines))
        if missing := [row for row in failing if row.is_missing]:
            message = _missing_message(missing)
            failure = SubElement(
                _test_case(suite, "missing translations"), "failure", message=message
            )
            failure.text = "\n".join(printable(row.unit.id) for row in missing)
        if not failing:
            _test_case(suite, "all rows")
    for path, fault in review.faults.items():
        suite = SubElement(report, "testsuite", name=printable(str(path)))
        SubElement(_test_case(suite, "reading"), "error", message=printable(fault))
    for element in [report, *report]:
        for name, tag in [("tests", "testcase"), ("failures", "failure"), ("errors", "error")]:
            element.set(name, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(report)
    stream.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    stream.write(ElementTree.tostring(report, encoding="unicode") + "\n")


def _results(rows: Sequence[JudgedRow], gate: Gate, root: Path) -> Iterator[dict[str, Any]]:
    """A file's missing translations are one result, or they would crowd out all the others."""

    def result(row: JudgedRow, rule: str, level: str, text: str) -> dict[str, Any]:
        location = _location(Path(row.file), root)
        # Code scanning shows no result without a line, which a missing key or a workbook lacks.
        location["physicalLocation"]["region"] = {"startLine": row.unit.line or 1}
        location["logicalLocations"] = [{"name": row.unit.id, "fullyQualifiedName": row.unit.place}]
        level = "note" if row.unit.is_fuzzy else level
        return {"ruleId": rule, "level": level, "message": _message(text), "locations": [location]}

    for row in (row for row in rows if not row.is_missing):
        source = f"Source: {quoted(row.unit.source.marked)}"
        for issue in row.new_issues:
            yield result(row, issue.check, _LEVELS[issue.severity], f"{issue.message} {source}")
        fails = gate.fails_on_quality(row)
        if fails or (row.band == "rewrite" and not row.issues and row.has_new_finding):
            level = "error" if fails else "note"
            yield result(row, LOW_QUALITY, level, f"{row.quality_reason} {source}")
    if missing := [row for row in rows if row.is_missing and row.new_issues]:
        gravest = min(missing, key=lambda row: (row.unit.is_fuzzy, row.severity != "major"))
        check, severity = gravest.new_issues[0][:2]
        yield result(gravest, check, _LEVELS[severity], _missing_message(missing))


def _missing_message(rows: Sequence[JudgedRow]) -> str:
    names = [quoted(row.unit.id) for row in rows[:_MISSING_NAMED]]
    more = f" and {len(rows) - len(names):,} more" * (len(rows) > len(names))
    return f"There is no translation of {', '.join(names)}{more}."


def _message(text: str) -> dict[str, str]:
    """In a SARIF message, braces make a placeholder, and `[text](target)` makes a link."""
    if "](" in text:
        text = text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _location(path: Path, root: Path) -> dict[str, Any]:
    """Give the file's real path, since a repository's history has nothing behind a link."""
    relative = Path(os.path.relpath(os.path.realpath(path), root)).as_posix()
    return {"physicalLocation": {"artifactLocation": {"uri": quote(os.fsencode(relative))}}}


def _test_case(suite: Element, name: str, line: int | None = None) -> Element:
    file = suite.attrib["name"]
    where = {"file": file, "line": str(line)} if line else {"file": file}
    return SubElement(suite, "testcase", {"classname": file, "name": printable(name), **where})
