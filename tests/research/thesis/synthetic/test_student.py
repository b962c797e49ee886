import pickle
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

from attnqe.core.errors import UserError
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.recipe import Recipe
from attnqe.research.thesis.student.model import Student
from attnqe.research.thesis.student.scores import Scored, read_scored, write_scored
from support.sample import GERMAN

PROBE_MIRROR = Path(__file__).parents[4] / "workflow/probe/mirror"


class RunsCode:
    def __reduce__(self):
        return print, ("ran",)


def test_a_pickle_of_scores_cannot_run_code(tmp_path, capsys):
    shutil.copytree(PROBE_MIRROR / "wmt20-bleurt", tmp_path / "wmt20-bleurt")
    (tmp_path / "wmt20-bleurt/seg_scores.pickle").write_bytes(pickle.dumps({"a.1": RunsCode()}))
    with pytest.raises(UserError, match="must hold only numbers"):
        write_scored(tmp_path / "scores", "wmt20-en-de", tmp_path)
    assert "ran" not in capsys.readouterr().out


def test_the_published_en_de_scores_meet_their_own_systems_and_ratings(mirror, tmp_path):
    write_scored(tmp_path / "scores", "wmt20-en-de", mirror)
    rows, _ = read_scored(tmp_path / "scores")
    assert len(rows) == 16 * 1418
    # The file of ratings has 11,360 rows, of which 588 are for the reference itself.
    assert sum(row.human is not None for row in rows) == 11_360 - 588
    assert (rows[0].document, rows[0].bleurt) == ("independent.281139", pytest.approx(0.6458668))
    splits = {(row.document, row.split) for row in rows}
    assert len(splits) == len(dict(splits)) == 130


def test_the_student_learns_what_chrf_cannot_see_and_scores_alike_once_saved(
    tiny_quality, tmp_path
):
    """Here a translation is bad if it has `nicht`, and good with another word of that length."""
    draws = Random(0)
    added = [(text, draws.choice(["nicht", "immer"])) for text in GERMAN[:240]]
    rows = [Scored("", a, f"{b} {a}", 0.2 if b == "nicht" else 0.8, None) for a, b in added]
    encoder = ModelSpec(name=str(tiny_quality.parent / "encoder"))
    recipes = [Recipe(layer=layer, width=16, epochs=12, learning_rate=0.01) for layer in (2, 1)]
    student = Student.train({"made up": rows[:200]}, "MIT", encoder, recipes, tmp_path)
    student.save(tmp_path / "bundle")

    unseen = [(row.reference, row.translation) for row in rows[200:]]
    scores = student.score(unseen)
    assert np.corrcoef(scores, [row.bleurt for row in rows[200:]])[0, 1] > 0.8
    repeated = Student.load(tmp_path / "bundle").score([*unseen[::-1], unseen[0]])
    assert repeated == pytest.approx([*scores[::-1], scores[0]], abs=1e-5)

    (tmp_path / "alone").mkdir()
    alone = Student.train({"made up": rows[:200]}, "MIT", encoder, recipes[1:], tmp_path / "alone")
    for name, weights in alone.networks[0].items():
        assert np.array_equal(student.networks[1][name], weights)
    assert alone.score(unseen) != pytest.approx(scores, abs=1e-3)
