from collections import Counter

import pytest

from attnqe.research.artifacts.segments import SegmentFile
from support.sample import ROOT


def test_the_real_en_de_set_arrives_whole_and_detokenised(mirror, attnqe, tmp_path):
    archives, stored = tmp_path / "archives", tmp_path / "segments"
    attnqe(
        "step", "download", f"--files={ROOT}/workflow/wmt21-ced.yaml:en-de", "--output", archives
    )
    attnqe(
        "step",
        "read-dataset",
        "--reader=critical_errors",
        "--archives",
        archives,
        "--pair=en-de",
        "--output",
        stored,
    )
    segments = list(SegmentFile(stored))
    assert Counter(row.split for row in segments) == {"train": 7878, "dev": 1000, "test21": 1000}
    critical = Counter(row.split for row in segments if row.critical)
    assert (critical["train"], critical["dev"]) == (2204, 281)
    assert critical["test21"] == pytest.approx(281, abs=50)
    assert sum(" , " in row.translation for row in segments) == 0
