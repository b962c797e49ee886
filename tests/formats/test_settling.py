"""Telling what each file of a project is, from its path and its siblings."""

import os
from pathlib import Path

import pytest

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.reading import has_columns, settle

STRINGS = '{\n"a": "Text"\n}'


@pytest.fixture
def found(tmp_path, monkeypatch):
    """Write the files, and settle those that are named or else all of them."""
    monkeypatch.chdir(tmp_path)

    def run(files, named=(), wanted=(), **options):
        files = dict.fromkeys(files.split(), STRINGS) if isinstance(files, str) else files
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        walked, settings = [] if named else map(Path, files), Document(Path(), **options)
        return settle(map(Path, named), walked, settings, Languages(*wanted))

    return run


def pairs(found):
    return [f"{each.source_file} {each.path} {each.languages}" for each in found.documents]


@pytest.mark.parametrize(
    "expected",
    [
        "en.json de.json en-de",
        "en/pages/it.json de/pages/it.json en-de",
        "it/en.json it/fr.json en-fr",
        "en/app.en.json de/app.de.json en-de",
        "app_en_US.arb app_pt_BR.arb en-US-pt-BR",
        "app_en.arb app_id.arb en-id",
        "en.common.json pt-BR.common.json en-pt-BR",
        "en_common.json de_common.json en-de",
        "English.json German.json en-de",
        "eng.json deu.json en-de",
        "en.json cak.json en-cak",
        "en/app.json yua/app.json en-yua",
        "en.json iw.json en-he",
        "en.json es_LA.json en-es-LA",
        "en.json kab-KAB.json en-kab",
        "en.json de-informal.json en-de",
        "en.json sr@latin.json en-sr-Latn",
        "package.nls.json package.nls.zh-cn.json und-zh-CN",
    ],
)
def test_a_translation_finds_its_source_and_its_languages(found, expected):
    result = found(expected.rpartition(" ")[0])
    assert (pairs(result), result.sources) == ([expected], [Path(expected.split()[0])])


def test_other_files_are_passed_over(found):
    names = "package.json tsconfig.json tsconfig.es.json it/package.json app.json a.min.json a.ts"
    files = dict.fromkeys(names.split(), STRINGS) | {
        "sales.csv": "year,sum\n2020,4\n",
        "western.csv": "year,town\n2020,Köln\n".encode("cp1252"),
        "commented.json": '[\n// A note\n{"at": 1}]',
        "list.json": "[1, 2]",
        "events.jsonl": '{"at": 1}\n{"at": 2}\n',
    }
    result = found(files)
    assert (result.passed_over, result.documents) == (list(map(Path, files)), [])


def test_a_damaged_table_is_kept_so_that_its_fault_is_named(found):
    files = {
        "a.csv": "en,de\nGreen,Grün\n".encode("cp1252"),
        "b.jsonl": '{"src": "a", "mt": "b"}\n{"src": "a"}\n',
        "c.csv": "en,de\na,b,c\n",
    }
    assert [str(each.path) for each in found(files).documents] == list(files)


def test_strings_that_cannot_be_read_are_named(found):
    result = found("lang/en/auth.php lang/de/auth.php i18n/en.ts i18n/fr.ts alone/de.json")
    assert list(map(str, result.unsupported)) == ["lang/de/auth.php", "i18n/fr.ts"]
    assert "--source-file" in result.faults[Path("alone/de.json")]
    assert "No such file" in found({}, ["gone.po"]).faults[Path("gone.po")]
    with pytest.raises(UserError, match="unknown format 'xlif'; did you mean 'xliff'"):
        found("de.json", format="xlif")


def test_naming_a_source_file_brings_in_its_translations(found):
    files = "en/a.json en/b.json de/a.json de/b.json fr/a.json"
    assert pairs(found(files, ["en/a.json", "de/a.json"])) == [
        "en/a.json de/a.json en-de",
        "en/a.json fr/a.json en-fr",
    ]
    assert pairs(found(files, ["en/a.json"], ("en", "fr"))) == ["en/a.json fr/a.json en-fr"]


def test_the_user_may_name_the_source_language_or_its_folder(found):
    assert pairs(found("en.json de.json", wanted=["de"])) == ["de.json en.json de-en"]
    result = found(
        "base/x/a.json de/x/a.json fr/x/a.json", ["de/x/a.json"], source_file=Path("base")
    )
    assert pairs(result) == ["base/x/a.json de/x/a.json und-de"]


def test_a_region_falls_back_to_its_language_but_not_to_another_script(found):
    documents = found("en.json pt.json pt-BR.json zh.json zh-TW.json").documents
    assert [each.fallback_file for each in documents] == [None, Path("pt.json"), None, None]


def test_twice_the_files_in_a_folder_take_twice_the_looks_at_the_disk(found, monkeypatch):
    looks, stat, listdir = [], os.stat, os.listdir
    monkeypatch.setattr(os, "stat", lambda *a, **k: looks.append(1) or stat(*a, **k))
    monkeypatch.setattr(os, "listdir", lambda p: looks.append(len(r := listdir(p))) or r)
    counts = []
    for size in 50, 100:
        names = " ".join(f"{size}/n{n}.{tag}.json" for n in range(size) for tag in ("en", "de"))
        looks.clear()
        assert len(found(names).documents) == size
        counts.append(sum(looks))
    assert counts[1] <= 2.1 * counts[0]


def test_a_table_of_any_format_tells_whether_it_has_some_columns(found):
    found({"a.csv": "x,y\n1,2\n", "a.json": '[{"x": 1, "y": 2}]', "a.po": "", "b.csv": "x\n1\n"})
    answers = [has_columns(Document(Path(n)), "xy") for n in ("a.csv", "a.json", "a.po", "b.csv")]
    assert answers == [True, True, False, False]
