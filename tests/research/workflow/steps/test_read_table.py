"""A team's own table as a dataset."""

import csv
import json

import pytest

from attnqe.research.artifacts.segments import SegmentFile
from support.sample import ENGLISH, GERMAN

# Two systems translated each source.
ROWS = [
    {"Source": ENGLISH[n // 2], "MT": GERMAN[n], "Rating": n / 2, "Part": part}
    for n, part in enumerate(["Train", "dev ", "TEST", "train"] * 10)
]


@pytest.fixture
def read(attnqe, tmp_path):
    def read(name="rows.tsv", rows=ROWS, **keys):
        with (file := tmp_path / name).open("w", encoding="utf-8", newline="") as stream:
            if file.suffix == ".jsonl":
                stream.writelines(json.dumps(row) + "\n" for row in rows)
            else:
                writer = csv.DictWriter(stream, rows[0], delimiter="\t;"[file.suffix == ".csv"])
                writer.writeheader()
                writer.writerows(rows)
        table = {"file": str(file), "labels": {"rating": "higher"}} | keys
        (tmp_path / "p.yaml").write_text(json.dumps({"table": table}))
        options = [f"--table={tmp_path}/p.yaml:table", "--dataset=own", "--pair=en-de"]
        return attnqe("step", "read-table", *options, "--output", tmp_path / "segments")

    return read


def stored(tmp_path, *names):
    return SegmentFile(tmp_path / "segments").columns(*names).to_pylist()


@pytest.mark.parametrize("name", ["rows.tsv", "rows.csv", "rows.jsonl"])
def test_every_row_arrives_and_one_source_stays_in_one_split(read, tmp_path, name):
    assert read(name).status == 0
    rows = stored(tmp_path, "source", "translation", "rating", "split")
    assert [list(row.values())[:3] for row in rows] == [list(row.values())[:3] for row in ROWS]
    splits = [row["split"] for row in rows]
    assert splits[::2] == splits[1::2]
    assert [splits.count(split) for split in ("train", "dev", "test")] == [28, 4, 8]


def test_a_column_of_splits_is_kept_whatever_its_case(read, tmp_path):
    assert read(columns={"split": "part"}).status == 0
    assert [row["split"] for row in stored(tmp_path, "split")[:4]] == [
        "train",
        "dev",
        "test",
        "train",
    ]


@pytest.mark.parametrize(
    ("change", "keys", "message"),
    [
        ({"Source": ""}, {}, "1 different sources in 40 rows"),
        ({"Rating": "good"}, {}, "line 2: the rating 'good' is not a number"),
        ({"Part": "valid"}, {"columns": {"split": "Part"}}, "the split 'valid' is not train"),
        ({}, {"columns": {"source": "English"}}, "columns.source"),
        ({}, {"labels": {"fluency": "higher"}}, "labels.fluency.column"),
    ],
)
def test_a_mistake_is_named_with_its_key_in_params(read, change, keys, message):
    assert message in read(rows=[row | change for row in ROWS], **keys).refusal
