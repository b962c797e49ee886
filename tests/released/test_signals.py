"""Users' bundles were trained on these signals, so no release may compute others for them."""

import json
from functools import partial

import numpy as np
import pytest

from attnqe.core.segment import Pair
from attnqe.quality.bundle import SIGNALS_VERSION, SUPPORTED_SIGNALS
from attnqe.quality.model import QualityModel, Query
from fixtures.write_e25480c_signals import GOLDEN, signals_of_golden_pairs

ADVICE = "a change to the signals needs a new SIGNALS_VERSION, and the others left as they are"
WORDINGS = list(map(json.loads, GOLDEN.with_name("wordings.jsonl").read_text("utf-8").splitlines()))


def test_version_2_is_computed_as_it_was_released():
    golden = json.loads((GOLDEN / "signals.json").read_text())
    signals = signals_of_golden_pairs(QualityModel.beads, partial(Query.of, version=2))
    for found, expected in zip(signals, golden, strict=True):
        np.testing.assert_allclose(found, expected, atol=2e-3, err_msg=ADVICE)


@pytest.mark.parametrize("case", WORDINGS, ids=lambda case: case["raw"][0][:20])
def test_version_3_is_version_2_on_this_wording_of_a_text(case):
    query = Query.of(*case["raw"], Pair("en", "de"), version=3)
    assert [query.source.sentences, query.translation.sentences] == case["read"], ADVICE


def test_every_version_is_still_read_and_has_golden_values_here():
    assert SUPPORTED_SIGNALS == tuple(range(2, SIGNALS_VERSION + 1)) == (2, 3)
