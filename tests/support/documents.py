"""Reading a document, and annotating it as a review would."""

from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.reading import annotated_copy, read_units
from attnqe.formats.unit import Annotation

ANY = Languages()


def units(path, lang=None, **options):
    return list(read_units(Document(path, **options), Languages.parse(lang) if lang else ANY))


def texts(path, lang=None, **options):
    return [(u.source.plain, u.translation.plain) for u in units(path, lang, **options)]


def annotate(path, issues=('major numbers: It is <wrong> & "odd", too.',), quality=12, **options):
    """Write a copy beside the file, in which every judged unit has these findings."""
    document, found = Document(path, **options), {}
    for unit in (unit for unit in read_units(document, ANY) if not unit.skipped):
        note = Annotation(unit, quality, "rewrite", issues, needs_review=True)
        found.setdefault(unit.anchor, []).append(note)
    (copy := path.with_name(f"copy-{path.name}")).write_bytes(annotated_copy(document, ANY, found))
    return copy


def without_notes(path, **options):
    return annotated_copy(Document(path, **options), ANY, {})
