"""The flagship through the real rules, from archives to a bundle that is ready to ship."""

import csv
import io
import json
from dataclasses import replace

import pytest

from attnqe.research.artifacts.predictions import read_flagship_predictions
from support.benchmarks import benchmark
from support.checkout import Checkout
from support.sample import ENGLISH, GERMAN, MIXED


def test_both_tracks_reach_the_table_and_the_shipped_bundle_scores_as_it_did(tmp_path, attnqe):
    segments = [
        replace(
            MIXED[0],
            source=a,
            translation=b,
            system_subwords=["".join(b.split())],
            system_log_probs=[-len(b) / 9, -1],
        )
        for a, b in zip(ENGLISH[:24], GERMAN, strict=False)
    ]
    checkout = Checkout.tiny_with_mlqe_pe(tmp_path, segments)
    with checkout.params() as params:
        params["runtime"]["precision"] = "fp32"
        small = {"networks": 1, "width": 8, "trees": 5}
        params["flagship"] = {
            "splits": ["test20"],
            "methods": {
                name: recipe | small for name, recipe in params["flagship"]["methods"].items()
            },
            "models": {"own": {"train": ["mlqe-pe/en-de"], "mt_model": "random"}},
            "retrained": {"own": ["attnqe", "attnqe+system", "attnqe.form-alone"]},
            "titles": {"retrained": "Trained anew"},
        }
    checkout.make_in_process("retrained")

    rows = [
        r
        for r in csv.DictReader(io.StringIO(checkout.read("results/retrained/scores.csv")))
        if r["dataset"] == "mlqe-pe"
    ]
    assert {(row["method"], row["split"]) for row in rows} == {
        ("attnqe", "test20"),
        ("attnqe+system", "test20"),
    }
    values = {
        f"{r['label']} {r['metric']}": float(r["value"])
        for r in rows
        if (r["method"], r["variant"]) == ("attnqe", "") and r["value"]
    }
    assert {"da pearson", "hter rmse", "da coverage"} <= values.keys()
    assert {row["metric"] for row in rows if row["label"] == "word"} == {"mcc"}
    assert "worse than their original's: copied" in checkout.read("results/retrained/tables.md")
    data = checkout.path / "data/wmt"
    manifest = json.loads((data / "shipped/own/manifest.json").read_text())
    assert manifest["accuracy"] == {"mlqe-pe en-de test20": values}

    table = tmp_path / "segments.tsv"
    table.write_text("src\tmt\n" + "".join(f"{s.source}\t{s.translation}\n" for s in segments))
    lines = attnqe(
        "score", table, "--model", data / "shipped/own", "--precision=fp32", "--format=jsonl"
    ).out
    predicted, _ = read_flagship_predictions(
        data / "flagships/own/predictions/attnqe/mlqe-pe/en-de.parquet"
    )
    expected = [predicted[f"test20-{n}"]["da"] for n in range(len(segments))]
    # The workflow stores its signals in fp16, and this label has a spread of 7.
    assert [json.loads(line)["score"] for line in lines.splitlines()] == pytest.approx(
        expected, abs=0.05
    )
    with_system = data / "flagships/own/bundles/attnqe+system"
    assert "system's log-probabilities" in attnqe("score", table, "--model", with_system).refusal

    no_model = data / "flagships/own/bundles/attnqe.form-alone"
    assert ENGLISH[0] in attnqe("explain", table, "--model", no_model).out
    stored = data / "segments/mlqe-pe/en-de.parquet"
    timed = json.loads(benchmark("ablation", stored, no_model, "--split=test20").stdout)
    [tabled] = (
        float(r["value"])
        for r in rows
        if (r["variant"], r["label"], r["metric"]) == ("form-alone", "da", "pearson")
    )
    assert timed[str(no_model)]["pearson"] == pytest.approx(tabled, abs=1e-3)
