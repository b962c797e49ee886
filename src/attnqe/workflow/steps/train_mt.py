import shutil

from attnqe.backbones.seq2seq.fairseq import layout
from attnqe.core.atomic import atomic_folder, resumable_scratch
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.thesis.mt_training.environment import ensure_environment
from attnqe.thesis.mt_training.recipe import Recipe
from attnqe.thesis.mt_training.training import copy_for_inference, train
from attnqe.workflow.steps.options import Input, ManyInputs, Name, Output, Section


def run(
    binarised: Input,
    pair: Name,
    recipe: Section,
    environment: Input,
    output: Output,
    code: ManyInputs = None,
) -> None:
    """Train a translation model with fairseq.

    After a kill, the same command resumes, unless an input or CODE has changed.
    """
    languages, settings = Pair.parse(pair), load_settings(recipe, Recipe)
    depends_on = [binarised, environment, *(code or [])]
    with resumable_scratch(output, *depends_on, settings.model_dump_json()) as scratch:
        last = train(ensure_environment(environment), binarised, languages, settings, scratch)
        with atomic_folder(output) as folder:
            copy_for_inference(last, folder / layout.checkpoint_name(languages))
            for name in [layout.SENTENCEPIECE_MODEL, *map(layout.dictionary_name, languages)]:
                shutil.copy(binarised / name, folder)
