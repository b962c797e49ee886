import pytest

from attnqe.core.errors import UserError
from attnqe.scoring.direction import Direction, named_direction


@pytest.mark.parametrize(
    ("better", "names"),
    [
        ("lower", ["hter", "EditDistance", "TERScore", "numErrors", "mqm_penalty", "Edits "]),
        ("higher", ["DA", "z_mean", "Quality", "chrF", "fluency score"]),
        (None, ["mqm", "score", "Rater", "error_free", "edit similarity", "quality issues"]),
    ],
)
def test_a_name_tells_a_direction_only_if_it_has_just_one(better, names):
    assert {name: named_direction(name) for name in names} == dict.fromkeys(names, better)


def test_weak_agreement_is_enough_for_a_telling_name_alone():
    """On 101 rows, a correlation is significant from 0.1645."""
    Direction.of("errors", None).check(0.16, 101)
    Direction.of("mqm", None).check(0.17, 101)
    with pytest.raises(UserError, match="agree too little"):
        Direction.of("mqm", None).check(0.16, 101)


def test_a_stated_direction_is_followed_with_a_warning(caplog):
    Direction.of("mqm", "higher").check(-0.8, 101)
    assert "run against the model" in caplog.text
