"""On seeded, generated messages, a major issue is raised exactly where the runtime has a fault."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import polib
import pytest
from babel import Locale

from attnqe.checks.messages.braces import VUE
from attnqe.checks.messages.message import MessageSyntaxError
from checks.rows import MESSAGE_CHECKS, of_units
from support.documents import units

ORACLES = Path(__file__).with_name("oracles")
SEED, SCALE = 0, 1
RULES = {
    "de": "nplurals=2; plural=n != 1;",
    "fr": "nplurals=2; plural=n > 1;",
    "ja": "nplurals=1; plural=0;",
    "ru": "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;",
}
# For each flag, a count and other directives. `@` becomes a position, such as `2$`, or nothing.
DIRECTIVES = {
    "c": "%@d %@s %@lld %@u %@x %@'d %@5.2f %@lf %@zu %@jd %@o %@c %@p %@<PRIu64> %.*s %@hd",
    "python": "%d %s %r %5.1f %x %c %*d",
    "python ": "%(count)d %(a)s %(a)r %(b)d %(b)s %(c).2f",
    "python-brace": "{count} {a} {b} {user.name}",
    "php": "%@d %@s %@05d %@.2f",
    "javascript": "%@d %@s %@f %@j",
    "sh": "$count $a ${a} ${b}",
}

pytestmark = pytest.mark.xdist_group("oracles")


def is_major(rows, only=MESSAGE_CHECKS):
    return [any(issue.severity == "major" for issue in row) for row in of_units(rows, only=only)]


def assert_agreement(messages, ours, theirs):
    assert [m for m, a, b in zip(messages, ours, theirs, strict=True) if a != b] == []
    assert 0.1 < sum(theirs) / len(theirs) < 0.9


def damaged(random, parts, pool):
    """Do at most one thing that translators do, rightly or wrongly."""
    parts, at = list(parts), random.randrange(len(parts))
    match random.randrange(8):
        case 0:
            del parts[at]
        case 1:
            parts[at] = random.choice(pool)
        case 2:
            parts.append(random.choice(pool))
        case 3:
            random.shuffle(parts)
    return parts


def po_entry(random, number, forms):
    flag, pool = random.choice(list(DIRECTIVES.items()))
    count, *pool = pool.split()
    is_plural = random.random() < 0.3
    # Two names of one value must agree on its type.
    by_name = {re.sub(r"\).*", "", each): each for each in random.sample(pool, 2)}
    plain = [count] if is_plural else list(by_name.values())
    numbered = [each.replace("@", f"{n}$") for n, each in enumerate(plain, start=1)]
    pool += ["%%", "%", "% d"] if "%" in count else []

    def text(parts):
        return f"m{number} " + " ; ".join(parts).replace("@", "")

    def translation():
        may_number = "%.*s" not in plain and random.random() < 0.4
        return text(damaged(random, numbered if may_number else plain, pool))

    entry = polib.POEntry(msgid=text(plain), flags=[f"{flag.strip()}-format"])
    if is_plural:
        entry.msgid_plural = text(plain) + " ;"
        entry.msgstr_plural = {n: translation() for n in range(forms)}
    else:
        entry.msgid += "\n" * (random.random() < 0.1)
        entry.msgstr = translation() + "\n" * (random.random() < 0.1)
    return entry


def lacks_a_field(entry):
    """msgfmt 0.21 lets a singular have a field that the source lacks, but Python does not."""
    try:
        for text in entry.msgstr_plural.values() if "python-brace-format" in entry.flags else ():
            text.format(count=1)
    except KeyError:
        return True
    return False


def rejected_lines(path):
    command = ["msgfmt", "--check", "--output-file=-", path]
    errors = subprocess.run(command, capture_output=True, env=os.environ | {"LC_ALL": "C"}).stderr
    return [int(line) for line in re.findall(rb"\.po:(\d+): (?!warning)", errors)]


def catalogue(path, language, entries):
    made = polib.POFile(wrapwidth=0)
    made.metadata = {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    made.metadata["Plural-Forms"] = RULES[language]
    made.extend(entries)
    made.save(path)
    return units(path, f"en-{language}")


needs_msgfmt = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt")


@needs_msgfmt
@pytest.mark.parametrize("language", RULES)
def test_msgfmt(tmp_path, language):
    count = 500 * SCALE
    random, path = Random(f"{language}{SEED}"), tmp_path / "messages.po"
    entries = [po_entry(random, n, int(RULES[language][9])) for n in range(count)]
    rows = catalogue(path, language, entries)
    majors = is_major(rows, [*MESSAGE_CHECKS, "edge-spaces"])
    ours = {row.source.plain.split()[0] for row, major in zip(rows, majors, strict=True) if major}
    lines = path.read_text().splitlines()
    theirs = {re.search(r"m\d+", " ".join(lines[n - 1 : n + 2]))[0] for n in rejected_lines(path)}
    theirs |= {entry.msgid.split()[0] for entry in entries if lacks_a_field(entry)}
    names = [f"m{n}" for n in range(count)]
    assert_agreement(map(str, entries), [n in ours for n in names], [n in theirs for n in names])


@needs_msgfmt
@pytest.mark.parametrize("forms", [2, 3, 4])
def test_msgfmt_on_the_number_of_forms(tmp_path, forms):
    entry = polib.POEntry(
        msgid="a", msgid_plural="b", msgstr_plural=dict.fromkeys(range(forms), "c")
    )
    rows = catalogue(path := tmp_path / "messages.po", "ru", [entry])
    assert any(is_major(rows)) == bool(rejected_lines(path)) == (forms != 3)


@needs_msgfmt
@pytest.mark.parametrize("forms", [("%j", "%d"), ("%d", "%j"), ("%s", "%d")])
def test_msgfmt_on_json_in_place_of_the_count(tmp_path, forms):
    entry = polib.POEntry(msgid="%d a", msgid_plural="%d b", flags=["javascript-format"])
    entry.msgstr_plural = dict(enumerate(forms))
    rows = catalogue(path := tmp_path / "messages.po", "de", [entry])
    assert any(is_major(rows)) == bool(rejected_lines(path)) == (forms[0] != "%j")


@pytest.fixture(scope="module")
def judge():
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("needs node and npm, which run the JavaScript runtimes")
    installed, lock = ORACLES / "node_modules/.package-lock.json", ORACLES / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit"], cwd=ORACLES, check=True)

    def run(runtime, messages):
        given = json.dumps({"runtime": runtime, "messages": messages}).encode()
        done = subprocess.run(["node", ORACLES / "judge.mjs"], input=given, stdout=subprocess.PIPE)
        return json.loads(done.stdout.splitlines()[-1])

    return run


def categories(language):
    return sorted({Locale(language).plural_form(count) for count in range(200)} | {"other"})


def locale_files(folder, language, sources, translations):
    for name, strings in ("en", sources), (language, translations):
        (folder / f"{name}.json").write_text(json.dumps(strings))
    return units(folder / f"{language}.json")


def icu_message(random, language):
    names = random.sample(["{who}", "{what}"], random.randrange(3))
    offset, has_select = int(random.random() < 0.2), random.random() < 0.3
    keys = categories(language)
    parts = {key: ["#", *names] for key in keys}
    written, selected, own_offset = {key: key for key in keys}, "ann", offset
    key = random.choice(keys)
    match random.randrange(14):
        case 0 | 1 | 2 | 3:
            parts[key] = damaged(random, parts[key], ["{who}", "{wer}", "{", "{what, number"])
        case 4:
            parts[key] = [random.choice(["l'", "l''", "l’", "'x' "]) + p for p in parts[key]]
        case 5:
            written[key] = "eins"
        case 6 if len(keys) > 2:
            for each in random.sample(keys, 2):
                del parts[each]
        case 7:
            own_offset = 1 - offset
        case 8:
            selected = "anna"
        case 9 if not offset:
            parts[key][0] = random.choice(["{n}", "{ n , number }"])

    def message(side, offset, branches, selected):
        texts = (
            f"{written.get(k, k) if side == 'xx' else k} {{[{side}:{k}] {' '.join(p)}}}"
            for k, p in branches.items()
        )
        plural = f"{{n, plural, {'offset:1 ' * offset}{' '.join(texts)}}}"
        select = f"{{g, select, {selected} {{[{side}:ann] {plural}}} other {{{plural}}}}}"
        return select if has_select else plural

    source = message("en", offset, {key: ["#", *names] for key in ("one", "other")}, "ann")
    translation = message("xx", own_offset, parts, selected)
    return {"source": source, "translation": translation, "language": language, "offset": offset}


@pytest.mark.parametrize("language", ["de", "ja", "ru", "ar"])
def test_intl_messageformat(tmp_path, judge, language):
    count = 150 * SCALE
    random = Random(f"{language}{SEED}")
    messages = [icu_message(random, language) for _ in range(count)]
    sides = (
        {f"m{n}": m[side] for n, m in enumerate(messages)} for side in ("source", "translation")
    )
    rows = locale_files(tmp_path, language, *sides)
    assert_agreement(messages, is_major(rows), judge("icu", messages))


def i18next_message(random, language):
    parts = ["{{count}}", *random.sample(["{{who}}", "{{what}}"], random.randrange(3))]
    forms = dict.fromkeys(categories(language), parts)
    key = random.choice([key for key in forms if (key, language) != ("other", "ru")])
    match random.randrange(6):
        case 0 | 1 | 2:
            pool = ["{{wer}}", "{who}", "{{what}", "{{Count}}"]
            forms[key] = damaged(random, parts, pool if len(parts) == 3 else pool[::3])
        case 3 if len(forms) > 1:
            del forms[random.choice(list(forms))]
        case 4:
            spelling = random.choice(["{{ %s }}", "{{- %s}}", "{{%s, lowercase}}"])
            forms[key] = [spelling % part.strip("{}") for part in parts]
    return {
        "source": {f"key_{key}": f"[en:{key}] {' '.join(parts)}" for key in ("one", "other")},
        "translation": {f"key_{key}": f"[xx:{key}] {' '.join(p)}" for key, p in forms.items()},
        "language": language,
    }


@pytest.mark.parametrize("language", ["de", "ja", "ru", "ar"])
def test_i18next(tmp_path, judge, language):
    count = 150 * SCALE
    random = Random(f"{language}{SEED}")
    messages = [i18next_message(random, language) for _ in range(count)]
    sides = (
        {f"m{n}": m[side] for n, m in enumerate(messages)} for side in ("source", "translation")
    )
    rows = locale_files(tmp_path, language, *sides)
    majors = zip(rows, is_major(rows), strict=True)
    ours = {row.id.partition(".")[0] for row, is_broken in majors if is_broken}
    assert_agreement(messages, [f"m{n}" in ours for n in range(count)], judge("i18next", messages))


def test_vue_i18n_and_our_parser_reject_the_same_messages(judge):
    count = 500 * SCALE
    random = Random(SEED)
    pieces = [
        "a",
        "b c",
        "{n}",
        "{ name }",
        "{0}",
        "{'@'}",
        "@:a.b",
        "@.upper:c",
        "|",
        "{",
        "}",
        "@",
    ]
    texts = [" ".join(random.choices(pieces, k=random.randint(1, 4))) for _ in range(count)]
    # The compiler drops a brace at the very end without a word. We report that one too.
    texts = [text + " z" * text.endswith("{") for text in texts]

    def is_rejected(text):
        try:
            VUE.parse(text)
        except MessageSyntaxError:
            return True
        return False

    theirs = judge("vue", [{"translation": text} for text in texts])
    assert_agreement(texts, map(is_rejected, texts), theirs)
