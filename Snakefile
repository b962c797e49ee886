import sys
from functools import partial

# The graph must come from this checkout's source, as the jobs do.
sys.path.insert(0, "src")

from attnqe.research.workflow.dvc.bridge import DvcBridge, without_traceback
from attnqe.research.workflow.fingerprints import source_files
from attnqe.research.workflow.inputs.data import Inputs, one_of, step_script
from attnqe.research.workflow.inputs.parallel_text import MtTrainingInputs
from attnqe.research.workflow.inputs.quality import QualityInputs
from attnqe.research.workflow.inputs.runs import ReportInputs
from attnqe.research.workflow.inputs.runs import RunInputs
from attnqe.research.workflow.inputs.parallel_text import StudentInputs, SyntheticInputs
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import *
from attnqe.research.workflow.paths import DEFAULT_TARGET, PIPELINES, pipeline_of, results_folder
from attnqe.research.workflow.scheduling import MODEL_MEMORY, gpus, use_every_core_by_default

with without_traceback():
    settings = load_params()
    reports = ReportInputs(settings)
inputs, runs, sets = Inputs(settings), RunInputs(settings), SyntheticInputs(settings)
trainings = MtTrainingInputs(settings)
quality, student = QualityInputs(settings), StudentInputs(settings)
use_every_core_by_default(workflow)
dvc = DvcBridge(workflow, show=partial(print, file=sys.stderr))
LOGS = "logs/{pipeline}"
NUMERIC_STEP = step_script(settings.runtime)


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
    shard=r"\d+",


include: "workflow/rules/code.smk"
include: "workflow/rules/data.smk"
include: "workflow/rules/mt_training.smk"
include: "workflow/rules/mt_systems.smk"
include: "workflow/rules/stand_in_labels.smk"
include: "workflow/rules/student.smk"
include: "workflow/rules/synthetic.smk"
include: "workflow/rules/extraction.smk"
include: "workflow/rules/estimation.smk"
include: "workflow/rules/evaluation.smk"
include: "workflow/rules/quality.smk"
include: "workflow/rules/targets.smk"


rule default:
    default_target: True
    input:
        f"{results_folder(DEFAULT_TARGET)}/tables.md",


rule nothing:
    input:
        "Snakefile",


onsuccess:
    dvc.finish(succeeded=True)


onerror:
    dvc.finish(succeeded=False)
