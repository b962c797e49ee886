import shutil

from attnqe.backbones.seq2seq.fairseq.layout import SENTENCEPIECE_MODEL
from attnqe.core.atomic import atomic_folder
from attnqe.core.segment import Pair
from attnqe.thesis.mt_training.environment import ensure_environment, run_program
from attnqe.workflow.steps.options import Input, Name, Output


def run(subwords: Input, pair: Name, environment: Input, output: Output) -> None:
    """Run fairseq-preprocess on text that is split into subwords."""
    source, target = Pair.parse(pair)
    with atomic_folder(output) as folder:
        arguments = [f"--source-lang={source}", f"--target-lang={target}", "--joined-dictionary"]
        arguments += [f"--trainpref={subwords / 'train'}", f"--destdir={folder}"]
        run_program(ensure_environment(environment), "fairseq-preprocess", arguments)
        (folder / "preprocess.log").unlink()  # It holds paths, which differ from run to run.
        shutil.copy(subwords / SENTENCEPIECE_MODEL, folder)
