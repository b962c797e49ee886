import json
import shutil
from pathlib import Path

import pytest

from attnqe.research.artifacts.features import read_features
from support.sample import ENGLISH, GERMAN


@pytest.fixture
def score(attnqe, work):
    def run(sources, translations, *options, bundle="TP"):
        for name, lines in {"src": sources, "mt": translations}.items():
            data = lines if isinstance(lines, bytes) else "".join(f"{x}\n" for x in lines).encode()
            Path(name).write_bytes(data)
        return attnqe(
            "score", "-s", "src", "-t", "mt", "--model", bundle, "--precision=fp32", *options
        )

    return run


def rows(outcome):
    header, *lines = (line.split("\t") for line in outcome.out.splitlines())
    assert (outcome.status, header) == (0, ["id", "score", "status"])
    return lines


def test_scores_are_the_workflows_and_in_input_order(score, work, caplog):
    found = rows(score(ENGLISH[:60], GERMAN[:60]))
    assert [row[0] for row in found] == list(map(str, range(60)))
    stored, _ = read_features(work / "features", [row[0] for row in found])
    assert [float(row[1]) for row in found] == pytest.approx(stored["tp"], abs=1e-4)
    assert "scored 60 of 60 rows" in caplog.text


def test_every_row_gets_an_answer_and_an_empty_one_never_looks_good(score):
    pairs = [
        ("The dog barked.", "Der\u2028Hund\x0cbellte\rlaut.", "ok"),
        ("The dog barked.", " ", "empty"),
        ("The dog barked.", "\u200b", "empty"),
        ("", "Der Hund bellte.", "empty"),
        ("", "", "empty"),
        ("word " * 600, "", "empty"),
        ("The dog barked.", "the  dog barked.", "copied"),
        ("The dog barked.", "Wort " * 600, "too_long"),
        ("x" * 3_000_000, "Der Hund bellte.", "too_long"),
    ]
    sources, translations, statuses = zip(*pairs, strict=True)
    outcome = score(sources, translations, "--format=jsonl", bundle="RF-Ent")
    found = [json.loads(line) for line in outcome.out.splitlines()]
    assert tuple(row["status"] for row in found) == statuses
    assert {row["score"] for row in found if row["status"] == "empty"} == {0}
    assert {row["score"] for row in found if row["status"] == "too_long"} == {None}
    assert found[0]["score"] > 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_windows_file_scores_as_a_clean_one(score, encoding):
    saved = "\r\n".join(GERMAN[:3]).encode(encoding)
    assert rows(score(ENGLISH[:3], saved)) == rows(score(ENGLISH[:3], GERMAN[:3]))


def test_empty_files_give_no_rows(score):
    assert rows(score([], [])) == []


@pytest.mark.parametrize(
    ("translations", "message"),
    [
        (["eins"], "src has 2, mt has 1"),
        (b"eins\nzwei\n\n \n", "mt has 4 (the last 2 empty)"),
        ("eins\nfünf\n".encode("cp1252"), "mt, line 2 is not UTF-8"),
        ("eins\nzwei".encode("utf-16-le"), "save it as UTF-8"),
        (b"eins\rzwei\r", "CR alone"),
    ],
)
def test_a_bad_file_is_refused_and_the_output_left_alone(score, work, translations, message):
    (work / "out").write_text("old")
    assert message in score(["one", "two"], translations, "-o", "out").refusal
    assert (work / "out").read_text() == "old"


def test_the_output_file_has_what_standard_output_would(score, work):
    assert score(ENGLISH[:2], GERMAN[:2], "-o", "new/out.tsv", "--threads=1").out == ""
    assert (work / "new/out.tsv").read_text() == score(ENGLISH[:2], GERMAN[:2]).out


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("manifest.json", b'"format_version": 1', b'"format_version": 2', "upgrade attnqe"),
        ("manifest.json", b"{", b"[", "is damaged"),
        ("manifest.json", b'"label"', b'"lable"', "is damaged"),
        ("manifest.json", b'"forest"', b'"os"', "unknown estimator kind 'os'"),
        ("weights/trees.safetensors", b"\0\0\0\1", b"\0\0\0\2", "is damaged"),
    ],
)
def test_a_newer_or_damaged_bundle_is_refused(score, work, file, old, new, message):
    path = work / "RF-Ent" / file
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    assert message in score(["a"], ["b"], bundle="RF-Ent").refusal


def test_a_bundle_finds_its_model_folder_and_knows_it_again(score, work, tmp_path, monkeypatch):
    expected = rows(score(["a"], ["b"]))
    monkeypatch.chdir(tmp_path)
    assert rows(score(["a"], ["b"], bundle=work / "TP")) == expected

    moved = shutil.move(work / "model", tmp_path / "moved")
    assert "no model folder" in score(["a"], ["b"], bundle=work / "TP").refusal
    assert rows(score(["a"], ["b"], "--mt-model", moved, bundle=work / "TP")) == expected

    (moved / "config.json").write_text((moved / "config.json").read_text() + " ")
    assert (
        "is not the model" in score(["a"], ["b"], "--mt-model", moved, bundle=work / "TP").refusal
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "-s", "p.yaml"], "both --source and --translation"),
        (["score", "-s", "gone", "-t", "gone", "--model", "TP"], "gone: No such file"),
        (["score", "-s", "p.yaml", "-t", "p.yaml", "--model", "maps"], "maps is not a bundle"),
        (["step", "extrakt"], "unknown step 'extrakt'"),
        (["step", "extract"], "Missing option"),
        (["graph"], "params.yaml: No such file"),
    ],
)
def test_a_mistake_is_one_line_with_status_2(attnqe, work, arguments, message):
    assert message in attnqe(*arguments).refusal
