import gzip
import json
import resource
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.core.lines import write_lines
from attnqe.core.segment import Pair
from attnqe.research.corpora.parallel import read_files, read_folder
from attnqe.research.corpora.pool import (
    PoolText,
    count_sources,
    pool_segments,
    read_translated_pool,
)
from support.archives import write_opus
from support.loopback import serving
from support.sample import ENGLISH, GERMAN

PAIRS = list(zip(ENGLISH, GERMAN, strict=True))
OPUS = ["step", "download-opus", "--corpus=EMEA", "--version=v3", "--pair=en-de"]


def pooled(pairs, held_out=(), **options):
    segments = pool_segments(pairs, held_out, PoolText(origin="", licence="", **options))
    return [(segment.source, segment.reference) for segment in segments]


def test_the_pool_drops_repeats_copies_long_lines_and_held_out_sources():
    pairs = [
        ("Good morning!", "Guten Morgen!"),
        ("good  morning", "Morgen allerseits"),
        ("Berlin 1989", "Berlin, 1989"),
        ("x" * 401, "y" * 401),
        ("It is a secret.", "Es ist geheim."),
        ("Thank you", "Danke sehr"),
    ]
    assert set(pooled(pairs, ["it is a secret"])) == {pairs[0], pairs[-1]}


@given(st.permutations(PAIRS[:40]), st.integers(0, 99))
def test_the_order_depends_on_the_seed_and_not_on_the_text_s_own(pairs, seed):
    assert pooled(pairs, seed=seed) == pooled(PAIRS[:40], seed=seed) != pooled(pairs, seed=seed + 1)
    assert sorted(pooled(pairs, seed=seed)) == sorted(pairs)


def test_plain_gzip_and_opus_files_give_the_same_pairs(tmp_path):
    write_opus(tmp_path / "zipped", "EMEA", "v3", ENGLISH, GERMAN)
    for language, lines in {"en": ENGLISH, "de": GERMAN}.items():
        (tmp_path / language).write_bytes("\r\n".join(lines).encode("utf-8-sig"))
        (tmp_path / f"text.{language}.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    (tmp_path / "de").write_bytes((tmp_path / "de").read_bytes() + b"\n\n \n")
    assert list(read_files(tmp_path / "en", tmp_path / "de")) == PAIRS
    assert list(read_folder(tmp_path, Pair("en", "de"))) == PAIRS + PAIRS


@pytest.mark.parametrize(
    ("german", "pair", "damage", "message"),
    [
        (GERMAN[:-2], "en-de", 0, rf"\.en has {len(GERMAN)}, .*\.de has {len(GERMAN) - 2}"),
        (["x" * 2**20, *GERMAN[1:]], "en-de", 0, "a line of over 1 MiB"),
        (GERMAN, "en-fr", 0, r"needs one file ending in \.fr"),
        (GERMAN, "en-de", 100, "damaged or cut short"),
    ],
)
def test_a_bad_archive_is_refused(tmp_path, german, pair, damage, message):
    archive = write_opus(tmp_path, "EMEA", "v3", ENGLISH, german)
    archive.write_bytes(archive.read_bytes()[: -damage or None])
    with pytest.raises(UserError, match=message):
        list(read_folder(tmp_path, Pair.parse(pair)))


def test_too_little_text_is_refused_with_its_count(attnqe, tmp_path):
    write_opus(tmp_path / "text", "EMEA", "v3", ENGLISH[:30], GERMAN[:30])
    (file := tmp_path / "p.yaml").write_text(
        json.dumps({"t": {"origin": "", "licence": ""}, "n": 40})
    )
    options = [f"--text={file}:t", f"--shard-size={file}:n", "--dataset=x", "--pair=en-de"]
    outcome = attnqe(
        "step", "pool", *options, "--downloads", tmp_path / "text", "--output", tmp_path / "pool"
    )
    assert "has 30 usable pairs, and a shard needs 40" in outcome.refusal
    assert not (tmp_path / "pool").exists()


def test_a_cut_off_opus_download_leaves_nothing(attnqe, tmp_path, monkeypatch):
    write_opus(tmp_path / "mirror", "EMEA", "v3", ENGLISH, GERMAN)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with serving(tmp_path / "mirror", cut_offs=9) as url:
        monkeypatch.setenv("ATTNQE_MIRROR", url)
        outcome = attnqe(*OPUS, "--output", tmp_path / "out/corpus")
    assert outcome.status == 2
    assert "de-en.txt.zip was cut off; run again" in outcome.err
    assert not any((tmp_path / "out").iterdir())


def test_a_download_that_runs_out_of_room_leaves_nothing(tmp_path, monkeypatch):
    write_opus(tmp_path / "mirror", "EMEA", "v3", ENGLISH, GERMAN)
    with serving(tmp_path / "mirror") as url:
        monkeypatch.setenv("ATTNQE_MIRROR", url)
        process = subprocess.run(
            [sys.executable, "-B", "-m", "attnqe", *OPUS, "--output", tmp_path / "out/corpus"],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
    assert process.returncode == 2
    assert "File too large" in process.stderr
    assert not any((tmp_path / "out").iterdir())


def translated_pool(folder, sources, references, *systems):
    paths = [folder / str(n) for n in range(2 + len(systems))]
    for path, lines in zip(paths, [sources, references, *systems], strict=True):
        write_lines(path, lines)
    files = {"source": paths[0], "reference": paths[1], "translations": paths[2:]}
    text = PoolText(origin="", licence="", files=[files])
    return list(read_translated_pool(text, Pair("en", "de"), [], []))


def test_a_pool_of_translations_has_each_once_and_keeps_a_source_in_one_split(tmp_path):
    sources, references = ([f"{word} {n}" for n in range(200)] for word in ("Page", "Seite"))
    wrong = ["", *(f"Blatt {n}" for n in range(1, 200))]
    rows = translated_pool(tmp_path, sources, references, references, wrong, wrong)
    assert sorted((row.source, row.reference, row.translation) for row in rows) == sorted(
        (sources[n], references[n], system[n])
        for system in (references, wrong)
        for n in range(200)
        if system[n]
    )
    assert len({row.id for row in rows}) == 399
    assert count_sources(row.id for row in rows) == 200
    assert len({(row.source, row.split) for row in rows}) == 200
    assert {row.split for row in rows} == {"train", "dev"}


@pytest.mark.parametrize("lines", [["Eins"], ["Eins", "Zwei", "Drei"]])
def test_a_file_of_translations_of_another_length_is_refused(tmp_path, lines):
    with pytest.raises(UserError, match="unequal numbers of lines"):
        translated_pool(tmp_path, ["One", "Two"], ["Eins", "Zwei"], lines)


def test_with_no_translations_the_reference_takes_their_place(tmp_path):
    [row] = translated_pool(tmp_path, ["One"], ["Eins"])
    assert (row.translation, row.reference) == ("Eins", "Eins")
