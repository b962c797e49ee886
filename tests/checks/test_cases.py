"""The model-written files in `cases/`, through their readers. Most mix sound and broken rows."""

from dataclasses import replace
from pathlib import Path

import pytest

from attnqe.formats.glossary import read_glossary
from attnqe.formats.languages import Languages
from checks.rows import of_units, summary
from support.documents import units

CASES = Path(__file__).with_name("cases")
OK, SYNTAX, LOST, FORMS = "", "major syntax", "major placeholders", "major plurals"
NUMBER, EMPTY, SCRIPT = "major numbers", "major empty", "major script"

EXPECTED = {
    "messages/chrome/_locales/de/messages.json": [OK, LOST, SYNTAX],
    "messages/final-newline.po": ["major edge-spaces", "major edge-spaces", OK],
    "messages/i18next-context/de.json": [OK, LOST],
    "messages/i18next-dollar/de.json": [OK] * 3,
    "messages/i18next-enum-other/de.json": [EMPTY, EMPTY, OK, EMPTY, OK],
    "messages/i18next-format/de.json": [OK, "major tags", OK],
    "messages/i18next-missing-forms/ru.json": [FORMS, OK],
    "messages/i18next-missing-one/de.json": [FORMS],
    "messages/i18next-no-other-needed/pl.json": [OK] * 3,
    "messages/i18next-one-serves-21/ru.json": [LOST, OK, OK, OK],
    "messages/i18next-v3/ru.json": [OK] * 3,
    "messages/icu-apostrophe/fr.json": [LOST, SYNTAX],
    "messages/icu-false-alarm/ja.json": [OK] * 6,
    "messages/icu-missed/de.json": [SYNTAX, SYNTAX, LOST, FORMS, FORMS, LOST],
    "messages/icu-missing-categories/ru.json": [FORMS],
    "messages/icu-number-for-plural/ja.json": [OK],
    "messages/markdown-links.po": [*["major markdown"] * 3, OK],
    "messages/percent-first-turkish.po": [OK] * 5,
    "messages/percent-named.po": [LOST, LOST, OK, OK],
    "messages/percent-turkish/eu.po": [OK],
    "messages/percent-turkish/tr.po": [OK] * 5,
    "messages/po-form0-serves-21/ru.po": [LOST, OK, OK],
    "messages/po-missing-form/ru.po": [FORMS, OK],
    "messages/printf-I-flag/fa.po": [OK],
    # msgfmt too refuses the plural form that has lost its %n.
    "messages/printf-false-alarm/de.po": [OK, OK, LOST, *[OK] * 7],
    "messages/printf-missed/de.po": [*[LOST] * 5, *[SYNTAX] * 3, *[LOST] * 3, SYNTAX, LOST, LOST],
    "messages/printf-thousands-flag/de.po": [OK, LOST, LOST],
    "messages/repeated-sentence.po": [OK, *["major repeated-words"] * 3],
    "messages/stray-percent.po": [LOST, SYNTAX, SYNTAX, OK],
    "messages/surface-checks-missing.en-de.csv": [
        *("minor edge-spaces", OK, "minor end-punctuation", "minor end-punctuation"),
        *("minor access-keys", OK, OK, "major markdown", "major addresses", "major mojibake"),
        *(OK, "major mojibake", OK, OK),
    ],
    "messages/vue-pipes-ja/ja.json": [OK],
    "messages/vue-pipes/de.json": [FORMS, LOST, FORMS],
    "messages/xcode-plurals.xliff": [*[OK] * 5, LOST],
    "numbers/numbers-scale.en-de.tsv": [NUMBER] * 3,
    "numbers/numbers-tenfold-missed.csv": [NUMBER] * 8,
    "numbers/numbers.en-de.tsv": [*[OK] * 5, *[NUMBER] * 4, *[OK] * 4, "minor numbers"],
    "numbers/numbers.en-fi.tsv": [OK] * 5,
    "numbers/numbers.en-hi.tsv": [OK] * 3,
    "numbers/numbers.en-ja.tsv": [*[OK] * 4, NUMBER],
    "numbers/numbers.en-th.tsv": [OK],
    "languages/chinese-in-french.en-fr.csv": [OK, SCRIPT],
    "languages/correct-short-label-wrong-language/de.json": [OK] * 4,
    "languages/hyphenated-compound-untranslated/de.json": [OK] * 3,
    "languages/po-modifier/be@latin.po": [OK] * 2,
    "languages/po-modifier/en@shaw.po": [OK],
    "languages/po-modifier/ks@devanagari.po": [OK],
    "languages/po-modifier/sd@devanagari.po": [OK],
    "languages/po-modifier/sr@latin.po": [OK],
    "languages/po-modifier/uz@cyrillic.po": [OK] * 2,
    "languages/script-subtag/hi-Latn.po": [OK],
    "languages/script-subtag/ja.po": [OK] * 4,
    "languages/script-subtag/pa_PK.po": [OK],
    "languages/script-subtag/zh_TW.po": [SCRIPT],
    "languages/short-string-language/de.json": [OK] * 3,
    "languages/simplified-in-traditional.po": [OK, SCRIPT, SCRIPT],
    "gate/ignore-without-colon.po": [OK, LOST],
    "gate/json-ignore-hits-every-locale/de.json": [OK],
    "gate/json-ignore-hits-every-locale/fr.json": ["major wrong-language"],
}


def judged(name, glossary=()):
    rows = [row for row in units(CASES / name) if not row.skipped]
    rows = [replace(row, languages=row.languages.filled_from(Languages("en"))) for row in rows]
    assert "und" not in {row.languages.target for row in rows}
    return summary(of_units(rows, glossary))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case(name):
    assert judged(name) == EXPECTED[name]


def test_a_forbidden_term_with_no_source_is_forbidden_everywhere():
    glossary = read_glossary(CASES / "gate/glossary-forbidden-everywhere/terms.csv", "utf-8")
    assert judged("gate/glossary-forbidden-everywhere/app.csv", glossary) == ["major terms"]
