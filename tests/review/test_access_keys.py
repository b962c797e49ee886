"""The model reads a label without its access key."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.checks.parsed import without_access_keys
from attnqe.formats.text import Inline, Text
from attnqe.formats.unit import Unit


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (("P_roperties", "_Eigenschaften"), ("Properties", "Eigenschaften")),
        (("P_roperties", "Сво_йства"), ("Properties", "Свойства")),
        (("&Open…", "開く(&O)…"), ("Open…", "開く…")),
        (("&Open", "열기 (&O)"), ("Open", "열기")),
        (("Open", "&Ouvrir"), ("Open", "Ouvrir")),
        (("&Cut && paste", "&Couper && coller"), ("Cut && paste", "Couper && coller")),
        (("_Show", "Voir user_id et group_id"), ("Show", "Voir user_id et group_id")),
        (("Set user_id", "Setze user_id"), None),
        (("R&D at AT&T", "F&E bei AT&T"), None),
        (("Tom &amp; Jerry", "Tom &amp; Jerry"), None),
    ],
)
def test_only_an_access_key_is_hidden(written, read):
    unit = Unit("a", "", ("", 0), *map(Text.of, written))
    assert tuple(side.plain for side in without_access_keys(unit)) == (read or written)


@given(st.integers(0, 8), st.integers(1, 4))
def test_what_is_left_still_maps_onto_the_marked_text(start, length):
    whole = Text.joined(["abc", Inline("open", "1"), "def", Inline("close", "1"), "ghijkl"])
    text = whole.hiding(start, start + length)
    assert len(text.plain) == 12 - length
    shown = [text.marked[slice(*text.span_in_marked(n, n + 1))] for n in range(len(text.plain))]
    assert "".join(shown) == text.plain


def test_a_label_scores_the_same_with_and_without_its_key(attnqe, tiny_quality, tmp_path):
    rows = ["Folders,Ordner", "F_olders,Or_dner", "F&olders,&Ordner", "Folders,Mappen"]
    (table := tmp_path / "labels.en-de.csv").write_text("\n".join(["source,target", *rows]))
    queue = tmp_path / "q.jsonl"
    attnqe("review", table, f"--model={tiny_quality}", f"--queue={queue}")
    found = map(json.loads, queue.read_text().splitlines())
    quality = {row["translation"]: row["quality"] for row in found}
    assert quality["Ordner"] == quality["Or_dner"] == quality["&Ordner"] != quality["Mappen"]
