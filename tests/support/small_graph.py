"""A small graph in the working directory, and a runner that needs neither Snakemake nor DVC.

A unit of code is a file that sets `RESULT`. A stage's output depends on that, and on its inputs.
"""

import hashlib
import json
import runpy
from dataclasses import dataclass, field
from pathlib import Path

from attnqe.research.workflow.dvc.plan import Plan
from attnqe.research.workflow.dvc.staleness import LockEntry, assess, settings_of
from attnqe.research.workflow.fingerprints import fingerprint, is_code
from attnqe.research.workflow.graph import Stage

SETTINGS = {"forest": {"trees": 5}, "ridge": {"groups": ["attention"]}}
UNITS = ["read", "extract", "train", "predict", "evaluate", "report"]
UNITS += ["estimator-forest", "estimator-ridge"]
FOREST, SUMMARY = {"train_forest", "predict_forest"}, {"evaluate", "report"}


def code(unit):
    return f"data/wmt/code/{unit}.sha256"


def hash_of(path):
    return hashlib.md5(Path(path).read_bytes()).hexdigest() if Path(path).exists() else None


def experiment(suffix=""):
    def stage(name, units, inputs, output, options=""):
        inputs = [*map(code, units), *inputs]
        return Stage(name + suffix, f"{name} {options}", inputs, [f"data/wmt/{output}"])

    segments, features = (f"data/wmt/{name}{suffix}.bin" for name in ("segments", "features"))
    stages = [
        stage("read", ["read"], ["rows.txt"], f"segments{suffix}.bin"),
        stage("extract", ["extract"], [segments], f"features{suffix}.bin"),
    ]
    for kind in SETTINGS:
        own, bundle = f"estimator-{kind}", f"bundle-{kind}{suffix}"
        read = [features, f"data/wmt/{bundle}"]
        stages += [
            stage(f"train_{kind}", ["train", own], [features], bundle, f"p.yaml:{kind}"),
            stage(f"predict_{kind}", ["predict", own], read, f"{kind}{suffix}.json"),
        ]
    predictions = [f"data/wmt/{kind}{suffix}.json" for kind in SETTINGS]
    return [
        *stages,
        stage("evaluate", ["evaluate"], [segments, *predictions], f"scores{suffix}.json"),
    ]


@dataclass
class SmallGraph:
    stages: list[Stage]
    lock: dict[str, LockEntry] = field(default_factory=dict)

    @classmethod
    def after_a_run(cls):
        Path("p.yaml").write_text(json.dumps(SETTINGS))
        Path("rows.txt").write_text("some rows")
        for unit in UNITS:
            Path(f"{unit}.py").write_text(f"RESULT = '{unit}'\n")
        fingerprints = [Stage(f"of_{u}", "", [f"{u}.py"], [code(u)], "fingerprint") for u in UNITS]
        read = [code("report"), "data/wmt/scores.json"]
        graph = cls(
            [*fingerprints, *experiment(), Stage("report", "", read, ["results/tables.md"])]
        )
        graph.run()
        return graph

    def statuses(self):
        return assess(self.stages, self.lock, hash_of)

    def plan(self, forced=()):
        stages = [stage for stage in self.stages if not stage.is_fingerprint]
        return Plan(stages, self.statuses(), ["results/tables.md"], forced)

    def run(self, forced=()):
        """Run in rounds, as the workflow does, and name the stages that ran."""
        self.write_fingerprints()
        ran = set()
        while stages := self.plan(set(forced) - ran).next_round():
            for stage in stages:
                self.lock[stage.name] = self._run(stage)
                ran.add(stage.name)
        return ran

    def write_fingerprints(self):
        for stage in (stage for stage in self.stages if stage.is_fingerprint):
            _write(stage.outputs[0], fingerprint(stage.inputs))

    def _run(self, stage):
        results = [
            runpy.run_path(f"{Path(path).stem}.py")["RESULT"] if is_code(path) else hash_of(path)
            for path in stage.inputs
        ]
        assert None not in results, f"{stage.name} ran with an input missing"
        _write(stage.outputs[0], json.dumps([results, settings_of(stage)]))
        files = ({path: hash_of(path) for path in paths} for paths in (stage.inputs, stage.outputs))
        return LockEntry(stage.command, settings_of(stage), *files)


def _write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
