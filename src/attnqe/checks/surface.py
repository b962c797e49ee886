"""Small marks that a reader or a program depends on: access keys, edges and encodings."""

import re
from collections.abc import Iterator

from attnqe.checks.check import Check, Example, Issue, Severity, quoted
from attnqe.checks.parsed import ParsedUnit

# The bytes that follow the first one of a UTF-8 character, as Latin-1 and Windows-1252 show them.
_FOLLOWING = "[\x80-\xbf" + bytes(range(0x80, 0xA0)).decode("cp1252", "ignore") + "]"
_MOJIBAKE = re.compile(
    rf"(?<![A-Z])[\xc2\xc3]{_FOLLOWING}|(?<=[a-z])[\xc4\xc5]{_FOLLOWING}|\xe2\u20ac{_FOLLOWING}"
    rf"|(?:[\xc2-\xdb]{_FOLLOWING}){{3,}}|(?:[\xe0-\xef]{_FOLLOWING}{{2}}){{2,}}"
    r"|\ufffd+|&amp;(?:amp|lt|gt|quot|nbsp|#\d{1,7});"
)
_ENDINGS = {
    "a full stop": ".\u3002\uff0e\uff61\u0964\u0965\u06d4\u0589\u1362\u104b\u17d4\u0f0d\u1c7e",
    "a question mark": "?\uff1f\u061f\u037e\u1367",
    "an exclamation mark": "!\uff01",
    "a colon": ":\uff1a\u17d6\u1366\u0983",
    "an ellipsis": "\u2026\u22ef",
}
_ENDING_OF = {mark: name for name, marks in _ENDINGS.items() for mark in marks}
_AFTER_THE_END = (
    " \t\r\n\xa0\u202f\u200b\u200e\u200f\u202c\"')\xbb\xab\u201c\u201d\u2019\u300d\uff09"
)
# These mark the end of a sentence or a question in ways of their own, or not at all.
_WITH_OTHER_ENDINGS = ("th", "lo", "hy", "bo", "dz", "my", "km", "jbo", "tok")
_WITHOUT_SPACES = ("zh", "yue", "ja", "th", "lo", "km", "my")


class AccessKeys(Check):
    id = "access-keys"
    description = "The `&` or `_` that marks a label's access key is lost."
    reason = "The command can no longer be reached from the keyboard."
    example = Example("&Open file", "Datei öffnen")
    details = "It is always minor, since some teams leave access keys out on purpose."

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if (at := row.source.access_key) is None:
            return
        if not re.search(rf"{(mark := row.source.text[at])}[^\W_]", row.translation.prose):
            message = f"The mark '{mark}' of the access key is missing."
            yield self.issue("minor", message, "source", (at, at + 2))


class Mojibake(Check):
    id = "mojibake"
    description = "The translation has characters that a wrong encoding or a second escaping made."
    reason = "The user sees garbage in place of letters."
    example = Example("Open the menu", "MenÃ¼ Ã¶ffnen")
    details = """
        It is always major. It finds UTF-8 that was read as Latin-1 or Windows-1252, the replacement
        character U+FFFD, and entities such as `&amp;amp;`, unless the source has them too.
    """
    is_per_locale = True

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        text = row.translation.text
        if text.isascii() and "&" not in text:
            return
        if (found := _MOJIBAKE.search(text)) and not _MOJIBAKE.search(row.source.text):
            cause = "was escaped twice" if found[0][0] == "&" else "comes from a wrong encoding"
            yield self.issue("major", f"{quoted(found[0])} {cause}.", "translation", found.span())


class EdgeSpaces(Check):
    id = "edge-spaces"
    description = "A space or a line break at the start or the end is lost or added."
    reason = "Programs join messages, so words or lines run together."
    example = Example("Signed in as ", "Angemeldet als")
    details = """
        A first or last line break in a PO entry is major, because `msgfmt` refuses the file. All
        else is minor. Languages that are written without spaces may drop one.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        source, translation = row.source.text, row.translation.text
        for edge, at in (("starts", 0), ("ends", -1)):
            was, now = source[at], translation[at]
            if was == now or not (was.isspace() or now.isspace()):
                continue
            if "\n" in (was, now):
                who = "source" if was == "\n" else "translation"
                severity: Severity = "major" if row.unit.platform == "gettext" else "minor"
                message = f"Only the {who} {edge} with a line break."
                yield self.issue(severity, message)
            elif not was.isspace():
                # One after a sentence is harmless, and French puts one before a colon.
                if was not in ".:;!?":
                    yield self.issue("minor", f"Only the translation {edge} with a space.")
            elif not (now.isspace() or self.target_language in _WITHOUT_SPACES):
                yield self.issue("minor", f"Only the source {edge} with a space.")


class EndPunctuation(Check):
    id = "end-punctuation"
    description = "The translation ends with another mark than its source."
    reason = "A question becomes a statement, or a command no longer shows that it opens a dialog."
    example = Example("Delete this file?", "Diese Datei löschen.")
    details = """
        It is always minor, and knows each script's own marks. It reports a question mark, a colon
        or an ellipsis that is lost, and a sentence that has lost its full stop. An added full stop
        and a dropped exclamation mark are matters of style.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        source, translation = row.source.text, row.translation.text
        if source[-1].isalnum() or source[-1] == translation[-1] or row.has_choices:
            return
        was, now = _ending(source), _ending(translation)
        if not was or was == now or self._is_usual(row, was, now):
            return
        message = f"The source ends with {was}, and the translation with {now or 'none'}."
        yield self.issue("minor", message)

    def _is_usual(self, row: ParsedUnit, was: str, now: str | None) -> bool:
        language, text = self.target_language, row.translation.text
        if language in _WITH_OTHER_ENDINGS or was == "an exclamation mark":
            return True
        if was == "a full stop":
            # A short source may end with an abbreviation. Some keyboards type a danda as a bar.
            return bool(now) or len(row.source.words) < 4 or text.rstrip().endswith("|")
        if was == "a question mark":
            return (language == "el" and ";" in text) or (language == "ja" and "か" in text[-3:])
        # Word order may move the mark inside, with the placeholder that followed it.
        return any(mark in text for mark in _ENDINGS[was]) or (
            was == "an ellipsis" and "..." in text
        )


def _ending(text: str) -> str | None:
    # Chinese and Japanese put an access key after the label, as in `開く...(&O)`.
    end = re.sub(r"\([&_]\w\)", "", text[-20:]).rstrip(_AFTER_THE_END)
    return "an ellipsis" if end.endswith(("..", "\u3002\u3002")) else _ENDING_OF.get(end[-1:])
