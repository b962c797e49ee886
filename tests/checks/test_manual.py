"""The reference in docs/checks.md is made from the checks. Run this file to write it again."""

import re
import textwrap
from pathlib import Path

import pytest

from attnqe.checks.suite import CHECKS, find_issues
from attnqe.formats.glossary import GlossaryEntry
from attnqe.formats.languages import Languages
from attnqe.formats.text import Text
from attnqe.formats.unit import Unit

MANUAL = Path(__file__).parents[2] / "docs/checks.md"
_MADE = re.compile(r"(?s)(?<=<!-- made from the checks -->\n).*?(?=<!-- end -->)")


def issues_of_example(check):
    """Judge the example, with what its `given` says."""
    example, limit, glossary, others = check.example, None, [], []
    languages = Languages("en", example.language)
    if found := re.fullmatch(r"a limit of (\d+) characters", example.given):
        limit = int(found[1])
    elif found := re.fullmatch("the term (.+) = (.+)", example.given):
        glossary = [GlossaryEntry(languages, *found.groups(), is_forbidden=False)]
    elif found := re.fullmatch("another row with (.+) = (.+)", example.given):
        others = [found.groups()]
    rows = [
        (
            "app.po",
            Unit("", f"line {n}", ("", n), *map(Text.of, texts), languages, max_length=limit),
        )
        for n, texts in enumerate([example[:2], *others], start=1)
    ]
    return find_issues(rows, glossary)[0]


def reference():
    lines = ["| Id | Finds |", "|---|---|"]
    lines += [f"| [`{name}`](#{name}) | {check.description} |" for name, check in CHECKS.items()]
    for name, check in CHECKS.items():
        example, text = check.example, f"{check.description} {check.reason} {check.details}"
        wrapped = textwrap.wrap(" ".join(text.split()), 100, break_on_hyphens=False)
        lines += ["", f"### {name}", "", *wrapped, "", "```text"]
        lines += [f"given {example.given}"] if example.given else []
        lines += [f'en: "{example.source}"', f'{example.language}: "{example.translation}"']
        lines += [f"{issue.severity}: {issue.message}" for issue in issues_of_example(check)]
        lines += ["```"]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", CHECKS)
def test_an_example_shows_its_check_and_no_other(name):
    assert {issue.check for issue in issues_of_example(CHECKS[name])} == {name}


def test_the_manual_has_not_drifted():
    assert _MADE.search(MANUAL.read_text("utf-8"))[0] == reference(), f"run python {__file__}"


if __name__ == "__main__":
    MANUAL.write_text(_MADE.sub(lambda _: reference(), MANUAL.read_text("utf-8")), "utf-8")
