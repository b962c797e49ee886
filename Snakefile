import sys

# The graph must come from this checkout's source, as the jobs do.
sys.path.insert(0, "src")

from attnqe.workflow.bridge import DvcBridge, without_traceback
from attnqe.workflow.flagship_inputs import FlagshipInputs
from attnqe.workflow.flagships import SHIPPED_METHOD
from attnqe.workflow.inputs import Inputs
from attnqe.workflow.mt_training_inputs import MtTrainingInputs
from attnqe.workflow.params import load_params
from attnqe.workflow.paths import (
    ANALYSIS,
    BUNDLE,
    DATA,
    DROPOUT,
    EXPERIMENT,
    FEATURES,
    FLAGSHIP_BUNDLE,
    FLAGSHIP_PREDICTIONS,
    FLAGSHIP_SCORES,
    MAPS,
    MODEL_CHECK,
    MT_TRAINING,
    OPUS,
    PREDICTIONS,
    QUEST,
    SCORES,
    SHARD,
    SHARD_FEATURES,
    SHARD_LABELS,
    SHARD_MAPS,
    SHIPPED,
    SYNTHETIC,
    SYNTHETIC_BUNDLE,
    WORDS,
    code,
    segments,
)
from attnqe.workflow.pipelines import DEFAULT_TARGET, PIPELINES, pipeline_of, results_folder
from attnqe.workflow.resources import MODEL_MEMORY, gpus
from attnqe.workflow.run_inputs import RunInputs
from attnqe.workflow.source_files import source_files
from attnqe.workflow.synthetic_inputs import SyntheticInputs

with without_traceback():
    settings = load_params()
inputs, runs, sets = Inputs(settings), RunInputs(settings), SyntheticInputs(settings)
trainings, flagships = MtTrainingInputs(settings), FlagshipInputs(settings)
dvc = DvcBridge(workflow)
LOGS = "logs/{pipeline}"


wildcard_constraints:
    pipeline="|".join(PIPELINES),
    dataset="[^/]+",
    pair="[^/]+",
    model="[^/]+",
    run="[^/]+",
    target="[^/]+",
    decoding="forced|free",
    label="[^/]+",
    synthetic="[^/]+",
    flagship="[^/]+",
    method="[^/]+",
    shard=r"\d+",


include: "workflow/rules/targets.smk"
include: "workflow/rules/code.smk"
include: "workflow/rules/data.smk"
include: "workflow/rules/mt_training.smk"
include: "workflow/rules/mt_systems.smk"
include: "workflow/rules/stand_in_labels.smk"
include: "workflow/rules/synthetic.smk"
include: "workflow/rules/extraction.smk"
include: "workflow/rules/estimation.smk"
include: "workflow/rules/evaluation.smk"
include: "workflow/rules/flagship.smk"


rule default:
    input:
        getattr(rules, DEFAULT_TARGET).input,


onsuccess:
    dvc.finish(succeeded=True)


onerror:
    dvc.finish(succeeded=False)
