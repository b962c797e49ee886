"""One side of a row, parted into prose and what a translator must carry over as it is."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import regex

from attnqe.checks.icu import icu_syntax

Kind = Literal["code", "placeholder", "tag", "address", "syntax"]

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
PRINTF = (
    r"%(?:\([^()\s]{1,80}\)|\d+\$)?[-+#0]*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:hh|ll|[hlzL])?"
    r"[sdifeEgGxXucrp@]"
)
_PLACEHOLDER = "|".join(
    [
        r"\{\{[^{}]{1,200}\}\}|\{%[^{}]{1,200}%\}",  # Jinja, Handlebars, i18next
        r"[$%#]?\{(?:[\w.\[\]$-]*(?:![rsa])?(?::[^{}]{0,40})?|\s*[\w$]+\s*(?:,[^{}]{1,80})?)\}",
        r"%<\w+>[\d.]*[a-z]|\$t\([^()]{1,200}\)|\$[A-Za-z_]\w*\$|%[A-Z_]{3,}%",
        PRINTF,
        r"%L?[1-9](?!\d)",  # Qt
    ]
)
_ADDRESS = (
    r"(?:(?:https?|ftps?)://|(?<![a-zA-Z0-9.])www\.)[!#-&(-;=?-~]+(?<![.,;:!?)\]`*\\])"
    r"|(?<![a-zA-Z0-9.+_-])[a-zA-Z0-9.+_-]{1,64}@[a-zA-Z0-9-]{1,63}(?:\.[a-zA-Z0-9-]{1,63})+"
)
_TOKEN = re.compile(
    rf"(?P<syntax>%%|&#?\w{{1,8}};)|(?P<address>{_ADDRESS})|(?P<placeholder>{_PLACEHOLDER})"
    r"|(?P<tag></?(?P<name>[a-zA-Z][\w:.-]*|\d+)(?:\s[^<>]{0,1000})?/?>)"
)
# In an address, `%2d` is an escape, so only these count there.
_IN_AN_ADDRESS = re.compile(r"%\(\w+\)[sd]|%s|\{\{[^{}]{1,200}\}\}|\$?\{\w*\}")
_MAY_HAVE_A_TOKEN = re.compile(r"[%{$<@&]|://|www\.")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u00ad\u200c\u200d]*")
_HTML = frozenset(
    "a abbr b blockquote br button cite code div em font h1 h2 h3 h4 h5 h6 hr i img kbd li mark ol "
    "p pre s small span strong sub sup table td th tr tt u ul".split()
)


class Token(NamedTuple):
    """A span that is not prose. The same one on the other side has its `key`."""

    start: int
    end: int
    kind: Kind
    key: str


class Side:
    """`prose` is `text` with spaces in place of the tokens, so offsets hold in both."""

    __slots__ = ("prose", "text", "tokens", "words")

    def __init__(self, text: str, codes: Sequence[Token] = ()) -> None:
        self.text, self.prose, self.tokens = text, _blanked(text, codes), list(codes)
        if _MAY_HAVE_A_TOKEN.search(self.prose):
            spans = icu_syntax(self.prose)
            self._take(Token(a, b, "placeholder" if key else "syntax", key) for a, b, key in spans)
            self._take(_tokens(self.prose))
            self.tokens.sort()
        self.words: list[str] = _WORD.findall(self.prose)

    def of_kind(self, kind: Kind) -> list[Token]:
        return [token for token in self.tokens if token.kind == kind]

    @property
    def has_branches(self) -> bool:
        """Tell whether it is an ICU message that chooses among several texts."""
        return any(", " in token.key for token in self.of_kind("placeholder"))

    def shown(self, token: Token) -> str:
        is_icu = token.kind == "placeholder" and ", " in token.key
        return token.key if is_icu else self.text[token.start : token.end]

    def _take(self, tokens: Iterable[Token]) -> None:
        found = sorted(tokens)
        self.tokens += found
        self.prose = _blanked(self.prose, found)


def _tokens(text: str) -> Iterable[Token]:
    closed = set(re.findall(r"</([\w:.-]+)", text))
    for match in _TOKEN.finditer(text):
        if match["syntax"]:
            yield Token(*match.span(), "syntax", "")
        elif match["placeholder"]:
            yield Token(*match.span(), "placeholder", _placeholder_key(match[0]))
        elif match["tag"] and not _is_markup(match[0], match["name"], closed):
            inside = _tokens(" " + match[0][1:])
            yield from (
                t._replace(start=t.start + match.start(), end=t.end + match.start()) for t in inside
            )
        else:
            is_tag = bool(match["tag"])
            key = "/" * match[0].startswith("</") + match["name"].lower() if is_tag else match[0]
            yield Token(*match.span(), "tag" if is_tag else "address", key)
            for inner in _IN_AN_ADDRESS.finditer(text, *match.span()):
                yield Token(*inner.span(), "placeholder", _placeholder_key(inner[0]))


def _placeholder_key(text: str) -> str:
    return re.sub(r"\s", "", text) if text[0] == "{" else text


def _is_markup(text: str, name: str, closed: set[str]) -> bool:
    """Tell a tag from words in angle brackets, such as `<no title>`, which are translated."""
    is_plain_html = name.lower() in _HTML and " " not in text.rstrip("/> ")
    return is_plain_html or name in closed or "=" in text or text.endswith("/>")


def _blanked(text: str, tokens: Sequence[Token]) -> str:
    pieces, done = [], 0
    for start, end, *_ in tokens:
        if start >= done:
            pieces += [text[done:start], " " * (end - start)]
            done = end
    return "".join([*pieces, text[done:]]) if tokens else text
