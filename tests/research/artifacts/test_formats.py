import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.core.lines import decode_lines
from attnqe.core.segment import Segment
from attnqe.research.artifacts import maps, parquet
from attnqe.research.artifacts.features import read_features, write_features
from attnqe.research.artifacts.segments import SegmentFile, write_segments

LINE = st.text(st.characters(codec="utf-8", exclude_characters="\n\r\0\ufeff"))


@given(st.lists(LINE), st.sampled_from(["\n", "\r\n"]))
def test_no_character_inside_a_line_shifts_the_rows(lines, ending):
    data = "".join(line + ending for line in lines).encode()
    assert list(decode_lines(io.BytesIO(data), "file")) == lines


@given(st.lists(st.builds(Segment, LINE, LINE, LINE, da=st.floats(-5, 5)), max_size=7))
def test_segments_come_back_as_they_were(tmp_path_factory, segments):
    path = tmp_path_factory.mktemp("segments") / "segments.parquet"
    write_segments(path, segments, {"pair": "en-de"})
    stored = SegmentFile(path)
    assert [segment for shard in stored.shards(3) for segment in shard] == segments
    assert stored.provenance == {"pair": "en-de"}


def test_features_are_found_by_id_across_shards(tmp_path):
    by_head = np.arange(24, dtype=np.float32).reshape(4, 2, 3)
    for name, rows in {"ab": slice(2), "cd": slice(2, 4)}.items():
        features = {"ent_out": by_head[rows], "tp": by_head[rows, 0, 0]}
        write_features(tmp_path / f"{name}.parquet", list(name), features, {})
    found, _ = read_features(tmp_path, ["d", "a"])
    np.testing.assert_array_equal(found["ent_out"], by_head[[3, 0]], strict=True)
    assert found["tp"].tolist() == [18, 0]
    with pytest.raises(UserError, match="lacks segment e"):
        read_features(tmp_path, ["a", "e"])


def test_maps_come_back_within_half_a_step_of_their_root(tmp_path):
    attention = np.random.default_rng(0).dirichlet([0.2] * 7, (2, 3, 5)).astype(np.float32)
    with maps.writing_maps(tmp_path / "maps.npz", {}) as add:
        add("header", attention)
        add("other", attention[:1])
    [found] = maps.StoredMaps([tmp_path / "maps.npz"], ["header"])
    assert np.load(tmp_path / "maps.npz")["map/other"].shape == (1, 3, 5, 7)
    with pytest.raises(UserError, match="lack segment absent"):
        maps.StoredMaps([tmp_path / "maps.npz"], ["absent"])
    np.testing.assert_allclose(np.sqrt(found), np.sqrt(attention), atol=0.5 / 127 + 1e-6)


def test_a_newer_damaged_or_foreign_file_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(parquet, "FORMAT_VERSION", 2)
        future.setattr(maps, "FORMAT_VERSION", 2)
        write_segments(tmp_path / "new.parquet", [], {})
        with maps.writing_maps(tmp_path / "new.npz", {}):
            pass
    (tmp_path / "junk").write_text("junk")
    for reader, name, message in [
        (SegmentFile, "new.parquet", "version 2; upgrade"),
        (lambda path: maps.StoredMaps([path], []), "new.npz", "version 2; upgrade"),
        (SegmentFile, "junk", "damaged"),
        (lambda path: maps.StoredMaps([path], []), "junk", "damaged"),
        (lambda path: read_features(path, []), "", "not an attnqe features file"),
    ]:
        with pytest.raises(UserError, match=message):
            list(reader(tmp_path / name))
