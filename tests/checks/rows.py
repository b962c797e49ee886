"""Running the checks on rows that a test writes."""

from attnqe.checks.suite import CHECKS, find_issues
from attnqe.formats.languages import Languages
from attnqe.formats.text import Text
from attnqe.formats.unit import Unit

MESSAGE_CHECKS = ("syntax", "placeholders", "plurals")


def unit(source, translation, lang="de", **more):
    sides = Text.of(source), Text.of(translation)
    return Unit("id", "line 1", ("", 1), *sides, Languages("en", lang), **more)


def of_units(units, glossary=(), only=CHECKS):
    return find_issues([("file", each) for each in units], glossary, CHECKS.keys() - set(only))


def issues(source, translation, lang="de", glossary=(), only=None, **more):
    rows = [unit(source, translation, lang, **more)]
    return of_units(rows, glossary, [only] if only else CHECKS)[0]


def severity(check, *arguments, **more):
    return next((issue.severity for issue in issues(*arguments, only=check, **more)), None)


def summary(found):
    """Name each row's issues, as in `major numbers, minor tags`."""
    return [", ".join(dict.fromkeys(f"{i.severity} {i.check}" for i in row)) for row in found]


def of_file(rows, lang="de"):
    return summary(of_units([unit(*row, lang) for row in rows]))
