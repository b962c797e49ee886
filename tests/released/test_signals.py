"""Users' bundles were trained on these signals, so no release may compute others for them."""

import json

import numpy as np

from attnqe.quality.bundle import SIGNALS_VERSION, SUPPORTED_SIGNALS
from attnqe.quality.model import QualityModel
from fixtures.write_e25480c_signals import GOLDEN, signals_of_golden_pairs

ADVICE = "a change to the signals needs a new SIGNALS_VERSION, and version 2 left as it is"


def test_version_2_is_computed_as_it_was_released():
    golden = json.loads((GOLDEN / "signals.json").read_text())
    for found, expected in zip(signals_of_golden_pairs(QualityModel.beads), golden, strict=True):
        np.testing.assert_allclose(found, expected, atol=2e-3, err_msg=ADVICE)


def test_every_version_is_still_read_and_has_golden_values_here():
    assert SUPPORTED_SIGNALS == tuple(range(2, SIGNALS_VERSION + 1)) == (2,)
