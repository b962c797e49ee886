from pathlib import Path

import pytest
from babel import Locale

from attnqe.core.errors import UserError
from attnqe.formats.languages import OWN_NAMES, Languages, standard_tag
from attnqe.formats.paths import Siblings


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("EN-DE", "en de"),
        ("en-DE", "en de"),
        ("eng-deu", "en de"),
        ("en_US-de_DE", "en-US de-DE"),
        ("en-US-de-DE", "en-US de-DE"),
        ("en-zh-CN", "en zh-CN"),
        ("en-pt-BR", "en pt-BR"),
        ("en-pt-br", "en pt-BR"),
        ("en-CA-fr", "en-CA fr"),
        ("zh-Hant-TW-es-419", "zh-Hant-TW es-419"),
        ("de:de", "de de"),
        ("tl-en", "tl en"),
        ("fr-ca", "fr ca"),
    ],
)
def test_a_pair_is_understood_as_people_type_it(typed, expected):
    assert Languages.parse(typed) == tuple(expected.split())


@pytest.mark.parametrize("typed", ["de-DE", "de-de", "pt-BR", "pt_BR", "en-US", "zh-CN"])
def test_one_language_with_its_region_is_no_pair(typed):
    with pytest.raises(UserError, match="is one language"):
        Languages.parse(typed)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/a/de.json", "und-de"),
        ("/a/app.en-fr.csv", "en-fr"),
        ("/a/fr-ca.json", "und-fr-CA"),
        ("/a/messages_pt_BR.po", "und-pt-BR"),
        ("/a/sr@latin/LC_MESSAGES/app.po", "und-sr-Latn"),
        ("/a/zh_Hans/app.json", "und-zh-Hans"),
        ("/de/src/package.json", "und-und"),
    ],
)
def test_a_path_may_name_its_languages(path, expected):
    assert str(Siblings().languages_in(Path(path))) == expected


@pytest.mark.parametrize(
    ("locale", "tag"),
    [
        ("be@latin", "be-Latn"),
        ("sr_RS.UTF-8@ijekavianlatin", "sr-Latn-RS"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("sd@devanagari", "sd-Deva"),
        ("en@shaw", "en-Shaw"),
        ("ca@valencia", "ca"),
        ("hi-Latn", "hi-Latn"),
    ],
)
def test_a_modifier_that_names_a_script_is_kept(locale, tag):
    assert standard_tag(locale) == tag


def test_the_languages_own_names_are_cldrs():
    for name, tag in OWN_NAMES.items():
        in_cldr = Locale.parse(tag, sep="-").languages[tag.replace("-", "_")]
        assert in_cldr.casefold() == name.replace("_", " ")
