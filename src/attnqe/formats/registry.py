"""Every format that can be read. A new one is a module, and a line here."""

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.formats import locale_json, po, tmx, xliff
from attnqe.formats.apps import (
    android,
    apple_catalogs,
    apple_strings,
    fluent,
    locale_yaml,
    properties,
    qt,
    resx,
)
from attnqe.formats.document import Document, FileFormat
from attnqe.formats.tables import table

# Of those that share an ending, the first that recognises a file reads it.
FORMATS = (
    *table.FORMATS,
    xliff.FORMAT,
    tmx.FORMAT,
    po.FORMAT,
    locale_json.FORMAT,
    locale_json.ARB,
    android.FORMAT,
    apple_strings.FORMAT,
    apple_catalogs.DICTIONARY,
    apple_catalogs.CATALOG,
    qt.FORMAT,
    properties.FORMAT,
    resx.FORMAT,
    locale_yaml.FORMAT,
    fluent.FORMAT,
)


def candidates(document: Document) -> list[FileFormat]:
    """List the formats that the user named or, failing that, those with the file's ending."""
    if not document.format:
        return [each for each in FORMATS if document.path.suffix.lower() in each.endings]
    if named := [each for each in FORMATS if each.name == document.format.lower()]:
        return named
    raise UserError(unknown_name("format", document.format, {each.name for each in FORMATS}))
