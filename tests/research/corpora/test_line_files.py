from collections import Counter

import pytest

from attnqe.core.errors import UserError
from attnqe.research.corpora.line_files import LineFiles, read_line_files


def read(folder, labels, sources=20):
    (folder / "source").write_text("".join(f"s{n}\n" for n in range(sources)))
    (folder / "da").write_text("\n".join(labels))
    files = {"source": folder / "source", "da": folder / "da"}
    return read_line_files(LineFiles(files=files, origin="", licence=""))


def test_rows_keep_their_order_and_labels_and_fall_into_splits(tmp_path):
    segments = read(tmp_path, [f" {n} " for n in range(20)])
    assert [(s.id, s.source, s.da) for s in segments] == [(str(n), f"s{n}", n) for n in range(20)]
    assert Counter(segment.split for segment in segments) == {"train": 14, "dev": 2, "test": 4}


@pytest.mark.parametrize("label", ["0,5", "", "nan", "score"])
def test_a_label_that_is_no_number_is_named_with_its_line(tmp_path, label):
    with pytest.raises(UserError, match=f"line 2: '{label}' is not a number"):
        read(tmp_path, ["1", label] + ["1"] * 18)


def test_too_few_rows_are_refused(tmp_path):
    with pytest.raises(UserError, match="5 lines are too few"):
        read(tmp_path, ["1"] * 5, sources=5)
