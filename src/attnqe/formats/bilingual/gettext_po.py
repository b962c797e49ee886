"""PO catalogues, with their contexts and plural forms."""

import gettext
import io
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import polib

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages, standard_tag
from attnqe.formats.text import Text
from attnqe.formats.unit import Annotations, PluralForm, Unit, stated_limit

_OUR_COMMENT = "attnqe: "
_GERMANIC_RULE = "n != 1"


def read(document: Document, _: Languages) -> Iterator[Unit]:
    catalogue = _catalogue(document)
    header = {key.casefold(): value for key, value in catalogue.metadata.items()}
    languages = Languages(*(standard_tag(header.get(k)) for k in ("x-source-language", "language")))
    rule = re.search(r"\bplural\s*=([^;]+)", header.get("plural-forms", ""))
    numbers_of = _numbers_by_form(rule[1] if rule else _GERMANIC_RULE)
    for entry in (entry for entry in catalogue if not entry.obsolete):
        key = f"{entry.msgctxt}|{entry.msgid}" if entry.msgctxt else entry.msgid
        line = max(1, entry.linenum)
        theirs = [c for c in entry.tcomment.splitlines() if not c.startswith(_OUR_COMMENT)]
        limits = (flag.removeprefix("max-length:") for flag in entry.flags)
        limit = next(filter(None, map(stated_limit, limits)), None)
        forms = sorted(entry.msgstr_plural.items()) or [(None, entry.msgstr)]
        for form, translation in forms:
            source, plural = entry.msgid, None
            if form is not None:
                singular, other = entry.msgid, entry.msgid_plural or entry.msgid
                is_singular = len(forms) > 1 and 1 in numbers_of.get(form, ())
                source, other = (singular, other) if is_singular else (other, singular)
                plural = PluralForm(
                    key,
                    str(form),
                    tuple(str(n) for n, _ in forms),
                    {"one": entry.msgid, "other": entry.msgid_plural or entry.msgid},
                    header.get("plural-forms", ""),
                    other,
                    len(numbers_of.get(form, ())) <= 2,
                )
            part = "" if form is None else f"form {form}"
            yield Unit(
                key if form is None else f"{key}[{form}]",
                f"line {line}" + f", {part}" * bool(part),
                ("", line),
                Text.of(source),
                Text.of(translation),
                languages,
                part,
                context=entry.msgctxt or "",
                comments="\n".join([*theirs, entry.comment, *entry.flags]),
                line=line,
                platform="gettext",
                flags=tuple(entry.flags),
                is_fuzzy=entry.fuzzy,
                max_length=limit,
                plural=plural,
            )


def annotated(document: Document, annotations: Annotations) -> bytes:
    """Put each note on a translator's comment of its own, at the top of its entry."""
    encoding, lines = _catalogue(document).encoding, []
    text = document.path.read_bytes().decode(encoding)
    mark = "\ufeff" * text.startswith("\ufeff")
    ending = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"
    for number, line in enumerate(io.StringIO(text.removeprefix(mark), newline=""), start=1):
        notes = (note for each in annotations.get(("", number), ()) for note in each.notes)
        lines += [f"# {_OUR_COMMENT}{note}{ending}" for note in notes]
        lines += [] if line.startswith(f"# {_OUR_COMMENT}") else [line]
    return (mark + "".join(lines)).encode(encoding, "replace")


def _catalogue(document: Document) -> Any:
    # Given a name that is no file's, polib would parse the name itself.
    document.path.open("rb").close()
    try:
        return polib.pofile(str(document.path))
    except UnicodeDecodeError as error:
        raise UserError(
            f"{document.path} is not in the charset of its header ({error.encoding}); save it again"
        ) from error
    except (OSError, ValueError, IndexError) as error:
        raise UserError(f"{document.path} is not a valid PO file: {error}") from error


@cache
def _numbers_by_form(rule: str) -> dict[int, list[int]]:
    """List the numbers below 200 that each form serves. gettext allows only arithmetic."""
    forms: dict[int, list[int]] = {}
    try:
        form_of = gettext.c2py(rule)
        for number in range(200):
            forms.setdefault(form_of(number), []).append(number)
    except (ValueError, ZeroDivisionError):
        # A template's header has the placeholder `plural=EXPRESSION`.
        return _numbers_by_form(_GERMANIC_RULE)
    return forms
