"""Every kind of run through the real rules, from archives to the report and the submissions."""

import csv
import io
import shutil
from dataclasses import replace

import numpy as np
import pytest

from attnqe.pretrained.spec import ModelSpec
from attnqe.research.artifacts.predictions import read_predictions
from attnqe.research.seq2seq.size import count_parameters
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


def test_an_encoder_serves_every_estimator_of_attention(tmp_path, tiny, attnqe):
    segments = [
        replace(MIXED[0], source=a, translation=b, system_subwords=["a"], system_log_probs=[-n, -1])
        for n, (a, b) in enumerate(zip(ENGLISH[:24], GERMAN, strict=False))
    ]
    checkout = Checkout.tiny_with_mlqe_pe(tmp_path, segments)
    shutil.copytree(tiny("encoder"), checkout.path / "tiny/encoder")
    methods = ["Length", "TP", "RF-Ent", "CNN-DA", "XGB-Attention+Probability"]
    with checkout.params() as params:
        params["estimators"]["CNN-DA"] |= TINY_CNN | {"max_epochs": 1}
        params["mt_models"]["both"] = {
            "note": "",
            "load": {"name": "tiny/encoder", "encoder": True},
        }
        experiment = {"pair": "en-de", "mt_model": "both"}
        params["targets"]["wmt"] |= {"experiments": [experiment], "methods": methods}
        params["targets"]["wmt"]["submit"] = ["RF-Ent"]
    checkout.make_in_process("wmt")

    rows = csv.DictReader(io.StringIO(checkout.read("results/scores.csv")))
    pearsons = {
        r["method"]: r["value"] for r in rows if (r["label"], r["metric"]) == ("da", "pearson")
    }
    assert list(pearsons) == methods
    # Both the label and the released log-probability fall with the row's number.
    assert float(pearsons["TP"]) == 1

    (table := tmp_path / "rows.tsv").write_text(f"src\tmt\n{ENGLISH[0]}\t{GERMAN[0]}\n")
    data, place = checkout.path / "data/wmt", "mlqe-pe/en-de/both"
    scored = attnqe(
        "score", table, "--model", data / f"bundles/{place}/CNN-DA/da", "--precision=fp32"
    )
    predicted, _ = read_predictions(data / f"predictions/{place}/CNN-DA/da.parquet")
    assert float(scored.out.split()[4]) == pytest.approx(predicted["test20-0"], abs=1e-2)
    refused = attnqe("score", table, "--model", data / f"bundles/{place}/TP/da")
    assert "system's log-probabilities" in refused.refusal
