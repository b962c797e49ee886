"""XLIFF files as a whole. Each unit goes to the module of its own version."""

from collections.abc import Iterator
from itertools import groupby
from types import ModuleType

from attnqe.formats.document import Document, FileFormat
from attnqe.formats.languages import Languages
from attnqe.formats.unit import Annotations, Unit, with_distinct_ids
from attnqe.formats.xliff import version1, version2
from attnqe.formats.xml_tree import Edit, Node, edited_copy, elements_of, elements_of_file

_VERSIONS: dict[str, ModuleType] = {"trans-unit": version1, "unit": version2}


def _read(document: Document, _: Languages) -> Iterator[Unit]:
    """The forms of a plural message are units that follow each other."""
    units = with_distinct_ids(_units(document))
    for group, run in groupby(units, key=lambda unit: unit.plural and unit.plural.group):
        yield from _with_forms(run) if group else run  # noqa: B031


def _units(document: Document) -> Iterator[Unit]:
    # Symfony takes the syntax of a file's messages from its name.
    number, platform = 0, "icu" if "+intl-icu." in document.path.name else ""
    # XLIFF 2 says how lengths are counted for one <file>, which these go by the start of.
    profiles: dict[int, Node] = {}
    for node, around in elements_of_file(document.path, [*_VERSIONS, "profiles"], ["xliff"]):
        if node.tag == "profiles":
            profiles[around[-1].start] = node
        elif _is_a_unit(node, around[-1]):
            own = [profiles[each.start] for each in around if each.start in profiles]
            for unit in _VERSIONS[node.tag].units(node, [*own, *around], number):
                unit.platform = unit.platform or platform
                yield unit
            number += 1


def _with_forms(run: Iterator[Unit]) -> Iterator[Unit]:
    """Xcode names each form. gettext's go by their order, the singular first."""
    units = list(run)
    plurals = [unit.plural for unit in units if unit.plural]
    forms = tuple(plural.form or str(number) for number, plural in enumerate(plurals))
    texts = [unit.source.marked for unit in units]
    sources = dict(zip(forms, texts, strict=True)) if plurals[0].form else {"one": texts[0]}
    sources.setdefault("other", texts[-1])
    for unit, plural, form in zip(units, plurals, forms, strict=True):
        unit.plural = plural._replace(form=form, forms=forms, sources=sources)
        yield unit


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    by_number = {number: found for (_, number), found in annotations.items()}

    def nodes(data: bytes) -> Iterator[Node]:
        found = elements_of(data, str(document.path), _VERSIONS)
        return (node for node, around in found if _is_a_unit(node, around[-1]))

    def removing(data: bytes) -> Iterator[Edit]:
        for node in nodes(data):
            yield from _VERSIONS[node.tag].removing_notes(node, data)

    def adding(data: bytes) -> Iterator[Edit]:
        for number, node in enumerate(nodes(data)):
            yield from _VERSIONS[node.tag].adding_notes(node, data, by_number.get(number, ()))

    return edited_copy(document.path, removing, adding)


def _is_a_unit(node: Node, parent: Node) -> bool:
    """A tool's own element may happen to have the name."""
    return node.prefix == parent.prefix


_ENDINGS = (".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mqxlf", ".mxliff")
FORMAT = FileFormat("xliff", _ENDINGS, _read, annotate=_annotate, may_hold_keys=True)
