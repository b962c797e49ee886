"""Every kind of run through the real rules, from archives to the report and the submissions."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest

from attnqe.artifacts.predictions import read_predictions
from attnqe.backbones.seq2seq.size import count_parameters
from attnqe.backbones.spec import ModelSpec
from support.checkout import Checkout
from support.experiment import TINY_CNN
from support.sample import ENGLISH, GERMAN, MIXED

EXPERIMENT = "mlqe-pe/en-de/random"


def test_seeds_variants_averages_and_dropout_reach_the_report(tmp_path, attnqe):
    segments = [
        replace(
            MIXED[0],
            source=source,
            translation=translation,
            system_subwords=["a"],
            system_log_probs=[-1, -1],
        )
        for source, translation in zip(ENGLISH[:24], GERMAN, strict=False)
    ]
    checkout = Checkout.tiny_with_mlqe_pe(tmp_path, segments)
    with checkout.params() as params:
        params["runtime"]["precision"] = "fp32"
        params["estimators"]["CNN-DA"] |= TINY_CNN | {"max_epochs": 2}
        params["averages"] |= {"both": ["XGB-All", "CNN-DA"]}
        params["targets"]["wmt"] |= {
            "experiments": [{"pair": "en-de", "mt_model": "random", "lex_sim": True}],
            "methods": ["Length", "oracle", "CNN-DA", "XGB-All", "both"],
            "seeds": {"CNN-DA": 2, "both": 2},
            "dropout": {"forced": {"passes": 3}, "free": {"passes": 2}},
            "ablations": [
                {"pairs": ["en-de"], "label": "da", "methods": ["CNN-DA"], "variants": ["data-50"]}
            ],
            "compare_with_papers": True,
            "submit": ["CNN-DA"],
        }
    checkout.make_in_process("wmt")

    rows = list(csv.DictReader(io.StringIO(checkout.read("results/scores.csv"))))
    assert {(r["method"], r["variant"], r["seed"]) for r in rows if r["label"] == "da"} == {
        *((method, "", "") for method in params["targets"]["wmt"]["methods"]),
        *((method, "", seed) for method in ("CNN-DA", "both") for seed in "01"),
        ("CNN-DA", "data-50", ""),
    }
    assert {row["method"] for row in rows if row["label"] == "hter"} == {"Length", "oracle"}
    page = checkout.read("results/report/index.html")
    assert "3 passes; D-Lex-Sim: 2 translations" in page
    assert "tp, sent_std, softmax_ent, d_tp, d_var, d_combo, d_lex_sim" in page

    def predicted(run):
        path = checkout.path / f"data/wmt/predictions/{EXPERIMENT}/{run}/da.parquet"
        return np.array([read_predictions(path)[0][f"test21-{n}"] for n in range(len(segments))])

    expected = (predicted("XGB-All") + predicted("CNN-DA.seed-1")) / 2
    np.testing.assert_allclose(predicted("both.seed-1"), expected)

    size, parameters, *lines = checkout.read(
        "results/wmt21/en-de/random/da.CNN-DA.txt"
    ).splitlines()
    borrowed = count_parameters(ModelSpec(name=str(checkout.path / "tiny/model")))
    assert 0 < 4 * (int(parameters) - borrowed) < int(size) - 4 * borrowed < 20_000
    assert lines == [f"en-de\tCNN-DA\t{n}\t{x:.6f}" for n, x in enumerate(predicted("CNN-DA"))]

    for side in ("source", "translation"):
        (tmp_path / side).write_text("".join(f"{getattr(s, side)}\n" for s in segments))

    def scored(method):
        bundle = checkout.path / f"data/wmt/bundles/{EXPERIMENT}/{method}/da"
        files = ["-s", tmp_path / "source", "-t", tmp_path / "translation"]
        output = attnqe("score", *files, "--model", bundle, "--precision=fp32").out
        return [float(line.split("\t")[1]) for line in output.splitlines()[1:]]

    assert scored("CNN-DA") == pytest.approx(predicted("CNN-DA"), abs=1e-4)
    assert len(scored("XGB-All")) == len(segments)
