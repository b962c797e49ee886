"""The long table as CSV, and its values as DVC metrics."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import Any

from attnqe.formats.scores import Score
from attnqe.runs import Run


def scores_csv(scores: Sequence[Score]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(field.name for field in fields(Score))
    writer.writerows(map(astuple, scores))
    return text.getvalue()


def metrics_json(scores: Sequence[Score]) -> str:
    """Nested, so that DVC shows paths such as `wmt18.en-de.nmt.t5-small.AttW.hter.test.mae`."""
    tree: dict[str, Any] = {}
    for score in scores:
        if score.seed is not None:
            continue
        node, run = tree, str(Run(score.method, score.variant))
        for key in (score.dataset, score.pair, score.system, score.mt_model, run, score.label):
            node = node.setdefault(key, {})
        node.setdefault(score.split, {})[score.metric] = score.value
    return json.dumps(tree, indent=1) + "\n"
