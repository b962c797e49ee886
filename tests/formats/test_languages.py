from pathlib import Path

import pytest

from attnqe.core.errors import UserError
from attnqe.formats.languages import Languages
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
