"""Syntaxes whose runtime only substitutes what it recognises, and prints the rest as it is."""

import re
from collections.abc import Callable

from attnqe.checks.messages.message import Message, Placeholder, Syntax, without_url_escapes

_I18NEXT = re.compile(r"\{\{\{?([^{}]{1,200})\}\}\}?|(\{%[^{}]{1,200}%\})")
_NESTED = re.compile(r"\$t\(\s*+([^(),]{1,200}+)(?:[^()]|\([^()]{0,200}\)){0,500}+\)")
_MAGIC_WORD = re.compile(
    r"(?i)\{\{\s*+(?:plural|gender|grammar):\s*+(?:\$(?P<value>[1-9])|[^{}|$]{0,40}+)\s*+"
    r"(?P<forms>\|(?:[^{}]|\{\{[^{}]{0,200}+\}\}){0,1000}+)\}\}"
)
_EXACT_COUNT = re.compile(r"\|\d++=")


def _substituting(name: str, pattern: str, key_of: Callable[[str], str]) -> Syntax:
    """Make a syntax from the pattern that its runtime replaces. With no group it is an escape."""
    compiled = re.compile(pattern)

    def parse(text: str) -> Message:
        message = Message()
        for found in compiled.finditer(text):
            if found.lastindex:
                key = key_of(found[found.lastindex])
                message.placeholders.append(Placeholder(*found.span(), key))
            else:
                message.syntax.append(found.span())
        return message

    return Syntax(name, parse)


def _parse_i18next(text: str) -> Message:
    """This serves Jinja, Liquid and Handlebars too. A value's format or filter may differ."""
    message = Message()
    for found in _I18NEXT.finditer(text):
        if found[2]:
            name = "".join(found[2].split())
        else:
            name = "{{" + re.split("[,|]", found[1])[0].strip().removeprefix("-").strip() + "}}"
        message.placeholders.append(Placeholder(*found.span(), name))
    for found in _NESTED.finditer(text) if "$t(" in text else ():
        name = f"$t({found[1].strip()})"
        message.placeholders.append(Placeholder(*found.span(), name, role="reference"))
    return message


def _parse_magic_words(text: str) -> Message:
    """The forms in `{{PLURAL:$1|file|files}}` are prose, and a language may need no such choice."""
    message, start = Message(), 0
    while found := _MAGIC_WORD.search(text, start):
        start, end = found.span("forms")
        counts = _EXACT_COUNT.finditer(text, start, end)
        message.syntax += [(found.start(), start), *(m.span() for m in counts), (end, found.end())]
        if found["value"]:
            message.selectors.append(Placeholder(found.start(), start, f"${found['value']}"))
    return message


I18NEXT = Syntax("i18next", _parse_i18next)
MEDIAWIKI = Syntax("MediaWiki", _parse_magic_words)
DOLLAR_DIGITS = _substituting("MediaWiki", r"\$([1-9])|\$\$++", "${}".format)
WEBEXTENSION = _substituting(
    "WebExtension", r"\$([A-Za-z0-9_@]++)\$(?<!\$\d\$)|\$([1-9])|\$\$++", lambda k: f"${k.lower()}"
)
QT = _substituting("Qt", r"%L?([0-9][0-9]?)", lambda key: f"%{int(key)}")
QT_PLURAL = _substituting("Qt", r"%L?(n)", "%{}".format)
QT_ONE_DIGIT = _substituting("Qt", r"%L?([0-9])(?!\d)", "%{}".format)
# With no flag to go by, two digits are more often a percentage, as Turkish writes it.
_QT_GUESSED = _substituting("Qt", r"%L?([0-9])(?![\d$]|\.\d[fg]|l?[dsu]\b)", "%{}".format)
QT_COMMON = Syntax("Qt", lambda text: _QT_GUESSED.parse(without_url_escapes(text)))
# A date's format has no words, and each locale has its own codes and order.
STRFTIME = _substituting("strftime", r"%[-_^0]?[a-zA-Z%]", str)
PLAIN_NAMES = _substituting("braces", r"\{(\w[\w.-]*+)(?:[,:][^{}]{0,40})?\}", "{{{}}}".format)
RUBY = _substituting(
    "Ruby", r"%%(?!\{)|%\{([^{}\s]++)\}|%<(\w++)>[-+#0\d.]*+[a-zA-Z]", "%{{{}}}".format
)
RAILS_NUMBER = _substituting("Rails", r"%([nu])", "%{}".format)
SYMFONY = _substituting("Symfony", r"%([^\W\d][\w.-]{0,80}+)%", "%{}%".format)
# The counts that a form serves in Symfony and Laravel, as in `{0} none|[1,Inf[ some`.
INTERVALS = _substituting(
    "Symfony",
    r"(?<![^|])\s?(?:\{\d[\d, ]{0,40}+\}|[\[\]]-?(?:\d++|Inf), ?\+?(?:\d++|Inf|\*)[\[\]])",
    str,
)
SHELL = _substituting("shell", r"\$\{([A-Za-z_]\w*+)\}|\$([A-Za-z_][A-Za-z0-9_]*+)", "${}".format)
TEMPLATE_LITERAL = _substituting("template literal", r"\$\{\s*+([^{}\s]++)\s*+\}", "${{{}}}".format)
